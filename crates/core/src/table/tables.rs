//! Where one table ends and the next begins.

use alloc::vec::Vec;
use core::iter::{self, Peekable};
use core::mem::take;

use super::grammar::Grammar;
use super::number::whole_number;
use super::reading::{Note, Reading};
use super::row::Row;
use super::scanner::{Event, Scanner};
use super::word::{Fault, Word};
use crate::sort::Sort;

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
    /// A table with no titles next to it.
    pub fn new(rows: Vec<Row>, notes: Vec<Note>) -> Self {
        Self { rows, notes, above: None, below: None }
    }

    /// Where it starts.
    pub fn start(&self) -> &Word {
        &self.rows[0].words[0]
    }

    /// For the title above and the title below, the one word that kept it from being a row of this width.
    pub fn slips(&self, grammar: &Grammar) -> [Option<&Word>; 2] {
        let width = self.rows[self.rows.len() - 1].words.len();
        [&self.above, &self.below].map(|title| {
            let title = title.as_ref()?;
            let is_as_wide = (width..=width + 1).contains(&title.words.len());
            // A lone word at the start of padding is an ordinary title.
            let is_padded_title = width > 1 && title.used() <= 1;
            let mut strays = grammar.strays(title);
            match (strays.next(), strays.next()) {
                (Some(slip), None) if is_as_wide && !is_padded_title => Some(slip),
                _ => None,
            }
        })
    }

    /// Whether a square would have to do without its last column. A row may have been lost then.
    pub fn is_short(&self) -> bool {
        let rows = self.rows.iter().filter(|row| !row.is_filler() || row.used() == 0);
        let height = rows.clone().count();
        height > 0 && rows.into_iter().all(|row| row.words.len() > row.used().max(height))
    }

    /// `value`, as what was read here.
    pub fn reading<T>(mut self, value: T) -> Reading<T> {
        self.notes.arrange_by_key(Note::line);
        Reading { value, line: self.start().line(), notes: self.notes }
    }

    /// The rows below the few spacers that may follow a title.
    fn body(&self) -> &[Row] {
        const MOST_SPACERS: usize = 3;

        &self.rows[self.rows.iter().take(MOST_SPACERS).take_while(|row| row.is_filler()).count()..]
    }

    fn has_ended(&self) -> bool {
        self.below.is_some() || self.rows.last().is_some_and(|row| row.is_last)
    }

    /// Cuts it into the tables that it is made of.
    ///
    /// A table ends at an empty line only once it is whole, so a damaged one takes in those after it.
    /// That shows when some of the rows are a whole table by themselves.
    fn parts(mut self, grammar: &Grammar) -> Vec<Self> {
        let lengths =
            one_on_each_line(&self.rows, grammar).or_else(|| paragraphs(&self.rows, grammar));
        let Some(lengths) = lengths else { return Vec::from([self]) };
        let mut rows = take(&mut self.rows).into_iter();
        let parts = lengths.into_iter().map(|length| Vec::from_iter(rows.by_ref().take(length)));
        let parts = parts.filter(|rows| !rows.iter().all(Row::is_filler));
        parts.map(|rows| Self::new(rows, take(&mut self.notes))).collect()
    }
}

/// The tables of a text, lazily. If it has titles alone, the first is given as a table, to be refused.
pub fn tables(text: &str, grammar: &'static Grammar) -> impl Iterator<Item = Result<Table, Fault>> {
    let events = Scanner::new(grammar).events(text).peekable();
    let mut stream = Stream { events, grammar, title: None, is_list: false, is_at_start: true };
    let mut parts = Vec::new().into_iter();
    iter::from_fn(move || {
        while parts.len() == 0 {
            match stream.next_table().transpose()? {
                Ok(table) => parts = table.parts(grammar).into_iter(),
                Err(fault) => return Some(Err(fault)),
            }
        }
        parts.next().map(Ok)
    })
}

/// The rows and titles that are still to come.
struct Stream<I: Iterator<Item = Event>> {
    events: Peekable<I>,
    grammar: &'static Grammar,
    /// The last title since the rows of the table under way, which stands above the next.
    title: Option<Row>,
    /// Whether the last tables were one row each.
    is_list: bool,
    is_at_start: bool,
}

impl<I: Iterator<Item = Event>> Stream<I> {
    fn next_table(&mut self) -> Result<Option<Table>, Fault> {
        let is_first = take(&mut self.is_at_start);
        let mut table = Table { above: self.title.take(), ..Table::default() };
        let mut first_title = None;
        while let Some(event) = self.next_event_of(&table) {
            match event {
                Event::Row(row) => {
                    row.words[0].make_room(&mut table.rows, self.grammar.longest)?;
                    table.rows.push(row);
                }
                Event::Title(title, note) => {
                    note.into_iter().for_each(|note| note.add_to(&mut table.notes));
                    if table.rows.len() > 1 || !table.rows.iter().all(Row::is_filler) {
                        table.below.get_or_insert_with(|| title.clone());
                        self.title = Some(title);
                        continue;
                    }
                    if first_title.is_none() && title.used() > 0 {
                        first_title = Some(title.clone());
                    }
                    table.above = Some(title);
                    table.rows.clear();
                }
                Event::Note(note) => note.add_to(&mut table.notes),
                Event::Fault(fault) => return Err(fault),
            }
        }
        // Spacers and rules after a footer are no further table.
        if !is_first && table.rows.iter().all(Row::is_filler) && self.events.peek().is_none() {
            return Ok(None);
        }
        if table.rows.is_empty() {
            return Ok(first_title.map(|title| Table::new(Vec::from([title]), table.notes)));
        }
        Ok(Some(table))
    }

    /// The next event, unless it belongs to the table after `table`. Spacers below a table are dropped.
    fn next_event_of(&mut self, table: &Table) -> Option<Event> {
        let grammar = self.grammar;
        let is_whole =
            || table.has_ended() || matches!(table.body(), [row] if grammar.fits_alone(row));
        let is_spacer = |event: &Event| {
            matches!(event, Event::Row(row) if row.is_filler())
                && self.title.is_none()
                && is_whole()
        };
        while self.events.next_if(is_spacer).is_some() {}
        self.events.next_if(|event| match (event, table.body()) {
            (Event::Title(..), _) => true,
            _ if table.has_ended() => false,
            // A line end parts tables that are one row each. In such a list, one of the two may be damaged.
            (Event::Row(row), [only]) => {
                let [this_fits, next_fits] = [only, row].map(|row| grammar.fits_alone(row));
                self.is_list = this_fits && (next_fits || row.follows_gap)
                    || self.is_list && (this_fits || next_fits);
                !self.is_list
            }
            // An empty line ends a whole table, unless such lines stand between all the rows.
            (Event::Row(row), [.., last]) => {
                !(row.follows_gap && !last.follows_gap && grammar.fits(&table.rows))
            }
            _ => true,
        })
    }
}

/// The number of rows up to each table, if the rows are a list with a table on each line.
fn one_on_each_line(rows: &[Row], grammar: &Grammar) -> Option<Vec<usize>> {
    /// A list shows itself this soon. One huge table is then spared a look at each of its rows.
    const FIRST_ROWS: usize = 8;

    let is_table = |row: &&Row| grammar.fits_alone(row);
    let filled = rows.iter().filter(|row| !row.is_filler());
    let width = filled.clone().nth(1)?.words.len();
    filled.clone().take(FIRST_ROWS).find(is_table)?;
    let tables = filled.clone().filter(is_table).count();
    let others = filled.clone().count() - tables;
    // Two lines may be one table that is wrapped, if they differ in length or the first states a size.
    let are_alike = filled.clone().all(|row| row.words.len() == width);
    let is_wrapped = (!are_alike || rows[0].stated_size().is_some()) && !rows[1].is_last;
    let is_list = tables > others || tables == others && !is_wrapped;
    is_list.then(|| rows.split_inclusive(|row| !row.is_filler()).map(<[Row]>::len).collect())
}

/// The number of rows between each two empty lines, if some such paragraph is a whole table.
fn paragraphs(rows: &[Row], grammar: &Grammar) -> Option<Vec<usize>> {
    let paragraphs = rows.chunk_by(|above, row| !row.follows_gap || is_heading(above));
    let has_table = paragraphs.clone().nth(1).is_some()
        && paragraphs.clone().any(|paragraph| paragraph.len() > 1 && grammar.fits(paragraph));
    has_table.then(|| paragraphs.map(<[Row]>::len).collect())
}

/// Whether a row may be the size of the table below it, or the names of its columns.
fn is_heading(row: &Row) -> bool {
    let place = |word: &Word| match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i64::from(*letter)),
        // Four digits or more are a row that is drawn without spaces.
        [_] | [_, _] | [_, _, _] => whole_number(word).ok(),
        _ => None,
    };
    let first = row.filled().next().and_then(place);
    first.is_some_and(|first| {
        row.filled().zip(first..).all(|(word, next)| place(word) == Some(next))
    })
}
