//! Running a search under a budget.
//!
//! Every search in this crate is an iterator that does one bounded step of work for each item, and
//! yields what that step found: an `Option` of a witness, or a number of ways. So searches know
//! nothing of budgets, keep their place when stopped, and combine as iterators do.

use alloc::boxed::Box;
use core::fmt;
use core::iter::FusedIterator;

use bachet_core::internal::Meter;

use crate::{Budget, Outcome, Stopped};

pub(crate) type Steps<T> = Box<dyn Iterator<Item = T> + Send + Sync>;

/// On the largest boards of the related problems a step takes up to a tenth of a millisecond.
const STEPS_BETWEEN_CHECKS: u64 = 16;

pub(crate) fn meter(budget: &Budget) -> Meter {
    Meter::new(budget).checking_every(STEPS_BETWEEN_CHECKS)
}

pub(crate) fn next_found<T>(
    search: &mut impl Iterator<Item = Option<T>>,
    meter: &mut Meter,
) -> Result<Option<T>, Stopped> {
    loop {
        meter.tick()?;
        match search.next() {
            Some(None) => {}
            ended_or_found => return Ok(ended_or_found.flatten()),
        }
    }
}

/// The first witness of a search that ends only when it has looked everywhere.
pub(crate) fn first<T>(mut search: impl Iterator<Item = Option<T>>, budget: &Budget) -> Outcome<T> {
    next_found(&mut search, &mut meter(budget)).into()
}

/// A lazy iterator under a [`Budget`], which covers the whole list.
///
/// If the search is stopped, the last item is that `Err`, so a short list cannot pass for a whole
/// one.
///
/// ```
/// use bachet_queens::{Budget, Stopped};
///
/// let list = bachet_queens::solutions(8)?.within(&Budget::steps(500));
/// assert_eq!(list.collect::<Result<Vec<_>, _>>(), Err(Stopped::OutOfBudget));
/// # Ok::<(), bachet_queens::Error>(())
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Listing<T> {
    search: Option<Box<Run<T>>>,
    meter: Meter,
}

/// Takes one step or more, and counts them off an allowance. It yields as a search's `next` does.
type Run<T> = dyn FnMut(&mut u64) -> Option<Option<T>> + Send + Sync;

/// The most steps of a run, so that the meter is heard in time.
const LONGEST_RUN: u64 = 1 << 12;

impl<T> Listing<T> {
    pub(crate) fn new(
        mut search: impl Iterator<Item = Option<T>> + Send + Sync + 'static,
        budget: &Budget,
    ) -> Self {
        let one_step = move |steps: &mut u64| {
            *steps -= 1;
            search.next()
        };
        Self::in_runs(one_step, budget)
    }

    /// For a search whose steps are too quick to be handed out one by one.
    pub(crate) fn in_runs(
        run: impl FnMut(&mut u64) -> Option<Option<T>> + Send + Sync + 'static,
        budget: &Budget,
    ) -> Self {
        Self { search: Some(Box::new(run)), meter: meter(budget) }
    }

    fn find_next(&mut self) -> Result<Option<T>, Stopped> {
        let Some(run) = &mut self.search else { return Ok(None) };
        loop {
            // The first step is paid for in advance, so that a spent meter stops the search.
            let allowed = self.meter.remaining().map_or(LONGEST_RUN, |left| left.min(LONGEST_RUN));
            self.meter.tick()?;
            let mut left = allowed;
            let found = run(&mut left);
            // This can only fail by cancellation, which the next tick reports with nothing lost.
            let _ = self.meter.spend(allowed - left - 1);
            if !matches!(found, Some(None)) {
                return Ok(found.flatten());
            }
        }
    }
}

impl<T> Iterator for Listing<T> {
    type Item = Result<T, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.find_next().transpose();
        if !matches!(item, Some(Ok(_))) {
            self.search = None;
        }
        item
    }
}

impl<T> FusedIterator for Listing<T> {}

impl<T> fmt::Debug for Listing<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Listing").field("steps", &self.meter.spent()).finish_non_exhaustive()
    }
}

/// A count of the ways to do something, ready to run at once or a slice at a time.
///
/// ```
/// use bachet_queens::{Budget, Completion};
///
/// let mut ways = Completion::new(13)?.queens(["a1".parse()?])?.ways();
/// let total = loop {
///     if let Ok(total) = ways.run(&Budget::steps(10)) {
///         break total;
///     }
///     // An event loop can draw a frame here.
/// };
/// assert_eq!(total, 2_760);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "nothing is counted until `run` is called"]
pub struct Ways {
    search: Option<Steps<u128>>,
    total: u128,
}

impl Ways {
    pub(crate) fn new(search: impl Iterator<Item = u128> + Send + Sync + 'static) -> Self {
        Self { search: Some(Box::new(search)), total: 0 }
    }

    /// Counts, on the calling thread. The method that made this value says what a step is.
    ///
    /// # Errors
    ///
    /// If the budget ends first. The work done is kept, and the next call goes on from there.
    pub fn run(&mut self, budget: &Budget) -> Result<u128, Stopped> {
        let mut meter = meter(budget);
        while let Some(search) = &mut self.search {
            meter.tick()?;
            match search.next() {
                Some(ways) => self.total += ways,
                None => self.search = None,
            }
        }
        Ok(self.total)
    }
}

impl fmt::Debug for Ways {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ways").field("finished", &self.search.is_none()).finish_non_exhaustive()
    }
}
