//! A count that is shared out in shards, as on a cluster.

use alloc::string::String;
use core::fmt::{self, Display};

use bachet::queens::shard::Estimate;
use bachet_core::named_enum;
use serde::Serialize;

use crate::field::Name;

named_enum! {
    /// What a folder holds of one shard.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum ShardState {
        /// A record with every stripe counted.
        Finished = "finished",
        /// A record with some stripes left.
        Unfinished = "unfinished",
        /// A file that is no valid record.
        Damaged = "damaged",
        /// Nothing.
        Missing = "missing",
    }
}

/// How far one shard has come.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ShardProgress {
    /// The side of the board.
    pub size: usize,
    /// Its number, from 1.
    pub shard: u32,
    /// How many shards the count has.
    pub shards: u32,
    /// What is saved of it.
    pub state: Name<ShardState>,
    /// How many of its stripes are counted.
    pub done: u64,
    /// How many it has.
    pub stripes: u64,
}

impl Display for ShardProgress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shard, shards, state: Name(state), done, stripes, .. } = self;
        write!(f, "shard {shard}/{shards}: {state}, {done} of {stripes} stripes")
    }
}

/// The shards that are still to be run.
#[derive(Clone, Debug, Serialize)]
pub struct MissingShards {
    /// Their numbers, such as `1-3,7`.
    pub missing: String,
}

/// What stands in the place of a total while shards are missing.
#[derive(Clone, Debug, Serialize)]
pub struct NoTotal {
    /// Always null.
    pub count: (),
    /// Their numbers, such as `1-3,7`.
    pub missing: String,
}

/// About how long a count would take.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct CoreHours {
    /// The side of the board.
    pub size: usize,
    /// The hours that one core would need.
    pub core_hours: f64,
    /// The standard error of that.
    pub standard_error: f64,
    /// How many units of the work were timed.
    pub samples: u64,
}

impl CoreHours {
    /// The `estimate` for a board of this `size`.
    pub fn new(size: usize, estimate: Estimate) -> Self {
        const SECONDS_AN_HOUR: f64 = 3600.0;

        Self {
            size,
            core_hours: estimate.core_time.as_secs_f64() / SECONDS_AN_HOUR,
            standard_error: estimate.standard_error.as_secs_f64() / SECONDS_AN_HOUR,
            samples: estimate.samples,
        }
    }
}

impl Display for CoreHours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { core_hours, standard_error, samples, .. } = self;
        // There are enough decimal places to show three significant figures.
        let places = (2.0 - core_hours.max(1e-9).log10().floor()).max(0.0) as usize;
        write!(
            f,
            "{core_hours:.places$} core-hours (standard error {standard_error:.places$}, from {samples} units)"
        )
    }
}
