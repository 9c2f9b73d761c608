//! Reading back the one line that a grid is shown as.

use alloc::vec::Vec;

use bachet_core::table::Word;

use super::error::{MAX_LINE_BYTES, ParseError, ParseErrorKind};
use super::layout::{LAYOUT_MARK, Layout, size_of};
use super::sheet::Sheet;
use super::symbols::CLASSIC;
use crate::Grid;

impl Grid {
    /// Reads a puzzle in the format [`Line`](crate::Format::Line) alone: a symbol for each cell, and then any `@` and
    /// the name of its rules. `parse` reads that too, among many other formats. A WebAssembly module that uses only
    /// this is much smaller.
    ///
    /// ```
    /// use bachet_sudoku_subsets::Grid;
    ///
    /// let line = "1.....2..3.....4@4x4-diagonal";
    /// assert_eq!(Grid::from_line(line)?.to_string(), line);
    /// assert!(Grid::from_line("1,,,\n,,2,\n,3,,\n,,,4").is_err());
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is anything else, is longer than [`MAX_LINE_BYTES`], or breaks its rules.
    pub fn from_line(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(ParseError::new(1, 1, ParseErrorKind::LineTooLong));
        }
        let line = Word::of_line(text, 1)?;
        let (cells, name) = match line.trim().split_once(LAYOUT_MARK) {
            Some((cells, name)) => (line.part(cells.trim_end()), Some(line.part(name))),
            None => (line.part(line.trim()), None),
        };
        // Where the digits are written as numbers, they have spaces between them.
        let is_spaced = cells.contains(' ');
        let symbols = cells.split_inclusive(|symbol| !is_spaced || symbol == ' ');
        let found = symbols.clone().count();
        let layout = match name {
            Some(name) => Layout::named(&name)?,
            None => Layout::usual(size_of(found).unwrap_or(CLASSIC)),
        };
        let size = layout.rules.size();
        if found != size * size {
            return Err(ParseError::at(&cells, ParseErrorKind::CellCount { found, size }));
        }
        let words = Vec::from_iter(symbols.map(|symbol| line.part(symbol.trim_end())));
        Sheet::read(words, &layout)?.entry()?.whole()
    }
}
