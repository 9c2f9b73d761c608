//! As many knights as queens, none attacked.

use alloc::vec::Vec;

use bachet_core::internal::optimum;

use super::nested;
use crate::arithmetic::binomial;
use crate::find::search;
use crate::related::attacks::{Attacks, Board};
use crate::{Budget, Error, Optimum, Outcome, Piece, Placement, Ways};

/// m queens and m knights on one board, none attacking another piece.
///
/// In every search here, a step is one piece placed.
///
/// ```
/// use bachet_queens::{Budget, mixed::QueensAndKnights};
///
/// let best = QueensAndKnights::new(6)?.run(&Budget::unlimited());
/// assert_eq!((best.proved(), best.witness.len()), (Some(3), 6));
/// # Ok::<(), bachet_queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct QueensAndKnights {
    queens: Board,
    knights: Board,
}

impl QueensAndKnights {
    /// The problem on a `size`×`size` board.
    ///
    /// # Errors
    ///
    /// If `size` is over [`MAX_SIZE`](super::MAX_SIZE).
    pub fn new(size: usize) -> Result<Self, Error> {
        let queens = Board::new(size, Piece::Queen)?;
        Ok(Self { queens, knights: Board { piece: Piece::Knight, ..queens } })
    }

    /// The largest m. The bounds are on m, so the witness has twice as many pieces.
    pub fn run(&self, budget: &Budget) -> Optimum<Placement> {
        let (mut meter, mut best) = (search::meter(budget), self.queens.placement(&[]));
        loop {
            let each = best.len() / 2;
            match search::next_found(&mut self.search(each + 1), &mut meter) {
                Ok(Some(better)) => best = better,
                Ok(None) => return optimum(best, each..=each, None),
                Err(why) => return optimum(best, each..=self.queens.size, Some(why)),
            }
        }
    }

    /// Places `each` of both kinds, or proves that they do not fit.
    pub fn find(&self, each: usize, budget: &Budget) -> Outcome<Placement> {
        search::first(self.search(each), budget)
    }

    /// The number of ways to place `each` of both kinds.
    ///
    /// # Errors
    ///
    /// If the count might not fit in a `u128`.
    pub fn ways(&self, each: usize) -> Result<Ways, Error> {
        let sets = binomial(self.queens.size.pow(2) as u128, each as u128);
        if each <= self.queens.size && sets.and_then(|sets| sets.checked_mul(sets)).is_none() {
            return Err(Error::CountTooLarge { pieces: 2 * each });
        }
        let room = self.room_for_knights();
        let count = move |queens: Vec<usize>| Some(room(&queens)?.census(each));
        Ok(Ways::new(nested(self.queens.attacks().peaceful(each), count)))
    }

    fn search(self, each: usize) -> impl Iterator<Item = Option<Placement>> {
        let room = self.room_for_knights();
        nested(self.queens.attacks().some_peaceful(each), move |queens| {
            Some(room(&queens)?.peaceful(each).map(move |knights| {
                let knights = knights?;
                let pieces = self.queens.pieces(&queens).chain(self.knights.pieces(&knights));
                Some(Placement::trusted(self.queens.size, pieces))
            }))
        })
    }

    /// Gives the knights' problem beside some queens, if it has a square for each queen. A knight
    /// may be neither in line with a queen nor a knight's move from one: a superqueen's reach.
    fn room_for_knights(self) -> impl Fn(&[usize]) -> Option<Attacks> {
        let barred = Board { piece: Piece::Superqueen, ..self.queens }.attacks();
        let knights = self.knights.attacks();
        move |queens| {
            let taken = barred.reach_of_all(queens);
            (taken.count_zeros() >= queens.len()).then(|| {
                let mut room = knights.clone();
                room.close(taken.iter_ones());
                room
            })
        }
    }
}
