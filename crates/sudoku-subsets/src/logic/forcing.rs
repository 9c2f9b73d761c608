//! What is true whichever way an assumption goes: the search behind forcing chains and nets, and
//! behind Sudoku Explainer's ratings from 7.5 up.

use alloc::vec::Vec;

use bachet_core::Stopped;
use bachet_core::internal::Meter;
use smallvec::SmallVec;

use super::marks::{Literal, Marks, Unit, count, units};
use super::run::{Cause, Lemma, Node, Rules, Run};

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

/// A node of the run from some assumption.
pub(crate) type Branch = (Literal, u16);

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub(crate) conclusion: Literal,
    pub(crate) size: u32,
    pub(crate) kind: Kind,
    /// How many verdicts were kept before it.
    turn: u32,
    /// The unit whose candidates are the assumptions.
    pub(crate) unit: Option<Unit>,
    pub(crate) branches: SmallVec<[Branch; 4]>,
}

/// Which verdicts a search keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    /// The smallest of all.
    Best,
    /// The smallest for each conclusion.
    Each,
}

/// Adds to a run that has come to a stop, and says whether it did.
pub(crate) type Extend<'a> = dyn FnMut(&mut Run, &mut Meter) -> Result<bool, Stopped> + 'a;

/// The runs of a search, kept from one to the next for their memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forcing {
    runs: Vec<Run>,
    /// For each literal, its run plus one, once that is made.
    made: Vec<u16>,
    used: usize,
    verdicts: Vec<Verdict>,
    /// For each conclusion, or for all together, its verdict plus one.
    kept: Vec<u16>,
    turns: u32,
}

impl Forcing {
    /// The verdicts on `marks`, best first. Each run is a step of the budget.
    pub(crate) fn search(
        &mut self,
        marks: &Marks,
        (rules, keep): (Rules, Keep),
        extend: &mut Extend<'_>,
        meter: &mut Meter,
    ) -> Result<Vec<Verdict>, Stopped> {
        self.made.clear();
        self.made.resize(Literal::COUNT, 0);
        self.kept.clear();
        self.kept.resize(if keep == Keep::Each { Literal::COUNT } else { 1 }, 0);
        self.verdicts.clear();
        (self.used, self.turns) = (0, 0);
        let mut make =
            |this: &mut Self, assumption| this.make(assumption, marks, rules, extend, meter);
        let fewest = if rules == Rules::Static { 3 } else { 2 };
        for on in marks.all(fewest) {
            let [(cell, own), houses @ ..] = units(on);
            if rules != Rules::Static {
                for assumption in [on, on.opposite()] {
                    make(self, assumption)?;
                    if let Some(ends) = self.run(assumption).clash() {
                        let branches = ends.map(|end| (assumption, end));
                        self.offer(assumption.opposite(), Kind::Contradiction, None, &branches);
                    }
                }
            }
            if rules == Rules::OneDigit {
                continue;
            }
            if rules == Rules::Dynamic && count(marks.mask(cell)) > 2 {
                self.compare(&[on, on.opposite()], Kind::Double, None);
            }
            // A house has its turn at its first place, and a cell after its last candidate.
            let due = houses.into_iter().filter(|&(it, own)| marks.mask(it) & (own - 1) == 0);
            let due = due.map(|(unit, _)| (unit, Kind::Region));
            for (unit, kind) in
                due.chain((marks.mask(cell) < 2 * own).then_some((cell, Kind::Cell)))
            {
                let options: SmallVec<[_; 9]> =
                    marks.members(unit).map(Literal::opposite).collect();
                if options.len() > 1 {
                    options.iter().try_for_each(|&option| make(self, option))?;
                    self.compare(&options, kind, Some(unit));
                }
            }
        }
        let mut verdicts = core::mem::take(&mut self.verdicts);
        verdicts.sort_unstable_by_key(|it| (it.size, it.kind, it.turn));
        Ok(verdicts)
    }

    /// The run from an assumption of a verdict.
    pub(crate) fn run(&self, assumption: Literal) -> &Run {
        &self.runs[usize::from(self.made[assumption.index()]) - 1]
    }

    /// Shows `visit` the nodes of each branch.
    pub(crate) fn nodes(&self, branches: &[Branch], mut visit: impl FnMut(&Run, &Node)) {
        for &(assumption, end) in branches {
            let run = self.run(assumption);
            run.ancestors(&[end], |node| visit(run, node));
        }
    }

    fn make(
        &mut self,
        assumption: Literal,
        marks: &Marks,
        rules: Rules,
        extend: &mut Extend<'_>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        if self.made[assumption.index()] == 0 {
            meter.tick()?;
            self.used += 1;
            self.runs.resize_with(self.runs.len().max(self.used), Run::new);
            self.made[assumption.index()] = self.used as u16;
            let run = &mut self.runs[self.used - 1];
            run.assume(assumption, marks, rules);
            while run.clash().is_none() && extend(run, meter)? {
                run.propagate();
            }
        }
        Ok(())
    }

    /// Offers what the runs from all of `options` have in common, the ons before the offs.
    fn compare(&mut self, options: &[Literal], kind: Kind, unit: Option<Unit>) {
        let runs: SmallVec<[&Run; 9]> = options.iter().map(|&it| self.run(it)).collect();
        let literals = runs[0].statements().iter().map(|node| node.literal);
        let is_common = |it: &Literal| runs[1..].iter().all(|run| run.find(*it).is_some());
        let mut common: SmallVec<[Literal; 32]> = literals.filter(is_common).collect();
        drop(runs);
        common.sort_by_key(|literal| !literal.is_on());
        for conclusion in common {
            let branch = |&option: &Literal| Some((option, self.run(option).find(conclusion)?));
            let branches: SmallVec<[Branch; 9]> = options.iter().filter_map(branch).collect();
            self.offer(conclusion, kind, unit, &branches);
        }
    }

    fn offer(&mut self, conclusion: Literal, kind: Kind, unit: Option<Unit>, branches: &[Branch]) {
        let slot = if self.kept.len() == 1 { 0 } else { conclusion.index() };
        let rival = self.kept[slot].checked_sub(1).map(usize::from);
        let to_beat = rival.map(|at| (self.verdicts[at].size, self.verdicts[at].kind));
        let loses = |size| to_beat.is_some_and(|to_beat| (size, kind) >= to_beat);
        let depth = |&(it, end): &Branch| u32::from(self.run(it).nodes[usize::from(end)].depth);
        if loses(branches.iter().map(depth).sum()) {
            return;
        }
        let weight =
            |&(it, end): &Branch| self.runs[usize::from(self.made[it.index()]) - 1].weight(end);
        let mut size: u32 = branches.iter().map(weight).sum();
        if !loses(size) && branches.iter().any(|&(it, _)| !self.run(it).lemmas.is_empty()) {
            let mut lemmas: Vec<Lemma> = Vec::new();
            self.nodes(branches, |run, node| {
                if let Cause::Lemma(at) = node.cause {
                    lemmas.push(run.lemmas[usize::from(at)]);
                }
            });
            lemmas.sort_unstable();
            lemmas.dedup_by_key(|lemma| lemma.identity);
            size += lemmas.iter().map(|lemma| lemma.size).sum::<u32>();
        }
        if loses(size) {
            return;
        }
        self.turns += 1;
        let verdict =
            Verdict { conclusion, size, kind, turn: self.turns, unit, branches: branches.into() };
        match rival {
            Some(at) => self.verdicts[at] = verdict,
            None => {
                self.verdicts.push(verdict);
                self.kept[slot] = self.verdicts.len() as u16;
            }
        }
    }
}
