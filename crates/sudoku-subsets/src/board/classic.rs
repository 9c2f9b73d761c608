//! The 9×9 grid with boxes, whose tables are constants.

use super::geometry::{Crossing, Geometry, Seat};
use super::literal::{Literal, Unit};
use super::set::Bands;
use crate::HouseKind::{Box, Column, Row};
use crate::{Alphabet, Cell, CellSet, Digit, Error, House, HouseKind, HouseSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Classic;

pub(crate) const UNITS: usize = 81 + 27 * 9;

/// A constant array, of which `$item` gives each element.
macro_rules! table {
    (|$at:ident < $len:tt| $item:expr) => {{
        let mut items = [{
            let $at: usize = 0;
            $item
        }; $len];
        let mut $at = 0;
        while $at < $len {
            items[$at] = $item;
            $at += 1;
        }
        items
    }};
}

static HOUSES: [House; 27] = table!(|rank < 27| House::at(rank));

static MEMBERS: [[Cell; 9]; 27] = table!(|rank < 27| table!(|place < 9| {
    let index = rank % 9;
    match rank / 9 {
        0 => Cell::of(index, place),
        1 => Cell::of(place, index),
        _ => Cell::of(index / 3 * 3 + place / 3, index % 3 * 3 + place % 3),
    }
}));

static CELLS: [Bands; 27] = table!(|rank < 27| {
    let [a, b, c, d, e, f, g, h, i] = MEMBERS[rank];
    Bands::EMPTY.with(a).with(b).with(c).with(d).with(e).with(f).with(g).with(h).with(i)
});

static SEATS: [[Seat; 3]; 81] = table!(|index < 81| {
    let (row, column) = (index / 9, index % 9);
    let block = seat(Box, row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
    [block, seat(Row, row, column), seat(Column, column, row)]
});

const fn seat(kind: HouseKind, index: usize, place: usize) -> Seat {
    let house = House::of(kind, index);
    Seat { house, first_unit: Unit::at(81 + 9 * house.rank()), bit: 1 << place }
}

static PEERS: [Bands; 81] = table!(|index < 81| {
    let [block, row, column] = SEATS[index];
    let lines = CELLS[row.house.rank()].union(CELLS[column.house.rank()]);
    lines.union(CELLS[block.house.rank()]).without(Cell::at(index))
});

/// Each row and then each column, with its three boxes.
static CROSSINGS: [Crossing; 54] = table!(|at < 54| {
    let (line, third) = (at / 3, at % 3);
    let block = SEATS[MEMBERS[line][3 * third].index()][0].house;
    let in_block = if line < 9 { 0o007 << (line % 3 * 3) } else { 0o111 << (line % 3) };
    Crossing { line: House::at(line), block, in_line: 0o007 << (3 * third), in_block }
});

static LITERALS: [[Literal; 9]; UNITS] =
    table!(|unit < UNITS| table!(|place < 9| literal(unit, place)));

const fn literal(unit: usize, place: usize) -> Literal {
    match unit.checked_sub(81) {
        None => Literal::off(Cell::at(unit), place),
        Some(rest) => Literal::off(MEMBERS[rest / 9][place], rest % 9),
    }
}

/// x86-64 has no instruction to count bits until its second level.
static COUNTS: [u8; 512] = table!(|mask < 512| mask.count_ones() as u8);

impl Geometry for Classic {
    type Cells = Bands;
    type Planes = [Bands; 9];

    #[inline]
    fn alphabet(&self) -> Alphabet {
        Alphabet::FromOne
    }

    #[inline]
    fn size(&self) -> usize {
        9
    }

    #[inline]
    fn cells(&self) -> Bands {
        Bands::ALL
    }

    #[inline]
    fn planes(&self, mut cells: impl FnMut(Digit) -> Bands) -> [Bands; 9] {
        core::array::from_fn(|at| cells(Digit::at(at)))
    }

    #[inline]
    fn house_list(&self) -> &[House] {
        &HOUSES
    }

    #[inline]
    fn slot(&self, house: House) -> usize {
        house.rank()
    }

    #[inline]
    fn cells_of(&self, house: House) -> Bands {
        house.bands()
    }

    #[inline]
    fn members(&self, house: House) -> &[Cell] {
        members(house)
    }

    #[inline]
    fn peers(&self, cell: Cell) -> Bands {
        cell.seen()
    }

    #[inline]
    fn seats(&self, cell: Cell) -> &[Seat] {
        seats(cell)
    }

    #[inline]
    fn crossings(&self) -> &[Crossing] {
        &CROSSINGS
    }

    #[inline]
    fn member(&self, unit: Unit, at: usize) -> Literal {
        // A page must download the table, and gains nothing by it.
        if cfg!(target_family = "wasm") {
            literal(unit.index(), at)
        } else {
            LITERALS[unit.index()][at]
        }
    }

    #[inline]
    fn count(mask: u32) -> usize {
        count(mask)
    }

    #[inline]
    fn holding(planes: &[Bands; 9], cell: Cell) -> u32 {
        Bands::holding(planes, cell)
    }
}

/// How many of nine bits are set.
#[inline]
pub(crate) fn count(mask: impl Into<u32>) -> usize {
    COUNTS[mask.into() as usize % 512].into()
}

#[inline]
pub(crate) fn members(house: House) -> &'static [Cell; 9] {
    &MEMBERS[house.rank()]
}

#[inline]
pub(crate) fn seats(cell: Cell) -> &'static [Seat; 3] {
    &SEATS[cell.index()]
}

/// Shorthands for the classic grid. On any other, ask its [`Rules`](crate::Rules).
impl Cell {
    /// The cell at this place in reading order.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless `index` is 0 to 80.
    pub fn from_index(index: usize) -> Result<Self, Error> {
        Error::check_range("cell index", index, 0, 80).map(Self::at)
    }

    /// The 81 cells, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self::at)
    }

    /// The row or the column of this cell, or for any other kind its box of 3×3.
    #[inline]
    pub const fn house(self, kind: HouseKind) -> House {
        match kind {
            Row => House::of(Row, self.row()),
            Column => House::of(Column, self.column()),
            _ => House::of(Box, self.row() / 3 % 3 * 3 + self.column() / 3 % 3),
        }
    }

    /// The three houses that hold this cell.
    #[inline]
    pub fn houses(self) -> HouseSet {
        if self.index() < 81 { Classic.houses_of(self) } else { HouseSet::EMPTY }
    }

    /// The 20 other cells that share a house with this one.
    pub fn peers(self) -> CellSet {
        PEERS.get(self.index()).map_or(CellSet::EMPTY, |&peers| peers.into())
    }

    #[inline]
    pub(crate) fn seen(self) -> Bands {
        PEERS[self.index()]
    }
}

/// Shorthands for the classic grid. On any other, ask its [`Rules`](crate::Rules).
impl House {
    /// The nine rows, then the nine columns, then the nine boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self::at)
    }

    /// The nine cells.
    pub fn cells(self) -> CellSet {
        CELLS.get(self.rank()).map_or(CellSet::EMPTY, |&cells| cells.into())
    }

    #[inline]
    pub(crate) fn bands(self) -> Bands {
        CELLS[self.rank()]
    }
}

impl HouseSet {
    /// The cells of the classic grid that lie in any of these houses.
    pub fn cells(self) -> CellSet {
        Classic.cells_of_any(self & Self::ALL).into()
    }
}

impl Bands {
    /// The cells that see every member.
    #[inline]
    pub(crate) fn seen_by_all(self) -> Self {
        Classic.common_peers(self)
    }
}
