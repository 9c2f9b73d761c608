//! Finishing a partly filled square.

mod backtrack;
mod contradiction;
mod equations;
mod holders;
mod plan;
mod problem;
mod repair;
mod turns;

use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::ops::RangeInclusive;

use bachet_core::internal::Meter;
pub(crate) use backtrack::Backtrack;
pub use contradiction::Contradiction;
pub(crate) use equations::Equations;
pub(crate) use problem::Problem;

use self::problem::Supply;
use self::turns::Sweep;
use crate::error::{check_magnitude, check_order};
use crate::{Budget, Cell, Error, Line, Outcome, Puzzle, Square, Stopped};

/// The greatest order that a [`Completer`] takes.
pub const MAX_COMPLETION_ORDER: usize = 32;

/// The greatest magnitude of a [`Completer`]'s clues, sum and bounds.
pub const MAX_COMPLETION_ENTRY: i64 = 1_000_000_000_000;

/// Fills a [`Puzzle`]'s blanks so that it is magic.
///
/// | The numbers | The sum | Start with |
/// |---|---|---|
/// | 1 to n² | The normal one | [`new`](Self::new) |
/// | Any positive ones, or those of a range | Given | [`with_sum`](Self::with_sum), [`within`](Self::within) |
/// | Those of a range | Unknown | [`with_any_sum`](Self::with_any_sum) |
/// | A list | What the list makes it | [`with_numbers`](Self::with_numbers) |
///
/// No number is used twice, unless [`repeats`](Self::repeats) allows it or the list has it twice.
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
    sum: Sum,
    seed: u64,
}

/// Where the magic sum comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sum {
    /// The problem has it.
    Given,
    Unknown,
    /// The listed numbers have this total, which the rows cannot share.
    Indivisible(i64),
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
        Ok(Self { problem, sum: Sum::Given, seed: 0 })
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
        check_puzzle(puzzle, -MAX_COMPLETION_ENTRY, MAX_COMPLETION_ENTRY)?;
        [sum, *entries.start(), *entries.end()].into_iter().try_for_each(check_magnitude)?;
        let (order, clues) = (puzzle.order(), puzzle.entries().to_vec());
        let problem = Problem::new(order, clues, sum, entries, Line::main(order));
        Ok(Self { problem, sum: Sum::Given, seed: 0 })
    }

    /// Completes `puzzle` with numbers from `entries`, so that all lines have one sum, whichever that is. If
    /// the clues leave it open, small sums are tried first.
    ///
    /// ```
    /// use bachet_magic::{Budget, Completer, MAX_COMPLETION_ENTRY};
    ///
    /// let puzzle = "_ 63 34 / 51 _ 29 / 46 17 _".parse()?;
    /// let completer = Completer::with_any_sum(&puzzle, 1..=MAX_COMPLETION_ENTRY)?;
    /// assert_eq!(completer.sum(), Some(120));
    /// assert_eq!(completer.run(&Budget::unlimited()).found().unwrap()[(1, 1)], 40);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`within`](Self::within).
    pub fn with_any_sum(puzzle: &Puzzle, entries: RangeInclusive<i64>) -> Result<Self, Error> {
        Ok(Self { sum: Sum::Unknown, ..Self::within(puzzle, 0, entries)? })
    }

    /// Completes `puzzle` with just these numbers: one for each cell, clues included, or one for each blank.
    ///
    /// ```
    /// use bachet_magic::{Budget, Completer, Puzzle};
    ///
    /// let primes = Completer::with_numbers(&Puzzle::blank(3)?, [5, 17, 29, 47, 59, 71, 89, 101, 113])?;
    /// assert_eq!(primes.solutions(&Budget::unlimited()).count(), 8);
    /// # Ok::<(), bachet_magic::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are too many numbers or too few, or a clue is missing from a list for every cell. Also as for
    /// [`within`](Self::within).
    pub fn with_numbers(
        puzzle: &Puzzle,
        numbers: impl IntoIterator<Item = i64>,
    ) -> Result<Self, Error> {
        let Self { mut problem, .. } = Self::within(puzzle, 0, 0..=0)?;
        let (order, most) = (puzzle.order(), 2 * MAX_COMPLETION_ORDER.pow(2));
        let mut numbers = Vec::from_iter(numbers.into_iter().take(most));
        numbers.iter().copied().try_for_each(check_magnitude)?;
        numbers.sort_unstable();
        let clues =
            Cell::all(order).zip(puzzle.entries()).filter_map(|(cell, &clue)| Some((cell, clue?)));
        if numbers.len() == order * order {
            for (cell, value) in clues.clone() {
                numbers.remove(
                    numbers.binary_search(&value).map_err(|_| Error::NotListed { cell, value })?,
                );
            }
        } else if numbers.len() != problem.blanks().count() {
            return Err(Error::EntryCount { entries: numbers.len(), order });
        }
        let total = clues.map(|(_, clue)| clue).chain(numbers.iter().copied()).sum::<i64>();
        problem.sum = total / order as i64;
        problem.entries =
            numbers.first().copied().unwrap_or(0)..=numbers.last().copied().unwrap_or(0);
        problem.supply = Supply::Listed(numbers);
        let sum = if total % order as i64 == 0 { Sum::Given } else { Sum::Indivisible(total) };
        Ok(Self { problem, sum, seed: 0 })
    }

    /// Whether a number of the range may be used more than once; by default it may not. A list is always
    /// used as it is.
    ///
    /// ```
    /// use bachet_magic::{Budget, Completer};
    ///
    /// let puzzle = "_ 20 11 / 14 14 _ / 17 8 17".parse()?;
    /// let square = Completer::with_sum(&puzzle, 42)?.repeats(true).run(&Budget::unlimited()).found().unwrap();
    /// assert_eq!((square[(0, 0)], square[(1, 2)]), (11, 14));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn repeats(mut self, repeats: bool) -> Self {
        if !matches!(self.problem.supply, Supply::Listed(_)) {
            self.problem.supply = if repeats { Supply::Repeatedly } else { Supply::Once };
        }
        self
    }

    /// Chooses among the completions that [`run`](Self::run) might find; the default is 0. On a blank
    /// puzzle, that makes a random magic square, though not a uniformly random one.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The magic sum, if it was given or the equations of the lines determine it.
    pub fn sum(&self) -> Option<i64> {
        self.given_sum().or_else(|| self.settled().ok()?.1)
    }

    /// The puzzle, with every blank filled that the equations of the lines determine. No search is made.
    ///
    /// ```
    /// use bachet_magic::Completer;
    ///
    /// let forced = |text: &str| Completer::new(&text.parse().unwrap()).unwrap().forced();
    /// assert_eq!(forced("8 _ _ / _ _ _ / _ _ _")?.to_string(), "8 _ _\n_ 5 _\n_ _ 2");
    /// assert_eq!(forced("4 9 8 / _ _ _ / _ _ _").unwrap_err().to_string(), "row 1 cannot sum to 15");
    /// # Ok::<(), bachet_magic::Contradiction>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the equations, or the size of the unused numbers, show that there is no completion. A puzzle may
    /// have none for deeper reasons, which only [`run`](Self::run) finds.
    pub fn forced(&self) -> Result<Puzzle, Contradiction> {
        let (problem, _) = self.settled()?;
        Ok(Puzzle::filled(problem.order, problem.clues))
    }

    fn settled(&self) -> Result<(Problem, Option<i64>), Contradiction> {
        let mut problem = self.problem.clone();
        if let Sum::Indivisible(total) = self.sum {
            let (numerator, denominator) = (total.into(), problem.order as i64);
            return Err(Contradiction::Fraction { cell: None, numerator, denominator });
        }
        contradiction::settle(&mut problem, self.given_sum()).map(|sum| (problem, sum))
    }

    /// The sums that a completion might have.
    fn sums(&self) -> RangeInclusive<i64> {
        let none = RangeInclusive::new(1, 0);
        if let Some(sum) = self.given_sum() {
            return sum..=sum;
        }
        let problem = match self.settled() {
            Ok((_, Some(sum))) => return sum..=sum,
            Ok((problem, None)) => problem,
            Err(_) => return none,
        };
        let [least, greatest] =
            Equations::new(problem.order, &problem.clues, None).sums(&problem.entries);
        // The rows share the total of all the entries.
        let share = |greatest| {
            let entries = problem.extreme_numbers(greatest).into_iter().chain(problem.values());
            i128::from(entries.sum::<i64>().div_euclid(problem.order as i64))
        };
        let (least, greatest) = (least.max(share(false)), greatest.min(share(true)));
        if least <= greatest { least as i64..=greatest as i64 } else { none }
    }

    /// Finds one completion, or proves that there is none.
    pub fn run(&self, budget: &Budget) -> Outcome<Square> {
        let (sums, meter) = (self.sums(), &mut Meter::new(budget));
        let problem = Problem { sum: *sums.start(), ..self.problem.clone() };
        match sums.start() == sums.end() {
            true => turns::with_sum(&problem, self.seed, meter).into(),
            false => turns::with_any_sum(problem, sums, self.seed, meter).into(),
        }
    }

    /// Lists every completion, by the exhaustive search alone, and sum by sum if that is unknown. Rotations and
    /// reflections count as different, and the budget covers the whole list.
    pub fn solutions(&self, budget: &Budget) -> Completions {
        Completions {
            sweep: Some(Sweep::new(self.problem.clone(), self.sums())),
            meter: Meter::new(budget),
        }
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle::filled(self.problem.order, self.problem.clues.clone())
    }

    pub(crate) fn given_sum(&self) -> Option<i64> {
        (self.sum == Sum::Given).then_some(self.problem.sum)
    }

    /// The numbers for the blanks, ascending, if there is no choice of them.
    pub(crate) fn unused(&self) -> Option<Vec<i64>> {
        let least = self.problem.extreme_numbers(false);
        least.iter().eq(self.problem.extreme_numbers(true).iter().rev()).then_some(least)
    }

    /// Makes `value` a clue, and says whether it was among the numbers for the blanks.
    pub(crate) fn fix(&mut self, cell: Cell, value: i64) -> bool {
        self.problem.fix(cell.index(self.problem.order), value)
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
    /// ```
    /// use bachet_magic::{Budget, Outcome, Puzzle};
    ///
    /// let puzzle: Puzzle = "_ _ _ / _ 4 _ / _ _ _".parse()?;
    /// assert_eq!(puzzle.complete(&Budget::unlimited())?, Outcome::Impossible);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    sweep: Option<Sweep>,
    meter: Meter,
}

impl Completions {
    pub(crate) fn new(problem: Problem, budget: &Budget) -> Self {
        let sums = problem.sum..=problem.sum;
        Self { sweep: Some(Sweep::new(problem, sums)), meter: Meter::new(budget) }
    }
}

impl Iterator for Completions {
    type Item = Result<Square, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        self.sweep.as_mut()?.next(&mut self.meter).inspect_err(|_| self.sweep = None).transpose()
    }
}

impl FusedIterator for Completions {}
