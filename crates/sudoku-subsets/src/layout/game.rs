//! A game in play on any layout: what the player has written, right or wrong.

use alloc::vec::Vec;

use bachet_core::{Budget, Stopped};

use super::board::bits;
use super::{Cell, Error, Grid, Layout, Solution, Solver};
use crate::history::History;

/// A puzzle with all that a player has done to it: any entries, conflicting or wrong, free notes, and the
/// moves to undo and redo. It is the [9×9 game](crate::Game) for every [`Layout`], and its serde form
/// keeps the moves.
///
/// ```
/// use bachet_sudoku_subsets::layout::{Advice, Cell, Game, Layout};
/// use bachet_sudoku_subsets::Budget;
///
/// let puzzle = "4x4".parse::<Layout>()?.read("1... ..2. .3.. ...4")?;
/// let mut game = Game::new(&puzzle, &Budget::unlimited())?;
/// game.enter(Cell { row: 0, column: 1 }, 1)?;
/// assert_eq!(game.conflicts().len(), 2);
/// assert_eq!(game.hint().to_string(), "The 1 in r1c2 is wrong.");
///
/// while !game.is_solved() {
///     game.apply(&game.hint())?;
/// }
/// assert_eq!(game.hint(), Advice::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Grid,
    pub(super) solution: Vec<u8>,
    pub(super) history: History<Writing>,
}

/// What the player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Writing {
    pub(super) entry: Option<u8>,
    /// A mask, as the candidates of a board are.
    pub(super) notes: u32,
}

/// Why a puzzle makes no [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has more than one, so logic cannot lead to the end.
    #[error("the puzzle has more than one solution")]
    SeveralSolutions,
    /// The search for its solutions was stopped.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

pub(super) const fn bit(digit: u8) -> u32 {
    1 << (digit - 1)
}

pub(super) fn digits(mask: u32) -> impl Iterator<Item = u8> {
    bits(mask).map(|digit| digit as u8 + 1)
}

/// A game of the puzzle that a [`Solver`] has solved, which it may do in slices.
impl TryFrom<Solution> for Game {
    type Error = Unplayable;

    fn try_from(solution: Solution) -> Result<Self, Unplayable> {
        match solution {
            Solution::Unique(solved) if solved.board.is_full() => {
                let history = History::new(solved.layout.area(), Writing::default());
                Ok(Self { puzzle: solved.restarted(), solution: solved.board.digits, history })
            }
            Solution::Multiple => Err(Unplayable::SeveralSolutions),
            _ => Err(Unplayable::NoSolution),
        }
    }
}

impl Game {
    /// A game of the givens of `grid`. The budget is a [`Solver`]'s.
    ///
    /// # Errors
    ///
    /// Unless the givens are proved to have exactly one solution.
    pub fn new(grid: &Grid, budget: &Budget) -> Result<Self, Unplayable> {
        Solver::new(&grid.restarted()).run(budget)?.try_into()
    }

    /// The givens.
    pub const fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// The digit that is given or entered in `cell`.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.digit_at(self.layout().index(cell)?)
    }

    /// The notes of `cell`. A digit hides them until it is erased.
    pub fn notes(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        digits(self.layout().index(cell).map_or(0, |at| self.notes_at(at)))
    }

    /// Whether every cell has its right digit.
    pub fn is_solved(&self) -> bool {
        (0..self.layout().area()).all(|at| self.digit_at(at) == Some(self.solution[at]))
    }

    /// The cells, givens too, whose digit stands again in one of their houses, in reading order.
    pub fn conflicts(&self) -> Vec<Cell> {
        let clashes =
            |&at: &usize| self.digit_at(at).is_some_and(|it| self.allowed(at) & bit(it) == 0);
        (0..self.layout().area()).filter(clashes).map(|at| self.layout().cell(at)).collect()
    }

    /// Writes `digit` in `cell`, over any other, whether or not the rules allow it.
    ///
    /// # Errors
    ///
    /// If the cell is a given, or the layout has no such cell or digit.
    pub fn enter(&mut self, cell: Cell, digit: u8) -> Result<(), Error> {
        let at = self.writable(cell, [digit])?;
        self.history.record([(at, Writing { entry: Some(digit), ..self.history.at(at) })]);
        Ok(())
    }

    /// Takes the entry out of `cell`, or if it has none, its notes.
    ///
    /// # Errors
    ///
    /// If the cell is a given, or is outside the grid.
    pub fn erase(&mut self, cell: Cell) -> Result<(), Error> {
        let at = self.writable(cell, [])?;
        let Writing { entry, notes } = self.history.at(at);
        self.history.record([(at, Writing { entry: None, notes: entry.map_or(0, |_| notes) })]);
        Ok(())
    }

    /// Notes `digit` in `cell`, or takes that note away.
    ///
    /// # Errors
    ///
    /// If the cell has a digit, or the layout has no such cell or digit.
    pub fn toggle_note(&mut self, cell: Cell, digit: u8) -> Result<(), Error> {
        let at = self.writable(cell, [digit])?;
        let Writing { entry: None, notes } = self.history.at(at) else {
            return Err(Error::Filled { cell });
        };
        self.history.record([(at, Writing { entry: None, notes: notes ^ bit(digit) })]);
        Ok(())
    }

    /// Gives each open cell that has no notes the digits that its peers lack.
    pub fn fill_notes(&mut self) {
        self.rewrite_notes(Self::options);
    }

    /// Takes away every note that a peer's digit rules out.
    pub fn tidy_notes(&mut self) {
        self.rewrite_notes(|game, at| game.notes_at(at) & game.allowed(at));
    }

    /// Takes the last move back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.undo()
    }

    /// Makes the last move that was taken back again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.history.redo()
    }

    /// Whether there is a move to [`undo`](Self::undo).
    pub fn can_undo(&self) -> bool {
        self.history.moves().len() > self.history.undone()
    }

    /// Whether there is a move to [`redo`](Self::redo).
    pub fn can_redo(&self) -> bool {
        self.history.undone() > 0
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.puzzle.layout
    }

    /// The index of `cell`, if a player may write `digits` there.
    pub(super) fn writable(
        &self,
        cell: Cell,
        digits: impl IntoIterator<Item = u8>,
    ) -> Result<usize, Error> {
        let size = self.layout().size();
        let at = self.layout().index(cell).ok_or(Error::Outside { cell, size })?;
        match digits.into_iter().find(|&digit| !(1..=size).contains(&digit.into())) {
            Some(digit) => Err(Error::Digit { cell, digit, size }),
            None if self.puzzle.is_given(cell) => Err(Error::Given { cell }),
            None => Ok(at),
        }
    }

    pub(super) fn digit_at(&self, at: usize) -> Option<u8> {
        Some(self.puzzle.givens[at]).filter(|&given| given != 0).or(self.history.at(at).entry)
    }

    pub(super) fn notes_at(&self, at: usize) -> u32 {
        if self.digit_at(at).is_some() { 0 } else { self.history.at(at).notes }
    }

    /// What an open cell may be, by the player's account: its notes, or without any, all that is allowed.
    pub(super) fn options(&self, at: usize) -> u32 {
        Some(self.notes_at(at)).filter(|&notes| notes != 0).unwrap_or_else(|| self.allowed(at))
    }

    /// Gives each open cell new notes, as one move.
    pub(super) fn rewrite_notes(&mut self, notes: impl Fn(&Self, usize) -> u32) {
        let open = (0..self.layout().area()).filter(|&at| self.digit_at(at).is_none());
        let changes =
            Vec::from_iter(open.map(|at| (at, Writing { entry: None, notes: notes(self, at) })));
        self.history.record(changes);
    }

    /// The digits that no peer has.
    fn allowed(&self, at: usize) -> u32 {
        let held = self.layout().peers(at).iter().filter_map(|&peer| self.digit_at(peer));
        held.fold((1 << self.layout().size()) - 1, |allowed, digit| allowed & !bit(digit))
    }
}
