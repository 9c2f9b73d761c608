//! What can be wrong with shards and their records.

use alloc::string::String;
use alloc::vec::Vec;

use super::{MAX_SHARDS, Record};

/// A shard that does not exist, or records that do not make up a count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board is past [`MAX_COUNT_SIZE`](crate::MAX_COUNT_SIZE).
    #[error("a board of size {size} is too large to count; the limit is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// The size that was asked for.
        size: usize,
        /// The largest size accepted.
        limit: usize,
    },
    /// The number of shards is 0 or past [`MAX_SHARDS`].
    #[error("a count cannot have {shards} shards; it may have 1 to {MAX_SHARDS}")]
    #[non_exhaustive]
    ShardCount {
        /// The number that was asked for.
        shards: u32,
    },
    /// The index is not below the number of shards.
    #[error("there is no shard {} of {shards}", u64::from(*index) + 1)]
    #[non_exhaustive]
    NoSuchShard {
        /// The index that was asked for, from 0.
        index: u32,
        /// The number of shards.
        shards: u32,
    },
    /// There was nothing to merge.
    #[error("there are no shard records to merge")]
    NoRecords,
    /// Two records belong to different counts.
    #[error(
        "cannot mix size {} in {} shards with size {} in {} shards",
        first.size(), first.shards(), other.size(), other.shards()
    )]
    #[non_exhaustive]
    Mixed {
        /// The first record.
        first: Record,
        /// One that does not go with it.
        other: Record,
    },
    /// Two finished records of one shard have different results.
    #[error("two records of shard {} disagree", u64::from(*index) + 1)]
    #[non_exhaustive]
    Conflict {
        /// The shard, from 0.
        index: u32,
    },
    /// Some shards have no finished record.
    #[error("{} of the shards are missing or unfinished", missing.len())]
    #[non_exhaustive]
    Incomplete {
        /// Those shards, from 0 and in order.
        missing: Vec<u32>,
    },
    /// The results do not add up to a whole number of solutions, so one of them is wrong.
    #[error("the shards do not add up to a whole number of solutions; one was computed wrongly")]
    Inconsistent,
    /// The system refused even the few lists that cannot be cut.
    #[error("there is not enough memory to time this count")]
    OutOfMemory,
}

/// Text that is not a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The checksum is missing or wrong: the text was cut short or altered.
    #[error("the record was cut short or altered: its checksum is missing or wrong")]
    Damaged,
    /// The record is whole, but in a format or of a split that this release does not know.
    #[error("line {line}: {found:?} is from another release; this one reads {expected:?}")]
    #[non_exhaustive]
    Unsupported {
        /// The line, from 1.
        line: usize,
        /// What it says.
        found: String,
        /// What this release writes there.
        expected: &'static str,
    },
    /// The checksum holds, but a line is not what the format allows.
    #[error("line {line}: expected {expected}")]
    #[non_exhaustive]
    Invalid {
        /// The line, from 1.
        line: usize,
        /// What would be accepted.
        expected: &'static str,
    },
}
