//! Queens on a torus, where the diagonals wrap round the edges.
//!
//! A solution on the torus is also an ordinary [`Solution`]. For the most pieces that fit when
//! there is none, see [`Packing::toroidal`](crate::pieces::Packing::toroidal).
//!
//! ```
//! use bachet_queens::torus;
//!
//! assert!(!torus::has_solution(8));
//! assert_eq!(torus::solve(7)?.unwrap().to_string(), "1 3 5 7 2 4 6");
//! assert_eq!(torus::count(13)?, 4_524);
//! # Ok::<(), bachet_queens::Error>(())
//! ```

mod count;

use bitvec::bitvec;

pub use self::count::{Counter, MAX_COUNT_SIZE, count};
use crate::board::size;
use crate::{Error, Solution};

/// Pólya's criterion: whether `size` is prime to 6. The empty board counts as a solution too.
pub const fn has_solution(size: usize) -> bool {
    size == 0 || matches!(size % 6, 1 | 5)
}

/// The solution whose queens are a knight's move apart, or `None` if the size has none.
///
/// ```
/// use bachet_queens::torus;
///
/// assert!(torus::is_solution(&torus::solve(25)?.unwrap()));
/// assert_eq!(torus::solve(8)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the board is larger than [`MAX_SIZE`](crate::MAX_SIZE) or than memory.
pub fn solve(size: usize) -> Result<Option<Solution>, Error> {
    size::affordable(size, 4)?;
    let ranks = (0..size).map(|file| (2 * file % size) as u32);
    Ok(has_solution(size).then(|| Solution::trusted(ranks.collect())))
}

/// Whether `solution` is still one when its diagonals wrap round. It takes linear time.
pub fn is_solution(solution: &Solution) -> bool {
    let size = solution.size();
    let mut taken = bitvec![0; 2 * size];
    solution.squares().all(|queen| {
        let diagonals = [queen.rising(size) % size, size + queen.falling() % size];
        diagonals.into_iter().all(|diagonal| !taken.replace(diagonal, true))
    })
}
