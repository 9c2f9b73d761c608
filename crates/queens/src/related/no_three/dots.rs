//! A full board of dots with no three in line, and its check.

use alloc::vec::Vec;

use bachet_core::internal::Sort;

use crate::board::collinear::three_in_line;
use crate::board::size;
use crate::{Error, Placement, Square, Symmetry};

/// The largest board of dots that is checked. The check looks at every pair of dots.
pub const MAX_SIZE: usize = 1_000;

/// 2n dots on an n×n board, with no three in line. It cannot be invalid.
///
/// Boards are ordered by their squares. As text, a board is its size and its squares. It is read from any
/// form that a [`Placement`] is, with a queen for each dot.
///
/// ```
/// use bachet_queens::Symmetry;
/// use bachet_queens::no_three::Dots;
///
/// let dots: Dots = ". x x\nx . x\nx x .".parse()?;
/// assert_eq!(dots.to_string(), "3x3 a1 a2 b1 b3 c2 c3");
/// assert!(!dots.contains("b2".parse()?));
/// assert_eq!(Dots::new(dots.size(), dots.squares())?, dots);
/// assert_eq!(dots.transformed(Symmetry::FlipVertical).canonical(), dots);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dots {
    /// In order.
    squares: Vec<Square>,
}

impl Dots {
    /// Checks dots on `squares`, which may come in any order.
    ///
    /// # Errors
    ///
    /// If a square is repeated or off the board, if three are in line, if they are too few, or if the
    /// board is larger than [`MAX_SIZE`].
    pub fn new(size: usize, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        size::within(size, MAX_SIZE)?;
        Self::try_from(&Placement::queens(size, squares)?)
    }

    /// Wraps the squares that one of this crate's algorithms has found.
    pub(super) fn trusted(squares: impl IntoIterator<Item = Square>) -> Self {
        let mut squares = Vec::from_iter(squares);
        squares.arrange();
        Self { squares }
    }

    /// The side of the board, which is half the number of dots.
    pub fn size(&self) -> usize {
        self.squares.len() / 2
    }

    /// The dots' squares, file by file.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone {
        self.squares.iter().copied()
    }

    /// Whether `square` has a dot.
    pub fn contains(&self, square: Square) -> bool {
        self.squares.binary_search(&square).is_ok()
    }

    /// The image under `symmetry`.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self::trusted(self.squares().map(|square| symmetry.image(square, self.size())))
    }

    /// The least of its eight images. Two boards are the same up to symmetry exactly when their canonical
    /// forms are equal.
    #[must_use]
    pub fn canonical(&self) -> Self {
        Symmetry::ALL
            .into_iter()
            .map(|symmetry| self.transformed(symmetry))
            .min()
            .unwrap_or_default()
    }
}

/// Succeeds if the board has only queens, and they are the dots of a solution.
impl TryFrom<&Placement> for Dots {
    type Error = Error;

    fn try_from(board: &Placement) -> Result<Self, Error> {
        let size = board.size();
        size::within(size, MAX_SIZE)?;
        board.only_queens()?;
        // Any one dot more than fits makes three on a file, so the rest need no look.
        let squares = Vec::from_iter(board.squares().take(2 * size + 1));
        if let Some(squares) = three_in_line(&squares) {
            return Err(Error::InLine { squares });
        }
        if board.len() != 2 * size {
            return Err(Error::DotCount { size, needed: 2 * size, dots: board.len() });
        }
        Ok(Self { squares })
    }
}
