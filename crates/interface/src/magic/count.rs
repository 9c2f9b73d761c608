//! How many squares there are.

use alloc::vec::Vec;

use bachet::magic::{self, Counter, DudeneyGroup, Kind, Squares};
use bachet_core::Budget;
use serde::{Deserialize, Serialize};

use super::square::Square;
use crate::error::Error;
use crate::field::{Integer, Name};
use crate::job::{Job, Request};

/// A number of squares, of which those that differ by a rotation or a reflection count as one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Total {
    /// How many rows they have.
    pub order: usize,
    /// Which squares are counted.
    pub kind: Name<Kind>,
    /// The number.
    pub count: Integer,
    /// Whether it was looked up, and not counted.
    pub published: bool,
}

/// Counts the normal magic squares of an order.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Count {
    /// Up to 5.
    pub order: usize,
    /// Which squares to count. By default all.
    pub kind: Option<Name<Kind>>,
}

impl Request for Count {
    type Report = Total;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let (order, kind) = (self.order, self.kind.unwrap_or_default());
        let mut counter = Counter::new(order)?.kind(kind.0);
        let job = Job::new(move |budget| {
            Ok(Total { order, kind, count: counter.run(budget)?.into(), published: false })
        });
        Ok(job.on_threads())
    }
}

/// One square of a list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Listed {
    /// Its numbers.
    #[serde(flatten)]
    pub square: Square,
    /// Its group, at order 4.
    pub dudeney_group: Option<Name<DudeneyGroup>>,
}

impl From<&magic::Square> for Listed {
    fn from(square: &magic::Square) -> Self {
        Self { square: square.into(), dudeney_group: square.dudeney_group().map(Name) }
    }
}

/// Lists the squares that a count counts.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct List(pub Count);

impl Request for List {
    type Report = Vec<Listed>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let resume = |mut list: Squares, budget: &Budget| {
            list.resume(budget);
            list
        };
        let list =
            magic::list(self.0.order, self.0.kind.unwrap_or_default().0, &Budget::unlimited())?;
        Ok(Job::listing(list, resume, |square| (&square).into()))
    }
}

/// About how many squares there are of an order that is too large to count.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Estimate {
    /// How many rows they have.
    pub order: usize,
    /// The number.
    pub estimate: f64,
    /// How far off it is likely to be.
    pub standard_error: f64,
}

/// What a vector method would build.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Prediction {
    /// Whether it reaches every cell.
    pub filled: bool,
    /// Whether the rows and the columns have the magic sum.
    pub semimagic: bool,
    /// Whether the two diagonals have it too.
    pub magic: bool,
    /// Whether the broken diagonals have it too.
    pub panmagic: bool,
    /// The sums and differences of its moves, from which that follows.
    pub sumdiffs: [u64; 4],
}
