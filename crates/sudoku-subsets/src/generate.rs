//! Making puzzles.

mod attempt;
mod bias;
mod difficulty;
mod symmetry;

use alloc::collections::VecDeque;
use core::ops::RangeBounds;

use attempt::{Demand, Recipe, Span};
use bachet_core::internal::Meter;
use bachet_core::{Budget, Stopped};
pub use difficulty::Difficulty;
pub use symmetry::Symmetry;

use crate::{Error, Grid, Level, Technique, Techniques};

/// Makes puzzles with exactly one solution. The same seed and options give the same puzzles in the
/// same order, on every platform, with any number of threads and however the work is sliced.
///
/// Unless [`clues`](Self::clues) or a [`Difficulty`] sets their number, no given can be taken without
/// losing its uniqueness, its symmetry or its difficulty. A puzzle meets every option at once. Options
/// that contradict each other are never met, so give [`run`](Self::run) a budget if users choose them.
///
/// ```
/// use bachet_sudoku_subsets::{Budget, Generator, Symmetry, Technique, Techniques};
///
/// let mut generator =
///     Generator::new().needing(Technique::NakedTriple).symmetry(Symmetry::HalfTurn).seed(7);
/// let puzzle = generator.run(&Budget::steps(100_000))?;
///
/// let steps = puzzle.deduce(Techniques::BASIC).steps;
/// assert_eq!(steps.iter().map(|step| step.technique()).max(), Some(Technique::NakedTriple));
/// # Ok::<(), bachet_sudoku_subsets::Stopped>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    recipe: Recipe,
    threads: usize,
    /// How many attempts have been charged to a budget.
    attempts: u64,
    /// What the next attempts gave, where threads have run ahead.
    ahead: VecDeque<Option<Grid>>,
}

impl Generator {
    /// A generator of puzzles of any difficulty, with no symmetry, from seed 0.
    pub fn new() -> Self {
        Self::following(Recipe::default(), usize::MAX)
    }

    /// Makes puzzles whose [`level`](Grid::level) this is. It replaces [`needing`](Self::needing).
    ///
    /// For one seed, the levels often give puzzles with the same solution. A daily set of puzzles
    /// should use [`difficulty`](Self::difficulty), or a seed for each level.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Budget, Generator, Level};
    ///
    /// let puzzle = Generator::new().level(Level::new(3)?).run(&Budget::unlimited())?;
    /// assert_eq!(puzzle.level(), Some(Level::new(3)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level(self, level: Level) -> Self {
        self.demanding(Demand { enough: level.techniques(), too_few: level.easier(), aim: None })
    }

    /// Makes puzzles that the techniques up to this one solve, and the smaller ones alone do not. So
    /// it is the largest on the path of hints. The [exotic](Techniques::EXOTIC) ones are left out
    /// of the smaller. It replaces [`level`](Self::level).
    pub fn needing(self, technique: Technique) -> Self {
        let too_few = technique.smaller() - Techniques::EXOTIC;
        self.demanding(Demand { enough: too_few.with(technique), too_few, aim: Some(technique) })
    }

    /// Makes puzzles of a named difficulty. For one seed, the difficulties give unrelated puzzles.
    ///
    /// It replaces any level, technique, clues and rating before it, and those after it change it.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Budget, Difficulty, Generator, Status};
    ///
    /// let daily = Generator::new().seed(2026_12_24);
    /// for &difficulty in Difficulty::ALL {
    ///     let puzzle = daily.clone().difficulty(difficulty).run(&Budget::unlimited())?;
    ///     assert_eq!(puzzle.deduce(difficulty.techniques()).status, Status::Solved);
    /// }
    /// # Ok::<(), bachet_sudoku_subsets::Stopped>(())
    /// ```
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self::following(difficulty.apply_to(self.recipe), self.threads)
    }

    /// Makes puzzles with a number of givens in this range, such as `36..=45` or `30..=30`.
    ///
    /// Each clue below 23 makes a puzzle much rarer, and fewer than 20 are out of reach in practice.
    ///
    /// # Errors
    ///
    /// [`Error::ImpossibleOrder`] unless the range has a number from 17 to 81.
    pub fn clues(self, range: impl RangeBounds<usize>) -> Result<Self, Error> {
        let clues = Span::CLUES.narrowed(|count| range.contains(&count.into()));
        let refusal = Error::ImpossibleOrder { what: "a number of clues", possible: "17 to 81" };
        let clues = Some(clues.ok_or(refusal)?);
        Ok(Self::following(Recipe { clues, ..self.recipe }, self.threads))
    }

    /// Makes puzzles whose [rating](crate::Rater) on the bank's scale is in this range, such as
    /// `6.5..=7.2` or `8.0..`. Past 9.0 they soon become too rare to find.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Budget, Generator, Rater};
    ///
    /// let puzzle = Generator::new().rating(6.5..=7.2)?.clues(30..=30)?.run(&Budget::steps(10_000))?;
    /// let ratings = Rater::new(&puzzle).run(&Budget::unlimited())?.expect("it has one solution");
    /// assert!((65..=72).contains(&ratings.hardest.tenths()));
    /// assert_eq!(puzzle.givens().len(), 30);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::ImpossibleOrder`] unless the range has a rating from 1.0 to 11.9.
    pub fn rating(self, range: impl RangeBounds<f64>) -> Result<Self, Error> {
        let rating = Span::TENTHS.narrowed(|tenths| range.contains(&(f64::from(tenths) / 10.0)));
        let refusal = Error::ImpossibleOrder { what: "a rating", possible: "1.0 to 11.9" };
        let rating = Some(rating.ok_or(refusal)?);
        Ok(Self::following(Recipe { rating, ..self.recipe }, self.threads))
    }

    /// Gives the pattern of givens this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self::following(Recipe { symmetry, ..self.recipe }, self.threads)
    }

    /// Chooses the sequence of puzzles. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self::following(Recipe { seed, ..self.recipe }, self.threads)
    }

    /// Uses at most this many threads of the host's rayon pool; the default is all. Without the
    /// `parallel` feature it has no effect.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Makes the next puzzle. A step is one attempt: a random full grid, thinned as far as it goes.
    ///
    /// # Errors
    ///
    /// If the budget ends first. The next call goes on from there.
    pub fn run(&mut self, budget: &Budget) -> Result<Grid, Stopped> {
        let mut meter = Meter::with_own_progress(budget);
        loop {
            meter.check_cancelled()?;
            meter.tick()?;
            let made = self.next_attempt(&meter);
            self.attempts += 1;
            meter.report(meter.spent(), None);
            if let Some(puzzle) = made {
                return Ok(puzzle);
            }
        }
    }

    fn following(recipe: Recipe, threads: usize) -> Self {
        Self { recipe, threads, attempts: 0, ahead: VecDeque::new() }
    }

    fn demanding(self, demand: Demand) -> Self {
        Self::following(Recipe { demand: Some(demand), ..self.recipe }, self.threads)
    }

    fn next_attempt(&mut self, meter: &Meter) -> Option<Grid> {
        if self.ahead.is_empty() && self.threads > 1 {
            self.run_ahead(meter);
        }
        self.ahead.pop_front().unwrap_or_else(|| self.recipe.attempt(self.attempts))
    }

    /// Makes the next attempts on several threads. The more have been wanted, the more it makes.
    #[cfg(feature = "parallel")]
    fn run_ahead(&mut self, meter: &Meter) {
        use alloc::vec::Vec;

        use rayon::prelude::*;

        /// Enough that the threads finish nearly together.
        const MOST_PER_THREAD: u64 = 128;

        let wanted = self.attempts.min(meter.remaining().unwrap_or(u64::MAX).saturating_add(1));
        if wanted < 2 {
            return;
        }
        let threads = self.threads.min(rayon::current_num_threads());
        let count = wanted.min(MOST_PER_THREAD * threads as u64) as usize;
        let (recipe, first) = (self.recipe, self.attempts);
        let pieces = (0..count).into_par_iter().chunks(count.div_ceil(threads));
        let attempt =
            |offset: usize| meter.check_cancelled().map(|()| recipe.attempt(first + offset as u64));
        let made: Vec<_> = pieces.flat_map_iter(|piece| piece.into_iter().map(attempt)).collect();
        self.ahead.extend(made.into_iter().map_while(Result::ok));
    }

    #[cfg(not(feature = "parallel"))]
    fn run_ahead(&mut self, _meter: &Meter) {}
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}
