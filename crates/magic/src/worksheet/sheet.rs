//! A worksheet in a pupil's hands.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use bachet_core::internal::listed;

use super::logic::Position;
use super::{Difficulty, Reason, Step};
use crate::{Budget, Cell, Completer, Error, Puzzle, Square, Stopped};

/// A puzzle that has one completion, with what a pupil has written in it.
///
/// ```
/// use bachet_magic::worksheet::Worksheet;
/// use bachet_magic::{Budget, Cell, Completer};
///
/// let rules = Completer::with_any_sum(&"_ 63 34 / 51 _ 29 / 46 17 _".parse()?, 1..=99)?;
/// let mut sheet = Worksheet::new(&rules, &Budget::unlimited())?;
/// assert_eq!(sheet.solution().magic_sum(), Some(120));
///
/// sheet.set(Cell::new(0, 0), Some(25))?;
/// assert_eq!(sheet.mistakes(), [Cell::new(0, 0)]);
/// assert_eq!(sheet.hint().unwrap().to_string(), "The 25 in r1c1 is a mistake: 23 goes there.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    start: Position,
    puzzle: Puzzle,
    entries: Puzzle,
    solution: Square,
}

/// Why a puzzle makes no [`Worksheet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// It has no completion. [`Completer::forced`] can often say why.
    #[error("the puzzle has no completion")]
    NoCompletion,
    /// It has more than one, so reasoning cannot lead to the end.
    #[error("the puzzle has more than one completion")]
    SeveralCompletions,
    /// The search for its completions was stopped.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Worksheet {
    /// The worksheet of a completer's puzzle. The pupil is told what the completer is: the sum, if it has
    /// one, and the numbers, if it has no choice of them. The budget is for [`Completer::solutions`].
    ///
    /// # Errors
    ///
    /// Unless the puzzle is proved to have exactly one completion.
    pub fn new(completer: &Completer, budget: &Budget) -> Result<Self, Unplayable> {
        let (puzzle, sum, unused) = (completer.puzzle(), completer.given_sum(), completer.unused());
        let start =
            Position { order: puzzle.order(), entries: puzzle.entries().to_vec(), sum, unused };
        // Reasoning first leaves the search little or nothing to do.
        let (mut position, mut rest) = (start.clone(), completer.clone());
        while let Some(Step { cell, value, .. }) = position.step(Difficulty::Hard) {
            rest.fix(cell, value).then_some(()).ok_or(Unplayable::NoCompletion)?;
            position.write(cell, value);
        }
        let mut completions = rest.solutions(budget);
        let solution = completions.next().ok_or(Unplayable::NoCompletion)??;
        match completions.next().transpose()? {
            Some(_) => Err(Unplayable::SeveralCompletions),
            None => Ok(Self::solved_by(start, solution)),
        }
    }

    pub(super) fn solved_by(start: Position, solution: Square) -> Self {
        let puzzle = Puzzle::filled(start.order, start.entries.clone());
        Self { start, entries: puzzle.clone(), puzzle, solution }
    }

    /// The clues.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The clues, and what the pupil has written.
    pub const fn entries(&self) -> &Puzzle {
        &self.entries
    }

    /// The one completion.
    pub const fn solution(&self) -> &Square {
        &self.solution
    }

    /// What the pupil is told, such as "Use the numbers 1 to 9. Every row, column and diagonal sums to 15."
    pub fn instructions(&self) -> impl Display {
        let mut numbers = self.solution.entries().to_vec();
        numbers.sort_unstable();
        let is_series =
            numbers.len() > 3 && numbers.array_windows().all(|[a, b, c]| a < b && b - a == c - b);
        fmt::from_fn(move |f| {
            match numbers[..] {
                _ if self.start.unused.is_none() => {}
                [first, second, .., last] if is_series && second - first == 1 => {
                    write!(f, "Use the numbers {first} to {last}. ")?;
                }
                [first, second, third, .., last] if is_series => {
                    write!(f, "Use the numbers {first}, {second}, {third}, …, {last}. ")?;
                }
                _ => write!(f, "Use the numbers {}. ", listed(&numbers, " and "))?,
            }
            match self.start.sum {
                Some(sum) => write!(f, "Every row, column and diagonal sums to {sum}."),
                None => write!(f, "Every row, column and diagonal has the same sum."),
            }
        })
    }

    /// The numbers that are written nowhere yet, ascending, if the pupil is told which to use.
    pub fn unused(&self) -> Option<Vec<i64>> {
        self.position().unused
    }

    /// Writes a number in a blank, whether it is right or wrong, or with `None` rubs it out.
    ///
    /// # Errors
    ///
    /// If the cell holds a clue, or is outside the square.
    pub fn set(&mut self, cell: Cell, entry: Option<i64>) -> Result<(), Error> {
        match self.puzzle.get(cell.row, cell.column) {
            Some(_) => Err(Error::IsClue { cell }),
            None => self.entries.set(cell.row, cell.column, entry),
        }
    }

    /// The cells in which the pupil has written a wrong number.
    pub fn mistakes(&self) -> Vec<Cell> {
        self.written()
            .filter(|&(cell, value)| self.solution[cell] != value)
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Whether every blank has its right number.
    pub fn is_solved(&self) -> bool {
        self.entries == Puzzle::from(&self.solution)
    }

    /// The easiest next step, or `None` once the worksheet is solved. A mistake comes before anything else.
    ///
    /// ```
    /// use bachet_magic::worksheet::Worksheet;
    /// use bachet_magic::{Budget, Completer};
    ///
    /// let rules = Completer::new(&"8 1 _ / _ _ _ / _ _ _".parse()?)?;
    /// let step = Worksheet::new(&rules, &Budget::unlimited())?.hint().unwrap();
    /// assert_eq!(step.to_string(), "Row 1 must sum to 15, and has 9 so far. So r1c3 is 6.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self) -> Option<Step> {
        match self.written().find(|&(cell, value)| self.solution[cell] != value) {
            Some((cell, wrong)) => {
                Some(Step { cell, value: self.solution[cell], reason: Reason::Mistake(wrong) })
            }
            None => self.step(&self.position()),
        }
    }

    /// The hardest step, from the clues alone.
    pub fn difficulty(&self) -> Difficulty {
        let (mut position, mut hardest) = (self.start.clone(), Difficulty::Easy);
        while let Some(step) = self.step(&position) {
            hardest = hardest.max(step.difficulty());
            position.write(step.cell, step.value);
        }
        hardest
    }

    fn step(&self, position: &Position) -> Option<Step> {
        let cell = position.blanks().next()?;
        position.step(Difficulty::Hard).or(Some(Step {
            cell,
            value: self.solution[cell],
            reason: Reason::Trial,
        }))
    }

    fn written(&self) -> impl Iterator<Item = (Cell, i64)> {
        self.start
            .blanks()
            .filter_map(|cell| Some((cell, self.entries.get(cell.row, cell.column)?)))
    }

    fn position(&self) -> Position {
        let mut position = self.start.clone();
        self.written().for_each(|(cell, value)| position.write(cell, value));
        position
    }
}
