//! Logic under a budget.

use alloc::vec::Vec;

use bachet_core::internal::Meter;
use bachet_core::{Budget, Stopped};

use super::prover::Prover;
use super::route::{Journey, RouteSearch};
use crate::{Deduction, Grid, Hint, Route, Step, Techniques};

/// [`Grid::hint`], [`Grid::route`], [`Grid::steps`], [`Grid::explain`] and [`Grid::deduce`] under a budget, for
/// the techniques that can take long. An expert hint takes well under a millisecond in most puzzles, but
/// in the hardest the next digit is dozens of nets away.
///
/// The basic and the variant techniques cost no steps. For the others, a step is one start of a chain, one base of a
/// fish, or one assumption that is followed.
///
/// Each of the searches keeps its place when it is stopped, and goes on from there at its next
/// call. So slices of any size reach the same answer, and take about as many steps in all.
///
/// ```
/// use bachet_sudoku_subsets::{Budget, Deducer, Grid, Status, Techniques};
///
/// let grid: Grid =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// let mut deducer = Deducer::new(&grid, Techniques::EXPERT);
/// let deduction = loop {
///     if let Ok(deduction) = deducer.run(&Budget::steps(100)) {
///         break deduction;
///     }
///     // Let the event loop breathe.
/// };
/// assert_eq!(deduction.status, Status::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Deducer {
    start: Grid,
    techniques: Techniques,
    /// The searches of `hint` and `route`, of `explain`, and of `steps` once that has begun.
    for_route: RouteSearch,
    journey: Journey,
    for_steps: Option<Prover>,
    /// The steps that `run` has taken, the grid that they lead to, and its search for the next.
    path: Vec<Step>,
    end: Grid,
    for_path: Option<Prover>,
}

impl Deducer {
    /// Logic with these techniques, from `grid` as it stands.
    pub fn new(grid: &Grid, techniques: Techniques) -> Self {
        Self {
            start: grid.clone(),
            techniques,
            for_route: RouteSearch::new(grid),
            journey: Journey::new(grid),
            for_steps: None,
            path: Vec::new(),
            end: grid.clone(),
            for_path: None,
        }
    }

    /// The first step from the grid that it was given.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn hint(&mut self, budget: &Budget) -> Result<Hint, Stopped> {
        self.for_route.hint(&self.start, self.techniques, &mut meter(budget))
    }

    /// The shortest way from that grid to its next digit, if there is one.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn route(&mut self, budget: &Budget) -> Result<Option<Route>, Stopped> {
        self.for_route.run(&self.start, self.techniques, &mut meter(budget))
    }

    /// Takes route after route for as long as there is one.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn explain(&mut self, budget: &Budget) -> Result<Deduction, Stopped> {
        self.journey.run(&self.start, self.techniques, &mut meter(budget))
    }

    /// Every step on offer in the grid that it was given.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn steps(&mut self, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        self.start.find_steps(self.techniques, &mut self.for_steps, &mut meter(budget))
    }

    /// Takes step after step in the plain order, for as long as there is one.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn run(&mut self, budget: &Budget) -> Result<Deduction, Stopped> {
        let record = Some(&mut self.path);
        self.end.advance(self.techniques, record, &mut self.for_path, &mut meter(budget))?;
        Ok(self.start.deduction(self.path.clone(), self.end.clone()))
    }
}

/// Logic looks often for a reason to stop, since one start of a chain of almost locked sets can take a
/// tenth of a millisecond.
pub(crate) const STEPS_BETWEEN_LOOKS: u64 = 16;

pub(crate) fn meter(budget: &Budget) -> Meter {
    Meter::new(budget).checking_every(STEPS_BETWEEN_LOOKS)
}
