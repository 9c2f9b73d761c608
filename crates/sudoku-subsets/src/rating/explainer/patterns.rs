//! Subsets, fish and locked candidates in Explainer's order: the quads and jellyfish at 5.0 to 5.4,
//! and the small ones that a run of level 1 and up may use.

use core::array::from_fn;

use smallvec::SmallVec;

use super::position::{Move, Position};
use crate::HouseKind::{Box, Column, Row};
use crate::board::set::ones;
use crate::logic::finder::pigeonhole::{self, Confined, Matrix};
use crate::logic::marks::{Literal, Marks, Unit, cells_of, count, houses_from_boxes, seats};
use crate::logic::run::{Cause, Parents, Run};
use crate::{Digit, DigitSet, House, HouseKind, HouseSet};

/// In ascending order of their pigeons.
fn sets(matrix: &Matrix, size: usize) -> SmallVec<[Confined; 4]> {
    let mut sets: SmallVec<_> = pigeonhole::search(matrix, size).collect();
    sets.sort_unstable();
    sets
}

fn digits_of(marks: &Marks, house: House) -> Matrix {
    cells_of(house).map(|cell| marks.digits(cell))
}

/// The fish of one size, by their base lines and then their digit.
fn fish(marks: &Marks, base: HouseKind, size: usize) -> SmallVec<[(Confined, usize); 4]> {
    let mut fish = SmallVec::<[_; 4]>::new();
    for digit in 0..9 {
        let lines = from_fn(|line| marks.places(House::of(base, line))[digit]);
        fish.extend(pigeonhole::search(&lines, size).map(|it| (it, digit)));
    }
    fish.sort_unstable_by_key(|&(it, digit)| (it.pigeons, digit));
    fish
}

pub(super) fn quads(position: &Position<'_>) -> Option<Move> {
    let marks = &position.marks;
    let houses =
        |least| houses_from_boxes().filter(move |&house| position.open(house).len() >= least);
    let naked = || {
        houses(8).find_map(|house| {
            let Confined { pigeons, holes } = *sets(&digits_of(marks, house), 4).first()?;
            position.clearing(50, house.cells_at(!pigeons & 0o777), DigitSet(holes))
        })
    };
    let jellyfish = || {
        [(Column, Row), (Row, Column)].into_iter().find_map(|(base, cover)| {
            let (Confined { pigeons, holes }, digit) = *fish(marks, base, 4).first()?;
            let cells = |kind, lines| {
                ones(lines).map(|it| House::of(kind, it)).collect::<HouseSet>().cells()
            };
            position.clearing(
                52,
                cells(cover, holes) - cells(base, pigeons),
                Digit::at(digit).into(),
            )
        })
    };
    let hidden = || {
        houses(9).find_map(|house| {
            let Confined { pigeons, holes } = *sets(marks.places(house), 4).first()?;
            position.clearing(54, house.cells_at(holes), DigitSet::ALL - DigitSet(pigeons))
        })
    };
    naked().or_else(jellyfish).or_else(hidden)
}

/// Adds to `run` all the steps of the first pattern that has any. `open` counts each house's cells.
pub(super) fn extend(run: &mut Run, open: &[u8; 27]) {
    let before = run.nodes.len();
    let houses = |least| houses_from_boxes().filter(move |house| open[house.rank()] >= least);
    locked(run);
    if run.nodes.len() == before {
        for house in houses(5) {
            for Confined { pigeons, holes } in sets(run.marks.places(house), 2) {
                let units = ones(pigeons).map(|digit| Unit::of_house(house, digit));
                let cleared = ones(holes).map(|at| Unit::of_cell(cells_of(house)[at]));
                add(run, (units, !holes), (cleared, !pigeons));
            }
        }
    }
    if run.nodes.len() == before {
        for house in houses(4) {
            for Confined { pigeons, holes } in sets(&digits_of(&run.marks, house), 2) {
                let cells = |places| ones(places).map(move |at| Unit::of_cell(cells_of(house)[at]));
                add(run, (cells(pigeons), !holes), (cells(!pigeons & 0o777), holes));
            }
        }
    }
    if run.nodes.len() == before {
        for (base, cover) in [(Column, Row), (Row, Column)] {
            for (Confined { pigeons, holes }, digit) in fish(&run.marks, base, 2) {
                let lines = |kind, lines| {
                    ones(lines).map(move |it| Unit::of_house(House::of(kind, it), digit))
                };
                add(run, (lines(base, pigeons), !holes), (lines(cover, holes), !pigeons));
            }
        }
    }
}

/// Pointing into columns and into rows, then claiming from columns and from rows.
fn locked(run: &mut Run) {
    const ACROSS: [u16; 3] = [0o007, 0o070, 0o700];
    const DOWN: [u16; 3] = [0o111, 0o222, 0o444];
    // A cell's seats are its box, its row and its column.
    for (base, thirds, seat) in
        [(Box, DOWN, 2), (Box, ACROSS, 1), (Column, ACROSS, 0), (Row, ACROSS, 0)]
    {
        for (digit, house) in
            (0..9).flat_map(|digit| (0..9).map(move |at| (digit, House::of(base, at))))
        {
            let places = run.marks.mask(Unit::of_house(house, digit));
            if count(places) < 2 || run.gone.mask(Unit::of_house(house, digit)) == 0 {
                continue;
            }
            let Some(third) = thirds.into_iter().find(|third| places & !third == 0) else {
                continue;
            };
            let seat = |at: usize| seats(cells_of(house)[at])[seat];
            let (cover, _) = seat(third.trailing_zeros() as usize);
            let inside = ones(third).fold(0, |inside, at| inside | seat(at).1);
            add(
                run,
                ([Unit::of_house(house, digit)], !third),
                ([Unit::of_house(cover, digit)], !inside),
            );
        }
    }
}

/// Because the run has emptied some places of some units, it empties these of others.
fn add(
    run: &mut Run,
    (needed, gone): (impl IntoIterator<Item = Unit>, u16),
    (cleared, going): (impl IntoIterator<Item = Unit>, u16),
) {
    let mut targets = SmallVec::<[Literal; 16]>::new();
    for unit in cleared {
        targets.extend(ones(run.marks.mask(unit) & going).map(|at| unit.member(at)));
    }
    if targets.is_empty() {
        return;
    }
    targets.sort_unstable();
    let parents: Parents = needed.into_iter().flat_map(|unit| run.removals(unit, gone)).collect();
    for target in targets.into_iter().filter(|_| !parents.is_empty()) {
        run.add(target, Cause::Pattern, parents.iter().copied());
    }
}
