//! Locked candidates.
//!
//! Three lines cross three boxes in each band and each stack. Which of the nine crossings hold a
//! digit is a 3×3 matrix, and a table says which crossings of each matrix are locked.

use core::ops::ControlFlow;

use crate::board::set::ones;
use crate::board::simd::CROSSING_STARTS;
use crate::{CellSet, Digit, Grid, House, HouseKind, Step, Technique};

/// For each matrix, the crossings that are alone in their row of it but not in their column.
static ALONE_IN_ROW: [u16; 512] = locked_crossings(0o007, 0o111);
/// For each matrix, the crossings that are alone in their column of it but not in their row.
static ALONE_IN_COLUMN: [u16; 512] = locked_crossings(0o111, 0o007);

const fn locked_crossings(alone_along: usize, shared_along: usize) -> [u16; 512] {
    const fn through(line: usize, crossing: usize) -> usize {
        line << if line == 0o007 { crossing / 3 * 3 } else { crossing % 3 }
    }
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * 9 {
        let (matrix, crossing) = (at / 9, at % 9);
        let only = 1 << crossing;
        if matrix & through(alone_along, crossing) == only
            && matrix & through(shared_along, crossing) != only
        {
            table[matrix] |= only as u16;
        }
        at += 1;
    }
    table
}

pub(super) fn each<B>(
    grid: &Grid,
    technique: Technique,
    mut visit: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let pointing = technique == Technique::Pointing;
    // A band's matrix has a row for each line; a stack's has a row for each box.
    let (in_band, in_stack) = if pointing {
        (&ALONE_IN_COLUMN, &ALONE_IN_ROW)
    } else {
        (&ALONE_IN_ROW, &ALONE_IN_COLUMN)
    };
    for digit in Digit::all() {
        let places = grid.cells_with_candidate(digit);
        let ([a, b, c], [d, e, f]) = (band_matrices(places), stack_matrices(places));
        let bands = [in_band[a], in_band[b], in_band[c]];
        let stacks = [in_stack[d], in_stack[e], in_stack[f]];
        if bands.iter().chain(&stacks).fold(0, |any, locked| any | locked) == 0 {
            continue;
        }
        let mut report = |line: House, block: usize| {
            let block = House::of(HouseKind::Box, block);
            let (base, cover) = if pointing { (block, line) } else { (line, block) };
            visit(Step::covering(grid, technique, digit, base.into(), cover.into()))
        };
        for (band, locked) in bands.into_iter().enumerate() {
            for at in ones(locked) {
                report(House::of(HouseKind::Row, 3 * band + at / 3), 3 * band + at % 3)?;
            }
        }
        for (stack, locked) in stacks.into_iter().enumerate() {
            for at in ones(locked) {
                report(House::of(HouseKind::Column, 3 * stack + at % 3), at / 3 * 3 + stack)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// For each band, `matrix[row][box]` is whether that crossing has a place. In octal:
///
/// ```text
/// cells     0o050_000_703      a figure for each crossing, the last row first
/// spread    0o010_000_101      a bit for each
/// rows      0o002_000_005      each row's three bits side by side
/// matrix    0o205
/// ```
#[inline(always)]
fn band_matrices(CellSet([top, middle, bottom, _]): CellSet) -> [usize; 3] {
    let matrix = |cells: u32| {
        let spread = (cells | (cells >> 1) | (cells >> 2)) & CROSSING_STARTS;
        close_up(spread | (spread >> 2) | (spread >> 4))
    };
    [matrix(top), matrix(middle), matrix(bottom)]
}

/// For each stack, `matrix[band][column]` is whether that crossing has a place. Each band is folded
/// into one row of nine columns; laid out as one band, those rows have a matrix in each box.
#[inline(always)]
fn stack_matrices(CellSet([top, middle, bottom, _]): CellSet) -> [usize; 3] {
    let columns = |band: u32| (band | (band >> 9) | (band >> 18)) & 0o777;
    let all = columns(top) | (columns(middle) << 9) | (columns(bottom) << 18);
    [close_up(all), close_up(all >> 3), close_up(all >> 6)]
}

/// The nine bits of a band's first box, side by side.
#[inline(always)]
fn close_up(band: u32) -> usize {
    let rows = band & 0o007_007_007;
    ((rows | (rows >> 6) | (rows >> 12)) & 0o777) as usize
}
