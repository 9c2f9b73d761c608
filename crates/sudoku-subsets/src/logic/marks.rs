//! The pencil marks as small bit masks, by cell and by house, for the searches that follow links.

use alloc::vec::Vec;

use super::finder::view::Views;
use crate::board::set::ones;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, SubsetKind};

/// For each house, its cells.
static CELLS: [[Cell; 9]; 27] = {
    let mut cells = [[Cell::at(0); 9]; 27];
    let mut at = 0;
    while at < 27 * 9 {
        cells[at / 9][at % 9] = House::at(at / 9).cell(at % 9);
        at += 1;
    }
    cells
};

/// For each cell, its box, row and column, and its bit among the places of each.
static SEATS: [[(House, u16); 3]; 81] = {
    let mut seats = [[(House::at(0), 0); 3]; 81];
    let mut at = 0;
    while at < 27 * 9 {
        let house = House::at(at / 9);
        seats[CELLS[at / 9][at % 9].index()][(house.kind() as usize + 1) % 3] =
            (house, 1 << (at % 9));
        at += 1;
    }
    seats
};

/// x86-64 has no instruction to count bits until its second level.
static COUNTS: [u8; 512] = {
    let mut counts = [0; 512];
    let mut mask = 0;
    while mask < 512 {
        counts[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    counts
};

/// How many of nine bits are set.
#[inline]
pub(crate) fn count(mask: u16) -> usize {
    COUNTS[usize::from(mask) % 512].into()
}

#[inline]
pub(crate) fn cells_of(house: House) -> &'static [Cell; 9] {
    &CELLS[house.rank()]
}

#[inline]
pub(crate) fn seats(cell: Cell) -> &'static [(House, u16); 3] {
    &SEATS[cell.index()]
}

/// Boxes, then columns, then rows.
pub(crate) fn houses_from_boxes() -> impl Iterator<Item = House> {
    HouseKind::ALL.into_iter().rev().flat_map(|kind| (0..9).map(move |at| House::of(kind, at)))
}

/// That a candidate is true ("on") or false ("off").
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Literal(u16);

impl Literal {
    /// Sixteen to a cell and sign, so that no division is needed to take one apart.
    pub(crate) const COUNT: usize = 81 * 16 * 2;

    #[inline]
    pub(crate) const fn off(cell: Cell, digit: usize) -> Self {
        Self(((16 * cell.index() + digit) * 2) as u16)
    }

    #[inline]
    pub(crate) const fn on(cell: Cell, digit: usize) -> Self {
        Self::off(cell, digit).opposite()
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub(crate) const fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub(crate) const fn cell(self) -> Cell {
        Cell::at(self.index() / 32)
    }

    /// The digit's index.
    #[inline]
    pub(crate) const fn digit(self) -> usize {
        self.index() / 2 % 16
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn candidate(self) -> Candidate {
        Candidate { cell: self.cell(), digit: Digit::at(self.digit()) }
    }
}

/// Candidates of which exactly one is true: those of a cell, or the places of a digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Unit(u16);

/// For each unit, the candidate at each of its nine places, as off.
static MEMBERS: [[Literal; 9]; Unit::COUNT] = {
    let mut members = [[Literal(0); 9]; Unit::COUNT];
    let mut at = 0;
    while at < Unit::COUNT * 9 {
        let (unit, place) = (at / 9, at % 9);
        members[unit][place] = match unit.checked_sub(81) {
            None => Literal::off(Cell::at(unit), place),
            Some(rest) => Literal::off(CELLS[rest / 9][place], rest % 9),
        };
        at += 1;
    }
    members
};

impl Unit {
    /// The cells, and then each house's digits.
    const COUNT: usize = 81 + 27 * 9;

    #[inline]
    pub(crate) const fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    #[inline]
    pub(crate) const fn of_house(house: House, digit: usize) -> Self {
        Self((81 + 9 * house.rank() + digit) as u16)
    }

    /// Its house, unless it is a cell.
    #[inline]
    pub(crate) fn house(self) -> Option<House> {
        usize::from(self.0).checked_sub(81).map(|rest| House::at(rest / 9))
    }

    /// The candidate at one of its nine places, as off.
    #[inline]
    pub(crate) fn member(self, at: usize) -> Literal {
        MEMBERS[usize::from(self.0)][at]
    }
}

/// The candidates of the open cells: for each unit, a bit for each of its places.
#[derive(Clone, Debug)]
pub(crate) struct Marks([u16; Unit::COUNT]);

impl Marks {
    pub(crate) const NONE: Self = Self([0; Unit::COUNT]);

    pub(crate) fn of(grid: &Grid) -> Self {
        let (views, mut marks) = (Views::new(grid), Self::NONE);
        marks.0[..81].copy_from_slice(&views.houses(SubsetKind::Naked).as_flattened()[..81]);
        marks.0[81..].copy_from_slice(views.houses(SubsetKind::Hidden).as_flattened());
        marks
    }

    #[inline]
    pub(crate) fn digits(&self, cell: Cell) -> u16 {
        self.0[cell.index()]
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet(self.digits(cell))
    }

    /// For each digit, its places in `house`.
    #[inline]
    pub(crate) fn places(&self, house: House) -> &[u16; 9] {
        &self.0[81..].as_chunks().0[house.rank()]
    }

    #[inline]
    pub(crate) fn mask(&self, unit: Unit) -> u16 {
        self.0[usize::from(unit.0)]
    }

    /// The candidates of `unit`, as off.
    #[inline]
    pub(crate) fn members(&self, unit: Unit) -> impl Iterator<Item = Literal> + use<> {
        ones(self.mask(unit)).map(move |at| unit.member(at))
    }

    /// The candidates of the cells that have `fewest` or more, by cell and then by digit, as on.
    pub(crate) fn all(&self, fewest: usize) -> Vec<Literal> {
        let mut all = Vec::with_capacity(256);
        for cell in Cell::all().filter(|&cell| count(self.digits(cell)) >= fewest) {
            all.extend(ones(self.digits(cell)).map(|digit| Literal::on(cell, digit)));
        }
        all
    }

    /// The cells whose number of candidates is as wanted.
    pub(crate) fn cells_with(&self, is_wanted: impl Fn(usize) -> bool) -> CellSet {
        Cell::all().filter(|&cell| is_wanted(count(self.digits(cell)))).collect()
    }

    /// Takes a candidate out if it is there, and else puts it in.
    #[inline]
    pub(crate) fn toggle(&mut self, candidate: Literal) {
        units(candidate).into_iter().for_each(|(unit, bit)| self.0[usize::from(unit.0)] ^= bit);
    }
}

/// The four units of a candidate: its cell, box, row and column, each with its bit there.
#[inline]
pub(crate) fn units(candidate: Literal) -> [(Unit, u16); 4] {
    let (cell, digit) = (candidate.cell(), candidate.digit());
    let [block, row, column] = *seats(cell);
    let unit = |(house, bit)| (Unit::of_house(house, digit), bit);
    [(Unit::of_cell(cell), 1 << digit), unit(block), unit(row), unit(column)]
}

/// Shows `visit` each set of up to `most` of the `cells` that has at most `most_digits` digits,
/// with its size and its digits. Sets come in the order of their cells in turn.
pub(crate) fn each_subset(
    marks: &Marks,
    cells: CellSet,
    (most, most_digits): (usize, usize),
    visit: &mut impl FnMut(CellSet, usize, u16),
) {
    fn grow(
        rest: &[(Cell, u16)],
        (set, size, digits): (CellSet, usize, u16),
        limits: (usize, usize),
        visit: &mut impl FnMut(CellSet, usize, u16),
    ) {
        for (at, &(cell, own)) in rest.iter().enumerate() {
            if count(digits | own) <= limits.1 {
                visit(set.with(cell), size + 1, digits | own);
                if size + 1 < limits.0 {
                    grow(&rest[at + 1..], (set.with(cell), size + 1, digits | own), limits, visit);
                }
            }
        }
    }
    let (mut members, mut len) = ([(Cell::at(0), 0); 9], 0);
    for cell in cells.iter().filter(|&cell| (2..=most_digits).contains(&count(marks.digits(cell))))
    {
        (members[len], len) = ((cell, marks.digits(cell)), len + 1);
    }
    grow(&members[..len], (CellSet::EMPTY, 0, 0), (most, most_digits), visit);
}
