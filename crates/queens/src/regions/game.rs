//! A puzzle in play: what the player has written, right or wrong.

use alloc::vec::Vec;

use bachet_core::internal::Sort;
use bachet_core::play::History;

use super::board::Board;
use super::proof::Prover;
use super::squares::Squares;
use super::{Difficulty, Mark, Puzzle, Solutions, Solver, Step};
use crate::find::paused::Paused;
use crate::{Budget, Error, Square};

/// A puzzle that has one solution, with all that a player has done to it: queens and crosses, right or
/// wrong, and the moves to undo and redo. Its serde form keeps the moves.
///
/// The calls have the names that they have in sudoku. A queen is an *entry*, and a cross is a *note*
/// that no queen goes there. Each call that changes something is one move, unless
/// [`as_one_move`](Self::as_one_move) joins several. Nothing changes unasked, so a queen crosses nothing
/// out until [`fill_notes`](Self::fill_notes).
///
/// ```
/// use bachet_queens::Budget;
/// use bachet_queens::regions::Game;
///
/// let mut game = Game::new(&"AABB\nACBB\nCCBB\nCCDB".parse()?)?;
/// let hint = game.hint(&Budget::unlimited())?;
/// assert_eq!(hint.to_string(), "The only square left in region D is c1, so a queen goes there.");
///
/// game.enter("c1".parse()?)?;
/// game.enter("d2".parse()?)?;
/// assert_eq!(game.conflicts(), [["c1".parse()?, "d2".parse()?]]);
///
/// game.undo();
/// assert!(game.conflicts().is_empty() && game.can_redo());
/// game.redo();
/// game.erase("d2".parse()?)?;
/// game.restart();
/// assert!(game.can_undo() && !game.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    pub(super) board: Board,
    pub(super) solution: Squares,
    /// The mark of each square, by its number on `board`.
    pub(super) history: History<Mark>,
    /// The search of a hint that was stopped.
    pub(super) prover: Paused<Prover>,
}

impl Solver {
    /// Solves the puzzle as [`run`](Self::run) does, and makes a game of it. If the puzzle was
    /// [read](Self::read_all) from a saved game, that game's queens and crosses are the first move.
    ///
    /// ```
    /// use bachet_queens::regions::Solver;
    /// use bachet_queens::{Budget, Error};
    ///
    /// let mut solver = Solver::new(&"AABB\nACBB\nCCBB\nCCDB".parse()?);
    /// assert!(matches!(solver.game(&Budget::steps(3)), Err(Error::Stopped(_))));
    /// assert!(solver.game(&Budget::steps(3)).is_ok());
    /// # Ok::<(), bachet_queens::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Game::within`]. After [`Error::Stopped`], the next call goes on from there.
    pub fn game(&mut self, budget: &Budget) -> Result<Game, Error> {
        let queens = match self.run(budget)? {
            Solutions::None => return Err(Error::NoSolution),
            Solutions::Multiple(_) => return Err(Error::MultipleSolutions),
            Solutions::Unique(queens) => queens,
        };
        let mut game = Game {
            puzzle: self.puzzle().clone(),
            board: self.board.clone(),
            solution: queens.into_iter().filter_map(|queen| self.board.index(queen)).collect(),
            history: History::new(self.board.size.pow(2), Mark::Empty),
            prover: Paused::NONE,
        };
        game.write(self.marks.iter())?;
        Ok(game)
    }
}

impl Game {
    /// A game with no marks.
    ///
    /// # Errors
    ///
    /// [`Error::NoSolution`] or [`Error::MultipleSolutions`] unless the puzzle has one solution.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        Self::within(puzzle, &Budget::unlimited())
    }

    /// The same under a budget, whose steps are those of a [`Solver`]. A large puzzle from a stranger can
    /// take very long to solve. To do it a slice at a time, use [`Solver::game`].
    ///
    /// ```
    /// use bachet_queens::regions::Game;
    /// use bachet_queens::{Budget, Error};
    ///
    /// assert_eq!(Game::within(&"AB\nAB".parse()?, &Budget::steps(100)), Err(Error::NoSolution));
    /// # Ok::<(), bachet_queens::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new), and [`Error::Stopped`] if the budget ends first.
    pub fn within(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        Solver::new(puzzle).game(budget)
    }

    /// The puzzle that is being played.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The square of each file's queen in the solution, from the left.
    pub fn solution(&self) -> Vec<Square> {
        self.board.by_file(self.solution)
    }

    /// The hardest step of the puzzle, from a board with no marks.
    pub fn difficulty(&self) -> Difficulty {
        self.board.grade(Difficulty::Hard).unwrap_or(Difficulty::Expert)
    }

    /// What is on `square`. Off the board there is nothing.
    pub fn mark(&self, square: Square) -> Mark {
        self.board.index(square).map_or(Mark::Empty, |index| self.history.cells()[index])
    }

    /// The squares that are crossed out, file by file.
    pub fn notes(&self) -> Vec<Square> {
        self.board.by_file(self.marked(Mark::Cross))
    }

    /// Whether the queens are just those of the solution. Crosses make no difference.
    pub fn is_solved(&self) -> bool {
        self.marked(Mark::Queen) == self.solution
    }

    /// The pairs of queens that share a rank, a file or a region, or that touch, in order. Unlike
    /// [`mistakes`](Self::mistakes), this gives nothing of the solution away.
    pub fn conflicts(&self) -> Vec<[Square; 2]> {
        let queens = self.marked(Mark::Queen);
        let mut pairs = Vec::new();
        for queen in queens.iter() {
            let first = self.board.square(queen);
            let rivals = self.board.by_file(self.board.closed_by(queen) & queens);
            pairs.extend(
                rivals.into_iter().filter(|&rival| first < rival).map(|rival| [first, rival]),
            );
        }
        pairs.arrange();
        pairs
    }

    /// Puts a queen on `square`, in place of any cross, whether or not the rules allow it.
    ///
    /// # Errors
    ///
    /// If the square is off the board.
    pub fn enter(&mut self, square: Square) -> Result<(), Error> {
        self.write([(square, Mark::Queen)])
    }

    /// Takes the queen or the cross off `square`.
    ///
    /// # Errors
    ///
    /// If the square is off the board.
    pub fn erase(&mut self, square: Square) -> Result<(), Error> {
        self.write([(square, Mark::Empty)])
    }

    /// Crosses out `squares`, or takes their crosses away, as one move. Queens stay where they are, so a
    /// player can drag across a line that has one.
    ///
    /// ```
    /// use bachet_queens::Square;
    /// use bachet_queens::regions::Game;
    ///
    /// let mut game = Game::new(&"AABB\nACBB\nCCBB\nCCDB".parse()?)?;
    /// game.enter("c1".parse()?)?;
    /// game.set_notes((0..4).map(|file| Square::new(file, 0)), true)?;
    /// game.toggle_note("b1".parse()?)?;
    /// assert_eq!(game.notes(), ["a1".parse()?, "d1".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a square is off the board. The game is then unchanged.
    pub fn set_notes(
        &mut self,
        squares: impl IntoIterator<Item = Square>,
        crossed: bool,
    ) -> Result<(), Error> {
        let mut chosen = Squares::default();
        for square in squares {
            chosen.set(self.index(square)?, true);
        }
        let mark = if crossed { Mark::Cross } else { Mark::Empty };
        self.mark_all(chosen - self.marked(Mark::Queen), mark);
        Ok(())
    }

    /// Crosses out `square`, or takes its cross away. A queen stays where she is.
    ///
    /// # Errors
    ///
    /// If the square is off the board.
    pub fn toggle_note(&mut self, square: Square) -> Result<(), Error> {
        self.set_notes([square], self.mark(square) != Mark::Cross)
    }

    /// Crosses out every square that a queen on the board rules out: those of her rank, her file and her
    /// region, and those that she touches. [`as_one_move`](Self::as_one_move) has an example.
    pub fn fill_notes(&mut self) {
        self.mark_all(self.ruled_out(), Mark::Cross);
    }

    /// The squares without a queen that some queen on the board rules out.
    pub(super) fn ruled_out(&self) -> Squares {
        let queens = self.marked(Mark::Queen);
        let closed =
            queens.iter().fold(Squares::default(), |all, queen| all | self.board.closed_by(queen));
        closed - queens
    }

    /// Takes a step from a [`hint`](Self::hint) as one move: places its queen, or makes its crosses.
    ///
    /// # Errors
    ///
    /// If the step is of a larger puzzle, and marks a square off this board. The game is then unchanged.
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        let crosses = step.crosses.iter().map(|&square| (square, Mark::Cross));
        self.write(crosses.chain(step.queen.map(|square| (square, Mark::Queen))))
    }

    /// Clears every queen and cross, as a move that can be undone.
    pub fn restart(&mut self) {
        self.mark_all(self.board.start().open, Mark::Empty);
    }

    /// Lets `action` make any number of changes, which one [`undo`](Self::undo) then takes back together.
    ///
    /// ```
    /// use bachet_queens::regions::{Game, Mark};
    ///
    /// let mut game = Game::new(&"AABB\nACBB\nCCBB\nCCDB".parse()?)?;
    /// let square = "c1".parse()?;
    /// game.as_one_move(|game| game.enter(square).map(|()| game.fill_notes()))?;
    /// assert_eq!(game.notes().len(), 8);
    ///
    /// game.undo();
    /// assert_eq!((game.mark(square), game.notes().len()), (Mark::Empty, 0));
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

    /// The squares that have `mark`.
    pub(super) fn marked(&self, mark: Mark) -> Squares {
        let marks = self.history.cells();
        (0..marks.len()).filter(|&square| marks[square] == mark).collect()
    }

    /// The number of each square, beside its mark.
    pub(super) fn numbered(
        &self,
        marks: impl IntoIterator<Item = (Square, Mark)>,
    ) -> Result<Vec<(usize, Mark)>, Error> {
        marks.into_iter().map(|(square, mark)| Ok((self.index(square)?, mark))).collect()
    }

    /// Makes one move of `marks`, or none if a square is off the board.
    pub(super) fn write(
        &mut self,
        marks: impl IntoIterator<Item = (Square, Mark)>,
    ) -> Result<(), Error> {
        self.history.record(self.numbered(marks)?);
        Ok(())
    }

    fn mark_all(&mut self, squares: Squares, mark: Mark) {
        self.history.record(squares.iter().map(|square| (square, mark)));
    }

    fn index(&self, square: Square) -> Result<usize, Error> {
        self.board.index(square).ok_or(Error::OffBoard { square, size: self.board.size })
    }
}

/// Games are equal when their puzzles and marks are, whatever moves led there.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.history.cells() == other.history.cells()
    }
}

impl Eq for Game {}
