//! Solutions, and which clues they need.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use bachet::sudoku_subsets::{self as sudoku, Counter, Minimiser, Solution, Solutions, Solver};
use bachet_core::Budget;
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::text::GridText;
use crate::error::Error;
use crate::field::Integer;
use crate::job::{Job, Request};
use crate::play::Mistake;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Exactly one.
    Unique,
    /// None.
    None,
    /// More than one.
    Multiple,
    /// The search was stopped.
    Unknown,
}

impl Status {
    /// The status that made a call fail which needs exactly one solution.
    pub const fn of_failure(error: &sudoku::Error) -> Self {
        match error {
            sudoku::Error::Stopped(_) => Self::Unknown,
            sudoku::Error::NoSolution => Self::None,
            _ => Self::Multiple,
        }
    }

    /// It, in a word.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::None => "none",
            Self::Multiple => "multiple",
            Self::Unknown => "unknown",
        }
    }
}

/// The solution of a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Answer {
    /// How many solutions there are.
    pub status: Status,
    /// The solution, if there is exactly one.
    pub solution: Option<String>,
    /// The same. No reader takes a `solution` for a puzzle, so another command needs this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub grid: Option<String>,
}

impl Answer {
    /// The answer of a puzzle that has this one solution.
    pub fn unique(solved: impl Display) -> Self {
        let text = solved.to_string();
        Self { status: Status::Unique, solution: Some(text.clone()), grid: Some(text) }
    }

    /// The answer of any other.
    pub const fn without(status: Status) -> Self {
        Self { status, solution: None, grid: None }
    }
}

/// Solves a puzzle, and proves that there is no other solution.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Solve {
    /// The puzzle.
    pub puzzle: GridText,
}

impl Request for Solve {
    type Report = Answer;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let mut solver = Solver::new(&self.puzzle.0);
        Ok(Job::new(move |budget| {
            Ok(match solver.run(budget)? {
                Solution::Unique(solved) => Answer::unique(solved),
                Solution::None => Answer::without(Status::None),
                Solution::Multiple => Answer::without(Status::Multiple),
            })
        }))
    }
}

/// A number of solutions.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Total {
    /// How many were found, unless the search was stopped.
    pub count: Option<Integer>,
    /// Whether those are all. Otherwise the limit was met.
    pub exact: bool,
}

/// Counts the solutions of a puzzle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Count {
    /// The puzzle.
    pub puzzle: GridText,
    /// The count stops at so many, which is a million by default.
    pub limit: Option<u64>,
}

impl Count {
    /// The `limit`, if none is given.
    pub const DEFAULT_LIMIT: u64 = 1_000_000;
}

impl Request for Count {
    type Report = Total;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let limit = self.limit.unwrap_or(Self::DEFAULT_LIMIT).into();
        let mut counter = Counter::new(&self.puzzle.0).limit(limit);
        Ok(Job::new(move |budget| {
            let count = counter.run(budget)?;
            Ok(Total { count: Some(count.into()), exact: count < limit })
        }))
    }
}

/// Lists the solutions of a puzzle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct List {
    /// The puzzle.
    pub puzzle: GridText,
}

impl Request for List {
    type Report = Vec<Grid>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let resume = |mut list: Solutions, budget: &Budget| {
            list.resume(budget);
            list
        };
        let list = self.puzzle.0.solutions(&Budget::unlimited());
        Ok(Job::listing(list, resume, |solved| Grid::of(&solved)))
    }
}

/// Whether a puzzle needs every one of its clues.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Minimality {
    /// How many solutions it has.
    pub status: Status,
    /// The verdict, if it has exactly one.
    pub minimal: Option<bool>,
}

/// Tests whether a puzzle needs every one of its clues.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct TestMinimal {
    /// The puzzle, which must have exactly one solution.
    pub puzzle: GridText,
}

impl Request for TestMinimal {
    type Report = Minimality;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let mut minimiser = Minimiser::new(&self.puzzle.0);
        Ok(Job::new(move |budget| {
            Ok(Minimality { status: Status::Unique, minimal: Some(minimiser.is_minimal(budget)?) })
        }))
    }
}

/// A puzzle without the clues that it can spare.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Minimised {
    /// How many solutions it has.
    pub status: Status,
    /// What is left of it, if it has exactly one.
    pub puzzle: Option<String>,
}

/// Takes away the clues that a puzzle can do without.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Minimise {
    /// The puzzle, which must have exactly one solution.
    pub puzzle: GridText,
}

impl Request for Minimise {
    type Report = Minimised;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let mut minimiser = Minimiser::new(&self.puzzle.0);
        Ok(Job::new(move |budget| {
            Ok(Minimised {
                status: Status::Unique,
                puzzle: Some(minimiser.run(budget)?.to_string()),
            })
        }))
    }
}

/// A saved game, held against its solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Checked {
    /// How many solutions its givens have.
    pub status: Status,
    /// The player's mistakes, if they have exactly one.
    pub mistakes: Option<Vec<Mistake>>,
}

/// The rearrangements that give a grid itself back.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Automorphisms {
    /// How many there are.
    pub count: usize,
}
