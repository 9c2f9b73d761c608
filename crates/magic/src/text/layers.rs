//! Reading a cube, layer by layer.

use alloc::vec::Vec;
use core::mem;
use core::str::FromStr;

use bachet_core::table::{Grammar, Row, Table, tables};

use super::read::{SQUARES, read_square};
use super::{ParseError, ParseErrorKind};
use crate::Reading;
use crate::cube::{Cube, MAX_CELLS, MAX_DIMENSIONS};

const LAYERS: Grammar = Grammar { keys: &["layers", "cube", "rows"], ..SQUARES };

impl Cube {
    /// Reads a text that holds the layers of one cube, with a note on whatever was skipped. They may have
    /// titles or empty lines between them, or nothing.
    ///
    /// ```
    /// use bachet_magic::cube::Cube;
    ///
    /// let cube = Cube::read("Top\n1,2\n3,4\n\nBottom\n5,6\n7,8")?.value;
    /// assert_eq!(cube.get(&[1, 0, 0]), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a layer is no square of whole numbers, the layers differ in order, or their number makes no cube.
    pub fn read(text: &str) -> Result<Reading<Self>, ParseError> {
        let (mut entries, mut notes, mut first, mut line) = (Vec::new(), Vec::new(), None, 1);
        let at = |line, kind| ParseError { line, column: 1, kind };
        for table in tables(text, &LAYERS) {
            for layer in unstacked(table.map_err(ParseError::of_fault)?) {
                let layer = read_square(layer)?;
                let (order, (expected, _)) =
                    (layer.value.order(), *first.get_or_insert((layer.value.order(), layer.line)));
                line = layer.line;
                if order != expected {
                    return Err(at(line, ParseErrorKind::LayerOrder { order, expected }));
                } else if (entries.len() + order * order) as u64 > MAX_CELLS
                    || entries.try_reserve(order * order).is_err()
                {
                    return Err(at(line, ParseErrorKind::TooManyCells));
                }
                entries.extend(layer.value.into_entries());
                notes.extend(layer.notes);
            }
        }
        let (order, start) = first.ok_or(at(line, ParseErrorKind::Empty))?;
        let layers = entries.len() / (order * order);
        let dimensions =
            (3..=MAX_DIMENSIONS).find(|&it| order.checked_pow(it as u32 - 2) == Some(layers));
        let cube = dimensions.and_then(|dimensions| Self::new(order, dimensions, entries).ok());
        Ok(Reading::new(
            cube.ok_or(at(line, ParseErrorKind::LayerCount { layers, order }))?,
            start,
            notes,
        ))
    }
}

impl FromStr for Cube {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::read(text)?.value)
    }
}

/// Cuts a table that is several times as high as it is wide into squares.
fn unstacked(mut table: Table) -> Vec<Table> {
    let rows = || table.rows.iter().filter(|row| !row.is_filler());
    let (height, width) = (rows().count(), rows().next().map_or(1, |row| row.filled().count()));
    if height < 2 * width {
        return Vec::from([table]);
    }
    let rows: Vec<Row> =
        mem::take(&mut table.rows).into_iter().filter(|row| !row.is_filler()).collect();
    let layer = |rows: &[Row]| {
        let mut layer = mem::take(&mut table);
        layer.rows = rows.to_vec();
        layer
    };
    rows.chunks(width).map(layer).collect()
}
