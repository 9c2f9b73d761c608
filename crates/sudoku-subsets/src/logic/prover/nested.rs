//! The last resort: an assumption is refuted with the help of further assumptions inside it.
//!
//! In a grid with one solution, every other candidate can be refuted if the assumptions may nest deep
//! enough. The search tries each such candidate with one level inside it, then each with two, and so on.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use bachet_core::Stopped;
use bachet_core::internal::{Meter, Sort};

use super::found::Found;
use super::nets::lines;
use super::position::Position;
use super::solvers::Solvers;
use crate::Techniques;
use crate::board::geometry::Geometry;
use crate::board::literal::{Literal, Unit};
use crate::logic::finder::Finder;
use crate::logic::kernels::Kernels;
use crate::logic::marks::Marks;
use crate::logic::run::{ASSUMPTION, Cause, Inference, Parents, Run};
use crate::proof::{Line, Net, Proof, Reason};

/// Nets are costly to find, so the shortest is taken of only so many. Of those that need more than
/// one level inside, the first is taken.
const NETS_COMPARED: usize = 8;

/// The search for a nested net. Each assumption that it follows is a step of the budget.
#[derive(Clone, Debug)]
pub(super) struct Search<G: Kernels> {
    /// The false candidates whose consequences have not been counted yet.
    uncounted: VecDeque<Literal>,
    /// The others, each with its count. Once all are here, those with the most consequences come
    /// first, since they are the likeliest to be refuted soon.
    assumptions: Vec<(Literal, usize)>,
    /// The index of the assumption that is to be tried next.
    next: usize,
    /// A trial for that assumption, and one for each level that is allowed inside it.
    trials: Vec<Trial<G>>,
    /// The refutations so far.
    nets: Vec<Vec<Line>>,
}

impl<G: Kernels> Search<G> {
    /// There is no search unless the grid has one solution and no single. With several solutions it
    /// might never end, and a run overlooks the singles that the grid had from the start.
    pub(super) fn new(
        position: &Position<G>,
        solvers: &mut Solvers,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stopped> {
        if Finder::new(&position.board).first(Techniques::SINGLES).is_some() {
            return Ok(None);
        }
        let Some(solution) = solvers.solution(&position.board, meter)? else { return Ok(None) };
        let is_false = |on: &Literal| solution.digit(on.cell()) != Some(on.candidate().digit);
        Ok(Some(Self {
            uncounted: position.marks.undecided().into_iter().filter(is_false).collect(),
            assumptions: Vec::new(),
            next: 0,
            trials: vec![Trial::new(position.geometry()); 2],
            nets: Vec::new(),
        }))
    }

    pub(super) fn run(
        &mut self,
        position: &Position<G>,
        found: &mut Found<'_, G>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let marks = &position.marks;
        self.rank_assumptions(position, meter)?;
        while let Some(&(assumption, _)) = self.assumptions.get(self.next) {
            self.nets.extend(refute(assumption, position, marks, &mut self.trials, meter)?);
            self.next += 1;
            let levels_inside = self.trials.len() - 1;
            let wanted = if levels_inside == 1 { NETS_COMPARED } else { 1 };
            if self.nets.len() >= wanted {
                break;
            }
            if self.next == self.assumptions.len() && self.nets.is_empty() {
                self.trials.push(Trial::new(&marks.geometry));
                self.next = 0;
            }
        }
        self.nets.arrange_by_key(Vec::len);
        for lines in self.nets.drain(..) {
            let conclusion = lines[0].statement.opposite();
            found.offer(Proof::Net(Net { conclusion, branches: vec![lines] }));
            if found.has_enough() {
                break;
            }
        }
        Ok(())
    }

    fn rank_assumptions(
        &mut self,
        position: &Position<G>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        while let Some(&assumption) = self.uncounted.front() {
            meter.tick()?;
            let run = &mut self.trials[0].run;
            run.assume(assumption, &position.marks, Inference::Dynamic);
            position.follow_constraints(run, 0);
            self.assumptions.push((assumption, run.nodes.len()));
            self.uncounted.pop_front();
            if self.uncounted.is_empty() {
                self.assumptions.arrange_by_key(|&(_, consequences)| Reverse(consequences));
            }
        }
        Ok(())
    }
}

/// The attempt to refute one assumption.
///
/// Where its run comes to a stop, it goes round the open candidates and tries to refute each. One that
/// is refuted is taken out, and the run goes on. A round that refutes nothing is followed by one that
/// allows a further level of assumptions.
#[derive(Clone, Debug)]
struct Trial<G: Kernels> {
    run: Run<G>,
    /// The refutations of the candidates that have been taken out.
    lemmas: Vec<Vec<Line>>,
    /// How many levels of assumptions the present round allows.
    levels: usize,
    /// The candidates that this round has not finished with. If there are any when [`refute`] is
    /// called, then the trial was stopped, and goes on at the first of them.
    untried: VecDeque<Literal>,
    has_round_refuted_any: bool,
}

impl<G: Kernels> Trial<G> {
    fn new(geometry: &G) -> Self {
        Self {
            run: Run::new(geometry),
            lemmas: Vec::new(),
            levels: 1,
            untried: VecDeque::new(),
            has_round_refuted_any: false,
        }
    }

    /// Begins a round, or goes on with one that was stopped. `inner` has a trial for each level.
    fn go_round(
        &mut self,
        position: &Position<G>,
        inner: &mut [Self],
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        if self.untried.is_empty() {
            // A cell with few candidates is the soonest to give a single.
            let mut open = self.run.marks.undecided();
            open.arrange_by_key(|candidate| self.run.marks.count(candidate.cell()));
            self.untried = open.into();
            self.has_round_refuted_any = false;
        }
        while let Some(&candidate) = self.untried.front() {
            let is_decided = self.run.holds(candidate) || self.run.holds(candidate.opposite());
            if self.run.clash().is_none()
                && !is_decided
                && let Some(lemma) = refute(candidate, position, &self.run.marks, inner, meter)?
            {
                let first_new = self.run.nodes.len();
                self.take_out(candidate, lemma);
                position.follow_constraints(&mut self.run, first_new);
                self.has_round_refuted_any = true;
            }
            self.untried.pop_front();
        }
        Ok(())
    }

    /// Adds to the run that `candidate` is false, as `lemma` shows.
    fn take_out(&mut self, candidate: Literal, lemma: Vec<Line>) {
        // Where the lemma needs a unit to have no other candidates, it rests on what this run took out there.
        let mut units = Vec::new();
        lemma.iter().for_each(|line| add_units(&self.run.marks.geometry, line, &mut units));
        let mut parents: Parents =
            units.into_iter().flat_map(|unit| self.run.removals(unit)).collect();
        parents.push(ASSUMPTION);
        self.run.add(candidate.opposite(), Cause::Lemma(self.lemmas.len() as u16), parents);
        self.run.propagate();
        self.lemmas.push(lemma);
    }
}

/// The lines that lead from `assumption` to a contradiction, if the levels of `trials` are enough.
fn refute<G: Kernels>(
    assumption: Literal,
    position: &Position<G>,
    marks: &Marks<G>,
    trials: &mut [Trial<G>],
    meter: &mut Meter,
) -> Result<Option<Vec<Line>>, Stopped> {
    let Some((trial, inner)) = trials.split_first_mut() else { return Ok(None) };
    if trial.untried.is_empty() {
        meter.tick()?;
        trial.run.assume(assumption, marks, Inference::Dynamic);
        position.follow_constraints(&mut trial.run, 0);
        trial.lemmas.clear();
        trial.levels = 1;
    }
    while trial.run.clash().is_none() && trial.levels <= inner.len() {
        trial.go_round(position, &mut inner[..trial.levels], meter)?;
        trial.levels = if trial.has_round_refuted_any { 1 } else { trial.levels + 1 };
    }
    Ok(trial.run.clash().map(|ends| lines(&trial.run, &ends, &trial.lemmas)))
}

/// Adds the units whose lost candidates `line` rests on.
fn add_units(geometry: &impl Geometry, line: &Line, units: &mut Vec<Unit>) {
    let candidate = line.statement.candidate;
    match (line.reason, geometry.primitives()) {
        (Reason::LastInCell, _) => units.push(Unit::of_cell(candidate.cell)),
        (Reason::LastInHouse(house), _) => {
            units.push(geometry.unit(house, candidate.digit.index()));
        }
        (Reason::Unfit(requirement), Some(primitives)) => {
            for unit in primitives.cells_around(candidate.cell, requirement).map(Unit::of_cell) {
                if !units.contains(&unit) {
                    units.push(unit);
                }
            }
        }
        (Reason::Assumed | Reason::ExcludedBy(_) | Reason::Refuted | Reason::Unfit(_), _) => {}
    }
}
