//! Subsets, fish and locked candidates in Explainer's order: the quads and the jellyfish as steps, and
//! the smallest patterns as aids to a run that has come to a stop.

use core::array::from_fn;

use bachet_core::internal::{Sort, set_bits};
use smallvec::SmallVec;

use super::position::{Move, Position};
use crate::HouseKind::{Box, Column, Row};
use crate::board::classic::{Classic, count, members, seats};
use crate::board::geometry::Geometry;
use crate::board::literal::{Literal, Unit};
use crate::logic::classic::pigeonhole::{self, Matrix};
use crate::logic::finder::QUAD;
use crate::logic::marks::Marks;
use crate::logic::matching::Confined;
use crate::logic::run::{Cause, Parents, Run};
use crate::{Digit, DigitSet, House, HouseKind};

/// The ratings, in tenths.
const NAKED_QUAD: u8 = 50;
const JELLYFISH: u8 = 52;
const HIDDEN_QUAD: u8 = 54;

const PAIR: usize = 2;

/// A bit for each of the nine places of a house.
const ALL_PLACES: u32 = 0o777;

/// The kinds of a fish's base and cover, in the order that they are tried.
const FISH_SIDES: [(HouseKind, HouseKind); 2] = [(Column, Row), (Row, Column)];

/// For each house, how many open cells it had before any assumption.
pub(super) struct OpenCells([usize; 27]);

impl OpenCells {
    pub(super) fn of(position: &Position<'_>) -> Self {
        Self(from_fn(|rank| position.open(House::at(rank)).len()))
    }

    /// The houses that have `fewest` open cells or more: boxes, then columns, then rows.
    fn houses_with(&self, fewest: usize) -> impl Iterator<Item = House> {
        let of_kind = |kind| (0..9).map(move |index| House::of(kind, index));
        let houses = [Box, Column, Row].into_iter().flat_map(of_kind);
        houses.filter(move |house| self.0[house.rank()] >= fewest)
    }

    /// Explainer looks for a naked subset where it would have at most half of the open cells.
    fn for_naked(&self, size: usize) -> impl Iterator<Item = House> {
        self.houses_with(2 * size)
    }

    /// It looks for a hidden subset where that would have fewer than half of them.
    fn for_hidden(&self, size: usize) -> impl Iterator<Item = House> {
        self.houses_with(2 * size + 1)
    }
}

/// The subsets of `matrix`, in ascending order of their pigeons.
fn subsets(matrix: &Matrix, size: usize) -> SmallVec<[Confined; 4]> {
    let mut subsets: SmallVec<_> = pigeonhole::search(matrix, size).collect();
    subsets.arrange();
    subsets
}

/// The pigeons are places of the house, and the holes are digits.
fn naked_subsets(marks: &Marks, house: House, size: usize) -> SmallVec<[Confined; 4]> {
    subsets(&members(house).map(|cell| marks.digits(cell) as u16), size)
}

/// The pigeons are digits, and the holes are places of the house.
fn hidden_subsets(marks: &Marks, house: House, size: usize) -> SmallVec<[Confined; 4]> {
    subsets(&from_fn(|digit| marks.places(house)[digit]), size)
}

/// The fish of one size, each with its digit, by their base lines and then by their digits. The pigeons
/// are the base lines, and the holes are the cover lines.
fn fish(marks: &Marks, base: HouseKind, size: usize) -> SmallVec<[(Confined, usize); 4]> {
    let mut fish = SmallVec::<[_; 4]>::new();
    for digit in 0..9 {
        let matrix = from_fn(|line| marks.places(House::of(base, line))[digit]);
        fish.extend(pigeonhole::search(&matrix, size).map(|lines| (lines, digit)));
    }
    fish.arrange_by_key(|&(lines, digit)| (lines.pigeons, digit));
    fish
}

pub(super) fn naked_quad(position: &Position<'_>) -> Option<Move> {
    OpenCells::of(position).for_naked(QUAD).find_map(|house| {
        let Confined { pigeons: places, holes: digits } =
            *naked_subsets(&position.marks, house, QUAD).first()?;
        position.clearing(
            NAKED_QUAD,
            Classic.cells_at(house, ALL_PLACES & !places),
            DigitSet(digits),
        )
    })
}

pub(super) fn jellyfish(position: &Position<'_>) -> Option<Move> {
    let cells = |kind, lines| {
        Classic.cells_of_any(set_bits(lines).map(|line| House::of(kind, line)).collect())
    };
    FISH_SIDES.into_iter().find_map(|(base, cover)| {
        let (lines, digit) = *fish(&position.marks, base, QUAD).first()?;
        let cleared = cells(cover, lines.holes) - cells(base, lines.pigeons);
        position.clearing(JELLYFISH, cleared, Digit::at(digit).into())
    })
}

pub(super) fn hidden_quad(position: &Position<'_>) -> Option<Move> {
    OpenCells::of(position).for_hidden(QUAD).find_map(|house| {
        let Confined { pigeons: digits, holes: places } =
            *hidden_subsets(&position.marks, house, QUAD).first()?;
        position.clearing(
            HIDDEN_QUAD,
            Classic.cells_at(house, places),
            DigitSet::ALL - DigitSet(digits),
        )
    })
}

/// Adds to `run` all the steps of the first pattern that has any.
pub(super) fn extend(run: &mut Run, open: &OpenCells) {
    let before = run.nodes.len();
    add_locked_candidates(run);
    if run.nodes.len() == before {
        add_hidden_pairs(run, open);
    }
    if run.nodes.len() == before {
        add_naked_pairs(run, open);
    }
    if run.nodes.len() == before {
        add_x_wings(run);
    }
}

/// Pointing into columns and into rows, then claiming from columns and from rows.
fn add_locked_candidates(run: &mut Run) {
    // The places of a house in thirds: the rows of a box or the boxes of a line, and the columns of a box.
    const ACROSS: [u32; 3] = [0o007, 0o070, 0o700];
    const DOWN: [u32; 3] = [0o111, 0o222, 0o444];
    // The order of a cell's seats.
    const IN_BOX: usize = 0;
    const IN_ROW: usize = 1;
    const IN_COLUMN: usize = 2;

    for (base_kind, thirds, cover_seat) in [
        (Box, DOWN, IN_COLUMN),
        (Box, ACROSS, IN_ROW),
        (Column, ACROSS, IN_BOX),
        (Row, ACROSS, IN_BOX),
    ] {
        for digit in 0..9 {
            for base in (0..9).map(|index| House::of(base_kind, index)) {
                let unit = Classic.unit(base, digit);
                let places = run.marks.mask(unit);
                if count(places) < 2 || run.gone.mask(unit) == 0 {
                    continue;
                }
                let Some(crossing) = thirds.into_iter().find(|third| places & !third == 0) else {
                    continue;
                };
                let seat = |place: usize| seats(members(base)[place])[cover_seat];
                let cover = seat(crossing.trailing_zeros() as usize).house;
                let crossing_in_cover =
                    set_bits(crossing).fold(0, |bits, place| bits | seat(place).bit);
                let needed = Places { units: [unit], mask: !crossing };
                let cleared =
                    Places { units: [Classic.unit(cover, digit)], mask: !crossing_in_cover };
                add(run, needed, cleared);
            }
        }
    }
}

/// The units of the cells at some `places` of `house`.
fn cell_units(house: House, places: u32) -> impl Iterator<Item = Unit> {
    set_bits(places).map(move |place| Unit::of_cell(members(house)[place]))
}

fn add_hidden_pairs(run: &mut Run, open: &OpenCells) {
    for house in open.for_hidden(PAIR) {
        for Confined { pigeons: digits, holes: places } in hidden_subsets(&run.marks, house, PAIR) {
            let units = set_bits(digits).map(|digit| Classic.unit(house, digit));
            let cleared = Places { units: cell_units(house, places), mask: !digits };
            add(run, Places { units, mask: !places }, cleared);
        }
    }
}

fn add_naked_pairs(run: &mut Run, open: &OpenCells) {
    for house in open.for_naked(PAIR) {
        for Confined { pigeons: places, holes: digits } in naked_subsets(&run.marks, house, PAIR) {
            let needed = Places { units: cell_units(house, places), mask: !digits };
            let cleared = Places { units: cell_units(house, ALL_PLACES & !places), mask: digits };
            add(run, needed, cleared);
        }
    }
}

fn add_x_wings(run: &mut Run) {
    for (base, cover) in FISH_SIDES {
        for (lines, digit) in fish(&run.marks, base, PAIR) {
            let units = |kind, lines| {
                set_bits(lines).map(move |line| Classic.unit(House::of(kind, line), digit))
            };
            let needed = Places { units: units(base, lines.pigeons), mask: !lines.holes };
            let cleared = Places { units: units(cover, lines.holes), mask: !lines.pigeons };
            add(run, needed, cleared);
        }
    }
}

/// The same places, the bits of `mask`, in each of some units.
struct Places<U> {
    units: U,
    mask: u32,
}

/// Adds a pattern that holds because the `needed` places are empty, and that empties the `cleared` ones.
/// It is left out if it owes nothing to the run's own eliminations.
fn add(
    run: &mut Run,
    needed: Places<impl IntoIterator<Item = Unit>>,
    cleared: Places<impl IntoIterator<Item = Unit>>,
) {
    let mut targets = SmallVec::<[Literal; 16]>::new();
    for unit in cleared.units {
        let places = set_bits(run.marks.mask(unit) & cleared.mask);
        targets.extend(places.map(|place| Classic.member(unit, place)));
    }
    if targets.is_empty() {
        return;
    }
    let parents: Parents =
        needed.units.into_iter().flat_map(|unit| run.removals_among(unit, needed.mask)).collect();
    if parents.is_empty() {
        return;
    }
    targets.arrange();
    for target in targets {
        run.add(target, Cause::Pattern, parents.iter().copied());
    }
}
