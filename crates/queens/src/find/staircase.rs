//! A solution for any size, by formula.

use crate::board::size;
use crate::{Error, Solution};

/// Whether `size` queens fit: on every board but 2×2 and 3×3.
pub(crate) const fn is_solvable(size: usize) -> bool {
    !matches!(size, 2 | 3)
}

/// The ranks of the staircase solution, from 0 and file by file, in constant memory and for any
/// size. It is `None` for sizes 2 and 3, which have no solution.
///
/// Counting from 1, the staircase takes the even ranks and then the odd ones, with a few moved
/// when the size leaves 2 or 3 on division by 6.
///
/// ```
/// let mut ranks = bachet_queens::staircase(1_000_000_000).unwrap();
/// assert_eq!(ranks.next(), Some(1));
/// assert_eq!(ranks.next_back(), Some(999_999_998));
/// ```
pub fn staircase(
    size: usize,
) -> Option<impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone> {
    let (evens, odds) = (size / 2, size.div_ceil(2));
    let rank = move |file: usize| match (file.checked_sub(evens), size % 6) {
        (None, 3) => 2 * ((file + 1) % evens) + 1,
        (None, _) => 2 * file + 1,
        (Some(0), 2) => 2,
        (Some(1), 2) => 0,
        (Some(odd), 2) if odd + 1 == odds => 4,
        (Some(odd), 2) => 2 * (odd + 1),
        (Some(odd), 3) => 2 * ((odd + 2) % odds),
        (Some(odd), _) => 2 * odd,
    };
    is_solvable(size).then(|| (0..size).map(rank))
}

/// One solution, the [`staircase`], or `None` for sizes 2 and 3. For a random solution, see
/// [`MinConflicts`](crate::MinConflicts).
///
/// ```
/// assert_eq!(bachet_queens::solve(8)?.unwrap().to_string(), "2 4 6 8 3 1 7 5");
/// assert_eq!(bachet_queens::solve(3)?, None);
/// # Ok::<(), bachet_queens::Error>(())
/// ```
///
/// # Errors
///
/// If the board is larger than [`MAX_SIZE`](crate::MAX_SIZE) or than memory.
pub fn solve(size: usize) -> Result<Option<Solution>, Error> {
    size::affordable(size, 4)?;
    Ok(staircase(size).map(|ranks| Solution::trusted(ranks.map(|rank| rank as u32).collect())))
}
