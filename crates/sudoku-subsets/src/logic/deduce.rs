//! Logic without guessing: the next step, every step on offer, and the whole path.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use bachet_core::Budget;
use bachet_core::internal::{Meter, vectorized};

use crate::logic::finder::Finder;
use crate::logic::finder::single::TakeSingles;
use crate::logic::prover::Prover;
use crate::{Contradiction, Grid, Step, Technique, Techniques};

/// Room for the eliminating steps of nearly every path, beyond one single for each open cell.
const USUAL_ELIMINATIONS: usize = 24;

/// Where logic ends. It reads as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Every cell is filled, which also proves that the solution is unique.
    Solved,
    /// The techniques have no step to offer. The grid may have any number of solutions.
    Stuck,
    /// The grid has no solution.
    Contradiction(Contradiction),
}

/// What to do next. It reads as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Hint {
    /// Take this step.
    Step(Step),
    /// Nothing: every cell is filled.
    Solved,
    /// The techniques have no step to offer.
    Stuck,
    /// The grid has no solution. [`Grid::check`] finds the entry or the mark to blame.
    Contradiction(Contradiction),
}

impl Hint {
    /// The step, if there is one.
    pub fn step(self) -> Option<Step> {
        match self {
            Self::Step(step) => Some(step),
            _ => None,
        }
    }
}

impl From<Status> for Hint {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Solved,
            Status::Stuck => Self::Stuck,
            Status::Contradiction(why) => Self::Contradiction(why),
        }
    }
}

/// The path that logic takes from a grid, and where it ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct Deduction {
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The grid after the last step.
    pub grid: Grid,
    /// Why there is no further step.
    pub status: Status,
}

impl Grid {
    /// The next step, by the smallest of `techniques` that has one.
    ///
    /// A house that cannot be completed is a contradiction, whichever techniques are on. Otherwise
    /// the player's digits and marks are trusted, so a hint button should [`check`](Self::check) first.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Grid, Hint, Stage, Techniques};
    ///
    /// let grid: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let Hint::Step(step) = grid.hint(Techniques::BASIC) else { panic!("it is easy") };
    /// assert_eq!(step.reveal(Stage::Place).to_string(), "Look at box 9.");
    /// assert_eq!(step.to_string(), "Naked single: r8c8 has no candidate but 3, so it is 3.");
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn hint(&self, techniques: Techniques) -> Hint {
        match self.status() {
            Status::Stuck => {
                let basic = Finder::new(self).first(techniques);
                basic.or_else(|| self.proved_step(techniques)).map_or(Hint::Stuck, Hint::Step)
            }
            end => end.into(),
        }
    }

    /// Every step on offer, smallest technique first. A grid with a contradiction offers none.
    ///
    /// Beyond the basic techniques there are too many to list, so of the steps that remove the same
    /// there is only one, and of the fish and chains only the shortest from each start.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Grid, Technique};
    ///
    /// let grid: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// assert_eq!(grid.steps(Technique::NakedSingle.into()).count(), 4);
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn steps(&self, techniques: Techniques) -> impl Iterator<Item = Step> + use<> {
        let techniques =
            if self.status() == Status::Stuck { techniques } else { Techniques::EMPTY };
        let grid = self.clone();
        techniques.iter().flat_map(move |technique| grid.distinct_steps(technique))
    }

    /// Takes [`hint`](Self::hint) after hint for as long as there is one.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Grid, Status, Techniques};
    ///
    /// let grid: Grid =
    ///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
    /// assert_eq!(grid.deduce(Techniques::SINGLES).status, Status::Stuck);
    ///
    /// let deduction = grid.deduce(Techniques::BASIC);
    /// assert_eq!(deduction.status, Status::Solved);
    /// for step in &deduction.steps {
    ///     println!("{step}");
    /// }
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn deduce(&self, techniques: Techniques) -> Deduction {
        let mut grid = self.clone();
        let mut steps = Vec::with_capacity(self.open_cells().len() + USUAL_ELIMINATIONS);
        grid.advance(techniques, Some(&mut steps));
        self.deduction(steps, grid)
    }

    /// The path of `steps` from here to `grid`, as far as there is no contradiction on it.
    #[inline]
    pub(super) fn deduction(&self, mut steps: Vec<Step>, mut grid: Self) -> Deduction {
        let mut status = grid.status();
        if matches!(status, Status::Contradiction(_)) {
            // Contradictions are rare and they last, so only now is it worth asking when one arose.
            grid = self.clone();
            status = grid.status();
            steps.retain(|step| {
                let sound = status == Status::Stuck;
                if sound {
                    grid.take(step);
                    status = grid.status();
                }
                sound
            });
        }
        Deduction { steps, grid, status }
    }

    /// Takes steps until none is left, without looking out for contradictions.
    #[inline]
    pub(crate) fn advance(&mut self, techniques: Techniques, mut record: Option<&mut Vec<Step>>) {
        loop {
            vectorized(TakeSingles { grid: self, techniques, record: record.as_deref_mut() });
            if self.is_solved() {
                return;
            }
            let basic = Finder::new(self).first(techniques - Techniques::SINGLES);
            let Some(step) = basic.or_else(|| self.proved_step(techniques)) else { return };
            self.take(&step);
            if let Some(steps) = &mut record {
                steps.push(step);
            }
        }
    }

    /// Takes steps until none is left, and says whether that solved the grid.
    pub(crate) fn exhaust(&mut self, techniques: Techniques) -> bool {
        self.advance(techniques, None);
        self.is_solved()
    }

    #[inline]
    fn proved_step(&self, techniques: Techniques) -> Option<Step> {
        if techniques.is_subset(Techniques::BASIC) || self.status() != Status::Stuck {
            return None;
        }
        // Nothing stops an unlimited budget.
        Prover::new(self).first(techniques, &mut Meter::new(&Budget::unlimited())).ok()?
    }

    /// The status if no step were left.
    pub(super) fn status(&self) -> Status {
        if self.is_solved() {
            return Status::Solved;
        }
        Contradiction::find(self).map_or(Status::Stuck, Status::Contradiction)
    }

    fn distinct_steps(&self, technique: Technique) -> Vec<Step> {
        if !Techniques::BASIC.contains(technique) {
            let meter = &mut Meter::new(&Budget::unlimited());
            return Prover::new(self).all(technique, meter).unwrap_or_default();
        }
        let mut steps = Vec::new();
        let _ = Finder::new(self).each(technique, |step| {
            // A naked subset in both a line and a box is found in each.
            if !steps.contains(&step) {
                steps.push(step);
            }
            ControlFlow::<()>::Continue(())
        });
        steps
    }
}
