//! More pieces than files, kept apart by pawns.

use alloc::vec::Vec;
use core::iter;

use bachet_core::internal::{Meter, Rng};

use super::nested;
use crate::arithmetic::{binomial, falling_factorial};
use crate::find::search;
use crate::related::attacks::{Attacks, Board};
use crate::{Budget, Error, Outcome, Piece, Placement, Ways};

/// k pawns and n + k queens, or dragon kings, on an n×n board. Pawns stop the sliding moves, and no
/// other piece may be attacked.
///
/// In both searches, a step is one piece placed.
///
/// ```
/// use bachet_queens::{Budget, mixed::Separation};
///
/// let board = Separation::dragon_kings(8, 3)?.run(&Budget::unlimited()).found().unwrap();
/// assert_eq!((board.len(), board.conflicts().len()), (3 + 11, 0));
/// # Ok::<(), bachet_queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Separation {
    board: Board,
    pawns: usize,
    seed: u64,
}

impl Separation {
    /// The problem of `size + pawns` queens.
    ///
    /// # Errors
    ///
    /// If `size` is over [`MAX_SIZE`](super::MAX_SIZE).
    pub fn queens(size: usize, pawns: usize) -> Result<Self, Error> {
        Ok(Self { board: Board::new(size, Piece::Queen)?, pawns, seed: 0 })
    }

    /// The problem of `size + pawns` dragon kings.
    ///
    /// # Errors
    ///
    /// If `size` is over [`MAX_SIZE`](super::MAX_SIZE).
    pub fn dragon_kings(size: usize, pawns: usize) -> Result<Self, Error> {
        Ok(Self { board: Board::new(size, Piece::DragonKing)?, pawns, seed: 0 })
    }

    /// Chooses among the boards that [`run`](Self::run) may find; 0 by default.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Finds one such board, or proves that there is none.
    pub fn run(&self, budget: &Budget) -> Outcome<Placement> {
        // Trying the pawns in order gives the proof, but can dwell for ever near a bad start, so
        // short tries with random pawns take every other step.
        let (spots, mut rng) = (self.pawn_spots(), Rng::new(self.seed));
        let mut in_order = nested(spots.peaceful(self.pawns), |pawns| Some(self.around(pawns)));
        let random = iter::repeat_with(|| self.random_pawns(&spots, &mut rng));
        let mut tries = nested(random, |pawns| Some(self.around(pawns).take(spots.cells())));
        let turns = [true, false].into_iter().cycle();
        let mut steps = turns.map_while(|own| if own { in_order.next() } else { tries.next() });
        // A step that sets out new pawns works out every attack on the board again.
        search::next_found(&mut steps, &mut Meter::new(budget).checking_every(2)).into()
    }

    /// The number of such boards.
    ///
    /// # Errors
    ///
    /// If the count might not fit in a `u128`.
    pub fn ways(&self) -> Result<Ways, Error> {
        let (board, pieces) = (self.board, self.pieces());
        // Given the pawns, the pieces match the stretches of files with the stretches of ranks.
        let layouts = binomial(board.size.pow(2) as u128, self.pawns as u128);
        let matchings = falling_factorial(pieces as u128, pieces as u128);
        if layouts != Some(0)
            && layouts.zip(matchings).and_then(|(a, b)| a.checked_mul(b)).is_none()
        {
            return Err(Error::CountTooLarge { pieces });
        }
        let count = move |pawns: Vec<usize>| Some(board.attacks_around(&pawns).census(pieces));
        Ok(Ways::new(nested(self.pawn_spots().peaceful(self.pawns), count)))
    }

    fn pieces(&self) -> usize {
        self.board.size.saturating_add(self.pawns)
    }

    /// Each pawn must make room for one more piece in both its file and its rank, so it is neither
    /// on the edge nor next to another.
    fn pawn_spots(&self) -> Attacks {
        let (board, cells) = (self.board, self.board.size.pow(2));
        let next_to = |cell: usize| {
            let steps = Piece::Rook.slides().iter();
            steps.filter_map(move |&step| board.moved(cell, step))
        };
        let mut spots = Attacks::new(cells, next_to);
        spots.close((0..cells).filter(|&cell| next_to(cell).count() < 4));
        spots
    }

    fn random_pawns(&self, spots: &Attacks, rng: &mut Rng) -> Option<Vec<usize>> {
        let (mut free, mut pawns): (Vec<_>, _) = (spots.open().collect(), Vec::new());
        while pawns.len() < self.pawns {
            let pawn = *free.get(rng.index(free.len()))?;
            free.retain(|&cell| !spots.reach(pawn)[cell]);
            pawns.push(pawn);
        }
        Some(pawns)
    }

    fn around(&self, pawns: Vec<usize>) -> impl Iterator<Item = Option<Placement>> + use<> {
        let board = self.board;
        board.attacks_around(&pawns).peaceful(self.pieces()).map(move |found| {
            let pawns = Board { piece: Piece::Pawn, ..board }.pieces(&pawns);
            Some(Placement::trusted(board.size, board.pieces(&found?).chain(pawns)))
        })
    }
}
