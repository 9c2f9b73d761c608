//! Counting solutions.

use bachet::queens::{Counter, Kind, Piece, Ways, costas, no_three, peaceable};
use serde::{Deserialize, Serialize};

use super::find::Complete;
use crate::error::Error;
use crate::field::{Integer, Name};
use crate::job::{Job, Request};

/// A number of solutions.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Total {
    /// The side of the board.
    pub size: usize,
    /// The number.
    pub count: Integer,
}

/// A number of ways to place pieces of which none attacks another.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PieceTotal {
    /// The side of the board.
    pub size: usize,
    /// The kind of piece.
    pub piece: Name<Piece>,
    /// How many are placed.
    pub pieces: usize,
    /// The number of ways.
    pub count: Integer,
}

/// What is counted.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    /// N queens of which none attacks another.
    #[default]
    Queens,
    /// Costas arrays.
    Costas,
    /// Boards of 2N dots with no three on a line.
    NoThree,
    /// The largest two equal armies of queens at peace.
    Peaceable,
}

/// Counts the solutions of a problem.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Count {
    /// The side of the board.
    pub size: usize,
    /// By default n queens.
    pub problem: Option<Problem>,
    /// Whether to count each family under rotation and reflection as one.
    pub fundamental: Option<bool>,
}

impl Request for Count {
    type Report = Total;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let (size, is_fundamental) = (self.size, self.fundamental == Some(true));
        let ways = match self.problem.unwrap_or_default() {
            Problem::Queens => {
                let counter = Counter::new(size)?;
                let mut counter =
                    if is_fundamental { counter.kind(Kind::Fundamental) } else { counter };
                let job =
                    Job::new(move |budget| Ok(Total { size, count: counter.run(budget)?.into() }));
                return Ok(job.on_threads());
            }
            Problem::Costas => costas::Search::new(size)?.fundamental(is_fundamental).ways(),
            Problem::NoThree => no_three::Search::new(size)?.fundamental(is_fundamental).ways()?,
            Problem::Peaceable => peaceable::Search::new(size)?.fundamental(is_fundamental).ways(),
        };
        Ok(total(size, ways))
    }
}

/// Counts the completions of a board.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct CountCompletions(pub Complete);

impl Request for CountCompletions {
    type Report = Total;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(total(self.0.size, self.0.search()?.ways()))
    }
}

fn total(size: usize, mut ways: Ways) -> Job<Total> {
    Job::new(move |budget| Ok(Total { size, count: ways.run(budget)?.into() })).on_threads()
}
