//! The shortest way to the next digit.
//!
//! Logic takes steps in the plain order until a digit can be placed. Most of those have nothing to do with
//! that digit, so it then looks back: it keeps the steps that removed a candidate whose absence the digit
//! rests on, and those that they rest on in turn.

mod premises;
mod pruning;

use alloc::vec::Vec;

use bachet_core::Stopped;
use bachet_core::internal::Meter;

use self::pruning::Pruning;
use super::prover::Prover;
use crate::board::grid::on_board;
use crate::{Candidate, Deduction, Grid, Hint, Status, Step, Technique, Techniques};

/// The steps that the next digit rests on, easiest first. The last of them places it, and the others
/// remove candidates. It reads as a few sentences, which begin with the cell that they are heading for.
///
/// ```
/// use bachet_sudoku_subsets::{Grid, Techniques};
///
/// let mut grid: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// while let Some(route) = grid.route(Techniques::EXPERT) {
///     println!("{route}");
///     route.steps().iter().try_for_each(|step| grid.apply(step))?;
///     assert_eq!(grid.digit(route.placement().cell), Some(route.placement().digit));
/// }
/// assert!(grid.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    steps: Vec<Step>,
    placement: Candidate,
}

impl Route {
    /// The steps in order, of which there is one at least.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The cell that the steps are heading for, and its digit.
    pub const fn placement(&self) -> Candidate {
        self.placement
    }

    /// There is none unless the last of `steps` places a digit, and no other does.
    pub(crate) fn of(steps: Vec<Step>) -> Option<Self> {
        let (last, earlier) = steps.split_last()?;
        let placement = last.placement()?;
        earlier.iter().all(|step| step.placement().is_none()).then_some(Self { steps, placement })
    }
}

/// A search for the route from one grid. It can be stopped, and goes on at the next call.
#[derive(Clone, Debug)]
pub(crate) struct RouteSearch {
    /// The steps of the plain order so far, none of which places a digit, and where they have led.
    taken: Vec<Step>,
    end: Grid,
    prover: Option<Prover>,
    pruning: Option<Pruning>,
}

impl RouteSearch {
    pub(crate) fn new(start: &Grid) -> Self {
        Self { taken: Vec::new(), end: start.clone(), prover: None, pruning: None }
    }

    /// The route from `start`, which is the grid that the search was made for.
    pub(crate) fn run(
        &mut self,
        start: &Grid,
        techniques: Techniques,
        meter: &mut Meter,
    ) -> Result<Option<Route>, Stopped> {
        let placing = loop {
            let Hint::Step(step) = self.end.find_plain_hint(techniques, &mut self.prover, meter)?
            else {
                return Ok(None);
            };
            if step.placement().is_some() {
                break step;
            }
            self.prover = None;
            on_board!(&mut self.end.0, |board| step.take(board));
            self.taken.push(step);
            // A quick step costs nothing, but in a variant it can take a millisecond.
            meter.check_cancelled()?;
        };
        if self.taken.is_empty() {
            return Ok(Route::of(Vec::from([start
                .plainest_single(techniques)
                .unwrap_or(placing)])));
        }
        let is_as_easy = |&technique: &Technique| {
            technique.places_a_digit()
                && (Techniques::SINGLES.contains(technique) || technique <= placing.technique())
        };
        let endings = || self.end.quick_steps(techniques.iter().filter(is_as_easy).collect());
        let steps = Pruning::run(&mut self.pruning, start, &self.taken, endings, meter)?;
        Ok(Route::of(start.shortcut(&steps, techniques).unwrap_or(steps)))
    }

    /// The first step of the route. If no digit can be reached, it is the first in the plain order.
    pub(crate) fn hint(
        &mut self,
        start: &Grid,
        techniques: Techniques,
        meter: &mut Meter,
    ) -> Result<Hint, Stopped> {
        if self.taken.is_empty() && !techniques.iter().any(Technique::places_a_digit) {
            return start.find_plain_hint(techniques, &mut self.prover, meter);
        }
        let route = self.run(start, techniques, meter)?;
        let first = route.as_ref().map_or(&self.taken[..], Route::steps).first();
        Ok(first.cloned().map_or_else(|| start.status().into(), Hint::Step))
    }
}

/// Route after route from one grid. It can be stopped, and goes on at the next call.
#[derive(Clone, Debug)]
pub(crate) struct Journey {
    pub(crate) steps: Vec<Step>,
    pub(crate) end: Grid,
    search: RouteSearch,
}

impl Journey {
    pub(crate) fn new(start: &Grid) -> Self {
        Self { steps: Vec::new(), end: start.clone(), search: RouteSearch::new(start) }
    }

    /// Takes the next route, and says whether there was one.
    pub(crate) fn go_on(
        &mut self,
        techniques: Techniques,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let Some(route) = self.search.run(&self.end, techniques, meter)? else { return Ok(false) };
        route.steps.iter().for_each(|step| on_board!(&mut self.end.0, |board| step.take(board)));
        self.steps.extend(route.steps);
        self.search = RouteSearch::new(&self.end);
        Ok(true)
    }

    /// Forgets a search that has found no route, so that other techniques can be tried.
    pub(crate) fn look_again(&mut self) {
        self.search = RouteSearch::new(&self.end);
    }

    /// All the routes from `start`, and then any steps that lead to no digit.
    pub(crate) fn run(
        &mut self,
        start: &Grid,
        techniques: Techniques,
        meter: &mut Meter,
    ) -> Result<Deduction, Stopped> {
        while self.go_on(techniques, meter)? {}
        let steps = [&self.steps[..], &self.search.taken].concat();
        Ok(start.deduction(steps, self.search.end.clone()))
    }
}

impl Grid {
    /// The single that is easiest to see: first one that the digits alone show, and then one that needs the
    /// pencil marks. Either way a hidden one comes first, since players find those by scanning the lines.
    fn plainest_single(&self, techniques: Techniques) -> Option<Step> {
        let mut unmarked = self.clone();
        unmarked.compute_candidates();
        let kinds =
            [Technique::HiddenSingle, Technique::NakedSingle].map(|kind| techniques & kind.into());
        [&unmarked, self]
            .into_iter()
            .find_map(|grid| kinds.iter().find_map(|&kind| grid.first_quick_step(kind)))
    }

    /// One step that uncovers a single, and that single, if `steps` are more and have one that is as hard.
    /// The plain order may have passed such a step by.
    fn shortcut(&self, steps: &[Step], techniques: Techniques) -> Option<Vec<Step>> {
        let hardest = steps.iter().map(Step::technique).max()?;
        if steps.len() <= 2 || !Techniques::QUICK.contains(hardest) {
            return None;
        }
        self.quick_steps(techniques & hardest.smaller().with(hardest)).into_iter().find_map(
            |step| {
                let mut after = self.clone();
                on_board!(&mut after.0, |board| step.take(board));
                if step.placement().is_some() {
                    return Some(Vec::from([step]));
                }
                let single = after.plainest_single(techniques)?;
                (after.status() == Status::Stuck).then(|| Vec::from([step, single]))
            },
        )
    }
}
