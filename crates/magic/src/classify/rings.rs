//! Whether a square is bordered.

use alloc::vec;

use super::{Flaw, consensus};
use crate::{Cell, Line, Square};

/// Grows the square from its core, adding each ring to the sums of the lines, so that every cell is read once.
pub(super) fn check_bordered(square: &Square) -> Result<(), Flaw> {
    let n = square.order();
    let (mut rows, mut columns, mut diagonals) = (vec![0; n], vec![0; n], [0; 2]);
    let (mut least, mut greatest) = (i64::MAX, i64::MIN);
    for depth in (0..n.div_ceil(2)).rev() {
        let (span, order, inside) = (depth..n - depth, n - 2 * depth, (least, greatest));
        let is_edge = |line| line == depth || line == n - 1 - depth;
        for row in span.clone() {
            for column in span.clone().step_by(if is_edge(row) { 1 } else { order - 1 }) {
                let (cell, value) = (Cell::new(row, column), square[(row, column)]);
                if order > 4 && inside.0 < value && value < inside.1 {
                    return Err(Flaw::Interleaved { cell, value, order: order - 2 });
                }
                (least, greatest) = (least.min(value), greatest.max(value));
                rows[row] += i128::from(value);
                columns[column] += i128::from(value);
                diagonals[0] += if row == column { value.into() } else { 0 };
                diagonals[1] += if row + column == n - 1 { value.into() } else { 0 };
            }
        }
        if order > 2 {
            let rows = span.clone().map(|row| (Line::Row(row), rows[row]));
            let columns = span.map(|column| (Line::Column(column), columns[column]));
            let diagonals = [Line::Diagonal(0), Line::Antidiagonal(0)].into_iter().zip(diagonals);
            consensus(rows.chain(columns).chain(diagonals)).map_err(
                |(line, found, expected)| Flaw::InnerSum { order, line, found, expected },
            )?;
        }
    }
    Ok(())
}
