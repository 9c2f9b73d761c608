//! Aligned exclusion, at 6.2 for two cells and 7.5 for three: a way to fill them fails if it takes
//! all the digits of a "guard" that sees them all.

use smallvec::SmallVec;

use super::position::{Move, Position};
use crate::board::set::ones;
use crate::{Cell, CellSet};

/// The pairs of open cells that have two of the `guards` in common, by the later cell.
fn pairs(position: &Position<'_>, guards: CellSet) -> impl Iterator<Item = (Cell, Cell, CellSet)> {
    let open: SmallVec<[_; 81]> =
        position.grid.open_cells().iter().map(|it| (it, it.peers() & guards)).collect();
    let indices = (0..open.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    indices.filter_map(move |(earlier, later)| {
        let ((earlier, one), (later, other)) = (open[earlier], open[later]);
        has_two(one & other).then_some((earlier, later, one & other))
    })
}

#[inline]
fn has_two(cells: CellSet) -> bool {
    cells.iter().nth(1).is_some()
}

pub(super) fn pair(position: &Position<'_>) -> Option<Move> {
    pairs(position, position.bivalue)
        .find_map(|(one, other, guards)| exclude(position, 62, [one, other], guards))
}

pub(super) fn triple(position: &Position<'_>) -> Option<Move> {
    let small = position.marks.cells_with(|count| count == 2 || count == 3);
    pairs(position, small).find_map(|(one, other, guards)| {
        let (first, then) =
            (one.peers().without(other), (other.peers() - one.peers()).without(one));
        let thirds = (first & small).iter().chain(then & small);
        let mut triples = thirds.filter(|third| has_two(guards & third.peers()));
        triples.find_map(|third| exclude(position, 75, [one, other, third], guards & third.peers()))
    })
}

fn exclude<const N: usize>(
    position: &Position<'_>,
    tenths: u8,
    cells: [Cell; N],
    guards: CellSet,
) -> Option<Move> {
    let digits = cells.map(|cell| position.marks.digits(cell));
    let any = digits.iter().fold(0, |any, it| any | it);
    let guards = guards.iter().map(|guard| position.marks.digits(guard));
    let guards: SmallVec<[u16; 16]> = guards.filter(|guard| guard & !any == 0).collect();
    if guards.is_empty() {
        return None;
    }
    // With the other cells filled, the last may take any digit but the one that a guard has left.
    let barred = |used: u16| {
        guards.iter().map(|it| it & !used).fold(0, |barred, left| match left {
            0 => u16::MAX,
            _ if left.is_power_of_two() => barred | left,
            _ => barred,
        })
    };
    let unless_seen = |a: usize, b: usize, digit: u16| {
        if cells[a].peers().contains(cells[b]) { !digit } else { u16::MAX }
    };
    let mut possible = [0; N];
    for first in ones(digits[0]).map(|at| 1 << at) {
        let seconds = digits[1] & unless_seen(0, 1, first) & !barred(first);
        for second in ones(seconds).map(|at| 1 << at) {
            let last = match N {
                2 => second,
                _ => {
                    digits[N - 1]
                        & unless_seen(0, N - 1, first)
                        & unless_seen(1, N - 1, second)
                        & !barred(first | second)
                }
            };
            if last != 0 {
                possible[0] |= first;
                possible[1] |= second;
                possible[N - 1] |= last;
            }
        }
    }
    if possible == digits {
        return None;
    }
    position.removing(tenths, |digit| {
        (0..N).filter(|&at| possible[at] & (1 << digit.index()) == 0).map(|at| cells[at]).collect()
    })
}
