//! Magic cubes and hypercubes.
//!
//! A cell has a coordinate for each dimension, from 0. In a cube they are its layer, its row and its column,
//! and entries are listed with the last coordinate changing fastest.
//!
//! ```
//! use bachet_magic::cube::{Class, Construction};
//!
//! let cube = Construction::new(4, 3, Class::Pantriagonal)?.cube()?;
//! assert_eq!(cube.magic_sum(), Some(130));
//! assert_eq!(cube.classes(), [Class::Semimagic, Class::Simple, Class::Pantriagonal]);
//!
//! let flaw = cube.check(Class::Diagonal).unwrap_err();
//! println!("{flaw}");
//! assert_eq!(cube.to_string().parse(), Ok(cube));
//! # Ok::<(), bachet_magic::cube::Error>(())
//! ```

mod classify;
mod construct;
mod error;
mod rule;

use alloc::vec::Vec;

pub use self::classify::{Class, Flaw, Line};
pub use self::construct::Construction;
pub use self::error::Error;

/// The most dimensions.
pub const MAX_DIMENSIONS: usize = 10;

/// The most cells of a [`Cube`], which then takes 2 GB. A [`Construction`] streams larger ones.
pub const MAX_CELLS: u64 = 256_000_000;

/// The most cells of a [`Construction`], whose entries must fit in an `i64`.
pub const MAX_CONSTRUCTION_CELLS: u64 = 1_000_000_000_000_000_000;

/// A cube or hypercube of signed 64-bit entries, magic or not.
///
/// As text it is its layers, each a square, with an empty line between them. `FromStr` takes them in any
/// spelling that a [`Square`](crate::Square) may have, and tells the dimensions from their number.
///
/// ```
/// use bachet_magic::cube::{Class, Cube};
///
/// let cube: Cube = "[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]".parse()?;
/// assert_eq!((cube.order(), cube.dimensions(), cube.get(&[1, 0, 1])), (2, 3, Some(6)));
/// assert!(!cube.is(Class::Semimagic));
/// # Ok::<(), bachet_magic::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    shape: Shape,
    entries: Vec<i64>,
}

impl Cube {
    /// The cube with these entries.
    ///
    /// # Errors
    ///
    /// If the order is 0, the dimensions are not from 3 to [`MAX_DIMENSIONS`], there would be more than
    /// [`MAX_CELLS`], or the entries do not fill them.
    pub fn new(order: usize, dimensions: usize, entries: Vec<i64>) -> Result<Self, Error> {
        let shape = Shape { order, dimensions };
        if shape.cells_within(MAX_CELLS)? != entries.len() as u64 {
            return Err(Error::EntryCount { entries: entries.len(), order, dimensions });
        }
        Ok(Self { shape, entries })
    }

    /// The number of cells along an edge.
    pub const fn order(&self) -> usize {
        self.shape.order
    }

    /// The number of dimensions: 3 for a cube.
    pub const fn dimensions(&self) -> usize {
        self.shape.dimensions
    }

    /// The entry at these coordinates, or `None` if they are no cell's.
    pub fn get(&self, cell: &[usize]) -> Option<i64> {
        self.shape.contains(cell).then(|| self.entries[self.shape.index(cell.iter().copied())])
    }

    /// The entries, layer by layer and row by row.
    pub fn entries(&self) -> &[i64] {
        &self.entries
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Shape {
    order: usize,
    dimensions: usize,
}

impl Shape {
    fn cells_within(self, limit: u64) -> Result<u64, Error> {
        let Self { order, dimensions } = self;
        if !(3..=MAX_DIMENSIONS).contains(&dimensions) {
            return Err(Error::Dimensions { dimensions });
        }
        let cells = (order as u64).checked_pow(dimensions as u32);
        cells.filter(|cells| (1..=limit).contains(cells)).ok_or(Error::Cells {
            order,
            dimensions,
            limit,
        })
    }

    fn contains(self, cell: &[usize]) -> bool {
        cell.len() == self.dimensions && cell.iter().all(|&along| along < self.order)
    }

    fn index(self, cell: impl Iterator<Item = usize>) -> usize {
        cell.fold(0, |index, along| index * self.order + along)
    }

    /// The coordinates of a cell, and then zeros.
    fn cell(self, mut index: u64) -> [usize; MAX_DIMENSIONS] {
        let mut cell = [0; MAX_DIMENSIONS];
        for along in cell[..self.dimensions].iter_mut().rev() {
            (*along, index) = ((index % self.order as u64) as usize, index / self.order as u64);
        }
        cell
    }
}
