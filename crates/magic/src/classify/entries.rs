//! Properties of which entries a square holds.

use bitvec::bitvec;

use super::Flaw;
use crate::{Cell, Line, Square};

pub(super) fn check_normal(square: &Square) -> Result<(), Flaw> {
    let (order, entries) = (square.order(), square.entries());
    match entries.iter().position(|entry| !(1..=entries.len() as i64).contains(entry)) {
        Some(at) => Err(Flaw::Stray { cell: Cell::at(at, order), value: entries[at] }),
        None => check_distinct(square),
    }
}

pub(super) fn check_distinct(square: &Square) -> Result<(), Flaw> {
    let entries = square.entries();
    let [least, greatest] = square.extremes();
    let span = greatest.abs_diff(least);
    // A bit for each value in the span beats sorting, unless the entries are far apart.
    let repeat = if span <= (64 * entries.len() as u64).min(1 << 28) {
        let mut seen = bitvec![0; span as usize + 1];
        entries.iter().copied().find(|entry| seen.replace(entry.abs_diff(least) as usize, true))
    } else {
        let mut sorted = entries.to_vec();
        sorted.sort_unstable();
        sorted.array_windows().find(|[entry, next]| entry == next).map(|&[entry, _]| entry)
    };
    repeat.map_or(Ok(()), |value| Err(repeated(square, Cell::all(square.order()), value)))
}

pub(super) fn check_latin(square: &Square) -> Result<(), Flaw> {
    let order = square.order();
    let mut symbols = square.entries()[..order].to_vec();
    symbols.sort_unstable();
    symbols.dedup();
    for line in Line::straight(order) {
        let mut seen = bitvec![0; order];
        for cell in line.cells(order) {
            let value = square[cell];
            let symbol = symbols.binary_search(&value).map_err(|_| Flaw::Stray { cell, value })?;
            if seen.replace(symbol, true) {
                return Err(repeated(square, line.cells(order), value));
            }
        }
    }
    Ok(())
}

pub(super) fn check_orthogonal(first: &Square, second: &Square) -> Result<(), Flaw> {
    let order = first.order();
    if second.order() != order {
        return Err(Flaw::Orders { first: order, second: second.order() });
    }
    let symbols = |square: &Square| {
        let mut symbols = square.entries()[..order].to_vec();
        symbols.sort_unstable();
        check_latin(square).map(|()| move |entry| symbols.partition_point(|&it| it < entry))
    };
    let (major, minor, mut seen) = (symbols(first)?, symbols(second)?, bitvec![0; order * order]);
    let pair = |cell: Cell| major(first[cell]) * order + minor(second[cell]);
    Cell::all(order).find(|&cell| seen.replace(pair(cell), true)).map_or(Ok(()), |later| {
        let earlier = Cell::all(order).find(|&cell| pair(cell) == pair(later)).unwrap_or(later);
        Err(Flaw::RepeatedPair {
            pair: [first[later], second[later]],
            first: earlier,
            second: later,
        })
    })
}

/// Names the first two of `cells` that hold `value`, as two are known to.
fn repeated(square: &Square, cells: impl Iterator<Item = Cell>, value: i64) -> Flaw {
    let mut holders = cells.filter(|&cell| square[cell] == value);
    let [first, second] = [(); 2].map(|()| holders.next().unwrap_or_default());
    Flaw::Repeated { value, first, second }
}
