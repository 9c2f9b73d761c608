//! The search for the steps that carry a proof: a few general searches, each behind many names.

mod chains;
mod colouring;
mod fish;
mod graph;
mod nets;
mod sets;
mod uniqueness;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cell::OnceCell;

use bachet_core::Stopped;
use bachet_core::internal::Meter;

use self::graph::{Graph, Links};
use super::marks::Marks;
use crate::proof::{AlmostLockedSet, Proof, Reach, Template};
use crate::{CellSet, Digit, Grid, Step, Technique, Techniques};

/// Looks for steps in a grid without a contradiction. What several searches need is worked out once.
pub(super) struct Prover<'a> {
    grid: &'a Grid,
    marks: Marks,
    sets: OnceCell<Vec<AlmostLockedSet>>,
    graphs: [OnceCell<Graph>; Links::COUNT],
    templates: [OnceCell<Template>; 9],
    solution: OnceCell<Option<Grid>>,
}

/// The steps of one technique, as a search finds them.
struct Found<'a> {
    technique: Technique,
    candidates: Reach,
    wants_all: bool,
    steps: Vec<Step>,
    meter: &'a mut Meter,
}

impl Found<'_> {
    /// Keeps the step that `proof` makes, and says whether it makes one. If only one is wanted, it
    /// takes the place of the last.
    fn offer(&mut self, proof: Proof) -> bool {
        let Some(step) = Step::proved(self.technique, proof, self.candidates) else { return false };
        self.steps.truncate(if self.wants_all { usize::MAX } else { 0 });
        self.steps.push(step);
        true
    }

    fn has_enough(&self) -> bool {
        !self.wants_all && !self.steps.is_empty()
    }
}

impl<'a> Prover<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        let (sets, graphs, templates, solution) = Default::default();
        Self { grid, marks: Marks::of(grid), sets, graphs, templates, solution }
    }

    /// The best step of the easiest technique that has one, beyond the basic ones.
    pub(super) fn first(
        &self,
        techniques: Techniques,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Stopped> {
        let mut steps = (techniques - Techniques::BASIC)
            .iter()
            .map(|it| self.search(it, false, meter).map(|mut it| it.pop()));
        steps.find_map(Result::transpose).transpose()
    }

    /// The steps of a technique, the smallest first, and no two that remove the same.
    pub(super) fn all(
        &self,
        technique: Technique,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Stopped> {
        let (mut steps, mut results) = (self.search(technique, true, meter)?, BTreeSet::new());
        steps.sort_by_key(|step| step.cells.len());
        steps.retain(|step| results.insert(step.eliminations.clone()));
        Ok(steps)
    }

    fn search(
        &self,
        technique: Technique,
        wants_all: bool,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Stopped> {
        use Technique::*;

        let candidates = Reach::each(|digit| self.places(digit));
        let found = &mut Found { technique, candidates, wants_all, steps: Vec::new(), meter };
        match technique {
            UniqueRectangle | HiddenRectangle | AvoidableRectangle => {
                uniqueness::rectangles(self, found);
            }
            BugPlusOne => uniqueness::grave(self, found),
            SimpleColouring | MultiColouring => colouring::search(self, found),
            FinnedFish | SashimiFish | FrankenFish | MutantFish => fish::search(self, found)?,
            Template => fish::templates(self, found),
            SueDeCoq => sets::sue_de_coq(self, found),
            DeathBlossom => sets::death_blossom(self, found),
            ForcingChain | ForcingNet => nets::flat(self, found)?,
            NestedNet => nets::nested(self, found)?,
            _ => chains::search(self, found)?,
        }
        Ok(core::mem::take(&mut found.steps))
    }

    fn places(&self, digit: Digit) -> CellSet {
        self.grid.cells_with_candidate(digit)
    }

    /// The almost locked sets, the smallest first.
    fn sets(&self) -> &[AlmostLockedSet] {
        self.sets.get_or_init(|| sets::almost_locked(self))
    }

    fn graph(&self, links: Links) -> &Graph {
        self.graphs[links as usize].get_or_init(|| Graph::new(self, links))
    }

    fn template(&self, digit: Digit) -> &Template {
        self.templates[digit.index()].get_or_init(|| fish::lay_out(self.grid, digit))
    }

    /// The grid's solution, if it has exactly one.
    fn solution(&self) -> Option<&Grid> {
        self.solution.get_or_init(|| self.grid.solve().unique()).as_ref()
    }
}
