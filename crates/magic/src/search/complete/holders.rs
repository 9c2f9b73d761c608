//! Which cell holds each number.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::Problem;

/// A map from numbers to cells: a table for a window that covers every normal square, and a tree for
/// the numbers outside it.
#[derive(Clone, Debug)]
pub(super) struct Holders {
    start: i64,
    window: Vec<Option<u16>>,
    outside: BTreeMap<i64, u16>,
}

impl Holders {
    /// The map of a problem's clues, and whether they are distinct.
    pub(super) fn of_clues(problem: &Problem) -> (Self, bool) {
        let reach = 4 * problem.clues.len();
        let start = problem.sum / problem.order as i64 - reach as i64;
        let mut holders = Self { start, window: vec![None; 2 * reach], outside: BTreeMap::new() };
        let mut distinct = true;
        for (cell, &clue) in problem.clues.iter().enumerate() {
            let Some(clue) = clue else { continue };
            distinct &= holders.is_free(clue);
            holders.set(clue, Some(cell));
        }
        (holders, distinct)
    }

    #[inline]
    pub(super) fn get(&self, number: i64) -> Option<usize> {
        let cell = match self.slot(number) {
            Some(slot) => self.window[slot],
            None => self.outside.get(&number).copied(),
        };
        cell.map(usize::from)
    }

    #[inline]
    pub(super) fn is_free(&self, number: i64) -> bool {
        self.get(number).is_none()
    }

    #[inline]
    pub(super) fn set(&mut self, number: i64, cell: Option<usize>) {
        match (self.slot(number), cell.map(|cell| cell as u16)) {
            (Some(slot), cell) => self.window[slot] = cell,
            (None, Some(cell)) => _ = self.outside.insert(number, cell),
            (None, None) => _ = self.outside.remove(&number),
        }
    }

    #[inline]
    fn slot(&self, number: i64) -> Option<usize> {
        usize::try_from(number - self.start).ok().filter(|&slot| slot < self.window.len())
    }
}
