//! The 81 cells, and a digit in a cell.

use core::fmt;

use crate::{CellSet, Digit, Error, House, HouseKind, HouseSet};

/// One of the 81 cells. Code counts rows and columns from 0, and text from 1.
///
/// ```
/// use bachet_sudoku_subsets::Cell;
///
/// let cell = Cell::new(4, 2)?;
/// assert_eq!(cell, "r5c3".parse()?);
/// assert_eq!((cell.index(), cell.peers().len()), (38, 20));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        peers[index] = (cell.house(HouseKind::Row).cells())
            .union(cell.house(HouseKind::Column).cells())
            .union(cell.house(HouseKind::Box).cells())
            .difference(CellSet::only(cell));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell in this row and column.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless both are 0 to 8.
    pub fn new(row: usize, column: usize) -> Result<Self, Error> {
        let row = Error::check_range("row", row, 0, 8)?;
        Ok(Self::at(9 * row + Error::check_range("column", column, 0, 8)?))
    }

    /// The cell at this place in reading order.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless `index` is 0 to 80.
    pub fn from_index(index: usize) -> Result<Self, Error> {
        Error::check_range("cell index", index, 0, 80).map(Self::at)
    }

    /// Every cell, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self::at)
    }

    /// The place in reading order, 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, 0 to 8 from the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, 0 to 8 from the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The row, the column or the box that holds this cell.
    #[inline]
    pub const fn house(self, kind: HouseKind) -> House {
        let index = match kind {
            HouseKind::Row => self.row(),
            HouseKind::Column => self.column(),
            HouseKind::Box => self.row() / 3 * 3 + self.column() / 3,
        };
        House::of(kind, index)
    }

    /// The three houses that hold this cell.
    #[inline]
    pub fn houses(self) -> HouseSet {
        HouseSet::from(self.house(HouseKind::Row))
            | self.house(HouseKind::Column).into()
            | self.house(HouseKind::Box).into()
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A digit in a cell: what a step places or eliminates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}
