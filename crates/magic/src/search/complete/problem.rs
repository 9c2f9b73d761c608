//! What a completion must satisfy.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::from_fn;
use core::ops::RangeInclusive;

use crate::Line;

/// How often the numbers of a range may be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Supply {
    Once,
    Repeatedly,
    /// Just these, one for each blank, in ascending order.
    Listed(Vec<i64>),
}

/// Fill the blanks with numbers from `entries`, so that every line has the mean entry
/// `sum / order`. Cells are numbered in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(super) order: usize,
    pub(super) clues: Vec<Option<i64>>,
    pub(super) sum: i64,
    pub(super) entries: RangeInclusive<i64>,
    pub(super) supply: Supply,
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
            supply: Supply::Once,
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

    /// The least difference between two of the blanks' numbers.
    pub(super) fn least_gap(&self) -> i64 {
        match &self.supply {
            Supply::Once => 1,
            Supply::Repeatedly => 0,
            Supply::Listed(numbers) => {
                numbers.array_windows().map(|[a, b]| b - a).min().unwrap_or(0)
            }
        }
    }

    /// The least numbers that the blanks could hold, ascending, or the greatest, descending. There is one for
    /// each blank, unless the range is too small.
    pub(super) fn extreme_numbers(&self, greatest: bool) -> Vec<i64> {
        let clues = BTreeSet::from_iter(self.clues.iter().flatten());
        let (blanks, mut entries) = (self.blanks().count(), self.entries.clone());
        let mut next = || if greatest { entries.next_back() } else { entries.next() };
        match &self.supply {
            Supply::Once => from_fn(next).filter(|it| !clues.contains(it)).take(blanks).collect(),
            Supply::Repeatedly => next().map_or(Vec::new(), |only| vec![only; blanks]),
            Supply::Listed(numbers) if greatest => numbers.iter().rev().copied().collect(),
            Supply::Listed(numbers) => numbers.clone(),
        }
    }

    /// Makes `value` the clue of a blank, and says whether it was among the numbers for it.
    pub(super) fn fix(&mut self, cell: usize, value: i64) -> bool {
        self.clues[cell] = Some(value);
        match &mut self.supply {
            Supply::Listed(numbers) => {
                numbers.binary_search(&value).map(|at| numbers.remove(at)).is_ok()
            }
            _ => self.entries.contains(&value),
        }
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
    centre: i64,
    least: i64,
    greatest: i64,
    below: i64,
    above: i64,
}

impl Outwards {
    pub(super) fn new(centre: i64, least: i64, greatest: i64) -> Self {
        let above = centre.min(greatest).max(least);
        Self { centre: above, least, greatest, below: above - 1, above }
    }

    /// The next number that is in an ascending `list`.
    pub(super) fn next_of(&mut self, list: &[i64]) -> Option<i64> {
        let below = list[..list.partition_point(|&it| it <= self.below)]
            .last()
            .filter(|&&it| it >= self.least);
        let above = list
            .get(list.partition_point(|&it| it < self.above))
            .filter(|&&it| it <= self.greatest);
        let &nearer = below.into_iter().chain(above).min_by_key(|it| it.abs_diff(self.centre))?;
        (self.below, self.above) = (self.below.min(nearer - 1), self.above.max(nearer + 1));
        Some(nearer)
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
