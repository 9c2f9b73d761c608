//! Wings of three cells, at 4.2 and 4.4, and of four and five, at 5.5 to 6.4.

use core::cmp::Reverse;

use smallvec::SmallVec;

use super::position::{Least, Move, Position};
use crate::logic::marks::{count, each_subset};
use crate::{Cell, CellSet, Digit, DigitSet, House};

pub(super) fn xy(position: &Position<'_>) -> Option<Move> {
    of_three(position, position.bivalue, 42)
}

pub(super) fn xyz(position: &Position<'_>) -> Option<Move> {
    of_three(position, position.marks.cells_with(|count| count == 3), 44)
}

fn of_three(position: &Position<'_>, pivots: CellSet, tenths: u8) -> Option<Move> {
    let digits = |cell| position.marks.candidates(cell);
    pivots.iter().find_map(|pivot| {
        let own = digits(pivot);
        let is_pincer = |cell: &Cell| count((digits(*cell) | own).0) == 3 && digits(*cell) != own;
        let pincers: SmallVec<[Cell; 20]> =
            (pivot.peers() & position.bivalue).iter().filter(is_pincer).collect();
        let mut pairs =
            pincers.iter().flat_map(|&one| pincers.iter().map(move |&other| (one, other)));
        pairs.find_map(|(one, other)| {
            let shared = digits(one) & digits(other);
            let is_wing = count(shared.0) == 1
                && digits(one) | digits(other) == own | shared
                && count((own | shared).0) == 3;
            let digit = shared.first().filter(|_| is_wing)?;
            position.beside(
                tenths,
                CellSet::from_iter([pivot, one, other]) & position.places(digit),
                digit,
            )
        })
    })
}

/// A set of `size` − 1 cells of a house with `size` digits, and a bivalue cell that has two of them.
pub(super) fn of_cells(position: &Position<'_>, size: usize) -> Option<Move> {
    let marks = &position.marks;
    let mut best = Least::new();
    let mut try_set = |set: CellSet, cells: usize, digits: u16| {
        if cells + 1 != size || count(digits) != size {
            return;
        }
        let (digits, mut seen) = (DigitSet(digits), [CellSet::EMPTY; 9]);
        let (mut tied, mut partners) = (CellSet::EMPTY, position.bivalue - set);
        for digit in Digit::all() {
            if digits.contains(digit) {
                seen[digit.index()] =
                    (set & position.places(digit)).common_peers() & position.places(digit);
                tied |= seen[digit.index()];
            } else {
                partners -= position.places(digit);
            }
        }
        for partner in partners & tied {
            let own = marks.candidates(partner);
            let tied: DigitSet =
                own.iter().filter(|it| seen[it.index()].contains(partner)).collect();
            let targets = |digit: Digit| match (own.contains(digit), tied == own) {
                (true, _) if tied != digit.into() => seen[digit.index()] & partner.peers(),
                (false, true) => seen[digit.index()],
                _ => CellSet::EMPTY,
            };
            if digits.iter().all(|digit| targets(digit).is_subset(set)) {
                continue;
            }
            let sizes = || set.iter().map(|cell| count(marks.digits(cell)));
            let most = sizes().max().unwrap_or(0);
            let tenths = if size == 4 { 56 } else { 64 } - most.abs_diff(3) as u8;
            best.offer(position.removing(tenths, |digit| targets(digit) - set), |step| {
                let has_several = step.removed.iter().filter(|it| !it.is_empty()).count() > 1;
                let strength = (step.eliminations(), has_several, most, sizes().sum::<usize>());
                (tenths, Reverse(strength), set.iter().collect::<SmallVec<[Cell; 4]>>(), partner)
            });
        }
    };
    House::all()
        .for_each(|house| each_subset(marks, position.open(house), (size - 1, size), &mut try_set));
    best.step()
}
