//! Euler squares: two orthogonal Latin squares whose main diagonals are Latin too.

use alloc::vec::Vec;

use crate::modular::factor_out;

/// The symbols are i + xj and i + (x + 1)j in a ring with as many elements as the order.
///
/// Rows, columns and both diagonals are Latin if x − 1, x, x + 1 and x + 2 are invertible. The ring
/// is a product: the integers mod the part of the order that is coprime to 6, where x = 2, and the
/// polynomials over 2 and over 3 with xᵏ = x + 1, which need k ≥ 2.
pub(super) struct Euler {
    /// Elements are numbers in this mixed radix, and add digit by digit.
    radices: Vec<usize>,
    /// x times each element.
    multiples: Vec<usize>,
}

impl Euler {
    /// `None` if 2 or 3 divides the order exactly once.
    pub(super) fn new(order: usize) -> Option<Self> {
        let (twos, odd) = factor_out(order, 2);
        let (threes, rest) = factor_out(odd, 3);
        if twos == 1 || threes == 1 {
            return None;
        }
        Some(Self::over(order, [(2, twos), (3, threes), (rest, 1)]))
    }

    /// A ring in which just x and x − 1 are invertible. `None` if 2 divides the order exactly once.
    pub(super) fn without_diagonals(order: usize) -> Option<Self> {
        let (twos, odd) = factor_out(order, 2);
        (twos != 1).then(|| Self::over(order, [(2, twos), (odd, 1)]))
    }

    fn over<const N: usize>(order: usize, rings: [(usize, u32); N]) -> Self {
        let radices = rings.iter().flat_map(|&(base, digits)| (0..digits).map(move |_| base));
        let multiples = (0..order).map(|element| {
            let (mut place, mut multiple) = (1, 0);
            for (base, digits) in rings {
                let size = base.pow(digits);
                multiple += place * times_x(element / place % size, base, size);
                place *= size;
            }
            multiple
        });
        Self { radices: radices.collect(), multiples: multiples.collect() }
    }

    /// The two symbols of a cell, each below the order.
    pub(super) fn symbols(&self, row: usize, column: usize) -> [usize; 2] {
        let first = self.add(row, self.multiples[column]);
        [first, self.add(first, column)]
    }

    /// The symbols i + j and i + xj of a cell.
    pub(super) fn plain_symbol(&self, row: usize, column: usize, is_second: bool) -> usize {
        self.add(row, if is_second { self.multiples[column] } else { column })
    }

    fn add(&self, left: usize, right: usize) -> usize {
        let (mut place, mut sum) = (1, 0);
        for radix in &self.radices {
            sum += place * ((left / place + right / place) % radix);
            place *= radix;
        }
        sum
    }
}

/// Multiplies by x in the ring of `size` elements over `base`.
fn times_x(element: usize, base: usize, size: usize) -> usize {
    if size <= base {
        return 2 * element % size;
    }
    // The digits move up, and the top one comes back as x + 1.
    let (top, shifted) = (element * base / size, element * base % size);
    let second = shifted / base % base;
    shifted - second * base + (second + top) % base * base + top
}
