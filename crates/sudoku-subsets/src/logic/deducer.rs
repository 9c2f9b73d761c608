//! Logic under a budget.

use alloc::vec::Vec;

use bachet_core::internal::Meter;
use bachet_core::{Budget, Stopped};

use super::prover::Prover;
use crate::{Deduction, Grid, Hint, Status, Step, Techniques};

/// [`Grid::hint`], [`Grid::steps`] and [`Grid::deduce`] under a budget, for the techniques that can
/// take long. An expert hint takes well under a millisecond in most puzzles, and some tens of them in
/// the hardest.
///
/// The basic techniques cost no steps. For the others, a step is one start of a chain, one base of a
/// fish, or one assumption that is followed.
///
/// ```
/// use bachet_sudoku_subsets::{Budget, Deducer, Grid, Status, Techniques};
///
/// let grid: Grid =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// let mut deducer = Deducer::new(&grid, Techniques::EXPERT);
/// assert!(deducer.run(&Budget::steps(100)).is_err());
/// assert_eq!(deducer.run(&Budget::unlimited())?.status, Status::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Deducer {
    start: Grid,
    techniques: Techniques,
    /// The path so far, and where it has led.
    steps: Vec<Step>,
    grid: Grid,
}

impl Deducer {
    /// Logic with these techniques, from `grid` as it stands.
    pub fn new(grid: &Grid, techniques: Techniques) -> Self {
        Self { start: grid.clone(), techniques, steps: Vec::new(), grid: grid.clone() }
    }

    /// The first step from the grid that it was given.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn hint(&self, budget: &Budget) -> Result<Hint, Stopped> {
        match self.start.hint(self.techniques & Techniques::BASIC) {
            Hint::Stuck => {
                let step = Prover::new(&self.start).first(self.techniques, &mut meter(budget))?;
                Ok(step.map_or(Hint::Stuck, Hint::Step))
            }
            hint => Ok(hint),
        }
    }

    /// Every step on offer in the grid that it was given.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn steps(&self, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        let mut steps = Vec::from_iter(self.start.steps(self.techniques & Techniques::BASIC));
        let (prover, mut meter) = (Prover::new(&self.start), meter(budget));
        for technique in (self.techniques - Techniques::BASIC)
            .iter()
            .filter(|_| self.start.status() == Status::Stuck)
        {
            steps.extend(prover.all(technique, &mut meter)?);
        }
        Ok(steps)
    }

    /// Takes step after step for as long as there is one.
    ///
    /// # Errors
    ///
    /// If the budget ends first. The next call goes on from the last step that was found.
    pub fn run(&mut self, budget: &Budget) -> Result<Deduction, Stopped> {
        let mut meter = meter(budget);
        loop {
            self.grid.advance(self.techniques & Techniques::BASIC, Some(&mut self.steps));
            let is_open = !self.techniques.is_subset(Techniques::BASIC)
                && self.grid.status() == Status::Stuck;
            let step = if is_open {
                Prover::new(&self.grid).first(self.techniques, &mut meter)?
            } else {
                None
            };
            let Some(step) = step else {
                return Ok(self.start.deduction(self.steps.clone(), self.grid.clone()));
            };
            self.grid.take(&step);
            self.steps.push(step);
        }
    }
}

/// A start of a chain of almost locked sets can take a tenth of a millisecond.
fn meter(budget: &Budget) -> Meter {
    Meter::new(budget).checking_every(16)
}
