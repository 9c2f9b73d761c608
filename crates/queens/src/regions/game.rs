//! A puzzle in play.

use alloc::vec::Vec;

use bachet_core::named_enum;

use super::board::{Board, Kind, State};
use super::proof::Line;
use super::puzzle::sorted;
use super::squares::Squares;
use super::{Difficulty, Inference, Puzzle, Reason, Solutions, Step};
use crate::arithmetic::ones;
use crate::find::search;
use crate::{Budget, Error, Square, Stopped};

/// A puzzle that has one solution, with a player's queens and crosses.
///
/// ```
/// use bachet_queens::Budget;
/// use bachet_queens::regions::{Game, Mark};
///
/// let mut game = Game::new("AABB\nACBB\nCCBB\nCCDB".parse()?, &Budget::unlimited())?;
/// let hint = game.hint(&Budget::unlimited())?.unwrap();
/// assert_eq!(hint.to_string(), "The only square left in region D is c1, so a queen goes there.");
///
/// game.set_mark("c1".parse()?, Mark::Queen)?;
/// game.set_mark("d2".parse()?, Mark::Queen)?;
/// assert_eq!(game.check().conflicts, [["c1".parse()?, "d2".parse()?]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    board: Board,
    solution: Squares,
    queens: Squares,
    crosses: Squares,
}

named_enum! {
    /// What a player has put on a square.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Mark {
        /// Nothing.
        Empty = "empty",
        /// A cross, for no queen.
        Cross = "cross",
        /// A queen.
        Queen = "queen",
    }
    impl stored;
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

/// What is wrong with a player's marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Check {
    /// The pairs of queens that share a rank, a file or a region, or touch. They give nothing away.
    pub conflicts: Vec<[Square; 2]>,
    /// The queens that the solution does not have.
    pub wrong_queens: Vec<Square>,
    /// The crosses on squares that have a queen in the solution.
    pub wrong_crosses: Vec<Square>,
    /// Whether the queens are just those of the solution.
    pub is_solved: bool,
}

impl Game {
    /// An unmarked game. The budget is for [`Puzzle::solve`].
    ///
    /// # Errors
    ///
    /// Unless the puzzle is proved to have exactly one solution.
    pub fn new(puzzle: Puzzle, budget: &Budget) -> Result<Self, Unplayable> {
        let board = puzzle.board();
        let solution = match puzzle.solve(budget)? {
            Solutions::None => return Err(Unplayable::NoSolution),
            Solutions::Multiple(_) => return Err(Unplayable::SeveralSolutions),
            Solutions::Unique(queens) => {
                queens.into_iter().filter_map(|queen| board.index(queen)).collect()
            }
        };
        Ok(Self {
            puzzle,
            board,
            solution,
            queens: Squares::default(),
            crosses: Squares::default(),
        })
    }

    /// The puzzle that is being played.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The square of each file's queen in the solution, from the left.
    pub fn solution(&self) -> Vec<Square> {
        sorted(&self.board, self.solution)
    }

    /// What is on `square`. Off the board there is nothing.
    pub fn mark(&self, square: Square) -> Mark {
        match self.board.index(square) {
            Some(square) if self.queens.contains(square) => Mark::Queen,
            Some(square) if self.crosses.contains(square) => Mark::Cross,
            _ => Mark::Empty,
        }
    }

    /// Puts `mark` on `square`, in place of what was there, whether it is right or wrong.
    ///
    /// # Errors
    ///
    /// If the square is off the board.
    pub fn set_mark(&mut self, square: Square, mark: Mark) -> Result<(), Error> {
        let index =
            self.board.index(square).ok_or(Error::OffBoard { square, size: self.board.size })?;
        self.queens.set(index, mark == Mark::Queen);
        self.crosses.set(index, mark == Mark::Cross);
        Ok(())
    }

    /// Makes the marks of a step from [`hint`](Self::hint).
    pub fn apply(&mut self, step: &Step) {
        let crosses = step.crosses.iter().map(|&square| (square, Mark::Cross));
        for (square, mark) in crosses.chain(step.queen.map(|square| (square, Mark::Queen))) {
            // Only the step of a larger puzzle can be off the board.
            let _ = self.set_mark(square, mark);
        }
    }

    /// Holds the marks against the rules, and against the solution.
    ///
    /// ```
    /// use bachet_queens::Budget;
    /// use bachet_queens::regions::{Game, Mark};
    ///
    /// let mut game = Game::new("AABB\nACBB\nCCBB\nCCDB".parse()?, &Budget::unlimited())?;
    /// game.set_mark("c1".parse()?, Mark::Cross)?;
    /// assert_eq!(game.check().wrong_crosses, ["c1".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self) -> Check {
        let board = &self.board;
        let rivals = |queen| {
            let rivals =
                (board.closed_by(queen) & self.queens).iter().map(|rival| board.square(rival));
            rivals
                .map(move |rival| [board.square(queen), rival])
                .filter(|[first, second]| first < second)
        };
        let mut conflicts: Vec<_> = self.queens.iter().flat_map(rivals).collect();
        conflicts.sort_unstable();
        Check {
            conflicts,
            wrong_queens: sorted(board, self.queens - self.solution),
            wrong_crosses: sorted(board, self.crosses & self.solution),
            is_solved: self.queens == self.solution,
        }
    }

    /// The easiest next step from the marks as they are, or `None` once the puzzle is solved. A mistake
    /// comes before anything else. Only a proof by contradiction takes steps: one for each queen tried.
    ///
    /// # Errors
    ///
    /// If it is stopped.
    pub fn hint(&self, budget: &Budget) -> Result<Option<Step>, Stopped> {
        let (board, mut state) = (&self.board, self.board.start());
        if let Some(wrong) =
            ((self.queens - self.solution) | (self.crosses & self.solution)).iter().next()
        {
            return Ok(Some(self.settling(wrong, Reason::Mistake(board.square(wrong)))));
        }
        self.queens.iter().for_each(|queen| board.put_queen(&mut state, queen));
        state.open = state.open - self.crosses;
        let Some((unit, choices)) = board.tightest(&state) else { return Ok(None) };
        Ok(Some(if let (Some(only), 1) = (choices.iter().next(), choices.len()) {
            self.settling(only, Reason::LastSquare(self.puzzle.unit(unit)))
        } else if let Some(found) = board.confinement(&state) {
            let [confined, within] = [found.confined, found.within].map(|units| self.units(units));
            self.crossing(found.closes, Reason::Confinement { confined, within })
        } else if let Some((unit, closes)) = board
            .smotherings(&state)
            .min_by_key(|&(unit, _)| (board.squares(unit) & state.open).len())
        {
            self.crossing(closes, Reason::Smothering(self.puzzle.unit(unit)))
        } else {
            self.contradiction(&state, budget)?
        }))
    }

    /// The hardest step of the puzzle, from an unmarked board.
    pub fn difficulty(&self) -> Difficulty {
        self.board.grade(Difficulty::Hard).unwrap_or(Difficulty::Expert)
    }

    fn contradiction(&self, state: &State, budget: &Budget) -> Result<Step, Stopped> {
        let wrong: Vec<usize> = (state.open - self.solution).iter().collect();
        let proof = self.board.shortest_proof(state, &wrong, &mut search::meter(budget))?;
        let (unit, square) = (|unit| self.puzzle.unit(unit), |square| self.board.square(square));
        let supposed = proof
            .iter()
            .take(1)
            .filter_map(|line| if let Line::Suppose(at) = line { Some(*at) } else { None });
        let inference = |&line: &Line| match line {
            Line::Suppose(at) => Inference::Suppose(square(at)),
            Line::Forced { unit: of, square: at } => Inference::Forced(unit(of), square(at)),
            Line::Cases { unit: of, count } => Inference::Cases(unit(of), count),
            Line::NoRoom(of) => Inference::NoRoom(unit(of)),
        };
        Ok(self.crossing(
            supposed.collect(),
            Reason::Contradiction(proof.iter().map(inference).collect()),
        ))
    }

    /// The step that gives `square` the mark that it has in the solution.
    fn settling(&self, square: usize, reason: Reason) -> Step {
        if self.solution.contains(square) {
            Step { queen: Some(self.board.square(square)), crosses: Vec::new(), reason }
        } else {
            self.crossing([square].into_iter().collect(), reason)
        }
    }

    fn crossing(&self, squares: Squares, reason: Reason) -> Step {
        Step { queen: None, crosses: sorted(&self.board, squares), reason }
    }

    fn units(&self, (kind, places): (Kind, u32)) -> Vec<super::Unit> {
        ones(places.into()).map(|place| self.puzzle.unit(self.board.unit(kind, place))).collect()
    }
}

/// Games are equal when their puzzles and marks are.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.puzzle, self.queens, self.crosses) == (&other.puzzle, other.queens, other.crosses)
    }
}

impl Eq for Game {}
