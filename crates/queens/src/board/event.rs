//! The steps of a search, for an app to animate.

use core::fmt;

use crate::{Error, Piece, Placement, Square};

/// One thing that a search does. Play events on a board with [`Placement::apply`].
///
/// They come from [`Ladder::events`](crate::ladder::Ladder::events) and
/// [`MinConflicts::events`](crate::MinConflicts::events).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// The square is tested. If it is safe, a `Place` follows.
    Try(Square),
    /// A queen is put on the square.
    Place(Square),
    /// The queen on the square is taken off the board.
    TakeBack(Square),
    /// The queen on the first square goes to the second.
    Move(Square, Square),
    /// The board now holds a solution.
    Solved,
}

/// A few words, such as `take back c5`.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Try(square) => write!(f, "try {square}"),
            Self::Place(square) => write!(f, "place {square}"),
            Self::TakeBack(square) => write!(f, "take back {square}"),
            Self::Move(from, to) => write!(f, "move {from} to {to}"),
            Self::Solved => f.write_str("solved"),
        }
    }
}

impl Placement {
    /// Does to this board what `event` did to the search's.
    ///
    /// ```
    /// use bachet_queens::{MinConflicts, Placement, Solution};
    ///
    /// let mut board = Placement::new(8)?;
    /// for event in MinConflicts::new(8)?.events() {
    ///     board.apply(event)?;
    /// }
    /// assert!(Solution::try_from(&board).is_ok());
    ///
    /// let stray = bachet_queens::Event::TakeBack(bachet_queens::Square::new(0, 0));
    /// assert_eq!(Placement::new(8)?.apply(stray).unwrap_err().to_string(), "there is no queen on a1");
    /// # Ok::<(), bachet_queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the queen is not there, or her new square is taken or off the board, which means that this is
    /// not the board that the search began with. The board is then unchanged.
    pub fn apply(&mut self, event: Event) -> Result<(), Error> {
        if let Event::TakeBack(square) | Event::Move(square, _) = event
            && self.get(square) != Some(Piece::Queen)
        {
            return Err(Error::NoQueen { square });
        }
        if let Event::Place(to) | Event::Move(_, to) = event {
            self.place(to, Piece::Queen)?;
        }
        if let Event::TakeBack(from) | Event::Move(from, _) = event {
            self.remove(from);
        }
        Ok(())
    }
}
