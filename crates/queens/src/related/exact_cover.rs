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

use alloc::collections::TryReserveError;
use alloc::vec::Vec;

use bachet_core::internal::Sort;
use smallvec::SmallVec;

pub(crate) use self::links::Dance;
use self::links::Links;
use crate::board::size;
use crate::board::square::all_squares;
use crate::find::paused::Paused;
use crate::find::search;
use crate::{Budget, Error, Listing, Outcome, Stopped, Ways};

/// The most items, and entries of options, that a problem may have in all.
pub const MAX_ENTRIES: usize = 1 << 23;

/// The largest board that [`ExactCover::queens`] states.
pub const MAX_QUEENS_SIZE: usize = 1_000;

/// An exact cover problem. Options are numbered from 0 as they are added.
///
/// The search always takes the primary item with the fewest options left. A step is one option
/// tried. A search works on a copy of the problem, and is stopped at once if that does not fit in memory.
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
    paused: Paused<Dance>,
}

impl ExactCover {
    /// A problem with no options yet. Items are numbered from 0, the primary ones first.
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_ENTRIES`] items, or than fit in memory.
    pub fn new(primary: usize, secondary: usize) -> Result<Self, Error> {
        has_room(primary.saturating_add(secondary))?;
        let links = Links::new(primary, secondary).map_err(|_| Error::NoRoomForEntries)?;
        Ok(Self { links, paused: Paused::NONE })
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
    /// If `size` is over [`MAX_QUEENS_SIZE`], or the problem does not fit in memory.
    pub fn queens(size: usize) -> Result<Self, Error> {
        size::within(size, MAX_QUEENS_SIZE)?;
        // Each way, the first and the last diagonal are lone corners, which need no item.
        let long_diagonals = (2 * size).saturating_sub(3);
        let first_rank_item = size;
        let first_rising_item = 2 * size;
        let first_falling_item = first_rising_item + long_diagonals;
        let mut problem = Self::new(2 * size, 2 * long_diagonals)?;
        for square in all_squares(size) {
            let item = |first_item: usize, diagonal: usize| {
                (1..=long_diagonals).contains(&diagonal).then(|| first_item + diagonal - 1)
            };
            let primary = [square.file, first_rank_item + square.rank];
            let rising = item(first_rising_item, square.rising(size));
            let falling = item(first_falling_item, square.falling());
            problem.add_option(primary.into_iter().chain(rising).chain(falling))?;
        }
        Ok(problem)
    }

    /// Adds an option that holds `items`, and returns its number.
    ///
    /// # Errors
    ///
    /// If an item is unknown or repeated, if none is primary, or if the problem would grow past
    /// [`MAX_ENTRIES`] or past the memory that there is. The problem is then unchanged.
    pub fn add_option(&mut self, items: impl IntoIterator<Item = usize>) -> Result<usize, Error> {
        let known = self.primary() + self.secondary();
        // The iterator may be endless. Once it has given more entries than the problem has items, one of
        // them is sure to be unknown or repeated.
        let mut items: SmallVec<[usize; 8]> = items.into_iter().take(known + 1).collect();
        items.arrange();
        if let Some(&item) = items.last()
            && item >= known
        {
            return Err(Error::UnknownItem { item, items: known });
        }
        if let Some(&[item, _]) = items.array_windows().find(|[item, next]| item == next) {
            return Err(Error::RepeatedItem { item });
        }
        if items.first().is_none_or(|&item| item >= self.primary()) {
            return Err(Error::NoPrimaryItem);
        }
        has_room(self.links.entries() + items.len())?;
        self.links.push_option(&items).map_err(|_| Error::NoRoomForEntries)?;
        self.paused = Paused::NONE;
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
    ///
    /// If the search is stopped, the next call [goes on from there](crate#slices), unless an option has
    /// been added since.
    pub fn run(&mut self, budget: &Budget) -> Outcome<Vec<usize>> {
        let begin = || dance_on(&self.links).map_err(|_| Stopped::OutOfMemory);
        self.paused.first(search::meter(budget), begin, Dance::step)
    }

    /// Every solution, lazily, each as its options in rising order.
    pub fn solutions(&self, budget: &Budget) -> Listing<Vec<usize>> {
        match dance_on(&self.links) {
            Ok(dance) => Listing::new(dance.solutions(), budget),
            Err(_) => Listing::out_of_memory(),
        }
    }

    /// The number of solutions.
    pub fn ways(&self) -> Ways {
        match dance_on(&self.links) {
            Ok(dance) => Ways::new(dance.map(u128::from)),
            Err(_) => Ways::out_of_memory(),
        }
    }
}

/// A search that works on a copy of `links`.
fn dance_on(links: &Links) -> Result<Dance, TryReserveError> {
    Dance::new(links.try_clone()?)
}

/// The search of a problem of primary items alone, whose options this crate has made.
pub(crate) fn trusted_dance(
    items: usize,
    mut options: impl Iterator<Item: AsRef<[usize]>>,
) -> Result<Dance, TryReserveError> {
    let mut links = Links::new(items, 0)?;
    options.try_for_each(|option| links.push_option(option.as_ref()))?;
    Dance::new(links)
}

fn has_room(entries: usize) -> Result<(), Error> {
    if entries > MAX_ENTRIES { Err(Error::TooManyEntries { limit: MAX_ENTRIES }) } else { Ok(()) }
}
