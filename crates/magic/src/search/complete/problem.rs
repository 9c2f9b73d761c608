//! What a completion must satisfy.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::Line;

/// Fill the blanks with distinct numbers from `entries`, so that every line has the mean entry
/// `sum / order`. Cells are numbered in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(super) order: usize,
    pub(super) clues: Vec<Option<i64>>,
    pub(super) sum: i64,
    pub(super) entries: RangeInclusive<i64>,
    pub(super) lines: Vec<Vec<usize>>,
    /// Pairs of blanks in which the first must hold the smaller number.
    pub(super) ascending: Vec<[usize; 2]>,
}

impl Problem {
    pub(super) fn new(
        order: usize,
        clues: Vec<Option<i64>>,
        sum: i64,
        entries: RangeInclusive<i64>,
        lines: impl IntoIterator<Item = Line>,
    ) -> Self {
        // The centre taken twice has the mean entry exactly if it has when taken once.
        let cells = |line: Line| {
            let mut cells: Vec<_> = line.cells(order).map(|cell| cell.index(order)).collect();
            cells.dedup();
            cells
        };
        Self {
            order,
            clues,
            sum,
            entries,
            lines: lines.into_iter().map(cells).collect(),
            ascending: Vec::new(),
        }
    }

    pub(crate) fn normal(
        order: usize,
        clues: Vec<Option<i64>>,
        lines: impl IntoIterator<Item = Line>,
    ) -> Self {
        let (n, cells) = (order as i64, clues.len() as i64);
        Self::new(order, clues, n * (cells + 1) / 2, 1..=cells, lines)
    }

    /// Admits only Frénicle's standard form, on a square with no clues.
    pub(crate) fn in_standard_form(mut self) -> Self {
        let (n, last) = (self.order, self.clues.len() - 1);
        if n > 1 {
            self.ascending = vec![[0, n - 1], [0, last + 1 - n], [0, last], [1, n]];
        }
        self
    }

    /// The clues, with 0 in the blanks.
    pub(super) fn values(&self) -> Vec<i64> {
        self.clues.iter().map(|clue| clue.unwrap_or(0)).collect()
    }

    pub(super) fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.clues.len()).filter(|&cell| self.clues[cell].is_none())
    }

    /// What the blanks of a line must add up to. If that is a fraction, the plan's equations notice.
    pub(super) fn owed(&self, line: &[usize]) -> i64 {
        let given: i64 = line.iter().filter_map(|&cell| self.clues[cell]).sum();
        self.sum * line.len() as i64 / self.order as i64 - given
    }

    /// What all the blanks must add up to.
    pub(super) fn owed_in_all(&self) -> i64 {
        self.sum * self.order as i64 - self.clues.iter().flatten().sum::<i64>()
    }

    /// The lines through each cell.
    pub(super) fn incidence(&self) -> Vec<Vec<usize>> {
        let mut through = vec![Vec::new(); self.clues.len()];
        for (index, line) in self.lines.iter().enumerate() {
            line.iter().for_each(|&cell| through[cell].push(index));
        }
        through
    }
}

/// The numbers of a range, from a centre outwards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outwards {
    least: i64,
    greatest: i64,
    below: i64,
    above: i64,
}

impl Outwards {
    pub(super) fn new(centre: i64, least: i64, greatest: i64) -> Self {
        let above = centre.min(greatest).max(least);
        Self { least, greatest, below: above - 1, above }
    }
}

impl Iterator for Outwards {
    type Item = i64;

    #[inline]
    fn next(&mut self) -> Option<i64> {
        let downwards = self.above > self.greatest || (self.above - self.below) % 2 == 0;
        if downwards && self.below >= self.least {
            self.below -= 1;
            Some(self.below + 1)
        } else if self.above <= self.greatest {
            self.above += 1;
            Some(self.above - 1)
        } else {
            None
        }
    }
}
