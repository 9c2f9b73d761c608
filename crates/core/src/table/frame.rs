//! Finding the square in a table that may have rules, margins and labels.

use alloc::vec::Vec;

use super::row::is_filler;
use super::{Fault, Note, Row, TableError, Word, whole_number};

/// What the empty fields at the edges of a table are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margins {
    /// No part of it.
    Padding,
    /// Blank cells, as far as there is room for them in a square.
    Blanks,
}

/// A view of the cells in some rows.
#[derive(Debug)]
pub struct Frame<'a> {
    /// The cells of each row.
    pub rows: Vec<&'a [Word]>,
    /// The label of each row, if they have any.
    pub labels: Vec<&'a Word>,
    /// What was skipped, or is in doubt.
    pub notes: Vec<Note>,
    start: &'a Word,
}

impl<'a> Frame<'a> {
    /// The cells of `rows`, of which there is one at least. Labels that could pass `is_cell` are
    /// dropped only if that leaves a square.
    pub fn new(rows: &'a [Row], margins: Margins, is_cell: impl Fn(&str) -> bool) -> Self {
        let labels = rows.iter().filter_map(|row| row.label.as_ref()).collect();
        let (start, rows) = (&rows[0].words[0], rows.iter().map(|row| &row.words[..]).collect());
        let mut frame = Self { rows, labels, notes: Vec::new(), start };
        frame.drop_rules();
        let has_label = frame.rows.iter().any(|row| !is_cell(&row[0]));
        frame.trim(margins, usize::from(has_label));
        frame.drop_labels(is_cell);
        frame.trim(margins, 0);
        frame.settle_corner();
        frame
    }

    /// The length of most rows; in a tie, the one that makes a square, or else the first.
    pub fn width(&self) -> usize {
        let has_cells = !self.rows.iter().all(|row| is_filler(row));
        let lengths =
            self.rows.iter().filter(|row| !has_cells || !is_filler(row)).map(|row| row.len());
        let mut votes = alloc::collections::BTreeMap::new();
        lengths.clone().for_each(|length| *votes.entry(length).or_insert(0) += 1);
        lengths.rev().max_by_key(|length| (votes[length], *length == self.rows.len())).unwrap_or(0)
    }

    /// The number of rows.
    ///
    /// # Errors
    ///
    /// If they are no square.
    pub fn order(&self) -> Result<usize, Fault> {
        let (rows, expected) = (self.rows.len(), self.width());
        if let Some(row) = self.rows.iter().position(|row| row.len() != expected) {
            let length = self.rows[row].len();
            let cause = TableError::Ragged { row, length, expected };
            return Err(self.rows[row]
                .get(expected.min(length - 1))
                .unwrap_or(self.start)
                .fault(cause));
        }
        if rows == expected && rows > 0 {
            return Ok(rows);
        }
        let word = self.rows.get(expected).or(self.rows.last()).map_or(self.start, |row| &row[0]);
        Err(word.fault(TableError::NotSquare { rows, columns: expected }))
    }

    /// A row of dashes is blanks if it has the right length, and the other rows have dashes too or
    /// are too few.
    fn drop_rules(&mut self) {
        let width = self.width();
        let others = || self.rows.iter().filter(|row| !is_filler(row));
        let is_dashed = |row: &&&[Word]| row.iter().any(|word| matches!(&**word, "-" | "#"));
        let may_be_blanks = others().count() < width || others().any(|row| is_dashed(&row));
        self.rows.retain(|row| match filled(row).next() {
            _ if !is_filler(row) => true,
            Some(_) => may_be_blanks && row.len() == width,
            None => row.len() >= width,
        });
    }

    /// How many columns on the left are empty.
    fn margin(&self) -> usize {
        self.rows
            .iter()
            .filter_map(|row| row.iter().position(|it| !it.is_empty()))
            .min()
            .unwrap_or(0)
    }

    /// Drops the empty rows and columns that are too many. A row may be longer by its `labels`.
    fn trim(&mut self, margins: Margins, labels: usize) {
        let (width, fillers) =
            (self.width(), self.rows.iter().filter(|row| is_filler(row)).count());
        if margins == Margins::Padding && fillers < self.rows.len() {
            self.rows.retain(|row| filled(row).next().is_some());
        }
        if self.rows.len() >= width + fillers {
            self.rows.retain(|row| !is_filler(row));
        }
        // Rows that are too many go from the outside, the top first.
        let surplus = self.rows.len().saturating_sub(width);
        let top = self.rows.iter().take(surplus).take_while(|row| is_filler(row)).count();
        self.rows.drain(..top);
        while self.rows.len() > width && self.rows.pop_if(|row| is_filler(row)).is_some() {}
        let could_rise = top > 0
            && self.rows.last().is_some_and(|row| is_filler(row))
            && fillers < self.rows.len() + top;

        // Columns go from the right first, since a row may end in a delimiter.
        let (order, margin) = (self.rows.len() + labels, self.margin());
        let used = |row: &[Word]| row.iter().rposition(|it| !it.is_empty()).map_or(0, |at| at + 1);
        let needed = self.rows.iter().map(|row| used(row)).max().unwrap_or(0).saturating_sub(order);
        let left = if margins == Margins::Padding { margin } else { margin.min(needed) };
        let padding = width.saturating_sub(left + order);
        // One or two rows are likelier a piece of a table than a tiny one.
        if margins == Margins::Blanks && order < 3 && padding >= order {
            return;
        }
        for row in &mut self.rows {
            *row = &row[left.min(row.len() - 1)..used(row).max(left + order).min(row.len())];
        }
        if margins == Margins::Blanks && (could_rise || padding > usize::from(left == margin)) {
            self.rows.first().copied().inspect(|row| self.doubt(&row[0]));
        }
    }

    /// A sheet that starts at B2 looks like a square whose first row and column are blank.
    fn settle_corner(&mut self) {
        let top = self.rows.iter().take_while(|row| filled(row).next().is_none()).count();
        let (margin, order) = (self.margin(), self.rows.len() - top);
        if top == 0 || margin == 0 || self.order().is_err() {
            return;
        }
        let each_has = |count| self.rows[top..].iter().all(|row| filled(row).count() == count);
        if top == margin && (order >= 3 && each_has(order) || order >= 4 && each_has(1)) {
            self.rows = self.rows[top..].iter().map(|row| &row[margin..]).collect();
            let text = "read from here: the rows below are alike, so the empty fields before them are taken for a margin";
            self.notes = Vec::from([Note::at(&self.rows[0][0], text)]);
        } else {
            self.doubt(&self.rows[0][0]);
        }
    }

    fn doubt(&mut self, corner: &Word) {
        let order = self.rows.len();
        let text = format_args!(
            "read as {order} × {order} from here, though the empty fields leave its edges in doubt"
        );
        self.notes.retain(|note| note.line() != corner.line());
        self.notes.push(Note::at(corner, text));
    }

    fn drop_labels(&mut self, is_cell: impl Fn(&str) -> bool) {
        let are_labelled = |rows: &[&[Word]]| {
            let is_wide = |row: &&[Word]| {
                row.len() == rows.len() + 1
                    || row.len() == rows.len() + 2 && *row[0] == *row[row.len() - 1]
            };
            let labels = rows.iter().map(|row| &row[0]);
            let is_plain =
                labels.clone().any(|label| !is_cell(label)) && rows.iter().all(|row| row.len() > 1);
            are_in_order(labels) && (is_plain || rows.len() > 1 && rows.iter().all(is_wide))
        };
        // Numbered columns stand above, below or on both sides; a lone number is the order or a year.
        for (above, below) in [(1, 0), (0, 1), (1, 1)] {
            let Some(body) = self.rows.get(above..self.rows.len().saturating_sub(below)) else {
                continue;
            };
            let (order, mut edges) =
                (body.len(), self.rows[..above].iter().chain(&self.rows[above + body.len()..]));
            let has_labels = are_labelled(body);
            let is_number = |row: &[Word]| {
                filled(row).count() == 1 && filled(row).all(|it| whole_number(it).is_ok())
            };
            let is_heading =
                |row: &[Word]| filled(row).count() == order && are_in_order(filled(row));
            let is_square = order > 1 && (has_labels || body.iter().all(|row| row.len() == order));
            if is_square
                && edges.clone().all(|row| {
                    is_heading(row)
                        || above == 1 && is_number(row) && (row.len() == 1 || !has_labels)
                })
            {
                let number = edges.find(|row| is_number(row)).and_then(|row| filled(row).next());
                let skipped = number.filter(|it| it.parse() != Ok(order));
                self.notes.extend(skipped.map(|word| Note::at(word, "skipped as a title")));
                self.rows = body.to_vec();
                break;
            }
        }
        if are_labelled(&self.rows) {
            let order = self.rows.len();
            let is_twice =
                self.rows.iter().all(|row| row.len() == order + 2 && *row[0] == *row[order + 1]);
            self.labels = self.rows.iter().map(|row| &row[0]).collect();
            self.rows.iter_mut().for_each(|row| *row = &row[1..row.len() - usize::from(is_twice)]);
        }
    }
}

fn filled(row: &[Word]) -> impl DoubleEndedIterator<Item = &Word> + Clone {
    row.iter().filter(|word| !word.is_empty())
}

/// Whether labels count from 0 or 1, or go through the alphabet, in either direction.
fn are_in_order<'a>(labels: impl DoubleEndedIterator<Item = &'a Word> + Clone) -> bool {
    fn ascend<'a>(mut labels: impl Iterator<Item = &'a Word> + Clone) -> bool {
        let number =
            |label: &Word| whole_number(label.strip_prefix(char::is_alphabetic).unwrap_or(label));
        let counts_from =
            |first| labels.clone().zip(first..).all(|(it, next)| number(it) == Ok(next));
        // Sudoku's rows often skip the I.
        let mut alphabet = b'a'..=b'z';
        let is_next = |label: &Word| matches!(label.as_bytes(), [it] if alphabet.by_ref().take(2).any(|next| next == it.to_ascii_lowercase()));
        let starts_at_a = labels.clone().next().is_some_and(|it| it.eq_ignore_ascii_case("a"));
        counts_from(0) || counts_from(1) || starts_at_a && labels.all(is_next)
    }
    labels.clone().next().is_some() && (ascend(labels.clone()) || ascend(labels.rev()))
}
