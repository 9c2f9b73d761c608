//! Gathering rows into grids.
//!
//! Where one grid ends is not always plain from its own rows: a row may be missing, and a
//! spreadsheet's empty row may be a spacer or a part of the puzzle. So rows wait in a short queue.

use alloc::vec::Vec;

use bachet_core::table::{Fault, Frame, Margins, Row, Word};

use super::sheet::{self, Sheet, is_cell};
use super::{ParseError, ParseErrorKind};
use crate::{Note, TableError};

/// Rows enough to see a grid that is too long and the whole grid after it.
const LOOKAHEAD: usize = 27;

#[derive(Clone, Debug, Default)]
pub(super) struct Rows(pub(super) Vec<Row>);

impl Rows {
    /// The next grid or fault, if it is certain by now or the rows are `at_end`.
    #[inline]
    pub(super) fn next(&mut self, at_end: bool) -> Option<Result<(Sheet, Vec<Note>), ParseError>> {
        while self.0.len() >= if at_end { 1 } else { LOOKAHEAD } {
            if !self.drop_spacers(at_end) {
                let count = self.rows_of_first_grid(at_end);
                return Some(sheet(self.0.drain(..count).as_slice()));
            }
        }
        None
    }

    /// Nine, unless the gaps show that the first grid has more or fewer.
    fn rows_of_first_grid(&self, at_end: bool) -> usize {
        let is_end = |at: usize| at_end && at == self.0.len();
        let is_break = |at: usize| is_end(at) || self.0.get(at).is_some_and(|row| row.follows_gap);
        let is_double_spaced = self.0.len() > 9 && (1..9).all(is_break);
        let is_headed = self.0.len() > 10
            && self.0[0].filled().count() == 9
            && !is_break(9)
            && self.0[..10].iter().any(|row| row.words.len() > 9)
            && sheet(&self.0[..9]).is_err()
            && sheet(&self.0[..10]).is_ok();
        if is_headed {
            return 10;
        }
        if is_break(9)
            || is_double_spaced
            || self.0.get(9).is_some_and(Row::is_filler) && !is_end(10)
        {
            return 9;
        }
        let could_end = |&at: &usize| is_end(at) || (is_break(at) && is_break(at + 9));
        (1..18).filter(could_end).min_by_key(|at| at.abs_diff(9)).unwrap_or(9)
    }

    /// Drops the empty rows and rules that are no part of the first grid, and says whether there were any.
    fn drop_spacers(&mut self, at_end: bool) -> bool {
        let rows = &mut self.0;
        let (count, leading) = (rows.len(), rows.iter().take_while(|row| row.is_filler()).count());
        let has_dashes = |row: &Row| row.words.iter().any(|word| &**word == "-");
        let has_rules = rows.iter().any(|row| row.is_filler() && has_dashes(row));
        if has_rules && rows.iter().all(|row| row.is_filler() || !has_dashes(row)) {
            rows.retain(|row| !has_dashes(row));
        } else if leading == count && at_end {
            rows.clear();
        } else if leading > 8 {
            rows.drain(..leading - 8);
        } else if count != 9 && rows.iter().take(9).any(Row::is_filler) {
            // A misplaced row almost never leaves a puzzle with one solution.
            if let Some(skip) = (0..=leading).find(|&skip| is_proper(rows[skip..].iter())) {
                rows.drain(..skip);
            } else if is_proper(rows.iter().filter(|row| !row.is_filler())) {
                let mut kept = 0;
                rows.retain(|row| {
                    kept += usize::from(!row.is_filler());
                    kept >= 9 || !row.is_filler()
                });
            } else {
                rows.drain(..if at_end { leading.min(count % 9) } else { leading });
            }
        }
        rows.len() < count
    }
}

/// Whether the first nine rows make a puzzle with one solution.
fn is_proper<'a>(rows: impl Iterator<Item = &'a Row>) -> bool {
    let rows: Vec<Row> = rows.take(9).cloned().collect();
    rows.len() == 9
        && sheet(&rows).and_then(|(it, _)| it.grid()).is_ok_and(|it| it.count_solutions(2) == 1)
}

fn sheet(rows: &[Row]) -> Result<(Sheet, Vec<Note>), ParseError> {
    let frame =
        Frame::new(rows, Margins::Blanks, |word| word.starts_with(is_cell) || word.len() != 1);
    let miscount = |row: &[Word]| {
        let stray = row.iter().find_map(|word| {
            sheet::content(word).err().filter(|it| matches!(it.kind, ParseErrorKind::Stray { .. }))
        });
        stray.unwrap_or(ParseError::new(
            row[0].line(),
            1,
            ParseErrorKind::CellCount { found: row.len() },
        ))
    };
    let has_nine =
        |row: &Row| row.words.get(9..).is_some_and(|rest| rest.iter().all(|it| it.is_empty()));
    match frame.order() {
        Ok(9) => Ok((
            Sheet::new(frame.rows.iter().copied().flatten().cloned(), sheet::content)?,
            frame.notes,
        )),
        Err(Fault { cause: TableError::Ragged { row, expected: 9, .. }, .. }) => {
            Err(miscount(frame.rows[row]))
        }
        _ => Err(match rows.iter().find(|row| !has_nine(row)).filter(|_| frame.width() != 9) {
            Some(row) => miscount(&row.words),
            None => ParseError::new(
                rows[0].words[0].line(),
                1,
                ParseErrorKind::RowCount { found: rows.len() },
            ),
        }),
    }
}
