//! What lines mean together: titles, grids, and the parts of a saved game.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::take;

use bachet_core::table::{Event, Row, Scanner, Word};

use super::grammar::{SUDOKU, spelled};
use super::rows::Rows;
use super::saved::{self, Xml};
use super::sheet::{self, Content, Sheet};
use super::{Entry, ParseError, ParseErrorKind, packed};
use crate::{Grid, Note};

#[derive(Clone, Debug)]
pub(super) struct Document {
    scanner: Scanner,
    ready: VecDeque<Result<Entry, ParseError>>,
    /// Whether anything was ever ready.
    has_given: bool,
    rows: Rows,
    titles: Titles,
    /// For the next puzzle that is handed on.
    notes: Vec<Note>,
    xml: Option<Xml>,
    section: Option<Section>,
    /// The last grids, which later lines may show to be parts of one game.
    held: Vec<(Sheet, Entry)>,
}

/// A part of a `.sdk` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Section {
    Puzzle,
    State,
    PencilMarks,
    /// Colours and the like.
    Other,
}

/// Tells titles from lines that should have been puzzles.
///
/// Words may open a file, and stand before or after a grid. Among one-line puzzles they are an
/// error, unless they are a remark, or the last title with another number.
#[derive(Clone, Debug, Default)]
struct Titles {
    among_line_puzzles: bool,
    /// The last title that was accepted, without its numbers.
    last: String,
    /// The error for words that are a title only if a grid follows, and whether they could be a footer.
    doubtful: Option<(ParseError, bool)>,
    /// The error for the first words, in case the file holds nothing else.
    first: Option<ParseError>,
}

impl Default for Document {
    fn default() -> Self {
        let (ready, has_given, rows, titles, notes, xml, section, held) = Default::default();
        Self {
            scanner: Scanner::new(&SUDOKU),
            ready,
            has_given,
            rows,
            titles,
            notes,
            xml,
            section,
            held,
        }
    }
}

impl Document {
    pub(super) fn pop(&mut self) -> Option<Result<Entry, ParseError>> {
        self.has_given |= !self.ready.is_empty();
        self.ready.pop_front()
    }

    /// Whether a line of 81 cells would be a puzzle here.
    pub(super) fn is_plain(&self) -> bool {
        self.xml.is_none() && self.section.is_none() && !self.scanner.is_in_brackets()
    }

    pub(super) fn add_line(&mut self, line: &Word) {
        let text = line.part(line.trim());
        let section = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(xml) = self.xml.or_else(|| Xml::opened_by(&text)) {
            self.xml = xml.scan(&text, |game| {
                self.add_line_puzzle(game, line.line());
            });
        } else if let Some(name) =
            section.filter(|it| it.starts_with(char::is_alphabetic) && !it.contains(','))
        {
            self.open_section(name);
        } else if let Some(puzzle) = saved::hodoku(&text) {
            self.add_line_puzzle(puzzle, line.line());
        } else if saved::is_move(&text) && self.settle_rows(true) {
            let played = self.held.last_mut().map(|(_, game)| saved::play(&text, &mut game.grid));
            self.unless_damaged(played.unwrap_or(Ok(())));
        } else {
            self.scanner.scan(line);
            self.take_events();
        }
    }

    #[inline]
    pub(super) fn add_line_puzzle(&mut self, puzzle: Result<Grid, ParseError>, line: usize) {
        self.close();
        self.titles.among_line_puzzles = true;
        self.ready.push_back(puzzle.map(|grid| Entry { grid, line, notes: take(&mut self.notes) }));
    }

    pub(super) fn finish(&mut self) {
        self.scanner.finish();
        self.take_events();
        self.titles.doubtful.take_if(|(_, is_footer)| *is_footer);
        self.close();
        if !self.has_given && self.ready.is_empty() {
            let nothing = || ParseError::new(1, 1, ParseErrorKind::Empty);
            self.ready.push_back(Err(self.titles.first.take().unwrap_or_else(nothing)));
        }
    }

    fn take_events(&mut self) {
        let mut is_noted = false;
        while let Some(event) = self.scanner.pop() {
            match event {
                Event::Fault(fault) => self.add_line_puzzle(Err(ParseError::of_fault(fault)), 0),
                Event::Row(row) if packed::is_packed(&row.words[0]) => {
                    let word = &row.words[0];
                    self.add_line_puzzle(packed::read(word), word.line());
                }
                _ if self.section == Some(Section::Other) => {}
                Event::Note(note) => {
                    note.add_to(&mut self.notes);
                    is_noted = true;
                }
                Event::Title(row)
                    if row.words.len() < 9
                        || row.strays(&SUDOKU).nth(1).is_some()
                        || row.filled().nth(2).is_none() =>
                {
                    self.add_title(&row, is_noted);
                }
                Event::Row(row) => self.add_row(spelled(row)),
                // A word in one cell does not make a title of a row.
                Event::Title(row) => {
                    self.notes.pop_if(|note| note.line() == row.words[0].line());
                    self.add_row(row);
                }
            }
        }
    }

    fn add_row(&mut self, mut row: Row) {
        let used = row.words.iter().rposition(|word| !word.is_empty()).map_or(0, |last| last + 1);
        let is_last = row.is_last;
        if row.words.len() >= 81 && (10..=81).contains(&used) && !row.is_filler() {
            let sheet = Sheet::new(row.words[..81].iter().cloned(), sheet::content);
            return self.add_line_puzzle(sheet.and_then(|it| it.grid()), row.words[0].line());
        }
        // Further padding leaves no doubt, since the order is known.
        row.words.truncate(used.max(10));
        if !row.is_filler() {
            let doubtful = self.titles.doubtful.take().filter(|_| row.words.len() < 9);
            self.ready.extend(doubtful.map(|(error, _)| Err(error)));
            self.titles.among_line_puzzles &= row.words.len() < 9;
        }
        let is_blank_row =
            row.words.len() >= 9 && matches!(row.filled().map(|it| it.len()).sum(), 0 | 9);
        if !row.is_filler() || is_blank_row {
            self.rows.0.push(row);
        }
        self.settle_rows(is_last);
    }

    fn add_title(&mut self, title: &Row, has_cells: bool) {
        if self.settle_rows(true) {
            self.held.iter_mut().rev().take(1).for_each(|(_, it)| {
                take(&mut self.notes).into_iter().for_each(|note| note.add_to(&mut it.notes));
            });
        }
        let Some(first) = title.filled().next() else { return };
        let (titles, text) = (&mut self.titles, first.part(first.context().trim()));
        let error = ParseError::unexpected(&text, "a puzzle of 81 cells or a row of 9");
        let shape: String =
            text.chars().take(packed::LONGEST_ID).filter(|it| !it.is_ascii_digit()).collect();
        let is_next_title = shape == titles.last && text.contains(|it: char| it.is_ascii_digit());
        let is_remark =
            !has_cells && (title.label.is_some() || text.ends_with('.') && title.words.len() > 3);
        if !titles.among_line_puzzles || is_next_title {
            titles.first.get_or_insert(error);
            titles.last = shape;
        } else if !is_remark {
            let earlier = titles.doubtful.replace((error, title.follows_gap && !has_cells));
            self.ready.extend(earlier.map(|(error, _)| Err(error)));
        }
    }

    fn open_section(&mut self, name: &str) {
        self.settle_rows(true);
        let is = |known: &str| {
            name.trim_end_matches(|it: char| !it.is_alphabetic()).eq_ignore_ascii_case(known)
        };
        if is("puzzle") {
            self.close();
            self.section = Some(Section::Puzzle);
        } else if self.section.is_some() {
            self.section = Some(match () {
                () if is("state") => Section::State,
                () if is("pencilmarks") => Section::PencilMarks,
                () => Section::Other,
            });
        }
    }

    /// Hands on everything that was waiting for more lines.
    #[inline]
    fn close(&mut self) {
        if self.settle_rows(true) {
            self.release(0);
        }
        if let Some((error, _)) = self.titles.doubtful.take() {
            self.ready.push_back(Err(error));
        }
        self.section = None;
    }

    /// Hands on all but the last `keep` of the grids that are held.
    fn release(&mut self, keep: usize) {
        let done = self.held.drain(..self.held.len().saturating_sub(keep));
        self.ready.extend(done.map(|(_, entry)| Ok(entry)));
    }

    /// Makes grids of the rows that have come, and says whether any is held.
    #[inline]
    fn settle_rows(&mut self, at_end: bool) -> bool {
        while let Some(found) = self.rows.next(at_end) {
            let is_part = matches!(self.section, Some(Section::State | Section::PencilMarks));
            let added = found.and_then(|(sheet, notes)| self.add_sheet(sheet, notes));
            if added.is_err() && !is_part {
                self.release(0);
            }
            self.unless_damaged(added);
        }
        !self.held.is_empty()
    }

    /// A game with a damaged part is not answered as if it were whole.
    fn unless_damaged(&mut self, added: Result<(), ParseError>) {
        if let Err(error) = added {
            self.held.pop();
            self.release(0);
            self.ready.push_back(Err(error));
        }
    }

    fn add_sheet(&mut self, sheet: Sheet, notes: Vec<Note>) -> Result<(), ParseError> {
        let has_marks =
            |sheet: &Sheet| sheet.0.iter().any(|(it, _)| matches!(it, Content::Marks(_)));
        match (self.section, &mut self.held[..]) {
            (Some(Section::State), [.., (game, _)]) => game.add_state(&sheet)?,
            (Some(Section::PencilMarks), [.., (game, _)]) => game.add_marks(&sheet),
            (Some(Section::State | Section::PencilMarks | Section::Other), _) => {}
            // HoDoKu and Simple Sudoku copy a game as its givens, its digits and its marks.
            (None, [(game, entry), (state, _)])
                if has_marks(&sheet)
                    && !has_marks(state)
                    && game.leads_to(state)
                    && state.leads_to(&sheet) =>
            {
                game.add_state(state)?;
                game.add_marks(&sheet);
                entry.notes.push(Note::at(
                    game.start(),
                    "read three grids as one game: its givens, its digits and its pencil marks",
                ));
                self.held.pop();
            }
            _ => {
                self.notes.extend(notes);
                let entry = Entry {
                    grid: sheet.grid()?,
                    line: sheet.start().line(),
                    notes: take(&mut self.notes),
                };
                self.held.push((sheet, entry));
                self.release(2);
                return Ok(());
            }
        }
        self.held
            .last_mut()
            .map_or(Ok(()), |(game, entry)| game.grid().map(|grid| entry.grid = grid))
    }
}
