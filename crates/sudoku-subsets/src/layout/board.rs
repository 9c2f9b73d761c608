//! The digits and candidates that the searches work on. Here digits count from 0, as bits do.

use alloc::vec;
use alloc::vec::Vec;

use super::Layout;
use super::houses::Unit;

/// A mask for each position of a house, or for each digit.
pub(super) type Masks = [u32; Layout::MAX_SIZE];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    /// For each cell its digit plus one, or 0.
    pub(super) digits: Vec<u8>,
    /// A filled cell has none.
    pub(super) candidates: Vec<u32>,
}

/// The members of a mask, from the least.
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let least = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(least)
    })
}

impl Board {
    /// The board with these digits, which keep the rules, and every candidate that they allow.
    pub(super) fn new(layout: &Layout, digits: Vec<u8>) -> Self {
        let mut board = Self { candidates: vec![0; digits.len()], digits };
        for (candidates, &digit) in board.candidates.iter_mut().zip(&board.digits) {
            *candidates = if digit == 0 { (1 << layout.size()) - 1 } else { 0 };
        }
        for unit in layout.units() {
            let held = board.held(unit);
            unit.cells.iter().for_each(|&cell| board.candidates[cell] &= !held);
        }
        board
    }

    pub(super) fn fill(&mut self, layout: &Layout, cell: usize, digit: usize) {
        (self.digits[cell], self.candidates[cell]) = (digit as u8 + 1, 0);
        layout.peers(cell).iter().for_each(|&peer| self.candidates[peer] &= !(1 << digit));
    }

    pub(super) fn is_full(&self) -> bool {
        !self.digits.contains(&0)
    }

    /// The digits that stand in `unit`.
    pub(super) fn held(&self, unit: &Unit) -> u32 {
        unit.cells.iter().fold(0, |held, &cell| held | 1 << self.digits[cell] >> 1)
    }

    /// The positions of `unit` that have no digit.
    pub(super) fn open(&self, unit: &Unit) -> u32 {
        unit.cells.iter().rfold(0, |open, &cell| open << 1 | u32::from(self.digits[cell] == 0))
    }

    /// For each position of `unit`, its candidates.
    pub(super) fn options(&self, unit: &Unit) -> Masks {
        core::array::from_fn(|at| unit.cells.get(at).map_or(0, |&cell| self.candidates[cell]))
    }

    /// For each digit, its positions in `unit`.
    pub(super) fn places(&self, unit: &Unit) -> Masks {
        let mut places = Masks::default();
        for (at, &cell) in unit.cells.iter().enumerate() {
            bits(self.candidates[cell]).for_each(|digit| places[digit] |= 1 << at);
        }
        places
    }

    /// The digits that have one place in `unit`.
    pub(super) fn hidden_singles(&self, unit: &Unit) -> u32 {
        let options = unit.cells.iter().map(|&cell| self.candidates[cell]);
        let (any, several) =
            options.fold((0, 0), |(any, several), it| (any | it, several | any & it));
        any & !several
    }
}
