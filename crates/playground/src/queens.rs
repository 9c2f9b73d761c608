//! The panels of the queens tab.

mod board;
mod regions;

use bachet::queens::Square;

pub(crate) use self::board::Board;
pub(crate) use self::regions::Regions;

/// Ranks count upwards, and the rows of a picture downwards.
fn square_at(size: usize, row: impl Into<usize>, column: impl Into<usize>) -> Square {
    Square::new(column.into(), (size - 1).saturating_sub(row.into()))
}
