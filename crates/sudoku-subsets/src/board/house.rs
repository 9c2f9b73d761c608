//! Rows, columns and boxes.

use core::fmt;

use crate::{Cell, CellSet, Error};

/// The three kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

impl HouseKind {
    pub(crate) const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// A row, a column or a box: nine cells that hold each digit once. Boxes count in reading order.
///
/// ```
/// use bachet_sudoku_subsets::{House, HouseKind};
///
/// let middle = House::new(HouseKind::Box, 4)?;
/// assert_eq!(middle.to_string(), "box 5");
/// assert!(middle.cells().contains("r5c5".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut at = 0;
    while at < 27 * 9 {
        cells[at / 9] = cells[at / 9].union(CellSet::only(House::at(at / 9).cell(at % 9)));
        at += 1;
    }
    cells
};

impl House {
    /// The house of this kind at `index`.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless `index` is 0 to 8.
    pub fn new(kind: HouseKind, index: usize) -> Result<Self, Error> {
        Error::check_range(kind.name(), index, 0, 8).map(|index| Self::of(kind, index))
    }

    /// The nine rows, then the nine columns, then the nine boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self::at)
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        HouseKind::ALL[self.rank() / 9]
    }

    /// Which of its kind this is, 0 to 8.
    #[inline]
    pub const fn index(self) -> usize {
        self.rank() % 9
    }

    /// The nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.rank()]
    }

    #[inline]
    pub(crate) const fn of(kind: HouseKind, index: usize) -> Self {
        Self::at(9 * kind as usize + index)
    }

    /// The house whose [`rank`](Self::rank) this is.
    #[inline]
    pub(crate) const fn at(rank: usize) -> Self {
        debug_assert!(rank < 27);
        Self(rank as u8)
    }

    /// The place among [`all`](Self::all) houses.
    #[inline]
    pub(crate) const fn rank(self) -> usize {
        self.0 as usize
    }

    /// The cell at `position`, 0 to 8 in reading order.
    #[inline]
    pub(crate) const fn cell(self, position: usize) -> Cell {
        let index = self.index();
        Cell::at(match self.kind() {
            HouseKind::Row => 9 * index + position,
            HouseKind::Column => 9 * position + index,
            HouseKind::Box => index / 3 * 27 + index % 3 * 3 + position / 3 * 9 + position % 3,
        })
    }

    /// The cells whose positions are the bits of `positions`.
    pub(crate) fn cells_at(self, positions: u16) -> CellSet {
        crate::board::set::ones(positions).map(|position| self.cell(position)).collect()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().name(), self.index() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
