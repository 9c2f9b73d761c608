//! The exhaustive search, one step at a time.

use alloc::vec::Vec;

use bachet_core::internal::Rng;

use super::holders::Holders;
use super::plan::{Step, plan};
use super::problem::{Outwards, Problem};
use crate::Square;

/// The choices left for one blank.
#[derive(Clone, Copy, Debug)]
struct Frame {
    candidates: Outwards,
    /// The least and the greatest number that no earlier cell holds.
    unused: [i64; 2],
    placed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Backtrack {
    order: usize,
    steps: Vec<Step>,
    values: Vec<i64>,
    holders: Holders,
    gap: i64,
    /// What the open cells of each line must add up to, and what all open cells must.
    owed: Vec<i64>,
    owed_in_all: i64,
    /// A frame for each step that is under way.
    frames: Vec<Frame>,
    /// The clues fill the square and are right, and this is yet to be reported.
    solved_as_given: bool,
    /// Varies the order in which numbers are tried.
    scatter: Option<Rng>,
}

impl Backtrack {
    pub(crate) fn new(problem: &Problem) -> Self {
        Self::seeded(problem, 0)
    }

    /// Seed 0 tries the most promising numbers first, and any other seed strays from them.
    pub(super) fn seeded(problem: &Problem, seed: u64) -> Self {
        let (holders, distinct) = Holders::of_clues(problem);
        let steps = if distinct { plan(problem) } else { None };
        let mut search = Self {
            order: problem.order,
            solved_as_given: steps.as_ref().is_some_and(Vec::is_empty),
            steps: steps.unwrap_or_default(),
            values: problem.values(),
            holders,
            gap: problem.least_gap(),
            owed: problem.lines.iter().map(|line| problem.owed(line)).collect(),
            owed_in_all: problem.owed_in_all(),
            frames: Vec::new(),
            scatter: (seed != 0).then(|| Rng::with_stream(seed, 1)),
        };
        if !search.steps.is_empty() {
            search.descend([*problem.entries.start(), *problem.entries.end()]);
        }
        search
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.frames.is_empty() && !self.solved_as_given
    }

    /// Tries the next number in the deepest cell, or backs out of it. Says whether that completed
    /// the square.
    #[inline]
    pub(crate) fn step(&mut self) -> bool {
        let Some(depth) = self.frames.len().checked_sub(1) else {
            return core::mem::take(&mut self.solved_as_given);
        };
        if self.frames[depth].placed {
            let cell = self.steps[depth].cell;
            let value = self.values[cell];
            self.holders.hand_over(value, Some(cell), None);
            self.pay(depth, -value);
        }
        let frame = &mut self.frames[depth];
        let Some(value) = self.holders.find(&mut frame.candidates, |it| self.holders.is_free(it))
        else {
            self.frames.pop();
            return false;
        };
        frame.placed = true;
        let (unused, cell) = (frame.unused, self.steps[depth].cell);
        self.values[cell] = value;
        self.holders.hand_over(value, None, Some(cell));
        self.pay(depth, value);
        let complete = depth + 1 == self.steps.len();
        if !complete {
            self.descend(unused);
        }
        complete
    }

    /// The square that [`step`](Self::step) has just completed.
    pub(super) fn square(&self) -> Square {
        Square::filled(self.order, self.values.iter().copied())
    }

    #[inline]
    fn pay(&mut self, depth: usize, value: i64) {
        self.steps[depth].lines.iter().for_each(|&(line, _)| self.owed[line] -= value);
        self.owed_in_all -= value;
    }

    /// Opens the next step, unless no number can go in its cell.
    #[inline]
    fn descend(&mut self, [low, high]: [i64; 2]) {
        let depth = self.frames.len();
        let step = &self.steps[depth];
        let (mut least, mut greatest) = match step.formula.as_ref().map(|it| it.value(&self.values))
        {
            None => (low, high),
            Some(Some(value)) if (low..=high).contains(&value) && self.holders.is_free(value) => {
                (value, value)
            }
            Some(_) => return,
        };
        let [low, high] = self.holders.free_extremes([low, high]);
        for &[smaller, larger] in &step.ascending {
            if larger == step.cell {
                least = least.max(self.values[smaller] + 1);
            } else {
                greatest = greatest.min(self.values[larger] - 1);
            }
        }
        // The open cells of a line are `gap` apart at least, which bounds what they can add up to.
        let mut possible = true;
        let mut narrow = |owed: i64, later: i64| {
            let spread = later * (later - 1) / 2 * self.gap;
            let (cells, whole_spread) = (later + 1, spread + later * self.gap);
            possible &= (cells * low + whole_spread..=cells * high - whole_spread).contains(&owed);
            least = least.max(owed - (later * high - spread));
            greatest = greatest.min(owed - (later * low + spread));
        };
        narrow(self.owed_in_all, (self.steps.len() - depth - 1) as i64);
        step.lines.iter().for_each(|&(line, later)| narrow(self.owed[line], later));
        if !possible || least > greatest {
            return;
        }
        // Numbers near the mean of the tightest line leave it the most ways to close.
        let tightest =
            step.lines.iter().filter(|_| least < greatest).min_by_key(|(_, later)| later);
        let mut centre = tightest.map_or(least, |&(line, later)| self.owed[line] / (later + 1));
        if let Some(rng) = &mut self.scatter {
            let reach = ((greatest - least) / 2).min(self.order.pow(2) as i64 * self.gap.max(1));
            centre += rng.below(2 * reach as u64 + 1) as i64 - reach;
        }
        let candidates = Outwards::new(centre, least, greatest);
        self.frames.push(Frame { candidates, unused: [low, high], placed: false });
    }
}
