//! A game in play: what the player has written, right or wrong.

mod advice;

use alloc::vec::Vec;

pub use advice::Advice;

use crate::history::History;
use crate::{Cell, CellSet, Digit, DigitSet, Error, Grid, Step};

/// A puzzle with all that a player has done to it: any entries, conflicting or wrong, free notes, and
/// the moves to undo and redo. Its serde form keeps the moves. An app with several sizes wants
/// [`layout::Game`](crate::layout::Game).
///
/// Each call that changes something is one move. Nothing changes unasked, so an entry leaves the notes
/// of its peers alone until [`tidy_notes`](Self::tidy_notes). A cell without notes may be anything; a
/// cell with notes is, by the player's account, one of those.
///
/// ```
/// use bachet_sudoku_subsets::{Advice, Digit, Game};
///
/// let mut game = Game::new(
///     &"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?,
/// )?;
/// game.enter("r1c3".parse()?, Digit::new(5)?)?;
/// assert_eq!(game.conflicts().len(), 2);
/// assert_eq!(game.hint().to_string(), "The 5 in r1c3 is wrong.");
///
/// game.undo();
/// while let Advice::Step(step) = game.hint() {
///     println!("{step}");
///     game.apply(&step)?;
/// }
/// assert!(game.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Grid,
    solution: Grid,
    pub(crate) history: History<Writing>,
}

/// What the player has written in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Writing {
    pub(crate) entry: Option<Digit>,
    pub(crate) notes: DigitSet,
}

impl Writing {
    const NONE: Self = Self { entry: None, notes: DigitSet::EMPTY };
}

impl Game {
    /// A game of the givens of `grid`. If it has placed digits, or pencil marks other than the
    /// computed ones, as a saved game does, they are the first move.
    ///
    /// # Errors
    ///
    /// [`Error::NoSolution`] or [`Error::MultipleSolutions`] unless the givens have one solution.
    pub fn new(grid: &Grid) -> Result<Self, Error> {
        let (mut puzzle, mut computed) = (grid.clone(), grid.clone());
        puzzle.restart();
        computed.compute_candidates();
        let mut game = Self {
            solution: puzzle.only_solution()?,
            puzzle,
            history: History::new(81, Writing::NONE),
        };
        let notes = |cell| if computed == *grid { DigitSet::EMPTY } else { grid.candidates(cell) };
        let written = |cell| (cell, Writing { entry: grid.digit(cell), notes: notes(cell) });
        game.record(game.puzzle.open_cells().iter().map(written));
        Ok(game)
    }

    /// The givens.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// The digit that is given or entered in `cell`.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.puzzle.digit(cell).or(self.history.at(cell.index()).entry)
    }

    /// The notes of `cell`. A digit hides them until it is erased.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        if self.digit(cell).is_some() {
            DigitSet::EMPTY
        } else {
            self.history.at(cell.index()).notes
        }
    }

    /// Whether every cell has its right digit.
    pub fn is_solved(&self) -> bool {
        Cell::all().all(|cell| self.digit(cell) == self.solution.digit(cell))
    }

    /// The cells, givens too, whose digit stands again in one of their houses. Unlike
    /// [`mistakes`](Self::mistakes), this gives nothing of the solution away.
    pub fn conflicts(&self) -> CellSet {
        let clashing =
            Digit::all().map(|digit| self.cells_holding(digit)).map(|it| it & it.peers());
        clashing.fold(CellSet::EMPTY, CellSet::union)
    }

    /// Writes `digit` in `cell`, over any other, whether or not the rules allow it.
    ///
    /// # Errors
    ///
    /// [`Error::Given`] if the cell is a given.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Result<(), Error> {
        self.write(cell, Writing { entry: Some(digit), ..self.history.at(cell.index()) })
    }

    /// Takes the entry out of `cell`, or if it has none, its notes.
    ///
    /// # Errors
    ///
    /// [`Error::Given`] if the cell is a given.
    pub fn erase(&mut self, cell: Cell) -> Result<(), Error> {
        let Writing { entry, notes } = self.history.at(cell.index());
        self.write(cell, Writing { entry: None, notes: entry.map_or(DigitSet::EMPTY, |_| notes) })
    }

    /// Makes `notes` the notes of `cell`, whether or not its peers rule them out.
    ///
    /// # Errors
    ///
    /// [`Error::Filled`] if the cell has a digit.
    pub fn set_notes(&mut self, cell: Cell, notes: DigitSet) -> Result<(), Error> {
        if self.digit(cell).is_some() {
            return Err(Error::Filled { cell });
        }
        self.write(cell, Writing { entry: None, notes })
    }

    /// Notes `digit` in `cell`, or takes that note away.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Digit, Game};
    ///
    /// let puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let (mut game, cell) = (Game::new(&puzzle)?, "r1c3".parse()?);
    /// game.toggle_note(cell, Digit::new(4)?)?;
    /// assert!(game.notes(cell).contains(Digit::new(4)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Filled`] if the cell has a digit.
    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) -> Result<(), Error> {
        let notes = self.notes(cell);
        let toggled = if notes.contains(digit) { notes.without(digit) } else { notes.with(digit) };
        self.set_notes(cell, toggled)
    }

    /// Gives each open cell that has no notes the digits that its peers lack.
    ///
    /// ```
    /// use bachet_sudoku_subsets::Game;
    ///
    /// let puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let mut game = Game::new(&puzzle)?;
    /// game.fill_notes();
    /// assert_eq!(game.notes("r1c3".parse()?), "124".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fill_notes(&mut self) {
        self.rewrite_notes(|notes, allowed| if notes.is_empty() { allowed } else { notes });
    }

    /// Takes away every note that a peer's digit rules out.
    pub fn tidy_notes(&mut self) {
        self.rewrite_notes(|notes, allowed| notes & allowed);
    }

    /// Takes a step as one move: enters its digit, or takes away its notes. A cell without notes
    /// gets those that are left, so that the next hint goes on from there.
    ///
    /// # Errors
    ///
    /// [`Error::ForeignStep`] if it would change a given.
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        if let Some(placement) = step.placement() {
            let is_there = self.digit(placement.cell) == Some(placement.digit);
            let entered =
                if is_there { Ok(()) } else { self.enter(placement.cell, placement.digit) };
            return entered.map_err(|_| Error::ForeignStep { placement });
        }
        let losses = step.eliminations().chunk_by(|a, b| a.cell == b.cell);
        let changes =
            Vec::from_iter(losses.filter(|it| self.digit(it[0].cell).is_none()).map(|loss| {
                let (cell, notes) = (loss[0].cell, self.notes(loss[0].cell));
                let before = if notes.is_empty() { self.allowed(cell) } else { notes };
                let notes = before - loss.iter().map(|it| it.digit).collect::<DigitSet>();
                (cell, Writing { entry: None, notes })
            }));
        self.record(changes);
        Ok(())
    }

    /// Clears every entry and note, as a move that can be undone.
    pub fn restart(&mut self) {
        self.record(Cell::all().map(|cell| (cell, Writing::NONE)));
    }

    /// Takes the last move back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.undo()
    }

    /// Makes the last move that was taken back again, and says whether there was one. A new move
    /// forgets those that were taken back.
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

    fn write(&mut self, cell: Cell, writing: Writing) -> Result<(), Error> {
        if self.puzzle.givens().contains(cell) {
            return Err(Error::Given { cell });
        }
        self.record([(cell, writing)]);
        Ok(())
    }

    fn record(&mut self, writings: impl IntoIterator<Item = (Cell, Writing)>) {
        self.history.record(writings.into_iter().map(|(cell, writing)| (cell.index(), writing)));
    }

    fn rewrite_notes(&mut self, rewrite: impl Fn(DigitSet, DigitSet) -> DigitSet) {
        let open = Cell::all().filter(|&cell| self.digit(cell).is_none());
        let changes = Vec::from_iter(open.map(|cell| {
            (cell, Writing { entry: None, notes: rewrite(self.notes(cell), self.allowed(cell)) })
        }));
        self.record(changes);
    }

    /// The digits that no peer of `cell` has.
    fn allowed(&self, cell: Cell) -> DigitSet {
        DigitSet::ALL
            - cell.peers().iter().filter_map(|peer| self.digit(peer)).collect::<DigitSet>()
    }

    fn cells_holding(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self.digit(cell) == Some(digit)).collect()
    }
}
