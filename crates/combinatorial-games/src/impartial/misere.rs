//! Exact misère play: a search over whole sums, since the parts of one cannot be solved apart.

mod single;
mod sum;

use alloc::vec::Vec;

use bachet_core::internal::Meter;
use indexmap::{IndexMap, IndexSet};

pub(super) use self::single::Single;
use self::sum::Ply;
pub(super) use self::sum::ReducedSum;
use super::Genus;
use super::graph::Nodes;
use crate::{Convention, Hasher, Stopped, Verdict};

/// The most that a memo holds, in small sums: about 250 MB. A full one is emptied, which costs time
/// but not correctness.
const MEMO_LIMIT: usize = 1 << 22;

#[derive(Clone, Debug)]
struct Memo<T> {
    answers: IndexMap<ReducedSum, T, Hasher>,
    weight: usize,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self { answers: IndexMap::default(), weight: 0 }
    }
}

impl<T> Memo<T> {
    fn insert(&mut self, sum: ReducedSum, answer: T) {
        if self.weight >= MEMO_LIMIT {
            self.answers.clear();
            self.weight = 0;
        }
        self.weight += sum.weight();
        self.answers.insert(sum, answer);
    }
}

/// What the misère searches have found so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Misere {
    verdicts: Memo<Verdict>,
    /// Indices into `distinct_genera`.
    genera: Memo<usize>,
    distinct_genera: IndexSet<Genus, Hasher>,
}

/// A sum whose options are being searched.
struct Frame<T> {
    sum: ReducedSum,
    /// The moves that are still to be tried, the next one last.
    plies: Vec<Ply>,
    found: T,
}

impl Misere {
    pub(super) fn verdict(
        &mut self,
        nodes: &Nodes,
        sum: ReducedSum,
        meter: &mut Meter,
    ) -> Result<Verdict, Stopped> {
        if let Some(verdict) = self.known_verdict(nodes, &sum) {
            return Ok(verdict);
        }
        let mut path = Vec::from([self.survey(nodes, sum, meter)?]);
        let mut verdict = Verdict::Win;
        // `verdict` is that of the option last tried, and a frame's `found` is its own so far.
        while let Some(mut frame) = path.pop() {
            if verdict == Verdict::Loss {
                frame.found = Verdict::Win;
            }
            let Some(ply) = frame.plies.pop().filter(|_| frame.found == Verdict::Loss) else {
                verdict = frame.found;
                self.verdicts.insert(frame.sum, verdict);
                continue;
            };
            let option = frame.sum.after(nodes, ply);
            path.push(frame);
            let known = self.known_verdict(nodes, &option);
            verdict = known.unwrap_or(Verdict::Win);
            if known.is_none() {
                path.push(self.survey(nodes, option, meter)?);
            }
        }
        Ok(verdict)
    }

    fn known_verdict(&self, nodes: &Nodes, sum: &ReducedSum) -> Option<Verdict> {
        let by_rule = sum.tame(nodes).map(|tame| tame.verdict(Convention::Misere));
        by_rule.or_else(|| self.verdicts.answers.get(sum).copied())
    }

    /// Looks for an option that is known to lose, and lists those that are not known.
    fn survey(
        &self,
        nodes: &Nodes,
        sum: ReducedSum,
        meter: &mut Meter,
    ) -> Result<Frame<Verdict>, Stopped> {
        let (mut open, mut found) = (Vec::new(), Verdict::Loss);
        for ply in sum.plies(nodes) {
            meter.tick()?;
            let option = sum.after(nodes, ply);
            match self.known_verdict(nodes, &option) {
                Some(Verdict::Loss) => {
                    found = Verdict::Win;
                    break;
                }
                Some(Verdict::Win) => {}
                None => open.push((option.value(nodes), ply)),
            }
        }
        // Most misère losses have a Grundy value of 0 or 1, so those are tried first.
        open.sort_by_key(|&(value, _)| core::cmp::Reverse(value));
        Ok(Frame { sum, plies: open.into_iter().map(|(_, ply)| ply).collect(), found })
    }

    /// A genus depends on every option, so unlike a verdict it allows no early exit.
    pub(super) fn genus(
        &mut self,
        nodes: &Nodes,
        sum: ReducedSum,
        meter: &mut Meter,
    ) -> Result<Genus, Stopped> {
        let mut path: Vec<Frame<Vec<usize>>> = Vec::new();
        let mut next = Some(sum);
        loop {
            let genus = match next.take() {
                Some(sum) => self.known_genus(nodes, &sum).or_else(|| {
                    path.push(Frame { plies: sum.plies(nodes).collect(), sum, found: Vec::new() });
                    None
                }),
                None => path.pop().map(|frame| self.finish_genus(frame)),
            };
            match (path.last_mut(), genus) {
                (None, Some(genus)) => return Ok(self.distinct_genera[genus].clone()),
                (None, None) => unreachable!("a sum is either known or on the path"),
                (Some(frame), genus) => {
                    frame.found.extend(genus);
                    if let Some(ply) = frame.plies.pop() {
                        meter.tick()?;
                        next = Some(frame.sum.after(nodes, ply));
                    }
                }
            }
        }
    }

    fn known_genus(&mut self, nodes: &Nodes, sum: &ReducedSum) -> Option<usize> {
        match sum.tame(nodes) {
            Some(tame) => Some(self.distinct_genera.insert_full(Genus::of_tame(tame)).0),
            None => self.genera.answers.get(sum).copied(),
        }
    }

    fn finish_genus(&mut self, Frame { sum, mut found, .. }: Frame<Vec<usize>>) -> usize {
        found.sort_unstable();
        found.dedup();
        let genus = Genus::from_options(found.iter().map(|&index| &self.distinct_genera[index]));
        let (index, _) = self.distinct_genera.insert_full(genus);
        self.genera.insert(sum, index);
        index
    }
}
