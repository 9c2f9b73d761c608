//! Misère verdicts on sums, stopping at the first winning move.

use alloc::vec::Vec;
use core::cmp::Reverse;

use bachet_core::internal::{Meter, Sort};

use super::memo::Memo;
use super::sum::{Ply, ReducedSum};
use crate::impartial::allowance::Allowance;
use crate::impartial::graph::Nodes;
use crate::memory::{Memory, Shortage};
use crate::{Convention, Stopped, Verdict};

/// What a frame allocates for each of its moves, at the most: a list with room to spare, and the copy
/// that sorting makes.
const PLY_BYTES: usize = 3 * size_of::<OpenPly>();

/// The search, with what it has found. After a stop, the same question goes on from where it was.
#[derive(Clone, Debug, Default)]
pub(in crate::impartial) struct Verdicts {
    memo: Memo<Verdict>,
    /// The sums that are being searched. Each is an option of the one before it.
    path: Vec<Frame>,
}

/// A sum whose options are being searched.
#[derive(Clone, Debug)]
struct Frame {
    sum: ReducedSum,
    stage: Stage,
    /// The moves whose verdicts the survey did not know. They are tried from the last.
    open: Vec<OpenPly>,
    /// What it counts for in the memory of the solver.
    bytes: usize,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// Each option is looked up once, since one that is known to be lost spares all search.
    Surveying { surveyed: usize },
    /// The open moves are searched in turn.
    Searching,
    /// A move has been found that leaves the other player lost.
    Won,
}

#[derive(Clone, Copy, Debug)]
struct OpenPly {
    ply: Ply,
    /// The Grundy value of the sum that it leaves.
    value: u32,
}

impl Verdicts {
    pub(in crate::impartial) fn verdict(
        &mut self,
        nodes: &Nodes,
        sum: ReducedSum,
        Allowance { meter, memory }: &mut Allowance<'_>,
    ) -> Result<Verdict, Stopped> {
        if let Some(verdict) = known_verdict(&self.memo, nodes, &sum) {
            return Ok(verdict);
        }
        let is_resumed = self.path.first().is_some_and(|root| root.sum == sum);
        if !is_resumed {
            memory.give_back(self.path.iter().map(|frame| frame.bytes).sum());
            memory.free(&mut self.path);
            self.enter(nodes, sum, memory)?;
        }
        loop {
            let frame =
                self.path.last_mut().expect("the search returns when its first sum is solved");
            frame.finish_survey(&self.memo, nodes, meter)?;
            let verdict = match (frame.stage, frame.open.last()) {
                (Stage::Won, _) => Verdict::Win,
                (_, None) => Verdict::Loss,
                (_, Some(open)) => {
                    let option = frame.sum.after(nodes, open.ply);
                    match known_verdict(&self.memo, nodes, &option) {
                        Some(verdict) => frame.close_ply(verdict),
                        None => self.enter(nodes, option, memory)?,
                    }
                    continue;
                }
            };
            self.memo.insert(frame.sum.clone(), verdict, memory)?;
            memory.give_back(frame.bytes);
            self.path.pop();
            match self.path.last_mut() {
                Some(parent) => parent.close_ply(verdict),
                None => return Ok(verdict),
            }
        }
    }

    /// Puts `sum` on the path.
    fn enter(
        &mut self,
        nodes: &Nodes,
        sum: ReducedSum,
        memory: &mut Memory,
    ) -> Result<(), Shortage> {
        let bytes =
            sum.ply_count(nodes).saturating_mul(PLY_BYTES).saturating_add(sum.owned_bytes());
        memory.make_room(&mut self.path, 1)?;
        memory.take(bytes)?;
        let stage = Stage::Surveying { surveyed: 0 };
        self.path.push(Frame { sum, stage, open: Vec::new(), bytes });
        Ok(())
    }
}

impl Frame {
    /// Looks for an option that is known to be lost, and lists the moves to those that are not known.
    /// It does nothing once the survey is over.
    fn finish_survey(
        &mut self,
        memo: &Memo<Verdict>,
        nodes: &Nodes,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let Stage::Surveying { surveyed } = &mut self.stage else { return Ok(()) };
        for ply in self.sum.plies(nodes).skip(*surveyed) {
            meter.tick()?;
            *surveyed += 1;
            let option = self.sum.after(nodes, ply);
            match known_verdict(memo, nodes, &option) {
                Some(Verdict::Loss) => {
                    self.stage = Stage::Won;
                    return Ok(());
                }
                Some(Verdict::Win) => {}
                None => self.open.push(OpenPly { ply, value: option.value(nodes) }),
            }
        }
        // Most misère losses have a Grundy value of 0 or 1, so those are tried first.
        self.open.arrange_by_key(|open| Reverse(open.value));
        self.stage = Stage::Searching;
        Ok(())
    }

    /// Takes in the verdict on the option that the last open move leaves.
    fn close_ply(&mut self, option_verdict: Verdict) {
        self.open.pop();
        if option_verdict == Verdict::Loss {
            self.stage = Stage::Won;
        }
    }
}

/// The verdict on `sum`, if the Nim rule gives it or it has been searched.
fn known_verdict(memo: &Memo<Verdict>, nodes: &Nodes, sum: &ReducedSum) -> Option<Verdict> {
    match sum.tame(nodes) {
        Some(tame) => Some(tame.verdict(Convention::Misere)),
        None => memo.get(sum),
    }
}
