//! Boards of up to 8 by 8, which have a byte for each row. The low bit of a byte is its left square:
//!
//! ```text
//! . . #      byte 0 = 0b011
//! . . .      byte 1 = 0b111
//! ```
//!
//! So swapping the bytes turns a board upside down, and reversing the bits gives it half a turn.

use super::{BYTE, Board, Symmetries};

/// The squares of a small board that are not in its first column.
const INNER: u64 = 0xfefe_fefe_fefe_fefe;

#[inline]
pub(super) const fn neighbours(bits: u64) -> u64 {
    (bits << 1) & INNER | (bits & INNER) >> 1 | bits << BYTE | bits >> BYTE
}

/// Swaps the off-diagonal halves of the 2×2 blocks, then of the 4×4, then of the whole.
#[inline]
pub(super) fn transpose(bits: u64) -> u64 {
    let swaps =
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)];
    swaps.into_iter().fold(bits, |bits, (distance, mask): (u32, u64)| {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    })
}

/// `region`, cropped and in its least form.
#[inline]
pub(super) fn least(region: u64, symmetries: Symmetries) -> Board {
    let in_any_row = [32, 16, 8].into_iter().fold(region, |bits, half| bits | bits >> half) as u8;
    let left = in_any_row.trailing_zeros();
    let bits = region >> (region.trailing_zeros() / 8 * 8 + left);
    let (rows, columns) = (bits.ilog2() / 8 + 1, in_any_row.ilog2() + 1 - left);
    let least = |bits: u64, rows: u32, columns: u32| {
        let upside_down = |bits: u64| bits.swap_bytes() >> (64 - 8 * rows);
        let half_turn = bits.reverse_bits() >> (72 - 8 * rows - columns);
        bits.min(half_turn).min(upside_down(bits)).min(upside_down(half_turn))
    };
    let mut form = (least(bits, rows, columns), rows, columns);
    if symmetries == Symmetries::All {
        form = form.min((least(transpose(bits), columns, rows), columns, rows));
    }
    Board::of_bits(form.0.into(), form.1 as usize, form.2 as usize)
}

impl Board {
    /// The board with at most one dead end beside any square. A domino that covers either of two such
    /// leaves the other alone, so in Cram one is as good as both.
    #[inline]
    pub(crate) fn without_twin_leaves(&self) -> Self {
        if !self.is_small() {
            return *self;
        }
        let free = self.free[0];
        let steps: [fn(u64) -> u64; 4] =
            [|b| (b << 1) & INNER, |b| (b & INNER) >> 1, |b| b << BYTE, |b| b >> BYTE];
        let count = |(once, twice): (u64, u64), next: u64| (once | next, twice | once & next);
        let (once, twice) = steps.map(|step| step(free)).into_iter().fold((0, 0), count);
        let (leaves, mut stalks, mut twins) = (free & once & !twice, 0, 0);
        for (direction, step) in steps.into_iter().enumerate() {
            let reached = step(leaves) & free;
            twins |= steps[direction ^ 1](reached & stalks);
            stalks |= reached;
        }
        self.with((free ^ twins).into())
    }

    /// How hard it is to break the board up: over all straight cuts, the least of the squares on the
    /// larger side, with four for each domino that could cross. A board that is not small gets its area.
    #[inline]
    pub(crate) fn cut_cost(&self) -> usize {
        let across_rows = |free: u64| {
            let up_to = count_in_bytes(free).wrapping_mul(0x0101_0101_0101_0101).to_le_bytes();
            let crossing = count_in_bytes(free & free >> BYTE).to_le_bytes();
            let cost = |row: usize| up_to[row].max(up_to[7] - up_to[row]) + 4 * crossing[row];
            let is_inside = |row: usize| up_to[row] < up_to[7];
            (0..BYTE)
                .map(|row| if is_inside(row) { cost(row) } else { u8::MAX })
                .fold(u8::MAX, u8::min)
        };
        if self.is_small() {
            across_rows(self.free[0]).min(across_rows(transpose(self.free[0]))).into()
        } else {
            self.free_count()
        }
    }
}

/// In each byte, how many of its bits are set.
const fn count_in_bytes(bits: u64) -> u64 {
    let pairs = bits - (bits >> 1 & 0x5555_5555_5555_5555);
    let nibbles = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f_0f0f_0f0f
}
