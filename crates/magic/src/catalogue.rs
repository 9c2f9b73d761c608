//! Famous squares, with their credits.
//!
//! ```
//! use bachet_magic::{Property, catalogue};
//!
//! assert_eq!(catalogue::DURER.square().entries()[13..15], [15, 14]);
//! assert!(catalogue::find("trump").unwrap().square().is(Property::Trimagic));
//! assert!(catalogue::sator().check_templar().is_ok());
//! ```

mod squares;

pub use squares::*;

use crate::{LetterSquare, Square};

/// A famous square of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Famous {
    name: &'static str,
    title: &'static str,
    credit: &'static str,
    entries: &'static [u16],
}

impl Famous {
    /// The stable name that [`find`] takes, such as `lo-shu`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What it is, in words.
    pub const fn title(&self) -> &'static str {
        self.title
    }

    /// Who made it or where it was found, and when.
    pub const fn credit(&self) -> &'static str {
        self.credit
    }

    /// The square itself.
    pub fn square(&self) -> Square {
        Square::filled(self.entries.len().isqrt(), self.entries.iter().copied().map(i64::from))
    }
}

/// The square called `name`. Case, spaces, hyphens and the umlaut in Dürer do not matter.
///
/// ```
/// use bachet_magic::catalogue;
///
/// assert_eq!(catalogue::find("durer").unwrap().square().magic_sum(), Some(34));
/// ```
pub fn find(name: &str) -> Option<Famous> {
    fn key(name: &str) -> impl Iterator<Item = char> {
        let letters = name.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase);
        letters.map(|letter| if letter == 'ü' { 'u' } else { letter })
    }
    ALL.iter().copied().find(|famous| key(famous.name).eq(key(name)))
}

/// The Sator or Templar square, a Roman word square found at Pompeii.
pub fn sator() -> LetterSquare {
    LetterSquare::sator()
}
