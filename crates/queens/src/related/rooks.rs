//! Rooks at peace, as permutations and as a polynomial.
//!
//! ```
//! use bachet_queens::rooks;
//!
//! let board = rooks::from_permutation([2, 0, 1])?;
//! assert_eq!(board.to_string(), "3x3 Ra3 Rb1 Rc2");
//! let matrix: Vec<_> = rooks::matrix(&board).unwrap().collect();
//! assert_eq!(matrix, [[0, 0, 1], [1, 0, 0], [0, 1, 0]]);
//!
//! assert_eq!(rooks::polynomial(3)?, [1, 9, 18, 6]);
//! # Ok::<(), bachet_queens::Error>(())
//! ```

use alloc::vec::Vec;

use bachet_core::internal::Sort;

use crate::arithmetic::{binomial, falling_factorial};
use crate::board::size;
use crate::board::solution::ranks_on_board;
use crate::{Error, Piece, Placement, Square};

/// The largest board whose [`polynomial`] has coefficients that fit in a `u128`.
pub const MAX_POLYNOMIAL_SIZE: usize = 31;

/// The rook polynomial of a whole board: coefficient `k` is the number of ways to place `k` rooks.
///
/// For a board with squares missing, each coefficient is a
/// [`Packing::ways`](crate::pieces::Packing::ways).
///
/// ```
/// use bachet_queens::rooks;
///
/// // No rook in one way, one in four ways, and two in two.
/// assert_eq!(rooks::polynomial(2)?, [1, 4, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If `size` is over [`MAX_POLYNOMIAL_SIZE`].
pub fn polynomial(size: usize) -> Result<Vec<u128>, Error> {
    coefficients(size as u128).ok_or(Error::TooLarge { size, limit: MAX_POLYNOMIAL_SIZE })
}

/// To place k rooks, choose their files, and then give each a different rank. `None` is an overflow.
fn coefficients(n: u128) -> Option<Vec<u128>> {
    (0..=n).map(|rooks| binomial(n, rooks)?.checked_mul(falling_factorial(n, rooks)?)).collect()
}

/// A rook on each file, on `ranks` counted from 0.
///
/// # Errors
///
/// If a rank is repeated or off the board, or the board is larger than
/// [`MAX_SIZE`](crate::MAX_SIZE) or than memory.
pub fn from_permutation(ranks: impl IntoIterator<Item = usize>) -> Result<Placement, Error> {
    let ranks = ranks_on_board(ranks)?;
    size::affordable(ranks.len(), size::BYTES_A_PIECE)?;
    let rook = |(file, &rank): (usize, &u32)| (Square::new(file, rank as usize), Piece::Rook);
    let board = Placement::trusted(ranks.len(), ranks.iter().enumerate().map(rook));
    match board.conflicts().first() {
        Some(&[first, second]) => Err(Error::Attack { first, second }),
        None => Ok(board),
    }
}

/// The rank on each file, if every file and every rank has exactly one piece, of whatever kind.
pub fn permutation(board: &Placement) -> Option<Vec<usize>> {
    let ranks: Vec<_> = board.squares().map(|square| square.rank).collect();
    let mut sorted = ranks.clone();
    sorted.arrange();
    let all = || 0..board.size();
    let one_each =
        board.squares().map(|square| square.file).eq(all()) && sorted.into_iter().eq(all());
    one_each.then_some(ranks)
}

/// The rows of the matrix of the [`permutation`], lazily: row `file` has its 1 in column `rank`.
pub fn matrix(board: &Placement) -> Option<impl ExactSizeIterator<Item = Vec<u8>> + use<>> {
    let size = board.size();
    let row = move |rank| (0..size).map(|column| u8::from(column == rank)).collect();
    Some(permutation(board)?.into_iter().map(row))
}
