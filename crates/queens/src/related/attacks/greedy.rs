//! Good answers quickly, without proof: take a few pieces off, and refill the board greedily.

use alloc::vec::Vec;
use core::cmp::Reverse;

use bachet_core::internal::Rng;

use super::cells::Graph;
use crate::find::chance::any_least;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    MostPeaceful,
    FewestDominating { independent: bool },
}

/// A walk among sets that reach every cell. Those at peace are the ones to which nothing can be
/// added, so one walk serves every goal.
pub(super) struct Greedy<'a, const WORDS: usize> {
    graph: &'a Graph<WORDS>,
    goal: Goal,
    current: Vec<usize>,
    pub(super) best: Vec<usize>,
    rng: Rng,
}

impl<'a, const WORDS: usize> Greedy<'a, WORDS> {
    pub(super) fn new(graph: &'a Graph<WORDS>, goal: Goal) -> Self {
        let mut walk =
            Self { graph, goal, current: Vec::new(), best: Vec::new(), rng: Rng::new(0) };
        walk.current = walk.refill(Vec::new());
        walk.best = walk.current.clone();
        walk
    }

    pub(super) fn step(&mut self) {
        /// One step in this many may be for the worse, to leave a dead end.
        const SETBACKS: u64 = 200;

        let mut kept = self.current.clone();
        for _ in 0..kept.len().min(2 + self.rng.index(3)) {
            kept.swap_remove(self.rng.index(kept.len()));
        }
        let next = self.refill(kept);
        if self.cost(&next) < self.cost(&self.best) {
            self.best.clone_from(&next);
        }
        if self.cost(&next) <= self.cost(&self.current) || self.rng.below(SETBACKS) == 0 {
            self.current = next;
        }
    }

    fn cost(&self, cells: &[usize]) -> isize {
        cells.len() as isize * if self.goal == Goal::MostPeaceful { -1 } else { 1 }
    }

    /// Adds pieces until every cell is reached.
    fn refill(&mut self, mut cells: Vec<usize>) -> Vec<usize> {
        let Graph { reach, open, .. } = self.graph;
        let mut unreached = cells.iter().fold(*open, |unreached, &cell| unreached - reach[cell]);
        while let Some(target) = unreached.iter().nth(self.rng.index(unreached.len().max(1))) {
            let anywhere = self.goal == Goal::FewestDominating { independent: false };
            let candidates = (reach[target] & if anywhere { *open } else { unreached }).iter();
            let gain = |&cell: &usize| (reach[cell] & unreached).len();
            let cell = match self.goal {
                Goal::MostPeaceful => any_least(candidates, gain, &mut self.rng),
                _ => any_least(candidates, |cell| Reverse(gain(cell)), &mut self.rng),
            };
            let cell = cell.unwrap_or(target);
            cells.push(cell);
            unreached = unreached - reach[cell];
        }
        cells
    }
}
