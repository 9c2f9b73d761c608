//! The pencil marks as small bit masks, by cell and by house, for the searches that follow links.

use core::array::from_fn;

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

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unit {
    Cell(Cell),
    /// The places in a house of the digit with this index.
    House(House, u8),
}

impl Unit {
    /// The candidate at one of its nine places, as off.
    #[inline]
    pub(crate) fn member(self, at: usize) -> Literal {
        match self {
            Self::Cell(cell) => Literal::off(cell, at),
            Self::House(house, digit) => Literal::off(cells_of(house)[at], digit.into()),
        }
    }
}

/// The candidates of the open cells.
#[derive(Clone, Debug)]
pub(crate) struct Marks {
    /// For each cell, a bit for each digit.
    digits: [u16; 81],
    /// For each house and digit, a bit for each place.
    places: [[u16; 9]; 27],
}

impl Marks {
    pub(crate) const NONE: Self = Self { digits: [0; 81], places: [[0; 9]; 27] };

    pub(crate) fn of(grid: &Grid) -> Self {
        let views = Views::new(grid);
        let rows = views.houses(SubsetKind::Naked).as_flattened();
        Self { digits: from_fn(|cell| rows[cell]), places: *views.houses(SubsetKind::Hidden) }
    }

    #[inline]
    pub(crate) fn digits(&self, cell: Cell) -> u16 {
        self.digits[cell.index()]
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet(self.digits(cell))
    }

    #[inline]
    pub(crate) fn places(&self, house: House) -> &[u16; 9] {
        &self.places[house.rank()]
    }

    #[inline]
    pub(crate) fn mask(&self, unit: Unit) -> u16 {
        match unit {
            Unit::Cell(cell) => self.digits(cell),
            Unit::House(house, digit) => self.places(house)[usize::from(digit)],
        }
    }

    /// The candidates of `unit`, as off.
    #[inline]
    pub(crate) fn members(&self, unit: Unit) -> impl Iterator<Item = Literal> + use<> {
        ones(self.mask(unit)).map(move |at| unit.member(at))
    }

    /// Every candidate, by cell and then by digit, as on.
    pub(crate) fn all(&self) -> impl Iterator<Item = Literal> {
        Cell::all().flat_map(|cell| ones(self.digits(cell)).map(move |it| Literal::on(cell, it)))
    }

    /// The cells whose number of candidates is as wanted.
    pub(crate) fn cells_with(&self, is_wanted: impl Fn(usize) -> bool) -> CellSet {
        Cell::all().filter(|&cell| is_wanted(count(self.digits(cell)))).collect()
    }

    /// Takes a candidate out if it is there, and else puts it in.
    #[inline]
    pub(crate) fn toggle(&mut self, candidate: Literal) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        self.digits[cell.index()] ^= 1 << digit;
        for &(house, bit) in seats(cell) {
            self.places[house.rank()][digit] ^= bit;
        }
    }
}

/// The four units of a candidate: its cell, box, row and column, each with its bit there.
#[inline]
pub(crate) fn units(candidate: Literal) -> [(Unit, u16); 4] {
    let (cell, digit) = (candidate.cell(), candidate.digit());
    let [block, row, column] =
        seats(cell).map(|(house, bit)| (Unit::House(house, digit as u8), bit));
    [(Unit::Cell(cell), 1 << digit), block, row, column]
}

/// The cells that see all of `cells`.
#[inline]
pub(crate) fn common_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seen, cell| seen & cell.peers())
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
