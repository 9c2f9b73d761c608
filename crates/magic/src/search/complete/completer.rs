//! The builder that says which numbers may complete a puzzle, and runs the search.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use bachet_core::internal::{Meter, Sort};

use super::choice::Choice;
use super::completions::Completions;
use super::contradiction::Contradiction;
use super::problem::{Problem, Supply};
use super::terms::{Sum, Terms};
use crate::grid::square::reserve;
use crate::limits::check_magnitude;
use crate::turn::Turn;
use crate::{Budget, Cell, Error, Line, MAX_COMPLETION_ENTRY, Outcome, Puzzle, Square};

/// The greatest order that a [`Completer`] searches. Above it, the sums of the lines must determine every blank.
pub const MAX_COMPLETION_ORDER: usize = 32;

pub(super) const ANY_NUMBER: RangeInclusive<i64> = -MAX_COMPLETION_ENTRY..=MAX_COMPLETION_ENTRY;

/// Fills a [`Puzzle`]'s blanks so that it is magic.
///
/// | The numbers | The sum | Start with |
/// |---|---|---|
/// | 1 to n² | The normal one | [`new`](Self::new) |
/// | Any, and positive if they can be | Given | [`with_sum`](Self::with_sum) |
/// | Those of a range | Given | [`within`](Self::within) |
/// | Those of a range | Unknown | [`with_any_sum`](Self::with_any_sum) |
/// | A list | What the list makes it | [`with_numbers`](Self::with_numbers) |
///
/// No number is used twice, unless [`repeats`](Self::repeats) allows it or the list has it twice.
///
/// An exhaustive search, which proves that there is no completion, takes turns with a local search,
/// which finds completions of large squares. A step tries one number in one cell. Above
/// [`MAX_COMPLETION_ORDER`] there is no search: the equations of the lines are solved, which takes no steps.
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
#[derive(Clone, Debug)]
pub struct Completer {
    terms: Terms,
    seed: Option<u64>,
    /// How far [`run`](Self::run) has come, once it has been called.
    progress: Option<Box<Choice>>,
}

/// Completers are equal if they ask the same question, however far each has come with the answer.
impl PartialEq for Completer {
    fn eq(&self, other: &Self) -> bool {
        self.terms == other.terms && self.seed == other.seed
    }
}

impl Eq for Completer {}

impl Completer {
    fn of(problem: Problem, sum: Sum) -> Result<Self, Error> {
        let (order, max) = (problem.order, MAX_COMPLETION_ORDER);
        let terms = if order <= max {
            Terms::new(problem, sum)
        } else {
            Terms::without_search(problem, sum).ok_or(Error::Undetermined { order, max })?
        };
        Ok(Self { terms, seed: None, progress: None })
    }

    /// Completes `puzzle` to a normal magic square.
    ///
    /// # Errors
    ///
    /// If a clue is not in 1 to n², or the order is above [`MAX_COMPLETION_ORDER`] and the sums of the lines
    /// do not determine every blank.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        let order = puzzle.order();
        check_puzzle(puzzle, 1..=(order as i64).pow(2))?;
        let problem = Problem::normal(order, copy_of_clues(puzzle)?, searched_lines(order));
        Self::of(problem, Sum::Given)
    }

    /// Completes `puzzle` so that each line sums to `sum`. The numbers are positive, unless there is no
    /// completion with those.
    ///
    /// # Errors
    ///
    /// As for [`within`](Self::within).
    pub fn with_sum(puzzle: &Puzzle, sum: i64) -> Result<Self, Error> {
        Ok(Self::within(puzzle, sum, ANY_NUMBER)?.prefer_positive())
    }

    /// Completes `puzzle` with numbers from `entries`, so that each line sums to `sum`. The clues may
    /// lie outside that range.
    ///
    /// # Errors
    ///
    /// If the magnitude of a clue, the sum or a bound is above [`MAX_COMPLETION_ENTRY`], or the order is above
    /// [`MAX_COMPLETION_ORDER`] and the sums of the lines do not determine every blank.
    pub fn within(puzzle: &Puzzle, sum: i64, entries: RangeInclusive<i64>) -> Result<Self, Error> {
        Self::of(checked_problem(puzzle, sum, entries)?, Sum::Given)
    }

    /// Completes `puzzle` with numbers from `entries`, so that all lines have one sum, whichever that is. If
    /// the clues leave it open, the sums nearest to 0 are tried first.
    ///
    /// ```
    /// use bachet_magic::{Budget, Completer, MAX_COMPLETION_ENTRY};
    ///
    /// let puzzle = "_ 63 34 / 51 _ 29 / 46 17 _".parse()?;
    /// let mut completer = Completer::with_any_sum(&puzzle, 1..=MAX_COMPLETION_ENTRY)?;
    /// assert_eq!(completer.sum(), Some(120));
    /// assert_eq!(completer.run(&Budget::unlimited()).found().unwrap()[(1, 1)], 40);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`within`](Self::within).
    pub fn with_any_sum(puzzle: &Puzzle, entries: RangeInclusive<i64>) -> Result<Self, Error> {
        // The search replaces the sum 0 by each sum that it tries.
        Self::of(checked_problem(puzzle, 0, entries)?, Sum::Unknown)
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
        check_puzzle(puzzle, ANY_NUMBER)?;
        let order = puzzle.order();
        let for_blanks = numbers_for_blanks(puzzle, numbers)?;
        let all = puzzle.entries().iter().flatten().chain(&for_blanks);
        let total: i128 = all.copied().map(i128::from).sum();
        let least = for_blanks.first().copied().unwrap_or(0);
        let greatest = for_blanks.last().copied().unwrap_or(0);
        let clues = copy_of_clues(puzzle)?;
        let row_sum = (total / order as i128) as i64;
        let mut problem =
            Problem::new(order, clues, row_sum, least..=greatest, searched_lines(order));
        problem.supply = Supply::Listed(for_blanks);
        let sum = if total % order as i128 == 0 { Sum::Given } else { Sum::Indivisible(total) };
        Self::of(problem, sum)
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
        if !self.terms.problem.has_list() {
            self.terms.problem.supply = if repeats { Supply::Repeatedly } else { Supply::Once };
        }
        Self { progress: None, ..self }
    }

    /// Uses the range's numbers below 1 only if there is no completion without them. A list is always used
    /// as it is.
    ///
    /// ```
    /// use bachet_magic::{Budget, Completer};
    ///
    /// let puzzle = "1 2 9 / _ _ _ / _ _ _".parse()?;
    /// let mut completer = Completer::with_any_sum(&puzzle, -99..=99)?.prefer_positive();
    /// assert_eq!(completer.run(&Budget::unlimited()).found().unwrap()[(2, 0)], -1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn prefer_positive(mut self) -> Self {
        self.terms.prefers_positive = !self.terms.problem.has_list();
        Self { progress: None, ..self }
    }

    /// Chooses among the completions that [`run`](Self::run) might find. On a blank puzzle, that makes a
    /// random magic square, though not a uniformly random one.
    ///
    /// The searches are the same as without a seed. If they succeed before chance has played a part, up
    /// to 2¹⁸ more steps go to finding a completion that the seed decides.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), progress: None, ..self }
    }

    /// Finds one completion, or proves that there is none.
    ///
    /// If the budget stops it, the next call goes on from there, and the answer is the same however the
    /// work was sliced. Once the answer is known, every call gives it again. Setting an option starts
    /// the search afresh.
    ///
    /// It is stopped [at a limit](crate::Stopped::AtLimit) if the lines call for a magnitude above
    /// [`MAX_COMPLETION_ENTRY`], and nothing else rules that out.
    ///
    /// ```
    /// use bachet_magic::{Budget, Completer, Outcome, Puzzle, Stopped};
    ///
    /// let mut completer = Completer::new(&Puzzle::blank(8)?)?;
    /// let outcome = loop {
    ///     match completer.run(&Budget::steps(1_000)) {
    ///         // An event loop could breathe between these slices.
    ///         Outcome::Stopped(Stopped::OutOfBudget) => continue,
    ///         outcome => break outcome,
    ///     }
    /// };
    /// assert_eq!(outcome.found().unwrap().magic_sum(), Some(260));
    /// # Ok::<(), bachet_magic::Error>(())
    /// ```
    pub fn run(&mut self, budget: &Budget) -> Outcome<Square> {
        let terms = &self.terms;
        if let Some(answer) = terms.answer_by_algebra() {
            return answer.into();
        }
        let choice = self.progress.get_or_insert_with(|| Box::new(Choice::new(terms, self.seed)));
        Turn::unlimited(&mut Meter::new(budget), |turn| choice.run(terms, turn)).into()
    }

    /// Lists every completion, by the exhaustive search alone, and sum by sum if that is unknown. Rotations and
    /// reflections count as different. The budget covers the whole list, and [`Completions::resume`] renews it.
    pub fn solutions(&self, budget: &Budget) -> Completions {
        Completions::new(&self.terms, budget)
    }

    /// The magic sum, if it was given or the equations of the lines determine it.
    pub fn sum(&self) -> Option<i64> {
        self.terms.given_sum().or_else(|| match self.terms.completion_by_algebra() {
            Some(completion) => completion.ok()?.magic_sum()?.try_into().ok(),
            None => self.terms.settled().ok()?.sum,
        })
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
        match self.terms.completion_by_algebra() {
            Some(completion) => Ok(Puzzle::from(&completion?)),
            None => Ok(self.terms.settled()?.problem.puzzle()),
        }
    }

    pub(crate) const fn terms(&self) -> &Terms {
        &self.terms
    }
}

/// The problem of filling `puzzle` from a range, if all its numbers are within the limits.
fn checked_problem(
    puzzle: &Puzzle,
    sum: i64,
    entries: RangeInclusive<i64>,
) -> Result<Problem, Error> {
    check_puzzle(puzzle, ANY_NUMBER)?;
    [sum, *entries.start(), *entries.end()].into_iter().try_for_each(check_magnitude)?;
    let order = puzzle.order();
    Ok(Problem::new(order, copy_of_clues(puzzle)?, sum, entries, searched_lines(order)))
}

fn copy_of_clues(puzzle: &Puzzle) -> Result<Vec<Option<i64>>, Error> {
    let mut clues = reserve(puzzle.order())?;
    clues.extend_from_slice(puzzle.entries());
    Ok(clues)
}

/// The lines whose cells a search needs listed. There are none if the square is too large to search.
fn searched_lines(order: usize) -> impl Iterator<Item = Line> {
    Line::main(order).take(if order <= MAX_COMPLETION_ORDER { usize::MAX } else { 0 })
}

/// Refuses a puzzle that has a clue outside `accepted`.
fn check_puzzle(puzzle: &Puzzle, accepted: RangeInclusive<i64>) -> Result<(), Error> {
    let (min, max) = accepted.into_inner();
    match clues(puzzle).find(|&(_, clue)| clue < min || clue > max) {
        Some((cell, value)) => Err(Error::EntryOutOfRange { cell, value, min, max }),
        None => Ok(()),
    }
}

fn clues(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, i64)> {
    Cell::all(puzzle.order())
        .zip(puzzle.entries())
        .filter_map(|(cell, &entry)| Some((cell, entry?)))
}

/// One number for each blank, ascending. If the list has one for each cell, the clues are taken out of it.
fn numbers_for_blanks(
    puzzle: &Puzzle,
    numbers: impl IntoIterator<Item = i64>,
) -> Result<Vec<i64>, Error> {
    // A list may be endless, so only enough is read to show that it is too long.
    let most_read = 2 * puzzle.order().max(MAX_COMPLETION_ORDER).pow(2);
    let mut numbers = Vec::from_iter(numbers.into_iter().take(most_read));
    numbers.iter().copied().try_for_each(check_magnitude)?;
    numbers.arrange();
    let cells = puzzle.entries().len();
    if numbers.len() == cells {
        let mut is_clue = vec![false; cells];
        for (cell, value) in clues(puzzle) {
            // Equal numbers are taken from the left, so those that are taken come before the others.
            let first = numbers.partition_point(|&number| number < value);
            let end = numbers.partition_point(|&number| number <= value);
            let place = first + is_clue[first..end].partition_point(|&is_taken| is_taken);
            if place == end {
                return Err(Error::NotListed { cell, value });
            }
            is_clue[place] = true;
        }
        let mut is_clue = is_clue.into_iter();
        numbers.retain(|_| is_clue.next() == Some(false));
    } else if numbers.len() != cells - clues(puzzle).count() {
        return Err(Error::EntryCount {
            entries: numbers.len(),
            order: puzzle.order(),
            dimensions: 2,
        });
    }
    Ok(numbers)
}

impl Puzzle {
    /// Finds a normal magic square with these clues, or proves that there is none. A [`Completer`] has
    /// the options, says what a step is, and can go on after it was stopped.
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
