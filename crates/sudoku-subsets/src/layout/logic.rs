//! Logic without guessing: the next step, and the whole path.

use alloc::vec::Vec;

use super::finder::Finder;
use super::{Cell, Error, Grid, House};
use crate::{Technique, Techniques};

/// One deduction. It reads as a sentence, in any [`Phrases`](crate::Phrases).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The technique. A subset of more than four cells counts as a quad.
    pub technique: Technique,
    /// The house that the pattern is in.
    pub house: House,
    /// The house that locked candidates clear of their digit.
    pub cover: Option<House>,
    /// The cells that make the pattern.
    pub cells: Vec<Cell>,
    /// The digits that make the pattern.
    pub digits: Vec<u8>,
    /// The digit that a single places.
    pub placement: Option<(Cell, u8)>,
    /// The candidates that go, by cell and then by digit. A single lists none.
    pub eliminations: Vec<(Cell, u8)>,
}

/// Where logic ends. It reads as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Every cell is filled, which also proves that the solution is unique.
    Solved,
    /// The techniques have no step to offer.
    Stuck,
    /// This house cannot be completed, so there is no solution.
    Contradiction(House),
}

/// The path that logic takes from a grid, and where it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The next step: a hidden single, a naked one, locked candidates, or the smallest subset. The quads
    /// switch on the larger subsets too, and other techniques are passed over.
    ///
    /// ```
    /// use bachet_sudoku_subsets::Techniques;
    /// use bachet_sudoku_subsets::layout::Layout;
    ///
    /// let puzzle = Layout::boxes(2, 2)?.read("1... ..2. .3.. ...4")?;
    /// let step = puzzle.hint(Techniques::BASIC).expect("logic solves it");
    /// assert!(step.to_string().starts_with("Hidden single"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Why there is no step.
    pub fn hint(&self, techniques: Techniques) -> Result<Step, Status> {
        let finder = Finder { layout: &self.layout, techniques };
        match finder.status(&self.board) {
            Status::Stuck => {
                let single = finder.single(&self.board);
                let found =
                    single.or_else(|| finder.eliminating(&self.board)).ok_or(Status::Stuck)?;
                Ok(found.step(&self.layout, &self.board))
            }
            end => Err(end),
        }
    }

    /// Takes [`hint`](Self::hint) after hint for as long as there is one.
    pub fn deduce(&self, techniques: Techniques) -> Deduction {
        let (mut steps, mut grid) = (Vec::new(), self.clone());
        loop {
            match grid.hint(techniques) {
                Ok(step) => {
                    grid.apply(&step).expect("the step is this grid's");
                    steps.push(step);
                }
                Err(status) => return Deduction { steps, grid, status },
            }
        }
    }

    /// Takes a step. Taking it again changes nothing.
    ///
    /// # Errors
    ///
    /// [`Error::ForeignStep`] if it places a digit that this grid has ruled out of the cell.
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        if let Some((cell, digit)) = step.placement.filter(|it| self.digit(it.0) != Some(it.1)) {
            let index = self.index_of_candidate(cell, digit).ok_or(Error::ForeignStep { cell })?;
            self.board.fill(&self.layout, index, usize::from(digit - 1));
        }
        for &(cell, digit) in &step.eliminations {
            if let Some(index) = self.index_of_candidate(cell, digit) {
                self.board.candidates[index] &= !(1 << (digit - 1));
            }
        }
        Ok(())
    }

    fn index_of_candidate(&self, cell: Cell, digit: u8) -> Option<usize> {
        self.layout.index(cell).filter(|_| self.candidates(cell).any(|it| it == digit))
    }
}
