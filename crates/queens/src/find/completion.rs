//! Finishing a board on which some queens are given and some squares are blocked.

mod damage;
mod endgame;
mod exhaustive;
mod rules;

use core::iter;

use bachet_core::internal::Rng;

use self::damage::Damage;
use self::exhaustive::Exhaustive;
use self::rules::Rules;
use crate::board::size;
use crate::find::repair::Sampled;
use crate::find::search;
use crate::{Budget, Diagonal, Error, Listing, Outcome, Placement, Solution, Square, Ways};

/// The largest board that can be completed.
pub const MAX_COMPLETION_SIZE: usize = 1_000_000;

/// A board with given queens and blocked squares, to be filled to a [`Solution`].
///
/// A block only keeps queens off: they still attack across it.
///
/// ```
/// use bachet_queens::{Budget, Completion, Outcome};
///
/// // Nauck's puzzle of 1850.
/// let puzzle = Completion::new(8)?.queens(["b4".parse()?, "d5".parse()?])?;
/// let budget = Budget::unlimited();
/// assert!(matches!(puzzle.run(&budget), Outcome::Found(_)));
/// assert_eq!(puzzle.ways().run(&budget), Ok(2));
///
/// let cornered = Completion::new(6)?.queens(["a1".parse()?])?;
/// assert_eq!(cornered.run(&budget), Outcome::Impossible);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Completion {
    rules: Rules,
    seed: Option<u64>,
}

impl Completion {
    /// An empty board with nothing blocked.
    ///
    /// # Errors
    ///
    /// If `size` is over [`MAX_COMPLETION_SIZE`], or the board does not fit in memory.
    pub fn new(size: usize) -> Result<Self, Error> {
        size::within(size, MAX_COMPLETION_SIZE)?;
        size::affordable(size, 128)?;
        Ok(Self { rules: Rules::new(size), seed: None })
    }

    /// Adds queens that every completion must keep.
    ///
    /// # Errors
    ///
    /// If a square is off the board, repeated or blocked, or two queens attack each other.
    pub fn queens(mut self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        squares.into_iter().try_for_each(|square| self.rules.give(square))?;
        Ok(self)
    }

    /// Keeps queens off `squares`.
    ///
    /// ```
    /// use bachet_queens::{Budget, Completion};
    ///
    /// let board = Completion::new(4)?.block(["a2".parse()?])?.run(&Budget::unlimited()).found().unwrap();
    /// assert_eq!(board.to_string(), "3 1 4 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a square is off the board or holds a given queen.
    pub fn block(mut self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        squares.into_iter().try_for_each(|square| self.rules.block(square))?;
        Ok(self)
    }

    /// Keeps queens off `diagonals`.
    ///
    /// ```
    /// use bachet_queens::{Budget, Completion, Diagonal};
    ///
    /// let long = [Diagonal::Rising("a1".parse()?), Diagonal::Falling("a8".parse()?)];
    /// let puzzle = Completion::new(8)?.block_diagonals(long)?;
    /// assert_eq!(puzzle.ways().run(&Budget::unlimited()), Ok(12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a diagonal is named by a square off the board, or holds a given queen.
    pub fn block_diagonals(
        mut self,
        diagonals: impl IntoIterator<Item = Diagonal>,
    ) -> Result<Self, Error> {
        diagonals.into_iter().try_for_each(|diagonal| self.rules.block_diagonal(diagonal))?;
        Ok(self)
    }

    /// Chooses among the completions that [`run`](Self::run) may find. With a seed, the completion is the
    /// same in every release; without one, a hard board is completed far sooner.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Finds one completion, or proves that there is none.
    ///
    /// Local search, which is quick on large boards, takes turns with an exhaustive search, which
    /// gives the proof. A step is one queen placed or moved by either.
    ///
    /// Those two have the first 4,096 steps, a few milliseconds, to themselves. After that, if at most
    /// 64 files are empty, a search on bitboards that is far stronger on hard boards takes over. With
    /// a [`seed`](Self::seed) it only shares the time, and only its proof that there is no completion
    /// is used, so the board that is found depends on the seed alone. Without one, a board that is
    /// completed within the first steps is the one for the seed 0.
    pub fn run(&self, budget: &Budget) -> Outcome<Solution> {
        /// The steps before the search on bitboards begins.
        const HEAD_START: u64 = 1 << 12;
        /// After that, one side moves at every step, and the other once in this many. Its steps being
        /// the slower, the search on bitboards gets either half of the time or nearly all.
        const SELDOM: u64 = 16;

        let (mut seeded, mut damage) = (self.seeded_steps(), None);
        let steps = (0u64..).map_while(|step| {
            if step == HEAD_START {
                damage = Damage::new(&self.rules);
            }
            let (Some(search), is_both) = (&mut damage, step % SELDOM == 0) else {
                return seeded.next();
            };
            if self.seed.is_none() {
                let found = if is_both { seeded.next()? } else { None };
                return if found.is_some() { Some(found) } else { search.next() };
            }
            if is_both && search.next()?.is_some() {
                damage = None;
            }
            seeded.next()
        });
        search::first(steps, budget)
    }

    /// The two searches that every release runs alike.
    fn seeded_steps(&self) -> impl Iterator<Item = Option<Solution>> {
        /// The least number of steps for which the local search has its turn.
        const LOCAL_TURN: usize = 256;
        /// The exhaustive search's steps in one turn. Each looks at every empty file.
        const EXHAUSTIVE_TURN: usize = 32;

        let rules = &self.rules;
        let [files, ranks] = rules.empty_lines();
        let local_turn = LOCAL_TURN.max(2 * files.len());
        let mut turns = (0..local_turn + EXHAUSTIVE_TURN).cycle();
        let mut local = Sampled::new(rules.size(), files, ranks, Rng::new(self.seed.unwrap_or(0)));
        let mut exhaustive = None;
        iter::from_fn(move || {
            if turns.next()? >= local_turn {
                return exhaustive.get_or_insert_with(|| Exhaustive::new(rules.clone())).next();
            }
            if !local.is_solved() {
                local.step(|square| rules.allow(square));
            }
            let found = local.is_solved().then(|| rules.completed_by(local.ranks()));
            (!local.is_hopeless()).then_some(found)
        })
    }

    /// Every completion, lazily and in no stated order. A step is one queen tried.
    ///
    /// ```
    /// use bachet_queens::{Budget, Completion};
    ///
    /// let cornered = Completion::new(8)?.queens(["a1".parse()?])?;
    /// let boards: Result<Vec<_>, _> = cornered.solutions(&Budget::unlimited()).collect();
    /// assert_eq!(boards?.len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(&self, budget: &Budget) -> Listing<Solution> {
        match self.damage() {
            Some(search) => Listing::new(search, budget),
            None => Listing::new(Exhaustive::new(self.rules.clone()), budget),
        }
    }

    /// The number of completions. A step is one queen tried, or all the ways to place the last
    /// eleven counted at once.
    pub fn ways(&self) -> Ways {
        if let Some(mut search) = self.damage() {
            return Ways::new(iter::from_fn(move || search.count_some()));
        }
        let mut search = Exhaustive::new(self.rules.clone());
        Ways::new(iter::from_fn(move || search.count_some()))
    }

    /// The search on bitboards, unless the board has too many empty files for it, or too few to repay it.
    fn damage(&self) -> Option<Damage> {
        (self.rules.empty_lines()[0].len() > endgame::FILES).then(|| Damage::new(&self.rules))?
    }
}

/// Takes the board's queens as given. Any other piece is an error.
impl TryFrom<&Placement> for Completion {
    type Error = Error;

    fn try_from(board: &Placement) -> Result<Self, Error> {
        board.only_queens()?;
        Self::new(board.size())?.queens(board.squares())
    }
}
