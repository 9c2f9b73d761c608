//! What a folder holds of a whole count, at a cost that follows its files and not its shards.

use std::fmt::{self, Display};
use std::ops::Range;
use std::path::Path;

use bachet::queens::shard::Record;

use super::folder::{Folder, Found, check_one_count};
use crate::failure::Failure;

/// The longest `--array` that Slurm takes, in bytes.
const MAX_ARRAY_BYTES: usize = 4096;

pub(super) struct Survey {
    pub(super) size: usize,
    pub(super) shards: u32,
    /// The shards that have a file, in order.
    pub(super) found: Vec<Found>,
}

impl Survey {
    pub(super) fn of(dir: &Path) -> Result<Self, Failure> {
        let folder = Folder::new(dir);
        let named = folder.shards()?;
        let Some(&first) = named.first() else {
            return Err(Failure::retry(format!("{} has no shard records yet", dir.display())));
        };
        check_one_count(first, &named, dir)?;
        let found = named.into_iter().map(|shard| folder.find(shard)).collect::<Result<_, _>>()?;
        Ok(Self { size: first.size(), shards: first.shards(), found })
    }

    pub(super) fn finished(&self) -> impl Iterator<Item = Record> {
        self.found.iter().filter(|found| found.is_finished()).map(|found| found.record)
    }

    /// The shards still to run.
    pub(super) fn unfinished(&self) -> Array {
        let mut next = 0;
        let gaps = self
            .finished()
            .map(|record| record.index())
            .chain([self.shards])
            .map(|index| std::mem::replace(&mut next, index + 1)..index);
        Array(gaps.filter(|gap| !gap.is_empty()).collect())
    }
}

/// Runs of shards, counted from 0 and shown from 1, like `2,5-7`.
#[derive(Clone)]
pub(super) struct Array(Vec<Range<u32>>);

impl Array {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(ExactSizeIterator::len).sum()
    }

    /// These shards, and as few others between them as make the text short enough for Slurm.
    pub(super) fn for_slurm(&self) -> Self {
        // Each entry is the run before a gap; the narrowest gaps come first.
        let mut gaps: Vec<usize> = (0..self.0.len().saturating_sub(1)).collect();
        gaps.sort_by_key(|&run| self.0[run + 1].start - self.0[run].end);
        let closing = |count: usize| {
            let mut open = gaps[count..].to_vec();
            open.sort_unstable();
            let firsts = [0].into_iter().chain(open.iter().map(|run| run + 1));
            let lasts = open.iter().copied().chain(self.0.len().checked_sub(1));
            Self(
                firsts
                    .zip(lasts)
                    .map(|(first, last)| self.0[first].start..self.0[last].end)
                    .collect(),
            )
        };
        let counts: Vec<usize> = (0..gaps.len()).collect();
        closing(counts.partition_point(|&count| closing(count).to_string().len() > MAX_ARRAY_BYTES))
    }
}

impl Display for Array {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, run) in self.0.iter().enumerate() {
            write!(f, "{}{}", if at > 0 { "," } else { "" }, run.start + 1)?;
            if run.len() > 1 {
                write!(f, "-{}", run.end)?;
            }
        }
        Ok(())
    }
}
