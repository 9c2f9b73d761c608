//! Queens in any number of dimensions.
//!
//! A queen slides along every direction whose coordinates are −1, 0 or 1. A cell is the list of its
//! coordinates, from 0.
//!
//! ```
//! use bachet_queens::{Budget, cube::Cube};
//!
//! let mut cube = Cube::new(3, 3)?;
//! assert_eq!(cube.packing(&Budget::unlimited()).proved(), Some(4));
//! assert_eq!(cube.domination(&Budget::unlimited()).witness, [[1, 1, 1]]);
//! # Ok::<(), bachet_queens::Error>(())
//! ```

use alloc::vec::Vec;

use bachet_core::internal::Sort;

use crate::arithmetic::gcd;
use crate::board::square::all_squares;
use crate::find::paused::Paused;
use crate::related::attacks::{self, Attacks, Optimiser};
use crate::{Budget, Error, Optimum, Square, Ways};

/// The most cells that a [`Cube`] may have.
pub const MAX_CELLS: usize = attacks::MAX_CELLS;

/// The most dimensions that a [`Cube`] may have.
pub const MAX_DIMENSIONS: usize = 10;

/// n² queens at peace in an n×n×n cube, at z = (3x + 5y) mod n, in constant memory.
///
/// The construction works exactly when `side` has no prime factor below 11; otherwise it is `None`.
///
/// ```
/// assert_eq!(bachet_queens::cube::modular(11).unwrap().count(), 121);
/// assert!(bachet_queens::cube::modular(12).is_none());
/// ```
pub fn modular(side: usize) -> Option<impl Iterator<Item = [usize; 3]> + Clone> {
    let height =
        move |x: usize, y: usize| ((3 * x as u128 + 5 * y as u128) % side as u128) as usize;
    let queens = all_squares(side).map(move |Square { file: x, rank: y }| [x, y, height(x, y)]);
    (gcd(side as u128, 2 * 3 * 5 * 7) == 1).then_some(queens)
}

/// A board with the same side in each of its dimensions.
///
/// In every search here, a step is one queen placed. A witness lists its cells in order. If a search
/// is stopped, the next call [goes on from there](crate#slices).
///
/// ```
/// use bachet_queens::Budget;
/// use bachet_queens::cube::Cube;
///
/// assert_eq!(Cube::new(4, 3)?.packing(&Budget::unlimited()).proved(), Some(7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    shape: Shape,
    packing: Paused<Optimiser>,
    domination: Paused<Optimiser>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Shape {
    side: usize,
    dimensions: u32,
}

impl Cube {
    /// A board of `side` to the power of `dimensions` cells.
    ///
    /// # Errors
    ///
    /// If that is over [`MAX_CELLS`], or `dimensions` is over [`MAX_DIMENSIONS`].
    pub fn new(side: usize, dimensions: usize) -> Result<Self, Error> {
        if dimensions > MAX_DIMENSIONS || side.saturating_pow(dimensions as u32) > MAX_CELLS {
            return Err(Error::CubeTooLarge {
                side,
                dimensions,
                most_cells: MAX_CELLS,
                most_dimensions: MAX_DIMENSIONS,
            });
        }
        let shape = Shape { side, dimensions: dimensions as u32 };
        Ok(Self { shape, packing: Paused::NONE, domination: Paused::NONE })
    }

    /// The most queens that fit at peace.
    pub fn packing(&mut self, budget: &Budget) -> Optimum<Vec<Vec<usize>>> {
        let best = self.packing.best(budget, || self.shape.attacks().most_peaceful());
        best.map(|cells| self.shape.witness(cells))
    }

    /// The number of ways to place exactly `queens` at peace.
    ///
    /// # Errors
    ///
    /// If the count might not fit in a `u128`.
    pub fn packing_ways(&self, queens: usize) -> Result<Ways, Error> {
        self.shape.attacks().peaceful_ways(queens)
    }

    /// The fewest queens that attack or occupy every cell.
    pub fn domination(&mut self, budget: &Budget) -> Optimum<Vec<Vec<usize>>> {
        let best = self.domination.best(budget, || self.shape.attacks().fewest_dominating(false));
        best.map(|cells| self.shape.witness(cells))
    }

    /// The number of ways for exactly `queens` to attack or occupy every cell.
    ///
    /// # Errors
    ///
    /// If the count might not fit in a `u128`.
    pub fn domination_ways(&self, queens: usize) -> Result<Ways, Error> {
        self.shape.attacks().dominating_ways(queens, false)
    }
}

impl Shape {
    /// The coordinates are the digits of the cell's number, in the base `side`.
    fn coordinates(self, cell: usize) -> Vec<usize> {
        (0..self.dimensions).rev().map(|axis| cell / self.side.pow(axis) % self.side).collect()
    }

    fn witness(self, mut cells: Vec<usize>) -> Vec<Vec<usize>> {
        cells.arrange();
        cells.into_iter().map(|cell| self.coordinates(cell)).collect()
    }

    fn attacks(self) -> Attacks {
        let cells = self.side.pow(self.dimensions);
        let points: Vec<_> = (0..cells).map(|cell| self.coordinates(cell)).collect();
        let points = &points;
        let targets =
            |from: usize| (0..cells).filter(move |&to| in_line(&points[from], &points[to]));
        // The symmetries reflect and reorder the axes. So two cells are images of each other exactly when
        // their coordinates have the same distances from the surface, in any order.
        let orbit = |cell: usize| {
            let mut depths: Vec<_> = points[cell]
                .iter()
                .map(|&coordinate| coordinate.min(self.side - 1 - coordinate))
                .collect();
            depths.arrange();
            depths.into_iter().fold(0, |label, depth| label * self.side + depth)
        };
        Attacks::new(cells, targets).with_orbits(orbit)
    }
}

/// Whether a queen can go from one cell to the other: all the coordinates that differ do so by the same amount.
fn in_line(from: &[usize], to: &[usize]) -> bool {
    let mut gaps =
        from.iter().zip(to).map(|(start, &end)| start.abs_diff(end)).filter(|&gap| gap != 0);
    gaps.next().is_none_or(|first| gaps.all(|gap| gap == first))
}
