//! Short reasons why a puzzle has no completion.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::listed;

use super::equations::Equations;
use super::problem::{Problem, Supply};
use crate::{Cell, Line};

/// Why a puzzle has no completion. `Display` says it in words.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Contradiction {
    /// Some lines cannot all have the magic sum, whatever the blanks hold.
    #[error("{} cannot {}{}", listed(lines, " and "), ["", "both ", "all "][lines.len().clamp(1, 3) - 1], match sum {
        Some(sum) => alloc::format!("sum to {sum}"),
        None => "have the same sum".into(),
    })]
    #[non_exhaustive]
    Lines {
        /// The lines.
        lines: Vec<Line>,
        /// The sum, if it was given.
        sum: Option<i64>,
    },
    /// The lines make a cell, or the sum, a fraction.
    #[error("{} would be {numerator}/{denominator}, which is not whole", match cell {
        Some(cell) => alloc::format!("{cell}"),
        None => "the sum".into(),
    })]
    #[non_exhaustive]
    Fraction {
        /// The cell, or `None` for the sum.
        cell: Option<Cell>,
        /// What is divided.
        numerator: i128,
        /// What it is divided by.
        denominator: i64,
    },
    /// The lines force a number that is outside the range, or not left on the list.
    #[error("{cell} would be {value}, which is not among the numbers to be used")]
    #[non_exhaustive]
    Unavailable {
        /// The cell.
        cell: Cell,
        /// What it would hold.
        value: i128,
    },
    /// Two cells hold the same number, or would.
    #[error("{first} and {second} would {}", match value {
        Some(value) => alloc::format!("both be {value}"),
        None => "be equal".into(),
    })]
    #[non_exhaustive]
    Repeated {
        /// One cell.
        first: Cell,
        /// The other.
        second: Cell,
        /// The number, if the lines determine it.
        value: Option<i64>,
    },
    /// The blanks of some lines need more than the unused numbers hold, or less.
    #[error("the blanks in {} need {needed}{}, but the unused numbers make at {} {possible}", listed(lines, " and "),
        if lines.len() > 1 { " in all" } else { "" }, if needed > possible { "most" } else { "least" })]
    #[non_exhaustive]
    Capacity {
        /// The lines. A blank counts once for each of them that it is in.
        lines: Vec<Line>,
        /// What the blanks must add up to.
        needed: i64,
        /// The nearest to that which they can.
        possible: i64,
    },
}

/// Writes in what the equations force, and gives the sum if it is known.
pub(super) fn settle(
    problem: &mut Problem,
    mut sum: Option<i64>,
) -> Result<Option<i64>, Contradiction> {
    let (order, equations) = (problem.order, Equations::new(problem.order, &problem.clues, sum));
    check_distinct(problem)?;
    if let Some(lines) = equations.clash() {
        return Err(Contradiction::Lines { lines, sum });
    }
    for forced in equations.forced() {
        let (cell, times, total) = (forced.cell, forced.times, forced.total);
        if total % i128::from(times) != 0 {
            return Err(Contradiction::Fraction { cell, numerator: total, denominator: times });
        }
        match (cell, forced.value()) {
            (None, value) => sum = value,
            (Some(cell), Some(value)) if problem.fix(cell.index(order), value) => {}
            (Some(cell), _) => {
                return Err(Contradiction::Unavailable { cell, value: total / i128::from(times) });
            }
        }
    }
    check_distinct(problem)?;
    if let Some([first, second]) = equations.twins().filter(|_| problem.supply == Supply::Once) {
        return Err(Contradiction::Repeated { first, second, value: None });
    }
    if let Some(sum) = sum {
        problem.sum = sum;
        check_capacity(problem)?;
    }
    Ok(sum)
}

fn check_distinct(problem: &Problem) -> Result<(), Contradiction> {
    let mut holders = BTreeMap::new();
    let clues = Cell::all(problem.order).zip(&problem.clues).filter(|(_, clue)| clue.is_some());
    clues.filter(|_| problem.supply == Supply::Once).try_for_each(|(second, &value)| {
        holders
            .insert(value, second)
            .map_or(Ok(()), |first| Err(Contradiction::Repeated { first, second, value }))
    })
}

/// Takes the lines that need the most for each blank, one after another, and gives their blanks the greatest
/// numbers, the very greatest where most of them cross. Then the same with the least.
pub(super) fn check_capacity(problem: &Problem) -> Result<(), Contradiction> {
    let blanks =
        |line: usize| problem.lines[line].iter().filter(|&&cell| problem.clues[cell].is_none());
    let needs = Vec::from_iter(problem.lines.iter().map(|line| problem.owed(line)));
    let counts = Vec::from_iter((0..needs.len()).map(|line| blanks(line).count() as i64));
    let mut by_need = Vec::from_iter((0..needs.len()).filter(|&line| counts[line] > 0));
    by_need.sort_by(|&a, &b| (needs[a] * counts[b]).cmp(&(needs[b] * counts[a])));
    for greatest in [true, false] {
        by_need.reverse();
        let mut totals = vec![0];
        problem
            .extreme_numbers(greatest)
            .into_iter()
            .for_each(|number| totals.push(totals[totals.len() - 1] + number));
        // How many chosen lines are through each cell, and how many cells have more than 0, 1, 2 and 3.
        let (mut crossings, mut deeper, mut needed) = (vec![0; problem.clues.len()], [0; 4], 0);
        for (chosen, &line) in by_need.iter().enumerate() {
            for &cell in blanks(line) {
                deeper[crossings[cell]] += 1;
                crossings[cell] += 1;
            }
            needed += needs[line];
            let Some(possible) = deeper.iter().map(|&cells| totals.get(cells)).sum::<Option<i64>>()
            else {
                break;
            };
            if needed != possible && (needed > possible) == greatest {
                let lines = Line::main(problem.order)
                    .enumerate()
                    .filter(|(at, _)| by_need[..=chosen].contains(at));
                return Err(Contradiction::Capacity {
                    lines: lines.map(|(_, line)| line).collect(),
                    needed,
                    possible,
                });
            }
        }
    }
    Ok(())
}
