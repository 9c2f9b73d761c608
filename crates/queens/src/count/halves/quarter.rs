//! The placements on a quarter of the board, each list built from those with one queen fewer.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::Stopped;

use super::cache::{Key, List, ListCache, Span};
use super::signature;
use super::simd::{MAX_LANES, Simd};
use super::unit::{Pattern, members};
use super::words::{Buffer, STRIDE};

/// The words at the start of a list that are fetched ahead. The processor follows on by itself.
const MOST_PREFETCHED: usize = 128;

/// Placements on the north-east quarter; the other quarters are its reflections. Each is a
/// signature together with its private diagonals, which never leave the quarter.
#[derive(Debug)]
pub(super) struct Quarters {
    size: u32,
    /// For each pattern, its place among those with as many lines, and their number.
    slots: Vec<(u16, u16)>,
    cache: ListCache,
    /// The lists under construction, one after the other.
    drafts: Buffer,
    drafted: usize,
}

impl Quarters {
    /// Keeps about `limit` words at hand.
    pub(super) fn new(size: usize, limit: usize) -> Self {
        let patterns = 1 << (size / 2);
        let mut slots = vec![(0, 0); patterns];
        let mut with_lines = [0; Pattern::BITS as usize];
        for (pattern, (slot, _)) in slots.iter_mut().enumerate() {
            *slot = with_lines[pattern.count_ones() as usize];
            with_lines[pattern.count_ones() as usize] += 1;
        }
        for (pattern, (_, slots)) in slots.iter_mut().enumerate() {
            *slots = with_lines[pattern.count_ones() as usize];
        }
        Self {
            size: size as u32,
            slots,
            cache: ListCache::new(patterns, limit),
            drafts: Buffer::default(),
            drafted: 0,
        }
    }

    /// All ways to put one queen on each of these columns and rows.
    #[inline(always)]
    pub(super) fn get<S: Simd>(
        &mut self,
        simd: S,
        columns: Pattern,
        rows: Pattern,
    ) -> Result<List<'_>, Stopped> {
        let span = self.find(simd, columns, rows)?;
        Ok(self.cache.list(span))
    }

    /// Starts to fetch a list that will soon be needed, if it is at hand. On small boards the lists
    /// are so short that waiting for memory would take longer than pairing them.
    #[inline(always)]
    pub(super) fn prefetch<S: Simd>(&self, simd: S, columns: Pattern, rows: Pattern) {
        if let Some(span) = self.cache.find(self.key(columns, rows)) {
            let list = self.cache.list(span);
            // The list may start anywhere in a line, and so end one line further on.
            let end = list.len.min(MOST_PREFETCHED) + MAX_LANES;
            for at in (0..end).step_by(STRIDE * MAX_LANES) {
                for line in 0..STRIDE {
                    simd.prefetch(list.padded, at + line * MAX_LANES);
                }
            }
        }
    }

    #[inline(always)]
    fn key(&self, columns: Pattern, rows: Pattern) -> Key {
        let (slot, slots) = self.slots[usize::from(rows)];
        Key { bucket: columns.into(), slot: slot.into(), slots: slots.into() }
    }

    #[inline(always)]
    fn find<S: Simd>(&mut self, simd: S, columns: Pattern, rows: Pattern) -> Result<Span, Stopped> {
        self.cache.find(self.key(columns, rows)).map_or_else(|| self.build(simd, columns, rows), Ok)
    }

    /// Tries the outermost column's queen on each row, beside every placement of the others.
    #[inline(never)]
    fn build<S: Simd>(
        &mut self,
        simd: S,
        columns: Pattern,
        rows: Pattern,
    ) -> Result<Span, Stopped> {
        let key = self.key(columns, rows);
        let Some(column) = columns.checked_ilog2() else { return self.cache.insert(key, &[0]) };
        let start = self.drafted;
        simd.vectorize(
            #[inline(always)]
            || {
                for row in members(rows) {
                    let others = self.find(simd, columns ^ (1 << column), rows ^ (1 << row))?;
                    let others = self.cache.list(others);
                    let drafts = self.drafts.make_room(self.drafted + others.len, 0)?;
                    let queen = simd.splat(signature::of_queen(self.size, column, row));
                    for at in (0..others.len).step_by(S::LANES) {
                        let (lanes, in_list) = others.lanes(simd, at);
                        let safe = simd.disjoint_among(lanes, queen, in_list);
                        self.drafted +=
                            simd.keep(simd.or(lanes, queen), safe, &mut drafts[self.drafted..]);
                    }
                }
                Ok(())
            },
        )?;
        let end = core::mem::replace(&mut self.drafted, start);
        self.cache.insert(key, &self.drafts.words()[start..end])
    }
}
