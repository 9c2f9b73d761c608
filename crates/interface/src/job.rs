//! Requests, and the work that they start.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use bachet_core::{Budget, Stopped};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Error;

/// A list is handed over in batches, which grow to this length. The first is short, so that it comes soon.
const LONGEST_BATCH: usize = 256;

/// Something that can be asked of the libraries.
pub trait Request: DeserializeOwned + 'static {
    /// What it is answered with.
    type Report: Serialize + 'static;

    /// Checks the request, and sets up the work without doing any.
    ///
    /// # Errors
    ///
    /// If the request makes no sense, or is past a limit.
    fn start(self) -> Result<Job<Self::Report>, Error>;
}

type Work<Report> = dyn FnMut(&Budget) -> Result<Report, Error> + Send;

/// Work that can be stopped, and goes on at the next call.
pub struct Job<Report> {
    work: Box<Work<Report>>,
    uses_threads: bool,
}

impl<Report: 'static> Job<Report> {
    /// The libraries' searches keep their state when they are stopped, so `work` is written as if it were the whole.
    pub(crate) fn new(work: impl FnMut(&Budget) -> Result<Report, Error> + Send + 'static) -> Self {
        Self { work: Box::new(work), uses_threads: false }
    }

    /// A job that is always short, and so needs no budget.
    pub(crate) fn quick(mut work: impl FnMut() -> Result<Report, Error> + Send + 'static) -> Self {
        Self::new(move |_| work())
    }

    pub(crate) fn on_threads(self) -> Self {
        Self { uses_threads: true, ..self }
    }

    /// Whether it works on the threads of the present rayon pool. Any other job keeps to the calling thread.
    pub const fn uses_threads(&self) -> bool {
        self.uses_threads
    }

    /// Works until there is a report. A job that lists gives its next batch at each call, and an empty one at
    /// the end. One that makes puzzles gives a new one each time.
    ///
    /// # Errors
    ///
    /// If the work fails or is stopped. After a [pause](Error::is_pause), the next call goes on.
    pub fn run(&mut self, budget: &Budget) -> Result<Report, Error> {
        (self.work)(budget)
    }
}

impl<Report: Serialize + 'static> Job<Report> {
    pub(crate) fn in_json(self) -> Job<String> {
        let Self { mut work, uses_threads } = self;
        let work = move |budget: &Budget| Ok(serde_json::to_string(&work(budget)?)?);
        Job { work: Box::new(work), uses_threads }
    }
}

impl<Item: 'static> Job<Vec<Item>> {
    /// A job that gives the `report` of each item of a `list`, which can `resume` under a new budget.
    pub(crate) fn listing<Found, List>(
        list: List,
        resume: fn(List, &Budget) -> List,
        mut report: impl FnMut(Found) -> Item + Send + 'static,
    ) -> Self
    where
        List: Iterator<Item = Result<Found, Stopped>> + Send + 'static,
    {
        let mut list = Some(list);
        let mut length = 1;
        Self::new(move |budget| {
            list = list.take().map(|list| resume(list, budget));
            let mut batch = Vec::new();
            for found in list.iter_mut().flatten().take(length) {
                match found {
                    Ok(found) => batch.push(report(found)),
                    Err(why) if batch.is_empty() => return Err(why.into()),
                    Err(_) => break,
                }
            }
            length = LONGEST_BATCH.min(2 * length);
            Ok(batch)
        })
    }
}

impl<Report> fmt::Debug for Job<Report> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").finish_non_exhaustive()
    }
}
