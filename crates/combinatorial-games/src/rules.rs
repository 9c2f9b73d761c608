//! The rules of a game that is played on heaps.

mod formula;
mod text;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use bachet_core::internal::Sort;

use crate::moves::Remains;
use crate::{Error, MAX_OCTAL_DIGITS, MAX_TAKES};

/// The rules of a game in which each move changes one heap: Nim, a subtraction game, an octal game,
/// Grundy's game or Lasker's Nim.
///
/// Ask them for [`values`](Self::values), a [`period`](Self::period) or
/// [`genera`](Self::genera), or set out heaps in a [`HeapGame`](crate::HeapGame).
///
/// # As text
///
/// | Form | Examples |
/// |---|---|
/// | Octal code | `0.77`, `.137`, `4.3` |
/// | Subtraction set | `1,3,4`, `{2, 5, 7}`, `700-150000`, `4` |
/// | The start of an infinite set | `2,3,5,7 up to 10` |
/// | Name | `nim`, `kayles`, `dawsons-chess`, `dawsons-kayles`, `officers`, `treblecross`, `grundys-game`, `laskers-nim`, `squares` |
///
/// Case, spaces, hyphens and apostrophes in a name do not matter. Digit t of an octal code says
/// what may be left of a heap after taking t counters from it, as a sum of 1 (nothing), 2 (one
/// heap) and 4 (two heaps). A 4 before the point lets a heap be split without taking any.
///
/// ```
/// use bachet_combinatorial_games::Rules;
///
/// assert_eq!("0.77".parse(), Ok(Rules::kayles()));
/// assert_eq!("Dawson's chess".parse::<Rules>()?.to_string(), "0.137");
/// assert_eq!("{4, 1, 3}".parse(), Ok(Rules::subtraction([1, 3, 4])?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rules(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Nim,
    /// A whole subtraction set with no gaps.
    Range {
        least: u64,
        most: u64,
    },
    /// `takes` is in increasing order. With a `bound`, it is only the start of the set.
    Subtraction {
        takes: Arc<[u64]>,
        bound: Option<u64>,
    },
    Squares,
    /// Digit 0 is the one before the point, and the last digit is not 0 unless it is that one.
    Octal(Arc<[Digit]>),
    Grundy,
    Lasker,
}

/// What may be left of a heap after a take: an octal digit. Bit n is set if n heaps may be left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Digit(u8);

impl Digit {
    pub(crate) const FORBIDDEN: Self = Self(0);
    /// The take may leave nothing or one heap, as in a subtraction game.
    const SUBTRACT: Self = Self(3);
    /// The take must leave two heaps.
    const SPLIT: Self = Self(4);

    /// Whether a take may leave this many heaps, from 0 to 2.
    pub(crate) const fn may_leave(self, heaps: usize) -> bool {
        self.0 >> heaps & 1 == 1
    }
}

/// The moves from one heap that take the same number of counters.
#[derive(Clone, Debug)]
pub(crate) struct Take {
    /// The counters that are left.
    left: u64,
    /// Whether they may stay together; or, if there are none, whether the heap may be emptied.
    whole: bool,
    /// The most that the smaller part of a split may have, or 0 if there is no split.
    largest_smaller: u64,
}

impl Take {
    /// What each of these moves leaves.
    pub(crate) fn remains(self) -> impl Iterator<Item = Remains> + Clone {
        let Self { left, whole, largest_smaller } = self;
        // Leaving the counters together is the split whose smaller part is 0.
        let least_smaller = if whole { 0 } else { 1 };
        (least_smaller..=largest_smaller).map(move |smaller| [left - smaller, smaller])
    }
}

impl Rules {
    /// Nim: take any number of counters from one heap.
    pub const fn nim() -> Self {
        Self(Kind::Nim)
    }

    /// The game in which a move takes any member of `takes` from one heap.
    ///
    /// # Errors
    ///
    /// If the set is empty, holds 0, or lists more than [`MAX_TAKES`] numbers.
    pub fn subtraction(takes: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        Self::from_set(takes, None)
    }

    /// The game in which a move takes any number in `takes` from one heap. Values, periods and winning
    /// moves take constant time, however wide the range.
    ///
    /// ```
    /// use bachet_combinatorial_games::{Budget, Convention, HeapGame, Nimber, Rules};
    ///
    /// let rules = Rules::range(700..=150_000)?;
    /// let mut game = HeapGame::new(&rules, [900_000_000, 123_456_789], Convention::Normal)?;
    /// assert_eq!(game.solve(&Budget::unlimited())?.value(), Nimber(51));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the range is empty or holds 0.
    pub fn range(takes: RangeInclusive<u64>) -> Result<Self, Error> {
        if takes.is_empty() {
            return Err(Error::EmptySet);
        }
        let (least, most) = takes.into_inner();
        if least == 0 {
            return Err(Error::ZeroInSet);
        }
        Ok(Self(Kind::Range { least, most }))
    }

    /// The subtraction game of an infinite set, for heaps of at most `bound` counters.
    ///
    /// `takes` lists the set in increasing order, and is read only as far as `bound`. Larger heaps
    /// are refused, since the members that were not read would change their values.
    ///
    /// ```
    /// use bachet_combinatorial_games::{Nimber, Rules};
    ///
    /// let powers_of_two = Rules::subtraction_up_to((0..).map(|power| 1 << power), 1000)?;
    /// assert_eq!(powers_of_two.values(1001)?.get(1000), Some(Nimber(1000 % 3)));
    /// assert!(powers_of_two.values(1002).is_err());
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the members up to `bound` are out of order, include 0, or number none or more than
    /// [`MAX_TAKES`].
    pub fn subtraction_up_to(
        takes: impl IntoIterator<Item = u64>,
        bound: u64,
    ) -> Result<Self, Error> {
        let within = takes.into_iter().take_while(|&take| take <= bound);
        let takes: Vec<u64> = within.take(MAX_TAKES + 1).collect();
        match takes.windows(2).find(|pair| pair[0] > pair[1]) {
            Some(&[previous, take]) => Err(Error::SetNotIncreasing { take, previous }),
            _ => Self::from_set(takes, Some(bound)),
        }
    }

    /// Subtract-a-square: take 1, 4, 9, 16, … counters from one heap.
    pub const fn squares() -> Self {
        Self(Kind::Squares)
    }

    /// Kayles, 0.77: knock down one pin, or two that stand side by side, anywhere in a row.
    pub fn kayles() -> Self {
        Self::from_digits(&[0, 7, 7])
    }

    /// Dawson's chess, 0.137.
    pub fn dawsons_chess() -> Self {
        Self::from_digits(&[0, 1, 3, 7])
    }

    /// Dawson's Kayles, 0.07: knock down two pins that stand side by side.
    pub fn dawsons_kayles() -> Self {
        Self::from_digits(&[0, 0, 7])
    }

    /// Officers, 0.6: take one counter, and leave the rest as one heap or two.
    pub fn officers() -> Self {
        Self::from_digits(&[0, 6])
    }

    /// Treblecross, 0.007. An empty strip of n cells is the heap of **n + 2** counters.
    pub fn treblecross() -> Self {
        Self::from_digits(&[0, 0, 0, 7])
    }

    /// Grundy's game: split one heap into two of different sizes.
    pub const fn grundys_game() -> Self {
        Self(Kind::Grundy)
    }

    /// Lasker's Nim: take any number of counters from one heap, or split a heap in two.
    ///
    /// A heap may have up to 2⁶⁴ − 2 counters, since one more is worth 2⁶⁴.
    pub const fn laskers_nim() -> Self {
        Self(Kind::Lasker)
    }

    fn from_set(takes: impl IntoIterator<Item = u64>, bound: Option<u64>) -> Result<Self, Error> {
        let mut takes: Vec<u64> = takes.into_iter().take(MAX_TAKES + 1).collect();
        let listed = takes.len();
        takes.arrange();
        takes.dedup();
        let (Some(&least), Some(&most)) = (takes.first(), takes.last()) else {
            return Err(Error::EmptySet);
        };
        if least == 0 {
            return Err(Error::ZeroInSet);
        }
        if listed > MAX_TAKES {
            return Err(Error::SetTooLarge);
        }
        let has_no_gaps = most - least == takes.len() as u64 - 1;
        if has_no_gaps && bound.is_none() {
            return Self::range(least..=most);
        }
        Ok(Self(Kind::Subtraction { takes: takes.into(), bound }))
    }

    /// The octal game of `digits`, which start with the one before the point.
    pub(crate) fn from_digits(digits: &[u8]) -> Self {
        let last = digits.iter().rposition(|&digit| digit != 0).unwrap_or(0);
        debug_assert!(last <= MAX_OCTAL_DIGITS);
        Self(Kind::Octal(digits[..=last].iter().map(|&digit| Digit(digit)).collect()))
    }

    /// Every take of at most `most` counters, in increasing order, with what it may leave.
    pub(crate) fn digits(&self, most: u64) -> impl Iterator<Item = (u64, Digit)> + Clone {
        let nth = move |index: u64| match &self.0 {
            Kind::Nim => Some((index.checked_add(1)?, Digit::SUBTRACT)),
            &Kind::Range { least, most } => {
                Some((least.checked_add(index).filter(|&take| take <= most)?, Digit::SUBTRACT))
            }
            Kind::Lasker => Some((index, if index == 0 { Digit::SPLIT } else { Digit::SUBTRACT })),
            Kind::Subtraction { takes, .. } => Some((*takes.get(index as usize)?, Digit::SUBTRACT)),
            Kind::Squares => Some(((index + 1).checked_pow(2)?, Digit::SUBTRACT)),
            Kind::Octal(digits) => Some((index, *digits.get(index as usize)?)),
            Kind::Grundy if index == 0 => Some((0, Digit::SPLIT)),
            Kind::Grundy => None,
        };
        (0..=u64::MAX).map_while(nth).take_while(move |&(count, _)| count <= most)
    }

    /// The moves from a heap of `size`, grouped by how many counters they take.
    pub(crate) fn takes(&self, size: u64) -> impl Iterator<Item = Take> + Clone {
        self.digits(size).map(move |(count, digit)| {
            let left = size - count;
            let largest_smaller = if digit.may_leave(2) { self.half(left) } else { 0 };
            Take { left, whole: digit.may_leave(usize::from(left > 0)), largest_smaller }
        })
    }

    /// The most that the smaller part can have when `counters` are split in two.
    pub(crate) fn half(&self, counters: u64) -> u64 {
        // In Grundy's game the two parts must differ.
        if matches!(self.0, Kind::Grundy) { counters.saturating_sub(1) / 2 } else { counters / 2 }
    }

    /// What each move from a heap of `size` leaves.
    pub(crate) fn remains(&self, size: u64) -> impl Iterator<Item = Remains> + Clone {
        self.takes(size).flat_map(Take::remains)
    }

    /// Whether a move may take `count` counters and leave `leaves`.
    pub(crate) fn allows(&self, count: u64, leaves: &[u64]) -> bool {
        let digit = match &self.0 {
            Kind::Nim | Kind::Lasker if count > 0 => Digit::SUBTRACT,
            Kind::Lasker => Digit::SPLIT,
            &Kind::Range { least, most } if (least..=most).contains(&count) => Digit::SUBTRACT,
            Kind::Subtraction { takes, .. } if takes.binary_search(&count).is_ok() => {
                Digit::SUBTRACT
            }
            Kind::Squares if count > 0 && count.isqrt().pow(2) == count => Digit::SUBTRACT,
            Kind::Octal(digits) if count < digits.len() as u64 => digits[count as usize],
            Kind::Grundy if count == 0 && leaves.first() != leaves.last() => Digit::SPLIT,
            _ => Digit::FORBIDDEN,
        };
        digit.may_leave(leaves.len())
    }

    /// Whether a move can leave two heaps.
    pub(crate) fn splits(&self) -> bool {
        match &self.0 {
            Kind::Nim | Kind::Range { .. } | Kind::Subtraction { .. } | Kind::Squares => false,
            Kind::Octal(digits) => digits.iter().any(|digit| digit.may_leave(2)),
            Kind::Grundy | Kind::Lasker => true,
        }
    }

    /// Whether this is a subtraction game, however it is written. In those the misère rule of Nim
    /// holds with Grundy values for sizes (Ferguson; Gurvich and Ho).
    pub(crate) fn is_subtraction(&self) -> bool {
        match &self.0 {
            Kind::Nim | Kind::Range { .. } | Kind::Subtraction { .. } | Kind::Squares => true,
            Kind::Octal(digits) => {
                digits.iter().all(|digit| matches!(*digit, Digit::FORBIDDEN | Digit::SUBTRACT))
            }
            Kind::Grundy | Kind::Lasker => false,
        }
    }

    /// The most that a move takes, in the games whose period can be proved from that.
    pub(crate) fn largest_take(&self) -> Option<u64> {
        match &self.0 {
            &Kind::Range { most, .. } => Some(most),
            Kind::Subtraction { takes, bound: None } => takes.last().copied(),
            Kind::Octal(digits) => Some(digits.len() as u64 - 1),
            _ => None,
        }
    }

    /// Checks that the rules are known for a heap of `size`.
    pub(crate) fn check_bound(&self, size: u64) -> Result<(), Error> {
        match self.0 {
            Kind::Subtraction { bound: Some(limit), .. } if size > limit => {
                Err(Error::HeapTooLarge { size, limit })
            }
            Kind::Lasker if size == u64::MAX => Err(Error::HeapTooLarge { size, limit: size - 1 }),
            _ => Ok(()),
        }
    }
}
