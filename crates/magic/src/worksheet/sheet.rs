//! A worksheet in a pupil's hands.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use bachet_core::internal::Sort;

use super::instructions::Instructions;
use super::position::Position;
use super::step::{Difficulty, Reason, Step};
use crate::grid::assignment::{Letters, letter_in};
use crate::search::complete::NumberRange;
use crate::{Cell, Error, Notation, Puzzle, Square};

/// A puzzle that has one completion, with the numbers that a pupil has written in it.
///
/// A worksheet knows only how things stand. For an app, a [`Game`](super::Game) adds notes, undo and redo, and a
/// stored form. The numbers of both are in units of the worksheet's [`notation`](Self::notation).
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
    pub(super) start: Position,
    /// What the numbers may be, if the pupil is not told which they are.
    pub(super) range: Option<NumberRange>,
    puzzle: Puzzle,
    entries: Puzzle,
    solution: Square,
    pub(super) notation: Notation,
    pub(super) letters: Letters,
}

impl Worksheet {
    /// The worksheet of a position that is known to have just this solution.
    pub(super) fn solved_by(start: Position, solution: Square) -> Self {
        let puzzle = Puzzle::filled(start.order, start.entries.clone());
        let (notation, letters) = (Notation::WHOLE, Letters::new());
        Self { start, range: None, entries: puzzle.clone(), puzzle, solution, notation, letters }
    }

    /// What the worksheet's numbers are units of, and how they are written.
    ///
    /// ```
    /// use bachet_magic::worksheet::Game;
    /// use bachet_magic::{Assignment, Budget, Cell};
    ///
    /// let assignment: Assignment = "0.8 0.1 0.6 / _ _ _ / _ _ _".parse()?;
    /// let mut game = Game::new(&assignment.worksheet(&Budget::unlimited())?);
    /// let typed = game.worksheet().notation().units("0.4".parse()?).unwrap();
    /// game.enter(Cell::new(1, 1), typed)?;
    /// assert_eq!(game.hint().to_string(), "The 0.4 in r2c2 is wrong.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn notation(&self) -> Notation {
        self.notation
    }

    /// The blank that each letter names. [`lettered`](Self::lettered) has an example.
    pub const fn letters(&self) -> &BTreeMap<char, Cell> {
        &self.letters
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
    pub fn instructions(&self) -> Instructions {
        let numbers = self.start.unused.is_some().then(|| {
            let mut numbers = self.solution.entries().to_vec();
            numbers.arrange();
            numbers
        });
        let has_letters = !self.letters.is_empty();
        Instructions { numbers, sum: self.start.sum, has_letters, notation: self.notation }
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
        self.check_writable(cell)?;
        self.entries.set(cell.row, cell.column, entry)
    }

    /// Refuses a cell that holds a clue, or is outside the square.
    pub(super) fn check_writable(&self, cell: Cell) -> Result<(), Error> {
        let order = self.puzzle.order();
        if cell.row >= order || cell.column >= order {
            return Err(Error::CellOutside { cell, order });
        }
        if self.puzzle.get(cell.row, cell.column).is_some() {
            return Err(Error::IsClue { cell });
        }
        Ok(())
    }

    /// Replaces all that the pupil has written. `written` has an item for each cell, in reading order.
    pub(super) fn rewrite(&mut self, written: impl Iterator<Item = Option<i64>>) {
        let entries = self.puzzle.entries().iter().zip(written).map(|(clue, entry)| clue.or(entry));
        self.entries = Puzzle::filled(self.puzzle.order(), entries.collect());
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
        let step = match self.written().find(|&(cell, value)| self.solution[cell] != value) {
            Some((cell, wrong)) => Step::new(cell, self.solution[cell], Reason::Mistake(wrong)),
            None => self.step(&self.position())?,
        };
        let letter = letter_in(&self.letters, step.cell);
        Some(step.written(self.notation, letter))
    }

    /// The hardest step, from the clues alone.
    pub fn difficulty(&self) -> Difficulty {
        let mut position = self.start.clone();
        let mut hardest = Difficulty::Easy;
        while let Some(step) = self.step(&position) {
            hardest = hardest.max(step.difficulty());
            position.write(step.cell, step.value);
        }
        hardest
    }

    /// The easiest step from a position without mistakes. If reasoning finds none, the first blank is given.
    fn step(&self, position: &Position) -> Option<Step> {
        let first_blank = position.blanks().next()?;
        let by_trial = Step::new(first_blank, self.solution[first_blank], Reason::Trial);
        Some(position.step(Difficulty::Hard).unwrap_or(by_trial))
    }

    /// The numbers that the pupil has written, in reading order.
    pub(super) fn written(&self) -> impl Iterator<Item = (Cell, i64)> {
        self.start
            .blanks()
            .filter_map(|cell| Some((cell, self.entries.get(cell.row, cell.column)?)))
    }

    fn position(&self) -> Position {
        let mut position = self.start.clone();
        for (cell, value) in self.written() {
            position.write(cell, value);
        }
        position
    }
}
