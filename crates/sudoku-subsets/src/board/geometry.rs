//! What the searches may ask of a grid's shape.
//!
//! They are written once, over [`Geometry`], and built twice: for the [classic](super::classic) grid,
//! whose tables are constants and whose sets fit a register, and for any [`Rules`](crate::Rules).

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use bachet_core::internal::set_bits;

use super::literal::{Literal, Unit};
use super::rules::primitives::Primitives;
use super::set::Bands;
use crate::{Alphabet, Cell, CellSet, Digit, DigitSet, House, HouseSet};

/// A set of cells. Each method is that of [`CellSet`].
pub(crate) trait Cells:
    Copy
    + Debug
    + Default
    + Eq
    + Hash
    + BitOr<Output = Self>
    + BitAnd<Output = Self>
    + Sub<Output = Self>
    + BitOrAssign
    + BitAndAssign
    + SubAssign
    + From<Cell>
    + From<CellSet>
    + Into<CellSet>
    + FromIterator<Cell>
    + IntoIterator<Item = Cell, IntoIter: Clone>
{
    /// Something to sort sets by.
    type Key: Ord;

    const EMPTY: Self;

    fn key(self) -> Self::Key;
    fn len(self) -> usize;
    fn contains(&self, cell: Cell) -> bool;
    fn insert(&mut self, cell: Cell);
    fn remove(&mut self, cell: Cell);
    fn row(&self, row: usize) -> u32;

    #[inline]
    fn iter(self) -> Self::IntoIter {
        self.into_iter()
    }

    #[inline]
    fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The same for a set whose `first` cell is known. That cell settles most cases, and is quicker to test than
    /// a set that takes more than one vector.
    #[inline]
    fn is_subset_from(&self, first: Cell, other: &Self) -> bool {
        let is_one_vector = size_of::<Self>() <= size_of::<u128>();
        (is_one_vector || other.contains(first)) && self.is_subset(*other)
    }

    #[inline]
    fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    #[inline]
    fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }
}

macro_rules! cells {
    ($($set:ident: $words:expr),+) => {$(
        impl Cells for $set {
            type Key = [u32; $words];

            const EMPTY: Self = Self::EMPTY;

            #[inline]
            fn key(self) -> Self::Key {
                self.0
            }

            #[inline]
            fn len(self) -> usize {
                self.len()
            }

            #[inline]
            fn contains(&self, cell: Cell) -> bool {
                $set::contains(*self, cell)
            }

            #[inline]
            fn insert(&mut self, cell: Cell) {
                $set::insert(self, cell);
            }

            #[inline]
            fn remove(&mut self, cell: Cell) {
                $set::remove(self, cell);
            }

            #[inline]
            fn row(&self, row: usize) -> u32 {
                $set::row(self, row)
            }
        }
    )+};
}

cells!(Bands: 4, CellSet: super::MAX_SIZE);

/// A cell's place in one of its houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seat {
    pub(crate) house: House,
    /// The unit of the house's first digit.
    pub(crate) first_unit: Unit,
    /// The cell's bit among the house's members.
    pub(crate) bit: u32,
}

impl Seat {
    #[inline]
    pub(crate) const fn unit(self, digit: usize) -> Unit {
        Unit::at(self.first_unit.index() + digit)
    }
}

/// Where a row, a column or a diagonal shares several cells with a box or a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Crossing {
    pub(crate) line: House,
    pub(crate) block: House,
    /// The shared cells, as bits among the members of each.
    pub(crate) in_line: u32,
    pub(crate) in_block: u32,
}

/// The cells and houses of a grid.
pub(crate) trait Geometry: Clone + Debug + Eq + Hash {
    type Cells: Cells;
    /// A set of cells for each digit.
    type Planes: AsRef<[Self::Cells]> + AsMut<[Self::Cells]> + Clone + Debug + Eq + Hash;

    fn alphabet(&self) -> Alphabet;
    fn size(&self) -> usize;
    fn cells(&self) -> Self::Cells;
    fn planes(&self, cells: impl FnMut(Digit) -> Self::Cells) -> Self::Planes;
    /// The houses, in the order of their units.
    fn house_list(&self) -> &[House];
    /// The place of `house` in that list.
    fn slot(&self, house: House) -> usize;
    fn cells_of(&self, house: House) -> Self::Cells;
    /// The cells of `house`, in reading order.
    fn members(&self, house: House) -> &[Cell];
    fn peers(&self, cell: Cell) -> Self::Cells;
    /// Those of the box or region, the row, the column, and any diagonals and extra houses.
    fn seats(&self, cell: Cell) -> &[Seat];
    fn crossings(&self) -> &[Crossing];
    /// The candidate at one place of `unit`, as off.
    fn member(&self, unit: Unit, at: usize) -> Literal;

    /// What the constraints come down to, if there are any but extra houses.
    #[inline]
    fn primitives(&self) -> Option<&Primitives> {
        None
    }

    /// Something to sort sets by. The order decides among steps that are equally good.
    #[inline]
    fn sort_key(&self, cells: Self::Cells) -> <Self::Cells as Cells>::Key {
        cells.key()
    }

    /// How many bits are set in the mask of a unit.
    #[inline]
    fn count(mask: u32) -> usize {
        mask.count_ones() as usize
    }

    /// A bit for each of `planes` that holds `cell`.
    #[inline]
    fn holding(planes: &Self::Planes, cell: Cell) -> u32 {
        planes
            .as_ref()
            .iter()
            .rfold(0, |digits, plane| digits << 1 | u32::from(plane.contains(cell)))
    }

    /// Every cell's index is below this.
    #[inline]
    fn span(&self) -> usize {
        self.size().max(9).pow(2)
    }

    #[inline]
    fn digits(&self) -> DigitSet {
        DigitSet::first_digits(self.size())
    }

    /// The digits in order, as a loop of known length.
    #[inline]
    fn each_digit(&self) -> impl Iterator<Item = Digit> + Clone + use<Self> {
        (0..self.size()).map(Digit::at)
    }

    #[inline]
    fn unit(&self, house: House, digit: usize) -> Unit {
        Unit::at(self.span() + self.size() * self.slot(house) + digit)
    }

    /// The house of `unit`, unless it is a cell.
    #[inline]
    fn house_of(&self, unit: Unit) -> Option<House> {
        Some(self.house_list()[unit.index().checked_sub(self.span())? / self.size()])
    }

    #[inline]
    fn houses_of(&self, cell: Cell) -> HouseSet {
        self.seats(cell).iter().map(|seat| seat.house).collect()
    }

    /// The box or region of `cell`.
    #[inline]
    fn block_of(&self, cell: Cell) -> Option<House> {
        self.seats(cell).first().map(|seat| seat.house)
    }

    /// The members of `house` whose places are the bits of `places`.
    #[inline]
    fn cells_at(&self, house: House, places: u32) -> Self::Cells {
        let members = self.members(house);
        set_bits(places).map(|place| members[place]).collect()
    }

    #[inline]
    fn cells_of_any(&self, houses: HouseSet) -> Self::Cells {
        houses.iter().fold(Self::Cells::EMPTY, |cells, house| cells | self.cells_of(house))
    }

    /// The cells that see every one of `cells`.
    #[inline]
    fn common_peers(&self, cells: Self::Cells) -> Self::Cells {
        cells.iter().fold(self.cells(), |seen, cell| seen & self.peers(cell))
    }

    /// The cells that see some of `cells`.
    #[inline]
    fn any_peers(&self, cells: Self::Cells) -> Self::Cells {
        cells.iter().fold(Self::Cells::EMPTY, |seen, cell| seen | self.peers(cell))
    }

    /// The houses that hold every one of `cells`, of which there is one at least.
    #[inline]
    fn shared_houses(&self, cells: Self::Cells) -> HouseSet {
        cells.iter().map(|cell| self.houses_of(cell)).reduce(BitAnd::bitand).unwrap_or_default()
    }
}
