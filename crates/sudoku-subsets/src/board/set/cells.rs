//! A set of cells as three bands of 27 bits, which fit one SIMD register.

use super::set_interface;
use crate::{Cell, HouseSet};

/// The cells of one band: three rows of nine bits, so three octal digits a row and one a box.
pub(crate) const BAND: u32 = 0o777_777_777;

/// The bits of a lane that lie above its band.
const SPARE_BITS: usize = BAND.leading_zeros() as usize;

/// A set of cells. `|`, `&` and `-` give the union, the intersection and the difference.
///
/// ```
/// use bachet_sudoku_subsets::Cell;
///
/// let (left, right) = (Cell::new(0, 0)?, Cell::new(0, 2)?);
/// let seen_by_both = left.peers() & right.peers();
/// assert_eq!(seen_by_both.len(), 13);
/// # Ok::<(), bachet_sudoku_subsets::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct CellSet(pub(crate) [u32; 4]);

// Looking a cell up keeps the set in a vector register, where setting one bit would not.
static SINGLETONS: [CellSet; 81] = {
    let mut sets = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        sets[index].0[index / 27] = 1 << (index % 27);
        index += 1;
    }
    sets
};

set_interface!(CellSet of Cell);

impl CellSet {
    /// The set with no members.
    pub const EMPTY: Self = Self([0; 4]);

    /// The 81 cells.
    pub const ALL: Self = Self([BAND, BAND, BAND, 0]);

    /// How many members there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.bits().count_ones() as usize
    }

    /// The first member in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        let bit = self.bits().trailing_zeros() as usize;
        (bit < 128).then(|| Cell::at(bit - bit / 32 * SPARE_BITS))
    }

    /// The members of either set: `|` for constants.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]])
    }

    #[inline]
    const fn intersection(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]])
    }

    #[inline]
    pub(crate) const fn difference(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & !b[0], a[1] & !b[1], a[2] & !b[2], a[3] & !b[3]])
    }

    #[inline]
    pub(crate) const fn only(cell: Cell) -> Self {
        SINGLETONS[cell.index()]
    }

    #[inline]
    const fn bits(self) -> u128 {
        let [a, b, c, d] = self.0;
        (d as u128) << 96 | (c as u128) << 64 | (b as u128) << 32 | a as u128
    }

    #[inline]
    const fn rest(self) -> Self {
        let bits = self.bits() & self.bits().wrapping_sub(1);
        Self([bits as u32, (bits >> 32) as u32, (bits >> 64) as u32, 0])
    }

    /// The members in one row, with a bit for each column.
    #[inline]
    pub(crate) fn row(self, row: usize) -> u16 {
        (self.0[row / 3] >> (row % 3 * 9) & 0o777) as u16
    }

    /// A bit for each of `sets` that holds `cell`.
    #[inline]
    pub(crate) fn holding(sets: &[Self; 9], cell: Cell) -> u16 {
        let (band, bit) = (cell.index() / 27 % 4, cell.index() % 27);
        (0..9).fold(0, |found, at| found | (sets[at].0[band] >> bit & 1) << at) as u16
    }

    /// The cells that see every member.
    #[inline]
    pub(crate) fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The cells that see some member.
    pub(crate) fn peers(self) -> Self {
        self.iter().fold(Self::EMPTY, |seen, cell| seen | cell.peers())
    }

    /// The houses that hold every member.
    pub(crate) fn shared_houses(self) -> HouseSet {
        self.iter().fold(HouseSet::ALL, |shared, cell| shared & cell.houses())
    }
}
