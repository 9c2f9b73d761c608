//! Latin squares as text.

use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use super::error::Fault;
use super::write::spaced;
use super::{ParseError, tokens};
use crate::Error;
use crate::board::size;
use crate::latin::{LatinSquare, MAX_ORDER};

/// A line a row, with symbols from 1 and `.` for an empty cell.
impl Display for LatinSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.order().max(1).ilog10() as usize + 1;
        let shown = |&cell: &Option<usize>| {
            fmt::from_fn(move |f| match cell {
                Some(symbol) => write!(f, "{:>width$}", symbol + 1),
                None => write!(f, "{:>width$}", '.'),
            })
        };
        self.rows().enumerate().try_for_each(|(row, cells)| {
            f.write_str(if row == 0 { "" } else { "\n" })?;
            spaced(f, cells.iter().map(shown))
        })
    }
}

/// Reads a line a row, with symbols from 1 and `.`, `_`, `-` or `0` for an empty cell. Up to order
/// 9, the cells need no separators.
impl FromStr for LatinSquare {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(tokens::body(text)).map_err(|fault| fault.locate(text))
    }
}

fn read(body: &str) -> Result<LatinSquare, Fault<'_>> {
    let rows = tokens::grid_rows(tokens::lines(body), |line| tokens::cells(line, false).count());
    let order = rows.clone().count();
    size::within(order, MAX_ORDER).map_err(|error| Fault::new(body, error))?;
    let mut words = Vec::new();
    for (row, line) in rows.enumerate() {
        let cells = tokens::cells(line, order <= 9 && tokens::cells(line, false).count() == 1);
        if !tokens::fills(cells.clone(), order) {
            let cells = cells.count();
            return Err(Fault::new(line, Error::NotSquare { row, cells, rows: order }));
        }
        words.extend(cells.take(order));
    }
    let symbol = |&word| match (word, tokens::number(word)) {
        (_, Some(symbol)) => Ok(symbol.checked_sub(1)),
        ("" | "." | "_" | "-", _) => Ok(None),
        _ => Err(Fault::expected("a symbol from 1, or `.`", word)),
    };
    let cells: Vec<_> = words.iter().map(symbol).collect::<Result<_, _>>()?;
    LatinSquare::new(cells.chunks(order.max(1)).map(|row| row.iter().copied())).map_err(|error| {
        match error {
            Error::UnknownSymbol { row, column, .. }
            | Error::RepeatedSymbol { second: (row, column), .. } => {
                Fault::new(words[row * order + column], error)
            }
            _ => Fault::new(body, error),
        }
    })
}
