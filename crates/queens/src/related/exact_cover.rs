//! Exact cover, by Knuth's dancing links.
//!
//! A problem has *items*, and *options* that each hold some of them. A solution is a set of options
//! that holds each primary item exactly once and each secondary item at most once.
//!
//! ```
//! use bachet_queens::Budget;
//! use bachet_queens::exact_cover::ExactCover;
//!
//! // Items 0, 1 and 2 are primary; item 3 is secondary.
//! let mut problem = ExactCover::new(3, 1)?;
//! for option in [[0, 3], [1, 2], [0, 1], [2, 3]] {
//!     problem.add_option(option)?;
//! }
//! let solutions: Result<Vec<_>, _> = problem.solutions(&Budget::unlimited()).collect();
//! assert_eq!(solutions?, [[0, 1], [2, 3]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod links;

use alloc::vec::Vec;
use core::iter;

use smallvec::SmallVec;

use self::links::{Dance, Links};
use crate::board::size;
use crate::board::square::all_squares;
use crate::find::search;
use crate::{Budget, Error, Listing, Outcome, Ways};

/// The most items, and entries of options, that a problem may have in all.
pub const MAX_ENTRIES: usize = 1 << 23;

/// The largest board that [`ExactCover::queens`] states.
pub const MAX_QUEENS_SIZE: usize = 1_000;

/// An exact cover problem. Options are numbered from 0 as they are added.
///
/// The search always takes the primary item with the fewest options left. A step is one option
/// tried.
///
/// ```
/// use bachet_queens::Budget;
/// use bachet_queens::exact_cover::ExactCover;
///
/// let mut problem = ExactCover::new(3, 0)?;
/// for items in [vec![0, 1], vec![1, 2], vec![2]] {
///     problem.add_option(items)?;
/// }
/// assert_eq!(problem.run(&Budget::unlimited()).found(), Some(vec![0, 2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExactCover {
    links: Links,
}

impl ExactCover {
    /// A problem with no options yet. Items are numbered from 0, the primary ones first.
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_ENTRIES`] items.
    pub fn new(primary: usize, secondary: usize) -> Result<Self, Error> {
        has_room(primary.saturating_add(secondary))?;
        Ok(Self { links: Links::new(primary, secondary) })
    }

    /// A problem of primary items alone, whose options this crate has made.
    pub(crate) fn trusted(items: usize, options: impl Iterator<Item: AsRef<[usize]>>) -> Self {
        let mut links = Links::new(items, 0);
        options.for_each(|option| links.push_option(option.as_ref()));
        Self { links }
    }

    /// The n-queens problem. Option `file * size + rank` puts a queen on that square. The files and
    /// ranks are primary items, and the diagonals of two or more squares are secondary.
    ///
    /// ```
    /// use bachet_queens::Budget;
    /// use bachet_queens::exact_cover::ExactCover;
    ///
    /// let problem = ExactCover::queens(8)?;
    /// assert_eq!((problem.options(), problem.primary(), problem.secondary()), (64, 16, 26));
    /// assert_eq!(problem.ways().run(&Budget::unlimited()), Ok(92));
    /// # Ok::<(), bachet_queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `size` is over [`MAX_QUEENS_SIZE`].
    pub fn queens(size: usize) -> Result<Self, Error> {
        size::within(size, MAX_QUEENS_SIZE)?;
        let each_way = (2 * size).saturating_sub(3);
        let mut problem = Self::new(2 * size, 2 * each_way)?;
        for square in all_squares(size) {
            // The first and the last diagonal each way are lone corners.
            let diagonals = [square.rising(size), square.falling()].into_iter().enumerate();
            let long = diagonals.filter(|(_, diagonal)| (1..=each_way).contains(diagonal));
            let secondary = long.map(|(way, diagonal)| 2 * size + way * each_way + diagonal - 1);
            problem.add_option([square.file, size + square.rank].into_iter().chain(secondary))?;
        }
        Ok(problem)
    }

    /// Adds an option that holds `items`, and returns its number.
    ///
    /// # Errors
    ///
    /// If an item is unknown or repeated, if none is primary, or if the problem would grow past
    /// [`MAX_ENTRIES`]. The problem is then unchanged.
    pub fn add_option(&mut self, items: impl IntoIterator<Item = usize>) -> Result<usize, Error> {
        let known = self.primary() + self.secondary();
        // Among more entries than there are items, one is sure to be at fault.
        let mut items: SmallVec<[usize; 8]> = items.into_iter().take(known + 1).collect();
        items.sort_unstable();
        if let Some(&item) = items.last().filter(|&&item| item >= known) {
            return Err(Error::UnknownItem { item, items: known });
        }
        if let Some(&[item, _]) = items.array_windows().find(|[a, b]| a == b) {
            return Err(Error::RepeatedItem { item });
        }
        if items.first().is_none_or(|&item| item >= self.primary()) {
            return Err(Error::NoPrimaryItem);
        }
        has_room(self.links.entries() + items.len())?;
        self.links.push_option(&items);
        Ok(self.options() - 1)
    }

    /// How many primary items there are.
    pub fn primary(&self) -> usize {
        self.links.primary()
    }

    /// How many secondary items there are.
    pub fn secondary(&self) -> usize {
        self.links.items() - self.primary()
    }

    /// How many options there are.
    pub fn options(&self) -> usize {
        self.links.options()
    }

    /// Finds one solution, as its options in rising order, or proves that there is none.
    pub fn run(&self, budget: &Budget) -> Outcome<Vec<usize>> {
        search::first(self.clone().into_search(), budget)
    }

    /// Every solution, lazily, each as its options in rising order.
    pub fn solutions(&self, budget: &Budget) -> Listing<Vec<usize>> {
        Listing::new(self.clone().into_search(), budget)
    }

    /// The number of solutions.
    pub fn ways(&self) -> Ways {
        Ways::new(self.clone().into_dance().map(u128::from))
    }

    pub(crate) fn into_dance(self) -> Dance {
        Dance::new(self.links)
    }

    pub(crate) fn into_search(self) -> impl Iterator<Item = Option<Vec<usize>>> {
        let mut dance = self.into_dance();
        iter::from_fn(move || dance.next().map(|solved| solved.then(|| dance.options())))
    }
}

fn has_room(entries: usize) -> Result<(), Error> {
    if entries > MAX_ENTRIES { Err(Error::TooManyEntries { limit: MAX_ENTRIES }) } else { Ok(()) }
}
