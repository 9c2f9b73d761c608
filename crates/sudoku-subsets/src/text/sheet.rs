//! Cells as they were written, and the grid that 81 of them make.

use alloc::vec::Vec;

use bachet_core::table::{Word, is_missing, whole_number};

use super::{ParseError, ParseErrorKind};
use crate::{Cell, Digit, DigitSet, Error, Grid};

/// What a text says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    /// Open, with its candidates to be computed.
    Blank,
    Given(Digit),
    Placed(Digit),
    Marks(DigitSet),
}

pub(super) const fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '-' | '*' | 'x' | 'X')
}

pub(super) const fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Whether `word` is nine characters in which each digit is in its own place or blank: `12...6...`.
pub(super) fn is_positional(word: &str) -> bool {
    word.len() == 9 && word.chars().zip('1'..='9').all(|(it, own)| it == own || is_blank(it))
}

/// Reads `5`, `5.0`, a blank, `u5`, `+5`, `(5)`, `()`, `159` or `1...5...9`. On a forum, `*159` or
/// `159#` only points at the cell.
pub(super) fn content(word: &Word) -> Result<Content, ParseError> {
    if let &[symbol] = word.as_bytes()
        && is_cell(symbol.into())
    {
        return Ok(Digit::from_char(symbol.into()).map_or(Content::Blank, Content::Given));
    }
    if let Some(marks) = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        return digits(&word.part(marks)).map(Content::Marks);
    }
    if is_missing(word) || whole_number(word) == Ok(0) {
        return Ok(Content::Blank);
    }
    let placed = word.strip_prefix(['u', '+']).filter(|digit| digit.len() == 1);
    let marks = match whole_number(word) {
        _ if is_positional(word) => word.chars().filter_map(Digit::from_char).collect(),
        Ok(digit @ 1..=9) => Digit::all().skip(digit as usize - 1).take(1).collect(),
        _ if word.starts_with('#') && word.ends_with(['!', '?', 'A', '#']) => {
            return Err(ParseError::unexpected(word, "a digit, but the spreadsheet has lost it"));
        }
        _ => {
            let group = word.trim_matches(['*', '#', '-']);
            let mut parts =
                placed.unwrap_or(if group.is_empty() { word } else { group }).split('-');
            parts.try_fold(DigitSet::EMPTY, |all, part| Ok(all | digits(&word.part(part))?))?
        }
    };
    Ok(match marks.first().filter(|_| marks.len() == 1) {
        Some(digit) if placed.is_some() => Content::Placed(digit),
        Some(digit) => Content::Given(digit),
        None => Content::Marks(marks),
    })
}

/// Reads a group of different digits.
pub(super) fn digits(word: &Word) -> Result<DigitSet, ParseError> {
    word.char_indices().try_fold(DigitSet::EMPTY, |set, (at, symbol)| {
        match Digit::from_char(symbol) {
            Some(digit) if !set.contains(digit) => Ok(set.with(digit)),
            _ if is_cell(symbol) => {
                Err(ParseError::unexpected(word, "a group of different digits from 1 to 9"))
            }
            _ => Err(ParseError::stray(&word.part(&word[at..]))),
        }
    })
}

/// The 81 cells of one puzzle in reading order, and where each was written.
#[derive(Clone, Debug)]
pub(super) struct Sheet(pub(super) Vec<(Content, Word)>);

impl Sheet {
    /// Reads a cell from each of 81 words.
    pub(super) fn new(
        words: impl Iterator<Item = Word>,
        read: impl Fn(&Word) -> Result<Content, ParseError>,
    ) -> Result<Self, ParseError> {
        let cell = |(at, word)| Ok((read(&word).map_err(|error| error.in_cell(at))?, word));
        let cells: Vec<(Content, Word)> = words.enumerate().map(cell).collect::<Result<_, _>>()?;
        // Data frames write every blank as NaN. Beside other blanks, it is a number that was lost.
        let mut blanks =
            cells.iter().enumerate().filter(|(_, (content, _))| *content == Content::Blank);
        let is_nan = |(_, (_, word)): &(usize, &(Content, Word))| word.eq_ignore_ascii_case("nan");
        match blanks.clone().find(is_nan) {
            Some((at, (_, word))) if !blanks.all(|it| is_nan(&it)) => {
                Err(ParseError::stray(word).in_cell(at))
            }
            _ => Ok(Self(cells)),
        }
    }

    pub(super) fn start(&self) -> &Word {
        &self.0[0].1
    }

    pub(super) fn grid(&self) -> Result<Grid, ParseError> {
        let refuse = |error| match error {
            Error::Repeated { cell, .. } => self.refuse(cell, error),
            _ => self.refuse(Cell::at(0), error),
        };
        let given =
            |at: usize| if let Content::Given(digit) = self.0[at].0 { digit.get() } else { 0 };
        let mut grid = Grid::new(core::array::from_fn(given)).map_err(refuse)?;
        for (cell, (content, _)) in Cell::all().zip(&self.0) {
            match *content {
                Content::Placed(digit) => grid.place(cell, digit).map_err(refuse)?,
                Content::Marks(digits) => grid.set_candidates(cell, digits).map_err(refuse)?,
                Content::Blank | Content::Given(_) => {}
            }
        }
        Ok(grid)
    }

    fn refuse(&self, cell: Cell, error: Error) -> ParseError {
        ParseError::at(&self.0[cell.index()].1, ParseErrorKind::Invalid(error))
            .in_cell(cell.index())
    }

    /// Whether `later` has every digit of this sheet.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        self.0.iter().zip(&later.0).all(|((old, _), (new, _))| *old == Content::Blank || old == new)
    }

    /// Lays the state of a saved game over its puzzle.
    pub(super) fn add_state(&mut self, state: &Self) -> Result<(), ParseError> {
        for (cell, (slot, (new, word))) in Cell::all().zip(self.0.iter_mut().zip(&state.0)) {
            let content = match (slot.0, *new) {
                (old, new) if new == old || new == Content::Blank => continue,
                (Content::Given(_), _) => return Err(state.refuse(cell, Error::Given { cell })),
                (_, Content::Given(digit)) => Content::Placed(digit),
                (_, content) => content,
            };
            *slot = (content, word.clone());
        }
        Ok(())
    }

    /// Lays the pencil marks of a saved game over its open cells. A cell that the player has not
    /// marked keeps computed candidates.
    pub(super) fn add_marks(&mut self, marks: &Self) {
        for ((old, _), (new, _)) in self.0.iter_mut().zip(&marks.0) {
            *old = match (*old, *new) {
                (Content::Blank, Content::Given(digit)) => Content::Marks(digit.into()),
                (Content::Blank, content) | (content, _) => content,
            };
        }
    }
}
