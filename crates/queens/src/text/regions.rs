//! Region puzzles as text.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use bachet_core::table::{Fit, Frame, Grammar, Margins, Row, Table, Token, Word, tables};

use super::ParseError;
use super::error::side;
use super::lists::number;
use super::read::only;
use super::write::spaced;
use crate::board::size;
use crate::regions::{MAX_SIZE, Puzzle, Region};
use crate::{Error, Reading};

/// A line for each rank, from the top. Letters stand side by side, and numbers have spaces between.
impl Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.regions().iter().map(|region| region.to_string().len()).max().unwrap_or(1);
        let is_lettered = self.regions().iter().all(|region| region.is_letter());
        self.rows().enumerate().try_for_each(|(row, mut regions)| {
            f.write_str(if row == 0 { "" } else { "\n" })?;
            if is_lettered {
                regions.try_for_each(|region| region.fmt(f))
            } else {
                spaced(
                    f,
                    regions.map(|region| fmt::from_fn(move |f| write!(f, "{region:>width$}"))),
                )
            }
        })
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let kind = Error::RegionCount { regions: 0, size: 0 }.into();
        only(Self::read_all(text))?.ok_or(ParseError { line: 1, column: 1, kind })
    }
}

impl Puzzle {
    /// Reads every puzzle of a text, lazily, with notes on what was skipped. Puzzles are set apart by
    /// empty lines or titles, and may be spelled as any other table: CSV, JSON, Markdown and so on.
    ///
    /// ```
    /// use bachet_queens::regions::Puzzle;
    ///
    /// let text = "Monday\n1,1,2,2\n1,3,2,2\n3,3,2,2\n3,3,4,2\n\nTuesday\nA\n";
    /// let sizes: Vec<usize> = Puzzle::read_all(text).map(|read| read.unwrap().value.size()).collect();
    /// assert_eq!(sizes, [4, 1]);
    /// ```
    ///
    /// # Errors
    ///
    /// An item is an error if its puzzle is malformed.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Reading<Self>, ParseError>> {
        tables(text, &REGIONS).map(|table| read(table.map_err(ParseError::of_fault)?))
    }
}

const REGIONS: Grammar = Grammar {
    token: |word| {
        // A word with both cases, such as `Monday`, is a title.
        let has = |test: fn(&char) -> bool| word.chars().any(|symbol| test(&symbol));
        let is_run = word.chars().all(|symbol| symbol.is_ascii_alphanumeric())
            && !(has(char::is_ascii_lowercase) && has(char::is_ascii_uppercase));
        if is_run || number(word).is_some() { Token::Cell } else { Token::Text }
    },
    fit: |rows| match rows {
        [_, .., last] if spelled(last).filled().count() <= rows.len() => Fit::Yes,
        _ => Fit::No,
    },
    keys: &["regions", "colorRegions", "puzzle", "rows", "grid", "board"],
    draws_hashes: |_| false,
    longest: 2 * MAX_SIZE * MAX_SIZE,
};

fn region(word: &str) -> Option<Region> {
    let as_number = || u8::try_from(number(word)?).ok().map(Region::from);
    word.parse().ok().and_then(Region::letter).or_else(as_number)
}

/// A row with a word for each square. A long word is several squares: any that has a letter, and a
/// number that has its line to itself.
fn spelled(row: &Row) -> Row {
    let is_run = |word: &Word| {
        word.len() > 1 && word.contains(char::is_alphabetic) && !word.starts_with('#')
            || row.filled().count() == 1 && word.len() > 2
    };
    let words = row.words.iter().flat_map(|word| match is_run(word) {
        true => word.letters().take(REGIONS.longest).collect(),
        false => Vec::from([word.clone()]),
    });
    Row { words: words.collect(), ..row.clone() }
}

/// The ranks of a puzzle that stands on one line, as a list of its ranks or of all its squares.
fn unfolded(line: &Row) -> Option<Vec<Row>> {
    let size = line.words.len();
    if size > 1 && line.words.iter().all(|word| word.len() == size) {
        return Some(line.words.iter().map(|rank| Row::new(rank.letters())).collect());
    }
    spelled(line).folded()
}

fn read(table: Table) -> Result<Reading<Puzzle>, ParseError> {
    let ranks = if let [line] = &table.rows[..] { unfolded(line) } else { None };
    let rows = ranks.unwrap_or_else(|| table.rows.iter().map(spelled).collect());
    let frame = Frame::new(&rows, Margins::Padding, |word| region(word).is_some());
    let at_start = |error| ParseError::at(table.start(), error);
    size::within(frame.rows.len(), MAX_SIZE).map_err(at_start)?;
    let cell = |word: &Word| {
        region(word)
            .ok_or_else(|| ParseError::expected("a region: a letter, or a number up to 255", word))
    };
    let cells: Vec<_> = frame.rows.iter().copied().flatten().map(cell).collect::<Result<_, _>>()?;
    let puzzle = Puzzle::new(cells.chunks(side(&frame)?).map(|row| row.iter().copied()))
        .map_err(at_start)?;
    let mut reading = table.reading(puzzle);
    reading.notes.extend(frame.notes);
    Ok(reading)
}
