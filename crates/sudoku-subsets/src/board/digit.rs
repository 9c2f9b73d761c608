//! The digits 1 to 9.

use core::fmt;
use core::num::NonZeroU8;

use crate::Error;

/// A digit from 1 to 9.
///
/// ```
/// use bachet_sudoku_subsets::Digit;
///
/// assert_eq!(Digit::new(4)?.get(), 4);
/// assert!(Digit::new(0).is_err());
/// # Ok::<(), bachet_sudoku_subsets::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless `value` is 1 to 9.
    pub fn new(value: u8) -> Result<Self, Error> {
        Error::check_range("digit", value.into(), 1, 9).map(|value| Self::at(value - 1))
    }

    /// The digits 1 to 9, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..9).map(Self::at)
    }

    /// The value, 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit whose [`index`](Self::index) this is.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The value less one.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        matches!(symbol, '1'..='9').then(|| Self::at(symbol as usize - '1' as usize))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
