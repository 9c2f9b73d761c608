//! Gathering the rows of a whole text into tables.

use alloc::vec::Vec;
use core::hint::black_box;
use core::{iter, mem, slice};

use super::{Event, Fault, Grammar, Note, Reading, Row, Scanner, TableError, Word};

/// The small allocations of so many rows, which cannot fail gently, are covered by one large one.
const ROWS_PER_PROBE: usize = 1 << 10;
const PROBE_BYTES: usize = 1 << 20;

/// Rows that belong together.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// One row at least.
    pub rows: Vec<Row>,
    /// What was skipped around them.
    pub notes: Vec<Note>,
    /// The titles next to it.
    above: Option<Row>,
    below: Option<Row>,
}

impl Table {
    /// Where it starts.
    pub fn start(&self) -> &Word {
        &self.rows[0].words[0]
    }

    /// The one word that kept the line above, and the line below, from being a row of this width.
    pub fn slips(&self, grammar: &Grammar) -> [Option<&Word>; 2] {
        let width = self.rows[self.rows.len() - 1].words.len();
        [&self.above, &self.below].map(|title| {
            let title =
                title.as_ref().filter(|it| (width..=width + 1).contains(&it.words.len()))?;
            let mut strays = title.strays(grammar);
            // A lone word at the start of padding is an ordinary title.
            let is_title = width > 1 && title.words[1..].iter().all(|it| it.is_empty());
            strays.next().filter(|_| strays.next().is_none() && !is_title)
        })
    }

    /// Whether a square would have to do without its last column. A row may have been lost then.
    pub fn is_short(&self) -> bool {
        let rows = self.rows.iter().filter(|row| !row.is_filler() || row.filled().next().is_none());
        rows.clone().all(|row| row.words.last().is_some_and(|it| it.is_empty()))
            && rows.clone().map(|row| row.words.len()).min() > Some(rows.count())
    }

    /// `value`, as what was read here.
    pub fn reading<T>(mut self, value: T) -> Reading<T> {
        self.notes.sort_by_key(Note::line);
        Reading { value, line: self.start().line(), notes: self.notes }
    }

    /// The rows below the few spacers that may follow a title.
    fn body(&self) -> &[Row] {
        &self.rows[self.rows.iter().take(3).take_while(|row| row.is_filler()).count()..]
    }

    fn has_ended(&self) -> bool {
        self.below.is_some() || self.rows.last().is_some_and(|row| row.is_last)
    }

    fn push(&mut self, row: Row, grammar: &Grammar) -> Result<(), Fault> {
        if self.rows.len() >= grammar.longest {
            return Err(row.words[0].fault(TableError::TooLarge));
        }
        let probe =
            if self.rows.len() % ROWS_PER_PROBE == ROWS_PER_PROBE - 1 { PROBE_BYTES } else { 0 };
        let room =
            self.rows.try_reserve(1).and(black_box(&mut Vec::<u8>::new()).try_reserve(probe));
        room.map_err(|_| row.words[0].fault(TableError::OutOfMemory))?;
        self.rows.push(row);
        Ok(())
    }
}

/// The tables of a text, lazily. If it has titles alone, the first is given as a table, to be refused.
pub fn tables(text: &str, grammar: &'static Grammar) -> impl Iterator<Item = Result<Table, Fault>> {
    let mut events = events(text, grammar).peekable();
    let (mut next, mut is_list, mut is_first) = (Table::default(), false, true);
    let is_spacer = |table: &Table, next: &Table, row: &Row| {
        let is_whole =
            || table.has_ended() || table.body().len() == 1 && grammar.fits(table.body());
        row.is_filler() && next.above.is_none() && is_whole()
    };
    iter::from_fn(move || {
        let (mut table, mut first_title) = (mem::take(&mut next), None);
        let is_only = mem::take(&mut is_first);
        while let Some(event) = events.next_if(|event| match event {
            Event::Row(row) => {
                is_spacer(&table, &next, row) || !begins_next(&table, row, &mut is_list, grammar)
            }
            Event::Fault(_) => !table.has_ended(),
            _ => true,
        }) {
            match event {
                Event::Row(row) if is_spacer(&table, &next, &row) => {}
                Event::Row(row) => {
                    if let Err(fault) = table.push(row, grammar) {
                        return Some(Err(fault));
                    }
                }
                Event::Title(title)
                    if table.rows.iter().all(Row::is_filler) && (table.rows.len() < 2) =>
                {
                    first_title = first_title.or(title.filled().next().map(|_| title.clone()));
                    (table.above, table.rows) = (Some(title), Vec::new());
                }
                Event::Title(title) => {
                    table.below.get_or_insert_with(|| title.clone());
                    next.above = Some(title);
                }
                Event::Note(note) => note.add_to(&mut table.notes),
                Event::Fault(fault) => return Some(Err(fault)),
            }
        }
        // Spacers and rules after a footer are no further table.
        if !is_only && table.rows.iter().all(Row::is_filler) && events.peek().is_none() {
            return None;
        }
        if table.rows.is_empty() {
            (table.above, table.rows) = (None, Vec::from([first_title?]));
        }
        Some(Ok(table))
    })
}

/// An empty line parts whole tables, and a line end parts those that are one row each.
fn begins_next(table: &Table, row: &Row, is_list: &mut bool, grammar: &Grammar) -> bool {
    match table.body() {
        _ if table.has_ended() => true,
        [] => false,
        [only] => {
            let [this, next] = [only, row].map(|row| grammar.fits(slice::from_ref(row)));
            *is_list = this && (next || row.follows_gap) || *is_list && (this || next);
            *is_list
        }
        // Gaps between all the rows are only spacing.
        [.., last] => row.follows_gap && !last.follows_gap && grammar.fits(&table.rows),
    }
}

fn events(text: &str, grammar: &'static Grammar) -> impl Iterator<Item = Event> {
    let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    let (mut lines, mut scanner) = (lines.map(Some).chain([None]), Scanner::new(grammar));
    iter::from_fn(move || {
        loop {
            if let Some(event) = scanner.pop() {
                return Some(event);
            }
            match lines.next()?.map(|(line, number)| Word::of_line(line, number)) {
                Some(Ok(line)) => scanner.scan(&line),
                Some(Err(fault)) => return Some(Event::Fault(fault)),
                None => scanner.finish(),
            }
        }
    })
}
