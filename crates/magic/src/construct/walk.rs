//! The cells of a square that a walk has filled.

use crate::Cell;

/// The inverse of a walk: how many ordinary steps and whole laps lead to a cell, as weights on its
/// offsets right and down from the start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Walk {
    pub(super) start: Cell,
    pub(super) steps: [i64; 2],
    pub(super) laps: [i64; 2],
}

impl Walk {
    pub(super) fn entry(&self, order: usize, row: usize, column: usize) -> i64 {
        let n = order as i64;
        let (right, down) =
            (column as i64 - self.start.column as i64, row as i64 - self.start.row as i64);
        let count = |[across, along]: [i64; 2]| (across * right + along * down).rem_euclid(n);
        n * count(self.laps) + count(self.steps) + 1
    }
}
