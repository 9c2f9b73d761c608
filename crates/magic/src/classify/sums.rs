//! The sums of a square's lines, in one pass over it.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::zip;

use bachet_core::internal::Sort;

use super::consensus::{Dissent, consensus};
use super::flaw::Flaw;
use crate::{Line, Square};

/// An exact sum kept in two words that need no carry, so that loops over it vectorise.
///
/// Each entry is first offset by 2⁶³ to make it unsigned. The sum of the upper halves and the
/// wrapped sum of the whole then determine the true sum of fewer than 2³² entries.
#[derive(Clone, Copy, Default)]
struct Split {
    wrapped: u64,
    upper: u64,
}

impl Split {
    #[inline]
    fn of(entry: i64) -> Self {
        let offset = entry.cast_unsigned() ^ 1 << 63;
        Self { wrapped: offset, upper: offset >> 32 }
    }

    /// The sum, given how many `entries` are in it.
    fn exact(self, entries: usize) -> i128 {
        let lower = self.wrapped.wrapping_sub(self.upper << 32);
        (i128::from(self.upper) << 32) + i128::from(lower) - ((entries as i128) << 63)
    }
}

/// The [`Split`] sums of parallel lines, each of which gets one entry from every row.
struct Parallels {
    wrapped: Vec<u64>,
    upper: Vec<u64>,
}

impl Parallels {
    fn new(order: usize) -> Self {
        Self { wrapped: vec![0; order], upper: vec![0; order] }
    }

    /// Adds `entries` to the lines from `first` on, and returns their own sum.
    #[inline]
    fn add(&mut self, first: usize, entries: &[i64]) -> Split {
        let mut total = Split::default();
        let lines = zip(&mut self.wrapped[first..], &mut self.upper[first..]);
        for ((wrapped, upper), &entry) in zip(lines, entries) {
            let entry = Split::of(entry);
            *wrapped = wrapped.wrapping_add(entry.wrapped);
            *upper = upper.wrapping_add(entry.upper);
            total.wrapped = total.wrapped.wrapping_add(entry.wrapped);
            total.upper = total.upper.wrapping_add(entry.upper);
        }
        total
    }

    /// Adds a whole row, of which the entry in `column` goes to line 0.
    fn add_from(&mut self, column: usize, row: &[i64]) {
        let (before, after) = row.split_at(column);
        self.add(0, after);
        self.add(after.len(), before);
    }

    fn sums(self) -> impl DoubleEndedIterator<Item = i128> {
        let order = self.wrapped.len();
        zip(self.wrapped, self.upper)
            .map(move |(wrapped, upper)| Split { wrapped, upper }.exact(order))
    }
}

/// The sums of the lines of [`Line::main`].
pub(super) struct Sums {
    order: usize,
    sums: Vec<i128>,
}

impl Sums {
    pub(super) fn of(square: &Square) -> Self {
        let order = square.order();
        let mut sums = Vec::with_capacity(2 * order + 2);
        let mut columns = Parallels::new(order);
        let (mut diagonal, mut antidiagonal) = (0, 0);
        for (index, row) in square.rows().enumerate() {
            sums.push(columns.add(0, row).exact(order));
            diagonal += i128::from(row[index]);
            antidiagonal += i128::from(row[order - 1 - index]);
        }
        sums.extend(columns.sums().chain([diagonal, antidiagonal]));
        Self { order, sums }
    }

    pub(super) fn semimagic(&self) -> Result<i128, Flaw> {
        self.common(Line::straight(self.order))
    }

    pub(super) fn magic(&self) -> Result<i128, Flaw> {
        self.common(Line::main(self.order))
    }

    fn common(&self, lines: impl Iterator<Item = Line>) -> Result<i128, Flaw> {
        consensus(lines.zip(self.sums.iter().copied()))
            .map_err(|Dissent { line, found, expected }| Flaw::sum(line, found, expected))
    }

    pub(super) fn check_different(&self) -> Result<(), Flaw> {
        self.ascending().array_windows().try_for_each(|&[(sum, first), (next, second)]| {
            if sum == next { Err(Flaw::EqualSums { first, second, sum }) } else { Ok(()) }
        })
    }

    /// Checks that the sums go up in steps of 1, which is `one` units.
    pub(super) fn check_consecutive(&self, one: i128) -> Result<(), Flaw> {
        self.check_different()?;
        let sums = self.ascending();
        let least = sums[0].0;
        let mut wanted = (0..sums.len() as i128).map(|steps| least + steps * one);
        match wanted.find(|wanted| sums.binary_search_by_key(wanted, |&(sum, _)| sum).is_err()) {
            Some(sum) => Err(Flaw::MissingSum { sum }),
            None => Ok(()),
        }
    }

    fn ascending(&self) -> Vec<(i128, Line)> {
        let mut sums: Vec<_> = self.sums.iter().copied().zip(Line::main(self.order)).collect();
        sums.arrange();
        sums
    }
}

pub(super) fn check_broken_diagonals(square: &Square, expected: i128) -> Result<(), Flaw> {
    let order = square.order();
    let (mut falling_right, mut falling_left) = (Parallels::new(order), Parallels::new(order));
    for (index, row) in square.rows().enumerate() {
        falling_right.add_from(index, row);
        falling_left.add_from(order - index, row);
    }
    // Line 0 of each is a main diagonal. The antidiagonals were numbered from the left, and `Line` numbers
    // them from the right.
    let sums = falling_right.sums().skip(1).chain(falling_left.sums().rev().skip(1));
    match Line::broken(order).zip(sums).find(|&(_, sum)| sum != expected) {
        Some((line, found)) => Err(Flaw::sum(line, found, expected)),
        None => Ok(()),
    }
}
