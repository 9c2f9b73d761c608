//! A quick proof that some lines need more than the unused numbers can give them, or less.
//!
//! Take the lines that need the most for each blank, and add up what they need. Give their blanks the
//! greatest numbers, the very greatest where most of those lines cross. If even that falls short, there is
//! no completion. The same holds for the lines that need the least, and the least numbers.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::Sort;

use super::problem::{End, Problem};
use crate::Line;

/// A cell lies on a row, a column, and at most two diagonals.
const MOST_LINES_THROUGH_A_CELL: usize = 4;

/// Lines whose blanks must add up to `needed`, but can come no nearer to that than `possible`.
pub(super) struct Shortfall {
    pub(super) lines: Vec<Line>,
    pub(super) needed: i64,
    pub(super) possible: i64,
}

/// A line that has blanks.
struct OpenLine {
    line: Line,
    blanks: Vec<usize>,
    need: i64,
}

/// The problem must have just the main lines.
pub(super) fn find_shortfall(problem: &Problem) -> Option<Shortfall> {
    let mut lines = Vec::new();
    for (line, cells) in Line::main(problem.order).zip(&problem.lines) {
        let blanks = Vec::from_iter(cells.iter().copied().filter(|&cell| problem.is_blank(cell)));
        if !blanks.is_empty() {
            lines.push(OpenLine { line, blanks, need: problem.owed(cells) });
        }
    }
    // By rising need for each blank. The fractions are compared by cross-multiplying.
    lines.sort_by(|one, other| {
        (one.need * other.blanks.len() as i64).cmp(&(other.need * one.blanks.len() as i64))
    });
    shortfall_among(problem, lines.iter().rev(), End::Greatest)
        .or_else(|| shortfall_among(problem, lines.iter(), End::Least))
}

/// Takes one more of `lines` at a time, until those taken ask too much of the numbers at this end.
fn shortfall_among<'a>(
    problem: &Problem,
    lines: impl Iterator<Item = &'a OpenLine>,
    end: End,
) -> Option<Shortfall> {
    // `total_of_first[k]` is the total of the k most extreme numbers.
    let mut total_of_first = vec![0];
    let mut total = 0;
    for number in problem.extreme_numbers(end) {
        total += number;
        total_of_first.push(total);
    }

    let mut taken = Vec::new();
    let mut needed = 0;
    let mut times_crossed = vec![0; problem.clues.len()];
    // `crossed_more_than[k]` is the number of blanks that lie on more than k of the lines taken.
    let mut crossed_more_than = [0_usize; MOST_LINES_THROUGH_A_CELL];
    for open in lines {
        taken.push(open.line);
        needed += open.need;
        for &cell in &open.blanks {
            crossed_more_than[times_crossed[cell]] += 1;
            times_crossed[cell] += 1;
        }
        // Every blank on the lines counts once, those on two lines count once more, and so on. At best, each
        // of these groups holds the most extreme numbers.
        let groups = crossed_more_than.iter().map(|&blanks| total_of_first.get(blanks));
        let possible = groups.sum::<Option<i64>>()?;
        let is_out_of_reach = match end {
            End::Greatest => needed > possible,
            End::Least => needed < possible,
        };
        if is_out_of_reach {
            taken.arrange();
            return Some(Shortfall { lines: taken, needed, possible });
        }
    }
    None
}
