//! The graph as the searches hold it: in sets of a fixed width, which live in registers.

use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, Sub};
use core::{array, iter};

use bitvec::field::BitField;

use super::CellSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cells<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Cells<WORDS> {
    pub(super) const NONE: Self = Self([0; WORDS]);

    pub(super) fn from_bits(bits: &CellSet) -> Self {
        let mut words = bits.chunks(64).map(BitField::load_le);
        Self(array::from_fn(|_| words.next().unwrap_or(0)))
    }

    #[inline]
    pub(super) fn only(cell: usize) -> Self {
        Self(array::from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        self.0.into_iter().map(u64::count_ones).sum::<u32>() as usize
    }

    #[inline]
    pub(super) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    #[inline]
    pub(super) fn last(self) -> Option<usize> {
        let word = self.0.iter().rposition(|&bits| bits != 0)?;
        Some(64 * word + self.0[word].ilog2() as usize)
    }

    #[inline]
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        let (mut word, mut bits) = (0, self.0[0]);
        iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let cell = 64 * word + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(cell)
        })
    }

    /// A hash whose high bits depend on every cell.
    #[inline]
    pub(super) fn hash(self, salt: u64) -> u64 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(ODD);
        mix(self.0.into_iter().fold(0, mix), salt)
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl<const WORDS: usize> BitAnd for Cells<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const WORDS: usize> BitOr for Cells<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const WORDS: usize> Sub for Cells<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl<const WORDS: usize> FromIterator<usize> for Cells<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().map(Self::only).fold(Self::NONE, BitOr::bitor)
    }
}

/// The fields of [`Attacks`](super::Attacks), in [`Cells`].
#[derive(Clone, Debug)]
pub(super) struct Graph<const WORDS: usize> {
    pub(super) reach: Vec<Cells<WORDS>>,
    pub(super) open: Cells<WORDS>,
    pub(super) orbits: Vec<usize>,
}

impl<const WORDS: usize> Graph<WORDS> {
    /// What a search may rule out once it has tried `cell`. A search that needs only one answer
    /// need not try the images of its first cell.
    #[inline]
    pub(super) fn spent_with(&self, cell: usize, images_too: bool) -> Cells<WORDS> {
        if !images_too {
            return Cells::only(cell);
        }
        self.open.iter().filter(|&image| self.orbits[image] == self.orbits[cell]).collect()
    }

    /// Cuts `cells` greedily into cliques, whose cells all attack each other. Each holds one piece
    /// at most, so their number bounds the pieces that fit. On most boards they are the files.
    #[inline]
    pub(super) fn cliques(&self, mut cells: Cells<WORDS>) -> impl Iterator<Item = Cells<WORDS>> {
        iter::from_fn(move || {
            let (mut clique, mut candidates) = (Cells::NONE, cells);
            while let Some(cell) = candidates.first() {
                clique = clique | Cells::only(cell);
                candidates = (candidates & self.reach[cell]) - clique;
            }
            cells = cells - clique;
            (!clique.is_empty()).then_some(clique)
        })
    }
}
