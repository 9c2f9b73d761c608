//! Gathering rows into grids of any size.
//!
//! One row does not show the size: ten fields may be nine and a label, and sixteen characters may be a
//! whole 4×4. Nor is it always plain where a grid ends: a row may be missing, and a spreadsheet's empty
//! row may be a spacer or a part of the puzzle. So rows wait in a short queue.

use alloc::vec::Vec;

use bachet_core::internal::Sort;
use bachet_core::table::{Fault, Frame, Margins, Row, Word};

use super::error::{ParseError, ParseErrorKind};
use super::layout::Layout;
use super::packed::TINY_CELLS;
use super::sheet::Sheet;
use super::spelling::is_tiny_puzzle;
use super::symbols::{self, CLASSIC, is_beyond, is_cell};
use crate::{Alphabet, Budget, Note, Rules, Solution, Solver, TableError};

/// So many grids' worth of rows show a grid that is too long and the whole grid after it.
const GRIDS_AHEAD: usize = 3;

/// The rows that wait, with a word for each cell.
#[derive(Clone, Debug, Default)]
pub(super) struct Rows(pub(super) Vec<Row>);

/// The first puzzle of the rows.
pub(super) struct Found {
    pub(super) size: usize,
    /// Whether it took several rows.
    pub(super) is_table: bool,
    /// A word for each cell, and the notes on how they were found.
    pub(super) cells: Result<(Vec<Word>, Vec<Note>), ParseError>,
}

impl Rows {
    /// The next puzzle, if it is certain already or the rows are `at_end`. Its layout may be `known`.
    pub(super) fn next(&mut self, at_end: bool, known: Option<&Layout>) -> Option<Found> {
        let fewest_rows = if at_end { 1 } else { GRIDS_AHEAD * CLASSIC };
        while self.0.len() >= fewest_rows {
            let width = self.width();
            if !at_end && self.0.len() < GRIDS_AHEAD * width.min(Rules::MAX_SIZE) {
                break;
            }
            if known.is_none() && self.starts_with_tiny_puzzle() {
                let cells = Ok((self.0.remove(0).words, Vec::new()));
                return Some(Found { size: Rules::MIN_SIZE, is_table: false, cells });
            }
            let size = known.map_or_else(|| self.size(width, at_end), |layout| layout.rules.size());
            if !self.drop_spacers(size, at_end, known) {
                let height = self.height(size, at_end);
                let cells = cells(self.0.drain(..height).as_slice(), size);
                return Some(Found { size, is_table: height > 1, cells });
            }
        }
        None
    }

    /// The middle one of the lengths of the first three rows, of which one may be a heading or damaged.
    fn width(&self) -> usize {
        let rows = self.0.iter().filter(|row| !row.is_filler());
        let mut lengths = Vec::from_iter(rows.take(3).map(|row| row.words.len()));
        lengths.arrange();
        lengths.get(lengths.len() / 2).copied().unwrap_or(CLASSIC)
    }

    /// Rows of sixteen cells are a 4×4 each, unless one of them has a digit that is too large for that.
    fn starts_with_tiny_puzzle(&self) -> bool {
        let is_long = |row: &&Row| row.words.len() == TINY_CELLS;
        let mut rows = self.0.iter().take(TINY_CELLS).take_while(is_long).peekable();
        rows.peek().is_some_and(|first| !first.is_filler())
            && rows.all(|row| is_tiny_puzzle(&row.words))
    }

    /// The size of the first grid. It is 9 unless the rows speak for another.
    fn size(&self, width: usize, at_end: bool) -> usize {
        let rows = self.0.iter().take(width + 1).filter(|row| row.words.len().abs_diff(width) <= 1);
        if width == CLASSIC {
            return CLASSIC;
        }
        // Without a large digit, wide rows are those of a 9×9 with padding, and a few narrow rows are junk.
        let has_large_digits =
            rows.clone().flat_map(|row| &row.words).any(|word| is_beyond(word, CLASSIC));
        let fewest_rows = if has_large_digits { 2 } else { width / 2 + 1 };
        if rows.count() < fewest_rows {
            return CLASSIC;
        }
        let is_likely = |&size: &usize| {
            Rules::usual_boxes(size).is_some() && (size < CLASSIC || has_large_digits)
        };
        // Each row may have a label, or end in a delimiter.
        let mut others = [width, width - 1].into_iter().filter(is_likely);
        let makes_grid = |&size: &usize| cells(&self.0[..self.height(size, at_end)], size).is_ok();
        match [CLASSIC].into_iter().chain(others.clone()).find(makes_grid) {
            Some(size) => size,
            // A damaged grid is refused as what it seems to be. With eight columns that is a 9×9.
            None => others.find(|&size| size != CLASSIC - 1).unwrap_or(CLASSIC),
        }
    }

    /// How many rows the first grid takes: `size`, unless a heading or the gaps show that it has more or fewer.
    fn height(&self, size: usize, at_end: bool) -> usize {
        let rows = &self.0;
        let is_end = |at: usize| at_end && at == rows.len();
        let is_break = |at: usize| is_end(at) || rows.get(at).is_some_and(|row| row.follows_gap);
        let has_heading = rows.len() > size + 1
            && rows[0].filled().count() == size
            && !is_break(size)
            && rows[..=size].iter().any(|row| row.words.len() > size)
            && cells(&rows[..size], size).is_err()
            && cells(&rows[..=size], size).is_ok();
        let is_double_spaced = rows.len() > size && (1..size).all(is_break);
        let is_before_spacer = rows.get(size).is_some_and(Row::is_filler) && !is_end(size + 1);
        let is_before_other_size = rows.len() >= size + Rules::MIN_SIZE
            && rows[size].words.len() != rows[size - 1].words.len();
        if has_heading {
            size + 1
        } else if is_break(size) || is_double_spaced || is_before_spacer || is_before_other_size {
            size
        } else {
            // A gap may also part two bands, so it counts only if a whole grid follows it.
            let could_end = |&at: &usize| is_end(at) || is_break(at) && is_break(at + size);
            let nearest = (1..2 * size).filter(could_end).min_by_key(|at| at.abs_diff(size));
            nearest.unwrap_or(size.min(rows.len()))
        }
    }

    /// Drops some empty rows and rules that are no part of the first grid, and says whether there were any.
    fn drop_spacers(&mut self, size: usize, at_end: bool, known: Option<&Layout>) -> bool {
        let rows = &mut self.0;
        let count = rows.len();
        let leading = rows.iter().take_while(|row| row.is_filler()).count();
        let could_be_blanks = |row: &Row| {
            let marks: usize = row.filled().map(|word| word.len()).sum();
            row.words.len() >= size && (marks == 0 || marks == size)
        };
        // The grid may have a heading, and what follows it tells where it ends.
        let misfit =
            rows.iter().take(size + 2).position(|row| row.is_filler() && !could_be_blanks(row));
        let has_dashes = |row: &Row| row.words.iter().any(|word| &**word == "-");
        let dashes_are_rules = rows.iter().any(has_dashes)
            && rows.iter().all(|row| row.is_filler() || !has_dashes(row));
        if let Some(misfit) = misfit {
            rows.remove(misfit);
        } else if dashes_are_rules {
            rows.retain(|row| !has_dashes(row));
        } else if leading == count && at_end {
            rows.clear();
        } else if leading >= size {
            rows.drain(..=leading - size);
        } else if count != size && rows.iter().take(size).any(Row::is_filler) {
            // A misplaced row almost never leaves a puzzle with one solution.
            let layout = known.cloned().unwrap_or_else(|| Layout::usual(size));
            // A grid that ends before a gap or a spacer is the likeliest, so it is tried first.
            let runs_on = |&skip: &usize| {
                rows.get(skip + size).is_some_and(|next| !next.follows_gap && !next.is_filler())
            };
            let mut skips = Vec::from_iter(0..=leading);
            skips.arrange_by_key(runs_on);
            if let Some(skip) =
                skips.into_iter().find(|&skip| is_proper(rows[skip..].iter(), &layout))
            {
                rows.drain(..skip);
            } else if is_proper(rows.iter().filter(|row| !row.is_filler()), &layout) {
                let mut kept = 0;
                rows.retain(|row| {
                    kept += usize::from(!row.is_filler());
                    kept >= size || !row.is_filler()
                });
            } else {
                rows.drain(..if at_end { leading.min(count % size) } else { leading });
            }
        }
        rows.len() < count
    }
}

/// Whether the first of the rows make a puzzle with one solution.
fn is_proper<'a>(rows: impl Iterator<Item = &'a Row>, layout: &Layout) -> bool {
    /// Pencil marks can make a search of minutes, which no reader should begin.
    const MOST_STEPS: u64 = 10_000;

    let size = layout.rules.size();
    let rows = Vec::from_iter(rows.take(size).cloned());
    if rows.len() < size {
        return false;
    }
    let entry = cells(&rows, size).and_then(|(cells, _)| Sheet::read(cells, layout)?.entry());
    let solution = entry.map(|entry| Solver::new(&entry.grid).run(&Budget::steps(MOST_STEPS)));
    matches!(solution, Ok(Ok(Solution::Unique(_))))
}

/// The row without what the size shows to be no cells: dashes or empty fields between boxes, and padding.
fn fitted(row: &Row, size: usize) -> Row {
    let mut words = row.words.clone();
    let dashes = words.iter().filter(|word| &***word == "-").count();
    let letters = || row.filled().flat_map(Word::letters);
    if dashes > 1 && words.len() == size + dashes {
        words.retain(|word| &**word != "-");
    } else if words.len() > size + 1 && row.filled().count() == size {
        words.retain(|word| !word.is_empty());
    } else if words.len() < size && letters().count() == size {
        words = letters().collect();
    } else {
        // One field more is kept, since the first may be a margin.
        words.truncate(row.used().max(size + 1));
    }
    Row::new(words)
}

/// The cells of a grid that is made of all these rows.
fn cells(rows: &[Row], size: usize) -> Result<(Vec<Word>, Vec<Note>), ParseError> {
    let rows = Vec::from_iter(rows.iter().map(|row| fitted(row, size)));
    let is_no_label = |word: &str| size > CLASSIC || word.len() != 1 || word.starts_with(is_cell);
    let frame = Frame::new(&rows, Margins::Blanks, is_no_label);
    let misfit = match frame.order() {
        Ok(order) if order == size => return Ok((frame.rows.concat(), frame.notes)),
        Err(Fault { cause: TableError::Ragged { row, expected, .. }, .. }) if expected == size => {
            Some(frame.rows[row])
        }
        _ if frame.width() == size => None,
        _ => rows
            .iter()
            .find(|row| row.words.len() < size || row.used() > size)
            .map(|row| &row.words[..]),
    };
    let Some(misfit) = misfit else {
        let kind = ParseErrorKind::RowCount { found: rows.len(), size };
        return Err(ParseError::new(rows[0].words[0].line(), 1, kind));
    };
    // A stray character says more than the count that it has spoiled.
    let mut errors =
        misfit.iter().filter_map(|word| symbols::content(word, Alphabet::FromOne, size).err());
    let stray = errors.find(|error| matches!(error.kind, ParseErrorKind::Stray { .. }));
    let kind = ParseErrorKind::CellCount { found: misfit.len(), size };
    Err(stray.unwrap_or(ParseError::new(misfit[0].line(), 1, kind)))
}
