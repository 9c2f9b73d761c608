//! A game in play: what the player has written, right or wrong.

mod advice;
mod opener;

use alloc::vec::Vec;

pub use advice::Advice;
use bachet_core::play::History;
pub use opener::GameOpener;

use crate::board::geometry::Geometry;
use crate::{Breach, Budget, Cell, CellSet, Digit, DigitSet, Error, Grid, Rules, Step};

/// A puzzle with all that a player has done to it: any entries, conflicting or wrong, free notes, and
/// the moves to undo and redo. Its serde form keeps the moves. It is played by the rules of its grid.
///
/// Each call that changes something is one move, unless [`as_one_move`](Self::as_one_move) joins several.
/// Nothing changes unasked, so an entry leaves the notes of its peers alone until
/// [`tidy_notes`](Self::tidy_notes).
///
/// There are two kinds of notes. The [`notes`](Self::notes) in the centre of a cell say what it may be: a cell
/// without any may be anything, and one with some is, by the player's account, one of those. The
/// [`corner_notes`](Self::corner_notes) say where a digit may go, and players write only a few of them. So
/// they are never a mistake, and no hint takes them to rule anything out.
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
    pub(crate) corner: DigitSet,
}

impl Writing {
    const NONE: Self = Self { entry: None, notes: DigitSet::EMPTY, corner: DigitSet::EMPTY };

    /// This without the notes that are not `allowed`.
    fn within(self, allowed: DigitSet) -> Self {
        Self { notes: self.notes & allowed, corner: self.corner & allowed, ..self }
    }
}

fn toggled(notes: DigitSet, digit: Digit) -> DigitSet {
    if notes.contains(digit) { notes.without(digit) } else { notes.with(digit) }
}

impl Game {
    /// A game of the givens of `grid`. If it has placed digits, or pencil marks other than the
    /// computed ones, as a saved game does, they are the first move.
    ///
    /// # Errors
    ///
    /// [`Error::NoSolution`] or [`Error::MultipleSolutions`] unless the givens have one solution.
    pub fn new(grid: &Grid) -> Result<Self, Error> {
        Self::within(grid, &Budget::unlimited())
    }

    /// The same under a budget, whose steps are those of a [`Solver`](crate::Solver). A sparse puzzle
    /// on a large grid can take very long to solve; a [`GameOpener`] does that a slice at a time.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Budget, Game};
    ///
    /// let game = Game::within(&"1.....2..3.....4".parse()?, &Budget::steps(10_000))?;
    /// assert_eq!(game.rules().size(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new), and [`Error::Stopped`] if the budget ends first.
    pub fn within(grid: &Grid, budget: &Budget) -> Result<Self, Error> {
        GameOpener::new(grid).run(budget)
    }

    /// The game of `grid`, with its givens in the place of the solution that is yet to be found.
    fn unproved(grid: &Grid) -> Self {
        let mut puzzle = grid.clone();
        puzzle.restart();
        let mut computed = grid.clone();
        computed.compute_candidates();
        let history = History::new(grid.rules().span(), Writing::NONE);
        let mut game = Self { solution: puzzle.clone(), puzzle, history };
        let has_own_marks = computed != *grid;
        let notes = |cell| if has_own_marks { grid.candidates(cell) } else { DigitSet::EMPTY };
        let written =
            |cell| (cell, Writing { entry: grid.digit(cell), notes: notes(cell), ..Writing::NONE });
        game.record(game.puzzle.open_cells().iter().map(written));
        game
    }

    /// The givens.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// The size, the houses and the alphabet.
    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// The digit that is given or entered in `cell`.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.puzzle.digit(cell).or(self.writing(cell).entry)
    }

    /// The centre notes of `cell`. A digit hides them until it is erased.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        if self.digit(cell).is_some() { DigitSet::EMPTY } else { self.writing(cell).notes }
    }

    /// The corner notes of `cell`. A digit hides them until it is erased.
    pub fn corner_notes(&self, cell: Cell) -> DigitSet {
        if self.digit(cell).is_some() { DigitSet::EMPTY } else { self.writing(cell).corner }
    }

    /// Whether every cell has its right digit.
    pub fn is_solved(&self) -> bool {
        self.rules().cells().iter().all(|cell| self.digit(cell) == self.solution.digit(cell))
    }

    /// The cells, givens too, whose digit stands again in one of their peers, or breaks a constraint. Unlike
    /// [`mistakes`](Self::mistakes), this gives nothing of the solution away.
    pub fn conflicts(&self) -> CellSet {
        let holders = self.rules().digits().iter().map(|digit| self.cells_holding(digit));
        let repeated = holders.map(|cells| cells & self.rules().any_peers(cells));
        let breaking = self.breaches().into_iter().map(|breach| breach.cells);
        repeated.chain(breaking).fold(CellSet::EMPTY, |all, cells| all | cells)
    }

    /// The constraints that the digits break, whatever goes in the open cells. These are the
    /// [`conflicts`](Self::conflicts) that have a cage, a line or a rule to name.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Digit, Game};
    ///
    /// let mut game = Game::new(&"1.2....4.14...3.@4x4+cage5.r2c1r2c2".parse()?)?;
    /// game.enter("r2c1".parse()?, Digit::new(3)?)?;
    /// game.enter("r2c2".parse()?, Digit::new(4)?)?;
    /// assert_eq!(
    ///     game.breaches()[0].to_string(),
    ///     "A rule is broken: the digits of the 5 cage at r2c1 must differ and add up to 5."
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn breaches(&self) -> Vec<Breach> {
        self.rules().breaches(|cell| self.digit(cell))
    }

    /// Writes `digit` in `cell`, over any other, whether or not the rules allow it.
    ///
    /// # Errors
    ///
    /// [`Error::Given`] if the cell is a given. Also if the grid has no such cell or digit.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Result<(), Error> {
        self.write(cell, Writing { entry: Some(digit), ..self.writing(cell) })
    }

    /// Takes the entry out of `cell`, or if it has none, its notes of both kinds.
    ///
    /// # Errors
    ///
    /// [`Error::Given`] if the cell is a given.
    pub fn erase(&mut self, cell: Cell) -> Result<(), Error> {
        let writing = self.writing(cell);
        let kept = if writing.entry.is_some() { writing } else { Writing::NONE };
        self.write(cell, Writing { entry: None, ..kept })
    }

    /// Makes `notes` the notes of `cell`, whether or not its peers rule them out.
    ///
    /// # Errors
    ///
    /// [`Error::Filled`] if the cell has a digit.
    pub fn set_notes(&mut self, cell: Cell, notes: DigitSet) -> Result<(), Error> {
        self.write(cell, Writing { notes, ..self.open_writing(cell)? })
    }

    /// Makes `corner` the corner notes of `cell`.
    ///
    /// # Errors
    ///
    /// [`Error::Filled`] if the cell has a digit.
    pub fn set_corner_notes(&mut self, cell: Cell, corner: DigitSet) -> Result<(), Error> {
        self.write(cell, Writing { corner, ..self.open_writing(cell)? })
    }

    /// Notes `digit` in a corner of `cell`, or takes that note away.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Digit, Game};
    ///
    /// let puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let mut game = Game::new(&puzzle)?;
    /// // The cell is 4, but a corner note does not claim to list all that it may be.
    /// game.toggle_corner_note("r1c3".parse()?, Digit::new(1)?)?;
    /// assert!(game.mistakes().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Filled`] if the cell has a digit.
    pub fn toggle_corner_note(&mut self, cell: Cell, digit: Digit) -> Result<(), Error> {
        self.set_corner_notes(cell, toggled(self.corner_notes(cell), digit))
    }

    /// Notes `digit` in `cell`, or takes that note away.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Digit, Game};
    ///
    /// let puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let mut game = Game::new(&puzzle)?;
    /// let cell = "r1c3".parse()?;
    /// game.toggle_note(cell, Digit::new(4)?)?;
    /// assert!(game.notes(cell).contains(Digit::new(4)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Filled`] if the cell has a digit.
    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) -> Result<(), Error> {
        self.set_notes(cell, toggled(self.notes(cell), digit))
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
        self.rewrite_notes(|writing, allowed| match writing.notes {
            DigitSet::EMPTY => Writing { notes: allowed, ..writing },
            _ => writing,
        });
    }

    /// Takes away every note of either kind that a peer's digit rules out.
    pub fn tidy_notes(&mut self) {
        self.rewrite_notes(Writing::within);
    }

    /// Takes a step as one move: enters its digit, or takes away its notes. A cell without notes
    /// gets those that are left, so that the next hint goes on from there.
    ///
    /// # Errors
    ///
    /// [`Error::ForeignStep`] if it would change a given, and [`Error::OtherRules`] if it was found under
    /// other rules.
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        if !step.rules().has_houses_of(self.rules()) {
            return Err(Error::OtherRules);
        }
        if let Some(placement) = step.placement() {
            let is_there = self.digit(placement.cell) == Some(placement.digit);
            let entered =
                if is_there { Ok(()) } else { self.enter(placement.cell, placement.digit) };
            return entered.map_err(|_| Error::ForeignStep { placement });
        }
        let mut changes = Vec::new();
        for loss in step.eliminations().chunk_by(|gone, next| gone.cell == next.cell) {
            let cell = loss[0].cell;
            if self.digit(cell).is_none() {
                let notes = self.notes(cell);
                let before = if notes.is_empty() { self.allowed(cell) } else { notes };
                let lost: DigitSet = loss.iter().map(|gone| gone.digit).collect();
                changes.push((
                    cell,
                    Writing { notes: before, ..self.writing(cell) }
                        .within(self.rules().digits() - lost),
                ));
            }
        }
        self.record(changes);
        Ok(())
    }

    /// Clears every entry and note, as a move that can be undone.
    pub fn restart(&mut self) {
        self.record(self.rules().cells().iter().map(|cell| (cell, Writing::NONE)));
    }

    /// Makes all that `action` changes one move, so that one action of the player is one
    /// [`undo`](Self::undo). It returns what `action` returns. If that is an error, the changes made
    /// before the error still stand. Within `action`, the earlier moves cannot be undone.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Digit, Game};
    ///
    /// let mut game = Game::new(&"1.....2..3.....4".parse()?)?;
    /// game.fill_notes();
    /// let (cell, peer) = ("r1c2".parse()?, "r2c2".parse()?);
    /// let notes = game.notes(peer);
    /// game.as_one_move(|game| {
    ///     let entered = game.enter(cell, Digit::new(4)?);
    ///     game.tidy_notes();
    ///     entered
    /// })?;
    /// assert_ne!(game.notes(peer), notes);
    ///
    /// game.undo();
    /// assert_eq!((game.digit(cell), game.notes(peer)), (None, notes));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn as_one_move<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        History::as_one_move(self, |game| &mut game.history, action)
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
        self.history.can_undo()
    }

    /// Whether there is a move to [`redo`](Self::redo).
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn writing(&self, cell: Cell) -> Writing {
        self.history.cells().get(cell.index()).copied().unwrap_or(Writing::NONE)
    }

    /// What is written in a cell that can take notes.
    fn open_writing(&self, cell: Cell) -> Result<Writing, Error> {
        if self.digit(cell).is_some() {
            Err(Error::Filled { cell })
        } else {
            Ok(self.writing(cell))
        }
    }

    /// Refuses what no player can write.
    pub(crate) fn admit(&self, cell: Cell, writing: Writing) -> Result<(), Error> {
        self.rules()
            .admit(cell, writing.notes | writing.corner | writing.entry.into_iter().collect())?;
        if self.puzzle.givens().contains(cell) { Err(Error::Given { cell }) } else { Ok(()) }
    }

    fn write(&mut self, cell: Cell, writing: Writing) -> Result<(), Error> {
        self.admit(cell, writing)?;
        self.record([(cell, writing)]);
        Ok(())
    }

    fn record(&mut self, writings: impl IntoIterator<Item = (Cell, Writing)>) {
        self.history.record(writings.into_iter().map(|(cell, writing)| (cell.index(), writing)));
    }

    /// Makes one move that gives each open cell what `rewrite` makes of its notes and its allowed digits.
    fn rewrite_notes(&mut self, rewrite: impl Fn(Writing, DigitSet) -> Writing) {
        let open = self.rules().cells().iter().filter(|&cell| self.digit(cell).is_none());
        let changes = Vec::from_iter(
            open.map(|cell| (cell, rewrite(self.writing(cell), self.allowed(cell)))),
        );
        self.record(changes);
    }

    /// The digits that no peer of `cell` has.
    fn allowed(&self, cell: Cell) -> DigitSet {
        let peers = self.rules().peers(cell);
        let taken: DigitSet = peers.iter().filter_map(|peer| self.digit(peer)).collect();
        self.rules().digits() - taken
    }

    fn cells_holding(&self, digit: Digit) -> CellSet {
        self.rules().cells().iter().filter(|&cell| self.digit(cell) == Some(digit)).collect()
    }
}
