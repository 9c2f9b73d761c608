//! Finding the easiest next step.

use alloc::vec::Vec;

use super::{Difficulty, Need, Reason, Step};
use crate::search::complete::Equations;
use crate::{Cell, Line};

/// A line that can be finished in more ways than this is too much to ask a pupil to list.
const MOST_WAYS: usize = 8;

/// What a pupil knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) order: usize,
    pub(super) entries: Vec<Option<i64>>,
    /// The magic sum, if it is told.
    pub(super) sum: Option<i64>,
    /// The numbers for the blanks, ascending, if they are told.
    pub(super) unused: Option<Vec<i64>>,
}

/// A line with the total of its numbers, and its blanks.
struct Tally {
    line: Line,
    given: i64,
    blanks: Vec<Cell>,
}

impl Position {
    pub(super) fn write(&mut self, cell: Cell, value: i64) {
        self.entries[cell.index(self.order)] = Some(value);
        if let Some(unused) = &mut self.unused {
            _ = unused.binary_search(&value).map(|at| unused.remove(at));
        }
    }

    pub(super) fn blanks(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.order).filter(|cell| self.entries[cell.index(self.order)].is_none())
    }

    /// The easiest step, if there is one up to `ceiling`.
    pub(super) fn step(&self, ceiling: Difficulty) -> Option<Step> {
        let tallies = Vec::from_iter(Line::main(self.order).map(|line| self.tally(line)));
        let full_line =
            || tallies.iter().find(|tally| tally.blanks.is_empty()).map(|tally| tally.given);
        let Some(sum) = self.sum.or_else(full_line) else {
            return comparison(&tallies).or_else(|| self.combination(None));
        };
        if let Some(&Tally { line, given, ref blanks }) =
            tallies.iter().find(|tally| tally.blanks.len() == 1)
        {
            return Some(Step {
                cell: blanks[0],
                value: sum - given,
                reason: Reason::LastBlank { line, sum },
            });
        }
        let needs = |most_blanks| {
            let short =
                tallies.iter().filter(|tally| (2..=most_blanks).contains(&tally.blanks.len()));
            Vec::from_iter(
                short.filter_map(|tally| Some((&tally.blanks[..], self.need(tally, sum)?))),
            )
        };
        let medium = (ceiling >= Difficulty::Medium).then(|| crossing(&needs(2)))?;
        medium.or_else(|| {
            let needs = (ceiling >= Difficulty::Hard).then(|| needs(3))?;
            crossing(&needs)
                .or_else(|| self.only_place(&needs))
                .or_else(|| self.combination(Some(sum)))
        })
    }

    fn tally(&self, line: Line) -> Tally {
        let mut tally = Tally { line, given: 0, blanks: Vec::new() };
        for cell in line.cells(self.order) {
            match self.entries[cell.index(self.order)] {
                Some(value) => tally.given += value,
                None => tally.blanks.push(cell),
            }
        }
        tally
    }

    /// How the unused numbers can fill a line's two or three blanks, unless there are too many ways.
    fn need(&self, tally: &Tally, sum: i64) -> Option<Need> {
        let (unused, total) = (self.unused.as_deref()?, sum - tally.given);
        let ways = if tally.blanks.len() == 2 {
            Vec::from_iter(pairs(unused, total).map(Vec::from).take(MOST_WAYS + 1))
        } else {
            let triples = firsts(unused).flat_map(|(a, rest)| {
                pairs(rest, total - a).map(move |[b, c]| Vec::from([a, b, c]))
            });
            triples.take(MOST_WAYS + 1).collect()
        };
        (ways.len() <= MOST_WAYS).then_some(Need { line: tally.line, total, ways })
    }

    fn only_place(&self, needs: &[(&[Cell], Need)]) -> Option<Step> {
        firsts(self.unused.as_deref()?).find_map(|(value, _)| {
            let (mut places, mut closed) = (Vec::from_iter(self.blanks()), Vec::new());
            for (blanks, need) in needs.iter().filter(|(_, need)| !suits(need, value)) {
                if places.extract_if(.., |cell| blanks.contains(cell)).count() > 0 {
                    closed.push(need);
                }
            }
            let [cell] = places[..] else { return None };
            Some(Step {
                cell,
                value,
                reason: Reason::OnlyPlace(closed.into_iter().cloned().collect()),
            })
        })
    }

    fn combination(&self, sum: Option<i64>) -> Option<Step> {
        let equations = Equations::new(self.order, &self.entries, sum);
        let steps = equations.forced().filter_map(|forced| {
            let (cell, value) = (forced.cell?, forced.value()?);
            Some(Step {
                cell,
                value,
                reason: Reason::Combination { lines: forced.lines, times: forced.times },
            })
        });
        steps.min_by_key(|step| step.lines().len())
    }
}

/// With the sum unknown: a line with one blank, and a line through that blank with just one more.
fn comparison(tallies: &[Tally]) -> Option<Step> {
    tallies.iter().filter(|short| short.blanks.len() == 1).find_map(|short| {
        let long = tallies
            .iter()
            .find(|long| long.blanks.len() == 2 && long.blanks.contains(&short.blanks[0]))?;
        let &cell = long.blanks.iter().find(|&&cell| cell != short.blanks[0])?;
        let reason =
            Reason::Combination { lines: Vec::from([(long.line, 1), (short.line, -1)]), times: 1 };
        Some(Step { cell, value: short.given - long.given, reason })
    })
}

/// Each different number of an ascending list, with those after it.
fn firsts(numbers: &[i64]) -> impl Iterator<Item = (i64, &[i64])> {
    let is_new = |&at: &usize| at == 0 || numbers[at - 1] != numbers[at];
    (0..numbers.len()).filter(is_new).map(|at| (numbers[at], &numbers[at + 1..]))
}

fn pairs(numbers: &[i64], total: i64) -> impl Iterator<Item = [i64; 2]> {
    let is_paired = move |(a, rest): &(i64, &[i64])| rest.binary_search(&(total - a)).is_ok();
    firsts(numbers)
        .take_while(move |(a, _)| 2 * a <= total)
        .filter(is_paired)
        .map(move |(a, _)| [a, total - a])
}

fn suits(need: &Need, value: i64) -> bool {
    need.ways.iter().any(|way| way.contains(&value))
}

/// Of the crossings that only one number suits, that with the fewest ways to list.
fn crossing(needs: &[(&[Cell], Need)]) -> Option<Step> {
    let pairs = (0..needs.len())
        .flat_map(|at| needs[..at].iter().map(move |earlier| (earlier, &needs[at])));
    let decided = pairs.filter_map(|((cells, first), (others, second))| {
        let &cell = cells.iter().find(|cell| others.contains(cell))?;
        let mut shared = first.ways.iter().flatten().filter(|&&value| suits(second, value));
        let &value = shared.next()?;
        shared.all(|&other| other == value).then_some((cell, value, [first, second]))
    });
    let (cell, value, needs) =
        decided.min_by_key(|(_, _, [first, second])| first.ways.len() + second.ways.len())?;
    Some(Step { cell, value, reason: Reason::Crossing(needs.map(Need::clone)) })
}
