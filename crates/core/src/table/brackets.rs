//! Tables in nested brackets, which may span lines: lists, calls and objects.
//!
//! Each open bracket gathers rows, and hands them to the one around it when it closes. One with keys
//! hands on only the value that is likeliest to be the table.

use alloc::vec::Vec;
use core::mem::take;
use core::slice;

use super::line::is_space;
use super::report::MAX_DEPTH;
use super::{Fault, Fit, Grammar, Note, Row, TableError, Token, Word, split};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// A value of more rows is handed on as it comes, so that a long list takes constant memory.
const MOST_HELD: usize = 256;

/// How far into a line a table's first bracket may stand.
const LONGEST_NAME: usize = 256;

/// Where brackets open a table: at the start of a line, as a value, or in a call. `(1514)`, `[draft]`
/// and Java's `[][]` hold too little.
pub(super) fn opening(line: &str) -> Option<usize> {
    // Looking at a few keeps a line of nothing but brackets from taking quadratic time.
    let openers = line.bytes().enumerate().take(LONGEST_NAME).filter(|it| b"[{(".contains(&it.1));
    openers.take(8).find_map(|(at, opener)| {
        let (before, after) = (&line[..at], line[at + 1..].trim_start());
        let name = before.trim_end_matches(|it: char| it.is_alphanumeric() || "._".contains(it));
        let is_call = opener == b'(' && before[name.len()..].starts_with(char::is_alphabetic);
        let is_value =
            before.contains('=') || before.contains("<-") || before.trim_end().ends_with(':');
        let rest = after.trim_start_matches(|it| !is_mark(it) || it == '"' || it == '\'');
        let is_table = !rest.trim_start().starts_with(CLOSERS) && !after.starts_with('|');
        (is_table && (before.trim().is_empty() || is_call || is_value)).then_some(if is_call {
            name.len()
        } else {
            at
        })
    })
}

fn is_mark(letter: char) -> bool {
    is_space(letter)
        || matches!(letter, '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';' | ':' | '=' | '"' | '\'')
}

/// How a value stands among those of its object; the greatest is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Unlikely,
    Solution {
        preference: usize,
    },
    /// It is under a table's key, so it is better refused than passed over.
    Damaged,
    Table {
        preference: usize,
    },
}

#[derive(Clone, Debug)]
struct Level {
    opener: Word,
    /// The function that is called.
    name: Option<Word>,
    key: Option<Word>,
    row: Row,
    /// The rows of the value under way.
    rows: Vec<Row>,
    best: Option<(Claim, Vec<Row>)>,
    size: Option<u32>,
    has_lists: bool,
    is_by_row: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Brackets {
    grammar: &'static Grammar,
    levels: Vec<Level>,
    /// Whether a comma now would leave a cell empty.
    awaits_cell: bool,
    pub(super) rows: Vec<Row>,
    pub(super) notes: Vec<Note>,
}

impl Brackets {
    pub(super) const fn new(grammar: &'static Grammar) -> Self {
        Self {
            grammar,
            levels: Vec::new(),
            awaits_cell: false,
            rows: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(super) const fn is_open(&self) -> bool {
        !self.levels.is_empty()
    }

    /// Reads until the outermost bracket closes, and returns the rest of the line.
    pub(super) fn scan(&mut self, line: &Word) -> Result<Word, Fault> {
        let mut rest = line.trim_start_matches(is_space);
        while let Some(first) = rest.chars().next() {
            let length = match first {
                '"' | '\'' => rest[1..].find(first).map_or(rest.len(), |end| end + 2),
                _ => rest.find(is_mark).map_or(rest.len(), |end| end.max(first.len_utf8())),
            };
            let (token, tail) = rest.split_at(length);
            let (word, next) = (line.part(token), tail.trim_start_matches(is_space));
            rest = next;
            let has_keys =
                self.levels.last().is_some_and(|it| it.name.is_some() || &*it.opener == "{");
            let awaited_cell = take(&mut self.awaits_cell);
            match first {
                '[' | '{' | '(' => self.open(word, None)?,
                ']' | '}' | ')' => {
                    if tail.starts_with('\'')
                        || tail.starts_with(".T")
                        || tail.starts_with(".trans")
                    {
                        return Err(line.part(tail).fault(TableError::Transposed));
                    }
                    let shape = tail.strip_prefix(".reshape").and_then(|it| it.split_once(')'));
                    rest = shape.map_or(rest, |(_, rest)| rest.trim_start());
                    self.close(shape.is_some())?;
                    if !self.is_open() {
                        break;
                    }
                }
                ',' => {
                    if awaited_cell {
                        self.cell(line.part(&token[..0]))?;
                    }
                    self.awaits_cell = true;
                }
                ';' => self.end_row()?,
                _ if has_keys && next.starts_with([':', '=']) => {
                    self.end_value()?;
                    self.edit(|level| level.key = Some(line.part(token.trim_matches(['"', '\'']))));
                    rest = next[1..].trim_start_matches(is_space);
                }
                '"' | '\'' => self.string(&line.part(token.trim_matches(first).trim()))?,
                _ if first.is_alphabetic() && tail.starts_with('(') => {
                    self.open(line.part(&tail[..1]), Some(word))?;
                    rest = tail[1..].trim_start_matches(is_space);
                }
                // A type, as in `new int[]` or `vec![`.
                _ if token == "new" || first.is_alphabetic() && tail.starts_with(OPENERS) => {}
                _ => self.cell(word)?,
            }
        }
        Ok(line.part(rest))
    }

    /// Closes what the text left open.
    pub(super) fn finish(&mut self) -> Result<(), Fault> {
        self.notes.extend(
            self.levels.first().map(|it| Note::at(&it.opener, "this bracket is never closed")),
        );
        (0..self.levels.len()).try_for_each(|_| self.close(false))
    }

    fn edit(&mut self, change: impl FnOnce(&mut Level)) {
        self.levels.last_mut().map(change);
    }

    fn open(&mut self, opener: Word, name: Option<Word>) -> Result<(), Fault> {
        if self.levels.len() == MAX_DEPTH {
            return Err(opener.fault(TableError::TooDeep));
        }
        if name.as_deref().is_some_and(|name| name == "t" || name.ends_with("ranspose")) {
            return Err(opener.fault(TableError::Transposed));
        }
        let (key, row, rows, best, size, has_lists, is_by_row) = Default::default();
        self.levels.push(Level { opener, name, key, row, rows, best, size, has_lists, is_by_row });
        self.awaits_cell = true;
        Ok(())
    }

    fn cell(&mut self, word: Word) -> Result<(), Fault> {
        if (self.grammar.token)(&word) == Token::Whole {
            return self.add([Row { is_last: true, ..Row::new([word]) }]);
        }
        self.levels.last_mut().map_or(Ok(()), |level| level.row.push(word, self.grammar))
    }

    /// A string is a cell, unless it holds rows of its own.
    fn string(&mut self, text: &Word) -> Result<(), Fault> {
        if !text.contains([' ', ',', '\\']) {
            return self.cell(text.clone());
        }
        for line in text.split("\\n").map(|line| text.part(line.trim_end_matches("\\r"))) {
            split::rows(&line, self.grammar).try_for_each(|row| self.add([row?]))?;
        }
        Ok(())
    }

    /// Adds rows to the innermost value.
    fn add(&mut self, rows: impl IntoIterator<Item = Row>) -> Result<(), Fault> {
        let Some(level) = self.levels.last_mut() else {
            self.rows.extend(rows);
            return Ok(());
        };
        level.has_lists = true;
        level.rows.extend(rows);
        if level.rows.len() > MOST_HELD {
            // One row stays, to be marked as the last.
            let last = level.rows.pop();
            let room = self.rows.try_reserve(self.levels.iter().map(|it| it.rows.len()).sum());
            room.map_err(|_| self.levels[0].opener.fault(TableError::OutOfMemory))?;
            for level in &mut self.levels {
                self.rows.append(&mut level.rows);
                level.key = None;
            }
            self.edit(|level| level.rows.extend(last));
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Fault> {
        let is_nested = self.levels.iter().nth_back(1).is_some_and(|it| it.key.is_none());
        let Some(level) = self.levels.last_mut() else { return Ok(()) };
        let mut row = take(&mut level.row);
        row.words.shrink_to_fit();
        // Beside a list, the arguments of a call are its shape or the like. So is an id beside a table.
        let is_aside = level.name.is_some() || level.rows.last().is_some_and(|row| row.is_last);
        if row.words.is_empty() || level.has_lists && level.key.is_none() && is_aside {
            return Ok(());
        }
        let is_one_line = row.words.first().map(Word::line) == row.words.last().map(Word::line);
        if is_nested || is_one_line || self.grammar.fits(slice::from_ref(&row)) {
            level.rows.try_reserve(1).map_err(|_| level.opener.fault(TableError::OutOfMemory))?;
            level.rows.push(row);
        } else {
            // In a single pair of brackets, as in MATLAB, a line is a row.
            for line in row.words.chunk_by(|a, b| a.line() == b.line()) {
                let mut row = Row::default();
                line.iter().try_for_each(|word| row.push(word.clone(), self.grammar))?;
                level.rows.push(row);
            }
        }
        Ok(())
    }

    /// Keeps the value that has ended, if it is the likeliest so far.
    fn end_value(&mut self) -> Result<(), Fault> {
        self.end_row()?;
        let (grammar, Some(level)) = (self.grammar, self.levels.last_mut()) else { return Ok(()) };
        let (rows, key) = (take(&mut level.rows), level.key.clone());
        let Some(first) = rows.first().map(|row| row.words[0].clone()) else { return Ok(()) };
        let preference = key.as_ref().map_or(usize::MAX, |key| grammar.preference(key));
        if preference == 0
            && rows.len() + rows[0].words.len() == 2
            && (grammar.token)(&first) != Token::Whole
        {
            level.is_by_row |= key.as_deref() == Some("byrow") && first.starts_with('T');
            level.size = level
                .size
                .or(first.parse().ok().filter(|_| matches!(key.as_deref(), Some("size" | "n"))));
            return Ok(());
        }
        let table = rows.split_inclusive(|row| row.is_last).next().unwrap_or(&rows);
        let claim = match [table, &rows[..1]].map(grammar.fit) {
            [Fit::Yes, _] | [_, Fit::Yes] => Claim::Table { preference },
            [Fit::Solution, _] | [_, Fit::Solution] => Claim::Solution { preference },
            _ if preference > 0 => Claim::Damaged,
            _ => Claim::Unlikely,
        };
        let (loser, place) = match &level.best {
            Some((best, _))
                if *best == claim && !matches!(claim, Claim::Unlikely | Claim::Damaged) =>
            {
                return Err(key
                    .unwrap_or(first)
                    .fault(TableError::TwoTables { key: grammar.keys[0] }));
            }
            Some((best, _)) if *best >= claim => (claim, first),
            _ => match level.best.replace((claim, rows)) {
                Some((claim, rows)) => (claim, rows[0].words[0].clone()),
                None => return Ok(()),
            },
        };
        if loser >= Claim::Damaged {
            Note::at(&place, "skipped a value, since the table is under another key")
                .add_to(&mut self.notes);
        }
        Ok(())
    }

    fn close(&mut self, is_reshaped: bool) -> Result<(), Fault> {
        self.end_value()?;
        let (grammar, Some(level)) = (self.grammar, self.levels.pop()) else { return Ok(()) };
        let is_aside = self
            .levels
            .iter()
            .any(|it| it.key.as_ref().is_some_and(|key| grammar.preference(key) == 0));
        let mut rows = match level.best {
            Some((claim, rows)) if claim > Claim::Unlikely || !is_aside => rows,
            // An object without a table is a title, or else is refused as one.
            None if level.key.is_some() && !self.is_open() => {
                return self.add([Row::new([level.opener])]);
            }
            _ => return Ok(()),
        };
        // R and MATLAB fill a matrix column by column.
        let name = level.name.as_deref();
        let is_flat = matches!(name, Some("matrix" | "reshape")) && rows.len() == 1;
        if let [row] = &rows[..] {
            if let ([cell], Some(_), false) = (&row.words[..], name, level.has_lists) {
                // A cell with its type around it, as in `np.int64(8)`.
                return self.cell(cell.clone());
            }
            rows = row.folded().filter(|_| is_flat || is_reshaped).unwrap_or(rows);
        }
        if is_flat && !level.is_by_row || name == Some("cbind") {
            rows = transposed(&rows).unwrap_or(rows);
        }
        if let [first, second] = &rows[..]
            && let Some(solution) =
                match [first, second].map(|it| (grammar.fit)(slice::from_ref(it))) {
                    [Fit::Solution, Fit::Yes] => Some(0),
                    [Fit::Yes, Fit::Solution] => Some(1),
                    _ => None,
                }
        {
            Note::at(&rows.remove(solution).words[0], "skipped the solution beside the puzzle")
                .add_to(&mut self.notes);
        }
        let is_table = level.has_lists || level.key.is_some() || rows.len() > 1;
        rows.iter_mut().for_each(|row| row.size = row.size.or(level.size));
        rows.iter_mut().rev().take(1).for_each(|row| row.is_last |= is_table);
        self.add(rows)
    }
}

fn transposed(rows: &[Row]) -> Option<Vec<Row>> {
    let column = |at: usize| Row::new(rows.iter().map(|row| row.words[at].clone()));
    rows.iter()
        .all(|row| row.words.len() == rows.len())
        .then(|| (0..rows.len()).map(column).collect())
}
