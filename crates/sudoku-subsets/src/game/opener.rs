//! Opening a game, which proves that its puzzle has one solution.

use super::Game;
use crate::{Budget, Error, Grid, Solver};

/// [`Game::within`] a slice at a time, for the large puzzles whose one solution takes long to prove.
///
/// With the feature `serde` it is also read from the stored form of a [`Game`]. That takes no search, so an app can
/// open a saved game in slices too.
///
/// ```
/// use bachet_sudoku_subsets::{Budget, Error, GameOpener, Grid};
///
/// let grid: Grid =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// let mut opener = GameOpener::new(&grid);
/// let game = loop {
///     match opener.run(&Budget::steps(10)) {
///         Err(Error::Stopped(_)) => {} // Let the event loop breathe.
///         result => break result?,
///     }
/// };
/// assert_eq!(game.puzzle(), &grid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct GameOpener {
    /// It has its moves, but not yet its solution.
    pub(crate) game: Game,
    solver: Solver,
}

impl GameOpener {
    /// An opener of the game that [`Game::new`] makes of `grid`.
    pub fn new(grid: &Grid) -> Self {
        let game = Game::unproved(grid);
        Self { solver: Solver::new(&game.puzzle), game }
    }

    /// Searches on from where the last call stopped. The steps of the budget are those of a [`Solver`].
    ///
    /// # Errors
    ///
    /// As [`Game::within`].
    pub fn run(&mut self, budget: &Budget) -> Result<Game, Error> {
        let solution = self.solver.run(budget)?.proper()?;
        Ok(Game { solution, ..self.game.clone() })
    }
}
