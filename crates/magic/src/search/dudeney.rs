//! The 880 squares of order 4, and Dudeney's groups of them.

use alloc::vec::Vec;

use bachet_core::internal::Sort;
use bachet_core::named_enum;

use crate::search::count::Squares;
use crate::{Budget, Cell, Kind, Property, Square, Symmetry};

named_enum! {
    /// The pattern that joins each x to 17 − x in a normal magic square of order 4, numbered as in
    /// H. E. Dudeney's *Amusements in Mathematics* (1917).
    ///
    /// In groups IV to X the pairs lie within parallel lines, where they are *adjacent* (1–2, 3–4),
    /// *alternate* (1–3, 2–4) or *nested* (1–4, 2–3).
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum DudeneyGroup {
        /// Two steps apart on a diagonal: the 48 panmagic squares.
        I = "I",
        /// Crosswise in each quarter: 48 squares.
        II = "II",
        /// Across the centre: the 48 associative squares.
        III = "III",
        /// Adjacent: 96 squares.
        IV = "IV",
        /// Alternate: 96 squares.
        V = "V",
        /// Nested: 304 squares.
        VI = "VI",
        /// Nested in the outer lines and adjacent in the inner: 56 squares.
        VII = "VII",
        /// Alternate in the outer lines and nested in the inner: 56 squares.
        VIII = "VIII",
        /// Adjacent in the outer lines and nested in the inner: 56 squares.
        IX = "IX",
        /// Nested in the outer lines and alternate in the inner: 56 squares.
        X = "X",
        /// Adjacent in two lines, and crossing between the other two: 8 squares.
        XI = "XI",
        /// Alternate in two lines, and crossing between the other two: 8 squares.
        XII = "XII",
    }
    impl listed, parsed, stored;
}

impl DudeneyGroup {
    /// The pattern in reading order: cells with the same letter are a pair.
    const fn pattern(self) -> &'static [u8; 16] {
        match self {
            Self::I => b"abcdefghcdabghef",
            Self::II => b"abcdbadcefghfehg",
            Self::III => b"abcdefghhgfedcba",
            Self::IV => b"aabbccddeeffgghh",
            Self::V => b"ababcdcdefefghgh",
            Self::VI => b"abbacddceffeghhg",
            Self::VII => b"abbaccddeeffghhg",
            Self::VIII => b"ababcddceffeghgh",
            Self::IX => b"aabbcddceffegghh",
            Self::X => b"abbacdcdefefghhg",
            Self::XI => b"aabbcdefgghhdcfe",
            Self::XII => b"ababcdcdefghghef",
        }
    }

    /// Whether each of the pattern's eight pairs adds up to 17, once the square is turned by `symmetry`.
    fn describes(self, square: &Square, symmetry: Symmetry) -> bool {
        let mut sums = [0; 8];
        for (letter, cell) in self.pattern().iter().zip(Cell::all(4)) {
            sums[usize::from(letter - b'a')] += square[symmetry.source(cell, 4)];
        }
        sums == [17; 8]
    }
}

impl Square {
    /// Dudeney's group, if this is a normal magic square of order 4.
    pub fn dudeney_group(&self) -> Option<DudeneyGroup> {
        if self.order() != 4 || !self.is(Property::Normal) || !self.is(Property::Magic) {
            return None;
        }
        let fits = |group: &DudeneyGroup| {
            Symmetry::ALL.iter().any(|&symmetry| group.describes(self, symmetry))
        };
        DudeneyGroup::ALL.iter().copied().find(fits)
    }
}

/// The 880 normal magic squares of order 4, in standard form and in ascending order.
///
/// ```
/// use bachet_magic::{DudeneyGroup, order_four};
///
/// let squares = order_four();
/// assert_eq!(squares.len(), 880);
/// assert_eq!(squares[0].entries()[..4], [1, 2, 15, 16]);
/// assert_eq!(squares[0].dudeney_group(), Some(DudeneyGroup::VI));
/// ```
pub fn order_four() -> Vec<Square> {
    // Nothing stops an unlimited budget, so every item is a square.
    let mut squares: Vec<_> =
        Squares::new(4, Kind::Magic, &Budget::unlimited()).flatten().collect();
    squares.arrange();
    squares
}
