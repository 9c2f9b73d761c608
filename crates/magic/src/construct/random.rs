//! A seeded source of random squares.

use alloc::vec::Vec;

use bachet_core::internal::{Meter, Sort, seed_for};

use super::mender::{Mender, PATIENCE};
use crate::error::WHY_NOT_ORDER_TWO;
use crate::grid::square::check_shape;
use crate::limits::{check_magnitude, check_order};
use crate::turn::Turn;
use crate::{Budget, Error, Square, Stopped};

/// The greatest order of a [`RandomSquare`].
pub const MAX_RANDOM_ORDER: usize = 1_000;

/// The steps that even the shortest list is given: a few seconds.
const LEAST_LIMIT: u64 = 1 << 28;

/// A seeded source of random magic squares. They are varied, but not uniform: some squares are likelier
/// than others.
///
/// ```
/// use bachet_magic::{Budget, Property, RandomSquare};
///
/// let square = RandomSquare::new(10)?.seed(7).run(&Budget::unlimited())?;
/// assert!(square.is(Property::Magic) && square.is(Property::Normal));
///
/// let mut primes = RandomSquare::with_numbers([5, 17, 29, 47, 59, 71, 89, 101, 113])?;
/// assert_eq!(primes.run(&Budget::steps(1_000_000))?.magic_sum(), Some(177));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RandomSquare {
    mender: Mender,
    /// The steps after which a list that may make no square is given up.
    limit: u64,
    /// How many of those are left for the square that is under way.
    steps_left: u64,
}

impl RandomSquare {
    /// Squares of the numbers 1 to n², with the seed 0.
    ///
    /// # Errors
    ///
    /// If the order is 0, 2, or above [`MAX_RANDOM_ORDER`].
    pub fn new(order: usize) -> Result<Self, Error> {
        check_order(order, 1..=MAX_RANDOM_ORDER)?;
        if order == 2 {
            return Err(Error::no_square("magic", order, WHY_NOT_ORDER_TWO));
        }
        // These numbers always make a square, so the search needs no limit.
        Ok(Self {
            limit: u64::MAX,
            steps_left: u64::MAX,
            ..Self::with_numbers(1..=order.pow(2) as i64)?
        })
    }

    /// Squares of these numbers, with the seed 0. Not every list makes one, and this search cannot tell, so
    /// it stops [at a limit](Stopped::AtLimit) after 2²⁸ + 100n³ steps without a square. A
    /// [`Completer`](crate::Completer::with_numbers) can prove that there is none.
    ///
    /// # Errors
    ///
    /// If the numbers fill no square of an order up to [`MAX_RANDOM_ORDER`], their total cannot be shared
    /// among its rows, or a magnitude is above [`MAX_COMPLETION_ENTRY`](crate::MAX_COMPLETION_ENTRY).
    pub fn with_numbers(numbers: impl IntoIterator<Item = i64>) -> Result<Self, Error> {
        // The list may be endless, so only enough is read to show that it is too long.
        let numbers = Vec::from_iter(numbers.into_iter().take((MAX_RANDOM_ORDER + 1).pow(2)));
        let order = numbers.len().isqrt();
        check_order(order, 1..=MAX_RANDOM_ORDER)?;
        check_shape(order, numbers.len())?;
        numbers.iter().copied().try_for_each(check_magnitude)?;
        let total: i64 = numbers.iter().sum();
        if total % order as i64 != 0 {
            let reason = "their total cannot be shared equally among the rows";
            return Err(Error::no_square("such", order, reason));
        }
        let limit = LEAST_LIMIT + PATIENCE as u64 * (order as u64).pow(3);
        Ok(Self { mender: Mender::new(numbers, 0), limit, steps_left: limit }.seed(0))
    }

    /// Chooses the squares. With other numbers, the same seed gives unrelated ones.
    pub fn seed(self, seed: u64) -> Self {
        let mut numbers = self.mender.into_numbers();
        numbers.arrange();
        let seed = seed_for(seed, numbers.iter().map(|number| number.cast_unsigned()));
        Self { mender: Mender::new(numbers, seed), limit: self.limit, steps_left: self.limit }
    }

    /// The next square. A step is one swap tried.
    ///
    /// # Errors
    ///
    /// If it is stopped. The next call goes on, and gives the same square as one that was not.
    pub fn run(&mut self, budget: &Budget) -> Result<Square, Stopped> {
        let mut meter = Meter::new(budget);
        let square = Turn::limited(&mut meter, &mut self.steps_left, |turn| self.mender.run(turn))?;
        self.steps_left = self.limit;
        Ok(square)
    }
}

/// The first square of the seed 0.
pub(super) fn first(order: usize) -> Result<Square, Error> {
    Ok(RandomSquare::new(order)?.run(&Budget::unlimited())?)
}
