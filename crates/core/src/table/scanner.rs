//! Turning lines, as they come, into rows of cells and titles.

use alloc::collections::VecDeque;
use alloc::vec;
use core::mem::take;
use core::slice;

use super::brackets::{Brackets, opening};
use super::{Fault, Fit, Grammar, Note, Row, TableError, Token, Word, line, split};

/// What a [`Scanner`] finds.
#[derive(Clone, Debug)]
pub enum Event {
    /// A row of a table.
    Row(Row),
    /// Words, which end the table before them.
    Title(Row),
    /// What should be said of the row or title that follows.
    Note(Note),
    /// The rest of a line could not be read.
    Fault(Fault),
}

/// Reads a text a line at a time, and holds no more of it than the brackets that are open.
#[derive(Clone, Debug)]
pub struct Scanner {
    grammar: &'static Grammar,
    brackets: Brackets,
    events: VecDeque<Event>,
    follows_gap: bool,
    /// The lines so far that start with `|`, since one that does not.
    piped_lines: usize,
    /// The column that the last title named as the tables', and how many it had.
    column: Option<(usize, usize)>,
    /// The length of the last title, if it was letters over all columns but the first.
    labelled_width: Option<usize>,
}

impl Scanner {
    /// A scanner at the start of a text.
    pub fn new(grammar: &'static Grammar) -> Self {
        let (events, follows_gap, piped_lines, column, labelled_width) = Default::default();
        Self {
            grammar,
            brackets: Brackets::new(grammar),
            events,
            follows_gap,
            piped_lines,
            column,
            labelled_width,
        }
    }

    /// Whether the next line is inside brackets.
    pub const fn is_in_brackets(&self) -> bool {
        self.brackets.is_open()
    }

    /// Reads the next line.
    pub fn scan(&mut self, line: &Word) {
        let read = self.read(line);
        self.recover(read);
    }

    /// Ends the text.
    pub fn finish(&mut self) {
        let read = self.brackets.finish().and_then(|()| self.take_bracketed());
        self.recover(read);
    }

    /// The earliest of what has been found.
    pub fn pop(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    fn recover(&mut self, read: Result<(), Fault>) {
        if let Err(fault) = read {
            self.brackets = Brackets::new(self.grammar);
            self.events.push_back(Event::Fault(fault));
        }
    }

    fn read(&mut self, line: &Word) -> Result<(), Fault> {
        let text = if self.is_in_brackets() { line } else { line::unquoted(line::trim(line)) };
        let text = line.part(line::content(text, self.grammar));
        self.follows_gap |= line::trim(line).is_empty() && !self.is_in_brackets();
        self.piped_lines = if text.starts_with('|') { self.piped_lines + 1 } else { 0 };
        // Markdown's rule may be written like a row of blanks.
        if text.is_empty()
            || self.piped_lines == 2
                && text.split('|').all(|it| matches!(it, "" | "-"))
                && text.contains('-')
        {
            return Ok(());
        }
        if !self.is_in_brackets() && line::is_latex(&text) {
            line::latex_rows(&text).try_for_each(|row| self.read_rows(&text.part(row)))?;
            if text.contains("\\end{") {
                self.events.push_back(Event::Title(Row::new([text.part(&text[..0])])));
            }
            return Ok(());
        }
        let mut rest = self.keyed_field(&text).unwrap_or(text);
        while !rest.is_empty() {
            let start = if self.is_in_brackets() { Some(0) } else { opening(&rest) };
            let Some(start) = start else { return self.read_rows(&rest) };
            let after = self.brackets.scan(&rest.part(&rest[start..]))?;
            self.take_bracketed()?;
            rest = after.part(after.trim_start_matches([',', ';', ' ', '\t', ')', ']', '}']));
        }
        Ok(())
    }

    /// Under the header of a CSV file, only one field of a line is the table.
    fn keyed_field(&mut self, line: &Word) -> Option<Word> {
        let (column, columns) = self.column.filter(|_| !self.is_in_brackets())?;
        let field =
            split::fields(line).nth(column).filter(|_| split::fields(line).count() == columns)?;
        let is_table =
            (self.grammar.token)(field) != Token::Cell && !field.is_empty() || columns == 2;
        self.follows_gap |= is_table;
        is_table.then(|| line.part(field))
    }

    fn read_rows(&mut self, line: &Word) -> Result<(), Fault> {
        split::rows(line, self.grammar).try_for_each(|row| self.add(row?))
    }

    fn take_bracketed(&mut self) -> Result<(), Fault> {
        self.events.extend(self.brackets.notes.drain(..).map(Event::Note));
        take(&mut self.brackets.rows).into_iter().try_for_each(|row| self.add(row))
    }

    fn add(&mut self, mut row: Row) -> Result<(), Fault> {
        self.events.try_reserve(2).map_err(|_| row.words[0].fault(TableError::OutOfMemory))?;
        if matches!(&row.words[..], [word] if word.is_empty()) {
            return Ok(());
        }
        row.follows_gap = take(&mut self.follows_gap);
        let is_remark = self.is_remark(&row);
        let is_label = |word: &Word| {
            word.len() == 1 && word.starts_with(char::is_alphanumeric)
                || word.parse::<u32>().is_ok()
        };
        self.labelled_width.take_if(|width| *width != row.words.len() && !row.is_filler());
        if self.labelled_width.is_some() && is_label(&row.words[0]) {
            row.label = Some(row.words.remove(0));
        }
        let event = match self.whole_table(&row) {
            Some(whole) => Event::Row(Row { words: vec![whole], is_last: true, ..row }),
            None if row.is_title(self.grammar) || is_remark => self.title(row),
            None => Event::Row(row),
        };
        self.events.push_back(event);
        Ok(())
    }

    /// The first word that is a whole table, and not a solution if there is a puzzle.
    fn whole_table(&mut self, row: &Row) -> Option<Word> {
        let grammar = self.grammar;
        // No whole table is shorter than `2/2`.
        let wholes =
            row.words.iter().filter(|it| it.len() > 2 && (grammar.token)(it) == Token::Whole);
        let first = wholes.clone().next()?;
        let mut puzzles =
            wholes.filter(|&word| (grammar.fit)(&[Row::new([word.clone()])]) == Fit::Yes);
        let taken = puzzles.next().unwrap_or(first).clone();
        let skipped =
            puzzles.next().map(|word| Note::at(word, "skipped a second table on this line"));
        self.events.extend(skipped.map(Event::Note));
        Some(taken)
    }

    /// Whether the row is like `Sum: 15`, and not like `Row 1: 8 1 6` or `Solution: 2413`.
    fn is_remark(&self, row: &Row) -> bool {
        row.label.as_ref().is_some_and(|label| {
            let has_several = row.filled().nth(1).is_some();
            let is_numbered = label.len() == 1 || label.ends_with(char::is_numeric);
            let is_named = has_several || is_numbered || self.grammar.preference(label) > 0;
            let is_row = is_numbered && (has_several || row.words[0].len() > 3);
            !(is_row || is_named && self.grammar.fits(slice::from_ref(row)))
        })
    }

    fn title(&mut self, mut row: Row) -> Event {
        let strays = row.strays(self.grammar).count();
        let cells = row.filled().count() - strays;
        if cells > 1 && !row.names_columns()
            || strays == 0 && self.grammar.fits(slice::from_ref(&row))
        {
            self.events.push_back(Event::Note(Note::at(&row.words[0], "skipped as a title")));
        }
        let has_corner = row.words[0].is_empty() && row.filled().count() + 1 == row.words.len();
        self.labelled_width = (has_corner && row.names_columns()).then_some(row.words.len());
        if strays == row.words.len() && strays > 1 {
            let names =
                || split::fields(row.words[0].context()).map(|name| self.grammar.preference(name));
            let best = names().max().filter(|&best| best > 0);
            self.column = names().position(|it| Some(it) == best).zip(Some(names().count()));
        }
        row.words.splice(..0, row.label.clone());
        Event::Title(row)
    }
}
