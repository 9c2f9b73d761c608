//! A cache of lists of words, under a limit of memory.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::Stopped;

use super::simd::{MAX_LANES, Simd};
use super::words::reserve_within;

/// Where a list lies in the cache, until the next one is inserted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    start: u32,
    len: u32,
}

/// A list of `len` words, followed by enough others that a whole vector can be read at any of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct List<'a> {
    pub(super) padded: &'a [u64],
    pub(super) len: usize,
}

impl<'a> List<'a> {
    pub(super) fn words(self) -> &'a [u64] {
        &self.padded[..self.len]
    }

    /// A vector of the words from `at` on, and which of its lanes belong to the list.
    #[inline(always)]
    pub(super) fn lanes<S: Simd>(self, simd: S, at: usize) -> (S::Vector, u8) {
        (simd.load(&self.padded[at..]), S::ALL_LANES >> S::LANES.saturating_sub(self.len - at))
    }
}

const PADDING: usize = MAX_LANES;

const ABSENT: Span = Span { start: u32::MAX, len: 0 };

/// Where a list is filed: in one `slot` of a `bucket` that has `slots` of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    pub(super) bucket: usize,
    pub(super) slot: usize,
    pub(super) slots: usize,
}

/// Keeps lists, and forgets them all when it is full.
#[derive(Debug)]
pub(super) struct ListCache {
    /// A bucket is empty until it is first used.
    buckets: Vec<Vec<Span>>,
    spans: usize,
    /// The lists, and then [`PADDING`] words of padding.
    words: Vec<u64>,
    limit: usize,
}

impl ListCache {
    /// Holds `limit` words, or one list if that is more.
    pub(super) fn new(buckets: usize, limit: usize) -> Self {
        Self { buckets: vec![Vec::new(); buckets], spans: 0, words: vec![0; PADDING], limit }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill(Vec::new());
        self.spans = 0;
        self.words.truncate(PADDING);
    }

    #[inline(always)]
    pub(super) fn find(&self, key: Key) -> Option<Span> {
        self.buckets[key.bucket].get(key.slot).copied().filter(|span| span.start != ABSENT.start)
    }

    #[inline(always)]
    pub(super) fn list(&self, span: Span) -> List<'_> {
        List { padded: &self.words[span.start as usize..], len: span.len as usize }
    }

    pub(super) fn insert(&mut self, key: Key, list: &[u64]) -> Result<Span, Stopped> {
        if self.words.len() + self.spans + list.len() > self.limit {
            self.clear();
        }
        let bucket = &mut self.buckets[key.bucket];
        if bucket.is_empty() {
            reserve_within(bucket, key.slots, key.slots)?;
            bucket.resize(key.slots, ABSENT);
            self.spans += key.slots;
        }

        let start = self.words.len() - PADDING;
        reserve_within(&mut self.words, start + list.len() + PADDING, self.limit)?;
        self.words.truncate(start);
        self.words.extend(list);
        self.words.extend([0; PADDING]);
        bucket[key.slot] = Span { start: start as u32, len: list.len() as u32 };
        Ok(bucket[key.slot])
    }
}
