//! A number as a sum of Fibonacci numbers, no two of them neighbours.

use core::iter::from_fn;

/// 1, 1, 2, 3, 5, …, until one place past the last that fits in 64 bits. Sums use all but the first.
pub(super) static FIBONACCI: [u128; 94] = {
    let (mut numbers, mut place) = ([1; 94], 2);
    while place < numbers.len() {
        numbers[place] = numbers[place - 1] + numbers[place - 2];
        place += 1;
    }
    numbers
};

/// The places in [`FIBONACCI`] of the terms of `number`, the smallest first.
pub(super) fn terms(number: u64) -> impl Iterator<Item = usize> + Clone {
    let (mut rest, mut places) = (u128::from(number), 0u128);
    for (place, &term) in FIBONACCI.iter().enumerate().skip(1).rev() {
        if term <= rest {
            rest -= term;
            places |= 1 << place;
        }
    }
    from_fn(move || {
        let place = places.trailing_zeros() as usize;
        places &= places.checked_sub(1)?;
        Some(place)
    })
}
