//! Completing a square.

use alloc::vec::Vec;

use bachet::magic::{Assignment, Completer, Completions, Number};
use bachet_core::Budget;
use serde::Deserialize;

use super::square::Square;
use crate::error::Error;
use crate::field::Text;
use crate::job::{Job, Request};

/// Completes a square, if that can be done. Unless the request or the clues call for others, the numbers are 1 to N².
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Complete {
    /// A square with blanks or letters among its numbers.
    pub puzzle: Text<Assignment>,
    /// The sum of each line. Any distinct numbers may then be used.
    pub sum: Option<Text<Number>>,
    /// The first of a series of N² numbers to use.
    pub start: Option<Text<Number>>,
    /// How far apart those are.
    pub step: Option<Text<Number>>,
    /// Chooses among the completions at random.
    pub seed: Option<u64>,
}

impl Complete {
    fn task(self) -> Result<(Assignment, Completer), Error> {
        let Text(mut assignment) = self.puzzle;
        let [sum, start, step] =
            [self.sum, self.start, self.step].map(|term| term.map(|Text(number)| number));
        assignment.sum = sum.or(assignment.sum);
        assignment.start = start.or(assignment.start);
        assignment.step = step.or(assignment.step);
        assignment.refine([sum, start, step].into_iter().flatten())?;
        let completer = self.seed.into_iter().fold(assignment.completer()?, Completer::seed);
        Ok((assignment, completer))
    }
}

impl Request for Complete {
    type Report = Option<Square>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let (assignment, mut completer) = self.task()?;
        Ok(Job::new(move |budget| {
            let found = completer.run(budget).into_result()?;
            Ok(found.map(|units| (&assignment.answer(units)).into()))
        }))
    }
}

/// Lists the completions of a square.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct ListCompletions(pub Complete);

impl Request for ListCompletions {
    type Report = Vec<Square>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let (assignment, completer) = self.0.task()?;
        let resume = |mut list: Completions, budget: &Budget| {
            list.resume(budget);
            list
        };
        let list = completer.solutions(&Budget::unlimited());
        Ok(Job::listing(list, resume, move |units| (&assignment.answer(units)).into()))
    }
}
