//! Chomp.

mod table;

use alloc::vec::Vec;

pub use self::table::ChompTable;
use crate::{Error, Game, MAX_BAR_SQUARES, Nimber};

/// Chomp: bite a square off a [`Bar`], with all that lie no nearer the poisoned corner in either
/// direction. Whoever is left with only the poison loses.
///
/// The poison is never eaten, so that is normal play. For the game on its own, a [`ChompTable`] is far
/// quicker than a [`Solver`](crate::Solver).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chomp;

/// What is left of a bar of chocolate: the length of each row, from the one with the poison.
///
/// ```
/// use bachet_combinatorial_games::classic::Bar;
///
/// assert_eq!(Bar::new([4, 2, 2, 0])?.rows(), [4, 2, 2]);
/// assert!(Bar::new([2, 3]).is_err());
/// # Ok::<(), bachet_combinatorial_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bar(Vec<usize>);

impl Bar {
    /// The bar with rows of these lengths. Empty rows at the end are dropped.
    ///
    /// # Errors
    ///
    /// If a row is longer than the one before it, or there are no squares or more than
    /// [`MAX_BAR_SQUARES`].
    pub fn new(rows: impl Into<Vec<usize>>) -> Result<Self, Error> {
        let mut rows = rows.into();
        let squares = rows.iter().map(|&length| length as u128).sum();
        if let Some(before) = rows.windows(2).position(|pair| pair[0] < pair[1]) {
            return Err(Error::RowTooLong { row: before + 1 });
        } else if !(1..=MAX_BAR_SQUARES as u128).contains(&squares) {
            return Err(Error::BadBarSize { squares });
        }
        rows.retain(|&length| length > 0);
        Ok(Self(rows))
    }

    /// The length of each row. None is 0.
    pub fn rows(&self) -> &[usize] {
        &self.0
    }

    /// What each bite leaves, row by row.
    fn bites(&self) -> impl Iterator<Item = Self> + Clone {
        let squares =
            (0..self.0.len()).flat_map(|row| (0..self.0[row]).map(move |column| (row, column)));
        squares.skip(1).map(|(row, column)| {
            let bitten = self.0[row..].iter().map(|&length| length.min(column));
            Self(self.0[..row].iter().copied().chain(bitten.filter(|&length| length > 0)).collect())
        })
    }
}

impl Game for Chomp {
    type Position = Bar;

    fn options(&self, bar: &Bar) -> impl IntoIterator<Item = Bar> {
        bar.bites()
    }

    /// The two arms of an L are Nim heaps.
    fn known_value(&self, Bar(rows): &Bar) -> Option<Nimber> {
        let arms = (rows[0] - 1) ^ (rows.len() - 1);
        rows.get(1).is_none_or(|&second| second == 1).then_some(Nimber(arms as u64))
    }

    fn difficulty(&self, bar: &Bar) -> usize {
        bar.0.iter().sum()
    }
}
