//! Layouts and digits that are refused.

use super::{Cell, House, Layout};

/// Why a layout, or a digit in a grid, was refused. Regions are counted from 0, and shown from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The grid would be too small or too large.
    #[error("a grid must have {} to {} rows, not {size}", Layout::MIN_SIZE, Layout::MAX_SIZE)]
    #[non_exhaustive]
    Size {
        /// Its rows.
        size: usize,
    },
    /// A region has more or fewer cells than a row.
    #[error("region {} has {cells} cells, but each of {size} regions needs {size}", region + 1)]
    #[non_exhaustive]
    RegionSize {
        /// The region.
        region: usize,
        /// How many it has.
        cells: usize,
        /// How many it needs.
        size: usize,
    },
    /// A cell is in two regions, or twice in one.
    #[error("{cell} is in both region {} and region {}", regions[0] + 1, regions[1] + 1)]
    #[non_exhaustive]
    Overlap {
        /// The cell.
        cell: Cell,
        /// The regions.
        regions: [usize; 2],
    },
    /// A cell is not in the grid.
    #[error("{cell} is outside a grid of {size} rows")]
    #[non_exhaustive]
    Outside {
        /// The cell.
        cell: Cell,
        /// The rows of the grid.
        size: usize,
    },
    /// There are more or fewer digits than cells.
    #[error("wrong number of cells: found {found}, but the layout has {expected}")]
    #[non_exhaustive]
    CellCount {
        /// How many there are.
        found: usize,
        /// How many there should be.
        expected: usize,
    },
    /// A digit is greater than the size.
    #[error("{cell} has {digit}, but the digits of this layout are 1 to {size}")]
    #[non_exhaustive]
    Digit {
        /// The cell.
        cell: Cell,
        /// The digit.
        digit: u8,
        /// The greatest digit.
        size: usize,
    },
    /// A digit would stand twice in a house.
    #[error("the digit in {cell} stands twice in {house}")]
    #[non_exhaustive]
    Repeated {
        /// The later of the two cells.
        cell: Cell,
        /// The house.
        house: House,
    },
    /// A step places a digit that this grid has ruled out, so it was made for another grid.
    #[error("the step places a digit in {cell} that this grid has ruled out")]
    #[non_exhaustive]
    ForeignStep {
        /// The cell.
        cell: Cell,
    },
    /// The cell is part of the puzzle.
    #[error("{cell} is a given, and cannot be changed")]
    #[non_exhaustive]
    Given {
        /// The cell.
        cell: Cell,
    },
    /// The cell has a digit, so it takes no notes.
    #[error("{cell} has a digit, so it takes no notes")]
    #[non_exhaustive]
    Filled {
        /// The cell.
        cell: Cell,
    },
}
