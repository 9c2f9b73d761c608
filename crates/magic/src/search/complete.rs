//! Finishing a partly filled square.

mod backtrack;
mod holders;
mod plan;
mod problem;
mod repair;

use core::iter::FusedIterator;
use core::ops::RangeInclusive;

use bachet_core::internal::Meter;
pub(crate) use backtrack::Backtrack;
pub(crate) use problem::Problem;

use self::repair::Repair;
use crate::error::check_order;
use crate::{Budget, Cell, Error, Line, Outcome, Puzzle, Square, Stopped};

/// The greatest order that a [`Completer`] takes.
pub const MAX_COMPLETION_ORDER: usize = 32;

/// The greatest magnitude of a [`Completer`]'s clues, sum and bounds.
pub const MAX_COMPLETION_ENTRY: i64 = 1_000_000_000_000;

/// The steps that each search takes before the other has a turn.
const TURN: u64 = 1 << 14;

/// Fills a [`Puzzle`]'s blanks so that it is magic and its entries are distinct.
///
/// An exhaustive search, which proves that there is no completion, takes turns with a local search,
/// which finds completions of large squares. A step tries one number in one cell.
///
/// ```
/// use bachet_magic::{Budget, Completer, Property, Puzzle};
///
/// let birthday: Puzzle = "22 12 18 87 / _ _ _ _ / _ _ _ _ / _ _ _ _".parse()?;
/// let square = Completer::with_sum(&birthday, 139)?.run(&Budget::steps(1_000_000)).found().unwrap();
/// assert_eq!(square.magic_sum(), Some(139));
/// assert!(square.is(Property::Distinct));
///
/// let centre: Puzzle = "_ _ _ / _ 5 _ / _ _ _".parse()?;
/// let all: Result<Vec<_>, _> = Completer::new(&centre)?.solutions(&Budget::unlimited()).collect();
/// assert_eq!(all?.len(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completer {
    problem: Problem,
    seed: u64,
}

impl Completer {
    /// Completes `puzzle` to a normal magic square.
    ///
    /// # Errors
    ///
    /// If the order is above [`MAX_COMPLETION_ORDER`], or a clue is not in 1 to n².
    pub fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        let order = puzzle.order();
        check_puzzle(puzzle, 1, (order as i64).pow(2))?;
        let problem = Problem::normal(order, puzzle.entries().to_vec(), Line::main(order));
        Ok(Self { problem, seed: 0 })
    }

    /// Completes `puzzle` with positive numbers, so that each line sums to `sum`.
    ///
    /// # Errors
    ///
    /// As for [`within`](Self::within).
    pub fn with_sum(puzzle: &Puzzle, sum: i64) -> Result<Self, Error> {
        Self::within(puzzle, sum, 1..=MAX_COMPLETION_ENTRY)
    }

    /// Completes `puzzle` with numbers from `entries`, so that each line sums to `sum`. The clues may
    /// lie outside that range.
    ///
    /// # Errors
    ///
    /// If the order is above [`MAX_COMPLETION_ORDER`], or the magnitude of a clue, the sum or a bound
    /// is above [`MAX_COMPLETION_ENTRY`].
    pub fn within(puzzle: &Puzzle, sum: i64, entries: RangeInclusive<i64>) -> Result<Self, Error> {
        let (min, max) = (-MAX_COMPLETION_ENTRY, MAX_COMPLETION_ENTRY);
        check_puzzle(puzzle, min, max)?;
        let given = [sum, *entries.start(), *entries.end()];
        if let Some(value) = given.into_iter().find(|value| !(min..=max).contains(value)) {
            return Err(Error::ValueOutOfRange { value, min, max });
        }
        let (order, clues) = (puzzle.order(), puzzle.entries().to_vec());
        Ok(Self { problem: Problem::new(order, clues, sum, entries, Line::main(order)), seed: 0 })
    }

    /// Chooses among the completions that [`run`](Self::run) might find; the default is 0. On a blank
    /// puzzle, that makes a random magic square, though not a uniformly random one.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Finds one completion, or proves that there is none.
    pub fn run(&self, budget: &Budget) -> Outcome<Square> {
        self.search(&mut Meter::new(budget)).into()
    }

    fn search(&self, meter: &mut Meter) -> Result<Option<Square>, Stopped> {
        let mut backtrack = Backtrack::seeded(&self.problem, self.seed);
        let mut repair = None;
        loop {
            for _ in 0..TURN {
                if backtrack.is_finished() {
                    return Ok(None);
                }
                meter.tick()?;
                if backtrack.step() {
                    return Ok(Some(backtrack.square()));
                }
            }
            let repair = repair.get_or_insert_with(|| Repair::new(&self.problem, self.seed));
            for _ in 0..TURN {
                meter.tick()?;
                if repair.step() {
                    return Ok(Some(repair.square()));
                }
            }
        }
    }

    /// Lists every completion, by the exhaustive search alone. Rotations and reflections count as
    /// different, and the budget covers the whole list.
    pub fn solutions(&self, budget: &Budget) -> Completions {
        Completions::new(&self.problem, budget)
    }
}

fn check_puzzle(puzzle: &Puzzle, min: i64, max: i64) -> Result<(), Error> {
    check_order(puzzle.order(), 1..=MAX_COMPLETION_ORDER)?;
    Cell::all(puzzle.order()).zip(puzzle.entries()).try_for_each(|(cell, &entry)| match entry {
        Some(value) if value < min || value > max => {
            Err(Error::EntryOutOfRange { cell, value, min, max })
        }
        _ => Ok(()),
    })
}

impl Puzzle {
    /// Finds a normal magic square with these clues, or proves that there is none. [`Completer`] has
    /// the options, and says what a step is.
    ///
    /// # Errors
    ///
    /// As for [`Completer::new`].
    pub fn complete(&self, budget: &Budget) -> Result<Outcome<Square>, Error> {
        Ok(Completer::new(self)?.run(budget))
    }
}

/// The iterator of [`Completer::solutions`]. It ends after an `Err`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Completions {
    backtrack: Backtrack,
    meter: Meter,
}

impl Completions {
    pub(crate) fn new(problem: &Problem, budget: &Budget) -> Self {
        Self { backtrack: Backtrack::new(problem), meter: Meter::new(budget) }
    }
}

impl Iterator for Completions {
    type Item = Result<Square, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.backtrack.is_finished() {
            if let Err(stopped) = self.meter.tick() {
                self.backtrack.abandon();
                return Some(Err(stopped));
            }
            if self.backtrack.step() {
                return Some(Ok(self.backtrack.square()));
            }
        }
        None
    }
}

impl FusedIterator for Completions {}
