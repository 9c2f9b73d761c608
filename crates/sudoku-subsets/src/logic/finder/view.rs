//! The candidates of a grid, arranged as the matrices that the pigeonhole search reads.

use core::array::from_fn;
use core::cell::OnceCell;

use super::pigeonhole::Matrix;
use crate::{Digit, Grid, House, HouseKind, SubsetKind};

/// Each arrangement is made when it is first asked for.
pub(crate) struct Views<'a> {
    pub(crate) grid: &'a Grid,
    naked: OnceCell<[Matrix; 27]>,
    hidden: OnceCell<[Matrix; 27]>,
}

impl<'a> Views<'a> {
    #[inline]
    pub(crate) fn new(grid: &'a Grid) -> Self {
        Self { grid, naked: OnceCell::new(), hidden: OnceCell::new() }
    }

    /// For each house, the digits of each cell if naked, and the cells of each digit if hidden.
    pub(crate) fn houses(&self, kind: SubsetKind) -> &[Matrix; 27] {
        match kind {
            SubsetKind::Naked => self.naked.get_or_init(|| digits_of_cells(self.grid)),
            SubsetKind::Hidden => self.hidden.get_or_init(|| {
                let mut houses = *self.houses(SubsetKind::Naked);
                houses.iter_mut().for_each(|house| *house = transpose(house));
                houses
            }),
        }
    }

    /// For each line of this kind, the crossing lines in which it may have `digit`.
    pub(crate) fn lines(&self, kind: HouseKind, digit: Digit) -> Matrix {
        let houses = self.houses(SubsetKind::Hidden);
        from_fn(|line| houses[House::of(kind, line).rank()][digit.index()])
    }
}

fn digits_of_cells(grid: &Grid) -> [Matrix; 27] {
    let mut houses = [[0; 9]; 27];
    for row in 0..9 {
        let mut columns_of_digits = [0; 9];
        for (columns, places) in columns_of_digits.iter_mut().zip(grid.places()) {
            *columns = places.row(row) & grid.open_cells().row(row);
        }
        houses[row] = transpose(&columns_of_digits);
        for (column, digits) in houses[row].into_iter().enumerate() {
            houses[9 + column][row] = digits;
            houses[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = digits;
        }
    }
    houses
}

/// For each byte, its bits as eight numbers.
static SPREAD: [[u16; 8]; 256] = {
    let mut spread = [[0; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        spread[at / 8][at % 8] = ((at / 8) as u16 >> (at % 8)) & 1;
        at += 1;
    }
    spread
};

/// Exchanges pigeons and holes.
#[inline(always)]
fn transpose(matrix: &Matrix) -> Matrix {
    let (mut first, mut ninth) = ([0; 8], 0);
    for &holes in matrix.iter().rev() {
        let spread = &SPREAD[usize::from(holes & 0xff)];
        first = from_fn(|hole| (first[hole] << 1) | spread[hole]);
        ninth = (ninth << 1) | (holes >> 8);
    }
    from_fn(|hole| if hole < 8 { first[hole] } else { ninth })
}
