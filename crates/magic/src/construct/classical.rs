//! Closed forms for normal squares. Throughout, n is the order, i the row and j the column.

use alloc::vec::Vec;

use super::bordered;
use crate::grid::square::reserve;
use crate::{Error, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Formula {
    Siamese,
    Lozenge,
    Cross,
    Lux,
    Strachey,
    OddPanmagic,
    MostPerfect,
    Bordered,
}

impl Formula {
    /// The one that MATLAB uses.
    pub(super) const fn default_for(order: usize) -> Self {
        match order % 4 {
            0 => Self::Cross,
            2 => Self::Strachey,
            _ => Self::Siamese,
        }
    }

    #[inline]
    pub(super) fn entry(self, order: usize, row: usize, column: usize) -> i64 {
        let (n, i, j) = (order as i64, row as i64, column as i64);
        match self {
            Self::Siamese => siamese(n, i, j),
            Self::Lozenge => lozenge(n, i, j),
            Self::Cross => cross(n, i, j),
            Self::Lux => lux(n, i, j),
            Self::Strachey => strachey(n, i, j),
            Self::OddPanmagic => odd_panmagic(n, i, j),
            Self::MostPerfect => most_perfect(n, i, j),
            Self::Bordered => bordered::entry(n, i, j),
        }
    }

    /// Gives each formula a loop of its own, out of which the work for a row is hoisted.
    pub(super) fn square(self, order: usize) -> Result<Square, Error> {
        fn tabulate(order: usize, formula: impl Fn(i64, i64, i64) -> i64) -> Result<Square, Error> {
            Square::from_fn(order, move |row, column| {
                formula(order as i64, row as i64, column as i64)
            })
        }
        match self {
            Self::Siamese => by_runs(order, siamese_row),
            Self::Lozenge => tabulate(order, lozenge),
            Self::Cross => tabulate(order, cross),
            Self::Lux => tabulate(order, lux),
            Self::Strachey => by_runs(order, strachey_row),
            Self::OddPanmagic => tabulate(order, odd_panmagic),
            Self::MostPerfect => tabulate(order, most_perfect),
            Self::Bordered => tabulate(order, bordered::entry),
        }
    }
}

fn by_runs(order: usize, push_row: fn(i64, i64, &mut Vec<i64>)) -> Result<Square, Error> {
    let mut entries = reserve(order)?;
    (0..order).for_each(|row| push_row(order as i64, row as i64, &mut entries));
    Square::new(order, entries)
}

/// `x mod n` for x below 2n, without a division.
#[inline]
fn wrap(x: i64, n: i64) -> i64 {
    if x < n { x } else { x - n }
}

#[inline]
fn siamese(n: i64, i: i64, j: i64) -> i64 {
    let lap = wrap(wrap(i + n / 2 + 1, n) + j, n);
    n * lap + wrap(wrap(i + j + 1, n) + j, n) + 1
}

/// Between the places where its two digits wrap, a Siamese row rises by n + 2 in each cell.
fn siamese_row(n: i64, i: i64, entries: &mut Vec<i64>) {
    let mut j = 0;
    while j < n {
        let first = siamese(n, i, j);
        let (lap, step) = ((first - 1) / n, (first - 1) % n);
        let length = (n - j).min(n - lap).min((n - step + 1) / 2);
        entries.extend((0..length as usize).map(|along| first + along as i64 * (n + 2)));
        j += length;
    }
}

#[inline]
fn lozenge(n: i64, i: i64, j: i64) -> i64 {
    n * wrap(wrap(i + n - n / 2, n) + j, n) + wrap(wrap(n + n / 2 - i, n) + j, n) + 1
}

#[inline]
fn cross(n: i64, i: i64, j: i64) -> i64 {
    let inner = |index: i64| (index + 1) & 2;
    let count = n * i + j + 1;
    if inner(i) == inner(j) { n * n + 1 - count } else { count }
}

#[inline]
fn lux(n: i64, i: i64, j: i64) -> i64 {
    4 * (siamese(n / 2, i / 2, j / 2) - 1) + lux_letter(n, i, j)
}

/// The number from 1 to 4 that the letter L, U or X of its 2×2 block gives a cell. These numbers
/// form a magic square of their own.
#[inline]
pub(super) fn lux_letter(n: i64, i: i64, j: i64) -> i64 {
    const L: [i64; 4] = [4, 1, 2, 3];
    const U: [i64; 4] = [1, 4, 2, 3];
    const X: [i64; 4] = [1, 4, 3, 2];
    let middle = n / 4;
    let letter = match (i / 2 - middle, j / 2 == middle) {
        (0, true) | (1, false) => &U,
        (..=1, _) => &L,
        _ => &X,
    };
    letter[((i & 1) * 2 + (j & 1)) as usize]
}

#[inline]
fn strachey(n: i64, i: i64, j: i64) -> i64 {
    let (half, k) = (n / 2, n / 4);
    let row = wrap(i, half);
    let first = i64::from(row == k);
    let exchanged = (first..first + k).contains(&j) || j > n - k;
    let quarter = match ((i >= half) != exchanged, j >= half) {
        (false, false) => 0,
        (true, true) => 1,
        (false, true) => 2,
        (true, false) => 3,
    };
    quarter * half * half + siamese(half, row, wrap(j, half))
}

/// A Siamese row twice over, raised by one amount in each of five bands of columns.
fn strachey_row(n: i64, i: i64, entries: &mut Vec<i64>) {
    let (start, half, k) = (entries.len(), n / 2, n / 4);
    (0..2).for_each(|_| siamese_row(half, i % half, entries));
    let first = i64::from(i % half == k);
    for &[from, to] in [0, first, first + k, half, n - k + 1, n].array_windows() {
        let band = &mut entries[start..][from as usize..to as usize];
        let raise = band.first().map_or(0, |&entry| strachey(n, i, from) - entry);
        band.iter_mut().for_each(|entry| *entry += raise);
    }
}

/// Two knight's-move Latin squares. Where 3 divides n, a diagonal sees only one residue class mod
/// 3, so the symbols are arranged to give the three classes equal sums.
#[inline]
fn odd_panmagic(n: i64, i: i64, j: i64) -> i64 {
    let symbol = |x: i64| match x {
        _ if n % 3 != 0 => x,
        ..9 => [0, 1, 2, 4, 5, 3, 8, 6, 7][x as usize],
        _ if x / 3 % 2 == 1 => x,
        _ => x + 2 - 2 * (x % 3),
    };
    let leap = wrap(2 * j, n);
    n * symbol(wrap(i + leap, n)) + symbol(wrap(i + n - leap, n)) + 1
}

#[inline]
fn most_perfect(n: i64, i: i64, j: i64) -> i64 {
    let digit = |along: i64, across: i64| {
        let folded = if along < n / 2 { along } else { 3 * n / 2 - 1 - along };
        if across & 1 == 0 { folded } else { n - 1 - folded }
    };
    n * digit(i, j) + digit(j, i) + 1
}
