//! Which cell holds each number.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::from_fn;
use core::ops::Range;

use super::problem::{Outwards, Problem, Supply};

#[derive(Clone, Debug)]
pub(super) enum Holders {
    /// For numbers that are used once: a table for a window that covers every normal square, and a tree
    /// for the numbers outside it.
    Once { start: i64, window: Vec<Option<u16>>, outside: BTreeMap<i64, u16> },
    /// A number that may be repeated is always free.
    Repeatedly,
    /// The blanks' numbers in ascending order, and the holder of each.
    Listed { numbers: Vec<i64>, cells: Vec<Option<u16>> },
}

impl Holders {
    /// The map of a problem's clues, and whether none of them is repeated against the rules.
    pub(super) fn of_clues(problem: &Problem) -> (Self, bool) {
        let reach = 4 * problem.clues.len();
        let start = problem.sum / problem.order as i64 - reach as i64;
        let mut holders = match &problem.supply {
            Supply::Once => {
                Self::Once { start, window: vec![None; 2 * reach], outside: BTreeMap::new() }
            }
            Supply::Repeatedly => Self::Repeatedly,
            Supply::Listed(numbers) => {
                return (
                    Self::Listed { cells: vec![None; numbers.len()], numbers: numbers.clone() },
                    true,
                );
            }
        };
        let mut distinct = true;
        for (cell, &clue) in problem.clues.iter().enumerate() {
            let Some(clue) = clue else { continue };
            distinct &= holders.is_free(clue);
            holders.hand_over(clue, None, Some(cell));
        }
        (holders, distinct)
    }

    /// A cell that holds `number`, and keeps it from the others.
    #[inline]
    pub(super) fn get(&self, number: i64) -> Option<usize> {
        let cell = match self {
            Self::Once { start, window, outside } => match slot(number, *start, window) {
                Some(slot) => window[slot],
                None => outside.get(&number).copied(),
            },
            Self::Repeatedly => None,
            Self::Listed { numbers, cells } => {
                cells[copies(numbers, number)].iter().find_map(|&cell| cell)
            }
        };
        cell.map(usize::from)
    }

    #[inline]
    pub(super) fn is_free(&self, number: i64) -> bool {
        match self {
            Self::Listed { numbers, cells } => cells[copies(numbers, number)].contains(&None),
            _ => self.get(number).is_none(),
        }
    }

    /// The next number of `walk` that may be used at all, and is `wanted`.
    #[inline]
    pub(super) fn find(&self, walk: &mut Outwards, wanted: impl Fn(i64) -> bool) -> Option<i64> {
        match self {
            Self::Listed { numbers, .. } => {
                from_fn(|| walk.next_of(numbers)).find(|&it| wanted(it))
            }
            _ => walk.find(|&it| wanted(it)),
        }
    }

    /// The least and the greatest free number, given that none lies outside `low` to `high`.
    #[inline]
    pub(super) fn free_extremes(&self, [mut low, mut high]: [i64; 2]) -> [i64; 2] {
        if let Self::Listed { numbers, cells } = self {
            let ends =
                [cells.iter().position(Option::is_none), cells.iter().rposition(Option::is_none)];
            return ends.map(|at| at.map_or(low, |at| numbers[at]));
        }
        while !self.is_free(low) {
            low += 1;
        }
        while !self.is_free(high) {
            high -= 1;
        }
        [low, high]
    }

    /// Moves `number` from one cell to another, where `None` is the stock of free numbers.
    #[inline]
    pub(super) fn hand_over(&mut self, number: i64, from: Option<usize>, to: Option<usize>) {
        let [from, to] = [from, to].map(|cell| cell.map(|cell| cell as u16));
        match self {
            Self::Once { start, window, outside } => match (slot(number, *start, window), to) {
                (Some(slot), cell) => window[slot] = cell,
                (None, Some(cell)) => _ = outside.insert(number, cell),
                (None, None) => _ = outside.remove(&number),
            },
            Self::Repeatedly => {}
            Self::Listed { numbers, cells } => {
                if let Some(holder) =
                    cells[copies(numbers, number)].iter_mut().find(|it| **it == from)
                {
                    *holder = to;
                }
            }
        }
    }
}

#[inline]
fn slot(number: i64, start: i64, window: &[Option<u16>]) -> Option<usize> {
    usize::try_from(number - start).ok().filter(|&slot| slot < window.len())
}

/// Where `number` is in an ascending list.
fn copies(list: &[i64], number: i64) -> Range<usize> {
    list.partition_point(|&it| it < number)..list.partition_point(|&it| it <= number)
}
