//! What is true whichever way an assumption goes: the search behind forcing chains and nets, and
//! behind Sudoku Explainer's ratings from 7.5 up.

use alloc::vec::Vec;

use bachet_core::Stopped;
use bachet_core::internal::{Meter, Sort};
use smallvec::SmallVec;

use super::marks::{Marks, Masked, units};
use super::run::{Cause, Inference, Lemma, Node, NodeId, Run};
use crate::board::classic::Classic;
use crate::board::literal::{Literal, Unit};

/// A search ends once it has made this many runs, which is more than the classic grid can need. It
/// keeps a search of a sparse 25×25 within 200 MB.
const MOST_RUNS: usize = 1500;

/// Why a conclusion holds. Of two equally small steps, the earlier kind is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// It follows from a candidate being on, and from its being off.
    Double,
    /// It follows from each candidate of a cell.
    Cell,
    /// It follows from each place of a digit in a house.
    Region,
    /// Its opposite leads to a clash.
    Contradiction,
}

/// The way from an assumption to one node of its run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Branch {
    pub(crate) assumption: Literal,
    pub(crate) end: NodeId,
}

/// A conclusion, and the branches that show it to hold.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub(crate) conclusion: Literal,
    /// How many statements the branches rest on.
    pub(crate) size: u32,
    pub(crate) kind: Kind,
    /// How many verdicts were kept before it. This decides between equally good ones.
    turn: u32,
    /// The unit whose candidates are the assumptions, if they are those of one.
    pub(crate) unit: Option<Unit>,
    pub(crate) branches: SmallVec<[Branch; 4]>,
}

/// Which of its findings a search keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    /// Only the best of all.
    Best,
    /// Those for every conclusion.
    Each,
}

/// Adds to a run that has no consequence left to draw, and says whether it added anything.
pub(crate) type Extend<'a, G> = dyn FnMut(&mut Run<G>, &mut Meter) -> Result<bool, Stopped> + 'a;

/// What a search is to do.
pub(crate) struct Task<'a, G: Masked> {
    pub(crate) marks: &'a Marks<G>,
    pub(crate) inference: Inference,
    pub(crate) keep: Keep,
    pub(crate) extend: &'a mut Extend<'a, G>,
}

/// The state of a search. When one search has ended, the next uses its memory again.
#[derive(Clone, Debug)]
pub(crate) struct Forcing<G: Masked = Classic> {
    /// While a search is under way, the index of the candidate that it has come to.
    candidate: Option<usize>,
    /// The first `runs_made` of these belong to this search, and the others are spare memory.
    runs: Vec<Run<G>>,
    runs_made: usize,
    /// For each literal, 0 if no run starts from it, and else one more than the index of that run.
    run_numbers: Vec<u16>,
    /// The assumption of the last run, if that is still being extended.
    unfinished: Option<Literal>,
    verdicts: Vec<Verdict>,
    /// For each conclusion, 0 if it has no verdict, and else one more than the index of its verdict.
    /// If only the best is kept, there is one entry for all conclusions together.
    verdict_numbers: Vec<u16>,
    turns: u32,
}

impl<G: Masked> Default for Forcing<G> {
    fn default() -> Self {
        Self {
            candidate: None,
            runs: Vec::new(),
            runs_made: 0,
            run_numbers: Vec::new(),
            unfinished: None,
            verdicts: Vec::new(),
            verdict_numbers: Vec::new(),
            turns: 0,
        }
    }
}

impl<G: Masked> Forcing<G> {
    /// The verdicts, best first, and at most one for each conclusion. Each run is a step of the budget.
    ///
    /// After a stop, the next call must have the same task. It takes up the same candidate again, but
    /// makes no run twice, and a verdict that is offered twice changes nothing.
    pub(crate) fn search(
        &mut self,
        task: &mut Task<'_, G>,
        meter: &mut Meter,
    ) -> Result<Vec<Verdict>, Stopped> {
        if self.candidate.is_none() {
            self.begin(task);
        }
        let finished = self.candidate.unwrap_or(0);
        // A forcing chain from the two candidates of a cell would be an ordinary chain.
        let fewest = if task.inference == Inference::Static { 3 } else { 2 };
        for (index, on) in task.marks.in_cells_with(fewest).into_iter().enumerate().skip(finished) {
            self.candidate = Some(index);
            self.examine(on, task, meter)?;
            if self.runs_made >= MOST_RUNS {
                break;
            }
        }
        self.candidate = None;
        let mut verdicts = core::mem::take(&mut self.verdicts);
        verdicts.arrange_by_key(|verdict| (verdict.size, verdict.kind, verdict.turn));
        Ok(verdicts)
    }

    /// The run from an assumption of a verdict.
    pub(crate) fn run(&self, assumption: Literal) -> &Run<G> {
        &self.runs[self.run_index(assumption)]
    }

    /// Shows `visit` the nodes of each branch.
    pub(crate) fn nodes(&self, branches: &[Branch], mut visit: impl FnMut(&Run<G>, &Node)) {
        for &Branch { assumption, end } in branches {
            let run = self.run(assumption);
            run.ancestors(&[end], |node| visit(run, node));
        }
    }

    fn run_index(&self, assumption: Literal) -> usize {
        usize::from(self.run_numbers[assumption.index()]) - 1
    }

    fn begin(&mut self, task: &Task<'_, G>) {
        let geometry = &task.marks.geometry;
        let literals = Literal::count(geometry.size(), geometry.span());
        self.runs_made = 0;
        self.run_numbers.clear();
        self.run_numbers.resize(literals, 0);
        self.verdict_numbers.clear();
        self.verdict_numbers.resize(if task.keep == Keep::Each { literals } else { 1 }, 0);
        self.turns = 0;
    }

    /// Offers the verdicts whose turn comes at the candidate `on`, in Sudoku Explainer's order.
    fn examine(
        &mut self,
        on: Literal,
        task: &mut Task<'_, G>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let marks = task.marks;
        let both_ways = [on, on.opposite()];
        if task.inference != Inference::Static {
            for assumption in both_ways {
                self.follow(assumption, task, meter)?;
                if let Some(ends) = self.run(assumption).clash() {
                    let branches = ends.map(|end| Branch { assumption, end });
                    self.offer(assumption.opposite(), Kind::Contradiction, None, &branches);
                }
            }
        }
        if task.inference == Inference::OneDigit {
            return Ok(());
        }
        if task.inference == Inference::Dynamic && marks.count(on.cell()) > 2 {
            self.offer_common(&both_ways, Kind::Double, None);
        }
        // The first unit is the cell. A house has its turn at the digit's first place in it.
        for (house, own_bit) in units(&marks.geometry, on).skip(1) {
            let earlier_places = marks.mask(house) & (own_bit - 1);
            if earlier_places == 0 {
                self.examine_unit(house, Kind::Region, task, meter)?;
            }
        }
        // A cell has its turn at its last candidate.
        let later_digits = marks.digits(on.cell()) >> (on.digit() + 1);
        if later_digits == 0 {
            self.examine_unit(Unit::of_cell(on.cell()), Kind::Cell, task, meter)?;
        }
        Ok(())
    }

    /// One candidate of `unit` is true, so what follows from each of them is true.
    fn examine_unit(
        &mut self,
        unit: Unit,
        kind: Kind,
        task: &mut Task<'_, G>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let options: SmallVec<[_; 9]> = task.marks.members(unit).map(Literal::opposite).collect();
        if options.len() > 1 {
            for &option in &options {
                self.follow(option, task, meter)?;
            }
            self.offer_common(&options, kind, Some(unit));
        }
        Ok(())
    }

    /// Makes the run from `assumption`, or as much of it as is not made yet.
    fn follow(
        &mut self,
        assumption: Literal,
        task: &mut Task<'_, G>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        if self.run_numbers[assumption.index()] == 0 {
            meter.tick()?;
            if self.runs_made == self.runs.len() {
                self.runs.push(Run::new(&task.marks.geometry));
            }
            self.runs[self.runs_made].assume(assumption, task.marks, task.inference);
            self.runs_made += 1;
            self.run_numbers[assumption.index()] = self.runs_made as u16;
            self.unfinished = Some(assumption);
        }
        if self.unfinished == Some(assumption) {
            let run = &mut self.runs[self.runs_made - 1];
            while run.clash().is_none() && (task.extend)(run, meter)? {
                run.propagate();
            }
            self.unfinished = None;
        }
        Ok(())
    }

    /// Offers each statement that the runs from all of `options` have, the ons before the offs.
    fn offer_common(&mut self, options: &[Literal], kind: Kind, unit: Option<Unit>) {
        let mut common: SmallVec<[Literal; 32]> = {
            let runs: SmallVec<[&Run<G>; 9]> =
                options.iter().map(|&option| self.run(option)).collect();
            let is_in_the_others =
                |&literal: &Literal| runs[1..].iter().all(|run| run.holds(literal));
            runs[0].statements().iter().map(|node| node.literal).filter(is_in_the_others).collect()
        };
        common.arrange_by_key(|literal| !literal.is_on());
        for conclusion in common {
            let branch = |&assumption: &Literal| {
                Some(Branch { assumption, end: self.run(assumption).find(conclusion)? })
            };
            let branches: SmallVec<[Branch; 9]> = options.iter().filter_map(branch).collect();
            self.offer(conclusion, kind, unit, &branches);
        }
    }

    /// Keeps a verdict if it is better than its rival, the one that is kept in its place so far.
    fn offer(&mut self, conclusion: Literal, kind: Kind, unit: Option<Unit>, branches: &[Branch]) {
        let slot = if self.verdict_numbers.len() == 1 { 0 } else { conclusion.index() };
        let rival = self.verdict_numbers[slot].checked_sub(1).map(usize::from);
        let to_beat = rival.map(|index| (self.verdicts[index].size, self.verdicts[index].kind));
        let loses = |size| to_beat.is_some_and(|to_beat| (size, kind) >= to_beat);

        // The size is costly to count, and most verdicts already lose by a lower bound on it.
        let depth = |branch: &Branch| u32::from(self.run(branch.assumption).node(branch.end).depth);
        if loses(branches.iter().map(depth).sum()) {
            return;
        }
        let mut size = 0;
        for &Branch { assumption, end } in branches {
            let index = self.run_index(assumption);
            size += self.runs[index].weight(end);
        }
        if loses(size) {
            return;
        }
        size += self.size_of_lemmas(branches);
        if loses(size) {
            return;
        }

        let verdict =
            Verdict { conclusion, size, kind, turn: self.turns, unit, branches: branches.into() };
        self.turns += 1;
        if let Some(index) = rival {
            self.verdicts[index] = verdict;
        } else {
            self.verdicts.push(verdict);
            self.verdict_numbers[slot] = self.verdicts.len() as u16;
        }
    }

    /// The sizes of the lemmas that `branches` rest on. One that is used several times counts once.
    fn size_of_lemmas(&self, branches: &[Branch]) -> u32 {
        if branches.iter().all(|branch| self.run(branch.assumption).lemmas.is_empty()) {
            return 0;
        }
        let mut lemmas: Vec<Lemma> = Vec::new();
        self.nodes(branches, |run, node| {
            if let Cause::Lemma(index) = node.cause {
                lemmas.push(run.lemmas[usize::from(index)]);
            }
        });
        lemmas.arrange();
        lemmas.dedup_by_key(|lemma| lemma.identity);
        lemmas.iter().map(|lemma| lemma.size).sum()
    }
}
