//! Rectangles and BUG+1. They are sound only in a puzzle with one solution, which is proved before any
//! is offered.

use super::{Found, Prover};
use crate::logic::marks::{count, each_subset};
use crate::proof::{Escape, Grave, Proof, Rectangle};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Technique};

/// A player's wrong mark may leave one solution where the givens have several, or none where they
/// have one. Pencil marks that are the puzzle itself can be a reason why two digits cannot be exchanged.
fn is_proper(prover: &Prover<'_>) -> bool {
    let mut givens = prover.grid.clone();
    givens.restart();
    prover.solution().is_some() && givens.count_solutions(2) == 1
}

pub(super) fn rectangles(prover: &Prover<'_>, found: &mut Found<'_>) {
    let grid = prover.grid;
    let is_avoidable = found.technique == Technique::AvoidableRectangle;
    let (usable, anchors) = match is_avoidable {
        true => (CellSet::ALL - grid.givens(), CellSet::ALL - grid.givens() - grid.open_cells()),
        false => (grid.open_cells(), prover.marks.cells_with(|count| count == 2)),
    };
    for anchor in anchors {
        let options = grid.options(anchor);
        let within =
            options.iter().fold(CellSet::EMPTY, |any, it| any | grid.places()[it.index()]) & usable;
        for facing in within.without(anchor) - anchor.peers() {
            let sides = [(anchor, facing), (facing, anchor)]
                .map(|(a, b)| Cell::at(9 * a.row() + b.column()));
            let corners = CellSet::from_iter(sides).with(anchor).with(facing);
            let has_two_boxes =
                anchor.row() / 3 == facing.row() / 3 || anchor.column() / 3 == facing.column() / 3;
            if !has_two_boxes || !corners.is_subset(usable) || found.has_enough() {
                continue;
            }
            // The anchor's digit would be in the facing corner too, and another in both sides.
            let across = grid.options(sides[0]) & grid.options(sides[1]);
            let pairs = (options & grid.options(facing)).iter().flat_map(|own| {
                across.without(own).iter().map(move |it| DigitSet::from(own).with(it))
            });
            for digits in pairs.filter(|&digits| options.is_subset(digits)) {
                escapes(prover, corners, digits, facing, found);
            }
        }
    }
    if !found.steps.is_empty() && !is_proper(prover) {
        found.steps.clear();
    }
}

fn escapes(
    prover: &Prover<'_>,
    corners: CellSet,
    digits: DigitSet,
    facing: Cell,
    found: &mut Found<'_>,
) {
    let extras_of = |cell: Cell| prover.marks.candidates(cell) - digits;
    let roof: CellSet = corners.iter().filter(|&cell| !extras_of(cell).is_empty()).collect();
    let extras = roof.iter().fold(DigitSet::EMPTY, |all, cell| all | extras_of(cell));
    let placed = corners - prover.grid.open_cells();
    let mut offer = |roof, escape| {
        found.has_enough()
            || found.offer(Proof::Rectangle(Rectangle { corners, digits, placed, roof, escape }))
    };
    let keeps_to_corners = |digit: Digit, house: House| {
        let places = house.cells() & prover.grid.places()[digit.index()];
        places.is_subset(corners)
    };
    let keeps_in_lines = |digit, cell: Cell| {
        [HouseKind::Row, HouseKind::Column]
            .iter()
            .all(|&it| keeps_to_corners(digit, cell.house(it)))
    };
    match (roof.len(), extras.first()) {
        (1, _) => _ = offer(roof, Escape::Corner),
        (_, Some(extra)) if extras.len() == 1 => _ = offer(roof, Escape::Extra(extra)),
        _ => {}
    }
    if !placed.is_empty() {
        return;
    }
    for digit in digits {
        if roof.len() == 2
            && roof.shared_houses().iter().any(|house| keeps_to_corners(digit, house))
        {
            offer(roof, Escape::Confined(digit));
        }
        if roof.len() == 2
            && roof.shared_houses().is_empty()
            && roof.iter().all(|it| keeps_in_lines(digit, it))
        {
            offer(roof, Escape::Diagonal(digit));
        }
        if keeps_in_lines(digit, facing) {
            offer(facing.into(), Escape::Hidden(digit));
        }
    }
    for house in roof.shared_houses().iter().filter(|_| roof.len() == 2 && extras.len() > 1) {
        each_subset(&prover.marks, house.cells() - roof, (6, 7), &mut |cells, size, own| {
            if count(own | extras.0) == size + 1 {
                offer(roof, Escape::Subset { cells, digits: DigitSet(own) | extras });
            }
        });
    }
}

pub(super) fn grave(prover: &Prover<'_>, found: &mut Found<'_>) {
    let others = prover.grid.open_cells() - prover.marks.cells_with(|count| count == 2);
    let Some(cell) =
        others.first().filter(|&it| others.len() == 1 && count(prover.marks.digits(it)) == 3)
    else {
        return;
    };
    for extra in prover.marks.candidates(cell) {
        let is_even = |house: House, digit: Digit| {
            let is_extra = digit == extra && house.cells().contains(cell);
            matches!(
                count(prover.marks.places(house)[digit.index()]) - usize::from(is_extra),
                0 | 2
            )
        };
        if House::all().all(|house| Digit::all().all(|digit| is_even(house, digit)))
            && is_proper(prover)
        {
            found.offer(Proof::Grave(Grave { extra: Candidate { cell, digit: extra } }));
        }
    }
}
