//! A whole puzzle in one word: 81 characters, 729 characters, or SudokuWiki's `S9B`.

use bachet_core::table::Word;

use super::sheet::{self, Content, Sheet, is_blank, is_cell, is_positional};
use super::{ParseError, ParseErrorKind};
use crate::{Digit, DigitSet, Grid};

/// More cells than these in one word can only be a puzzle, even if of the wrong length.
const THREE_ROWS: usize = 27;

/// A SHA-256 hash in hexadecimal, which may have many digits too.
pub(super) const LONGEST_ID: usize = 64;

const SUDOKU_WIKI: &str = "S9B";

/// The fast path, for 81 good cells. Anything else is left to [`read`] to explain.
#[inline]
pub(super) fn read_plain(bytes: &[u8; 81]) -> Option<Grid> {
    let all_cells = bytes.iter().fold(true, |all, &byte| all & is_cell(byte.into()));
    let is_rule = bytes.iter().all(|&byte| byte == b'-');
    let value = |byte: u8| if byte.is_ascii_digit() { byte - b'0' } else { 0 };
    (all_cells && !is_rule).then(|| Grid::new(bytes.map(value)).ok())?
}

/// The fast path for a good puzzle with an id, a rating or its solution, perhaps in a flat object.
pub(super) fn read_field(line: &[u8]) -> Option<Grid> {
    let line = line.strip_prefix(b"{").and_then(|it| it.strip_suffix(b"}")).unwrap_or(line);
    let is_nested = line.iter().fold(false, |any, it| any | matches!(it, b'[' | b'{'));
    let mut fields = line.split(|it| matches!(it, b' ' | b'\t' | b',' | b':' | b';' | b'"'));
    let before = fields.clone().take_while(|field| field.len() <= THREE_ROWS);
    let is_other_format =
        line.starts_with(b":") || before.flatten().any(|it| b"#%/(<".contains(it));
    let grid = read_plain(fields.find(|field| field.len() > THREE_ROWS)?.try_into().ok()?)?;
    let is_solution =
        |field: &[u8]| field.iter().fold(true, |all, it| all & matches!(it, b'1'..=b'9'));
    let is_alone = fields.all(|it| it.len() <= THREE_ROWS || is_solution(it) && !grid.is_solved());
    (is_alone && !is_nested && !is_other_format).then_some(grid)
}

/// Whether `word` is meant as a whole puzzle.
pub(super) fn is_packed(word: &str) -> bool {
    if word.len() <= THREE_ROWS || word.bytes().all(|it| it == b'-') {
        return false;
    }
    // Blanks that we do not know leave few cells, but the length gives the puzzle away.
    if word.len() == 81 && !word.contains('/') && !word.contains('\\')
        || word.starts_with(SUDOKU_WIKI)
    {
        return true;
    }
    let (length, cells) =
        (word.chars().filter(|&it| it != '+').count(), word.matches(is_cell).count());
    let is_hexadecimal = word.chars().all(|it| it.is_ascii_hexdigit() || it == '-');
    let is_id = length <= LONGEST_ID && is_hexadecimal && word.contains(char::is_alphabetic);
    !is_id && 4 * cells >= 3 * length
}

/// Whether a packed word may be a puzzle, and is no solution.
pub(super) fn has_blanks(word: &str) -> bool {
    word.len() > LONGEST_ID
        && (word.contains(is_blank) || word.starts_with(SUDOKU_WIKI) || word.len() != 81)
}

pub(super) fn read(word: &Word) -> Result<Grid, ParseError> {
    word.as_bytes().try_into().ok().and_then(read_plain).map_or_else(|| sheet(word)?.grid(), Ok)
}

fn sheet(word: &Word) -> Result<Sheet, ParseError> {
    let groups = |cells: &str, width: usize| {
        let cells = word.part(cells);
        (0..81).map(move |at| cells.part(&cells[width * at..][..width]))
    };
    let miscount = |found| ParseError::at(word, ParseErrorKind::CellCount { found });
    if let Some(cells) = word.strip_prefix(SUDOKU_WIKI).and_then(|it| it.split('&').next()) {
        if let Some(at) = cells.find(|it: char| !it.is_ascii_alphanumeric()) {
            return Err(ParseError::stray(&word.part(&cells[at..])).in_cell(at / 2));
        }
        return if cells.len() == 2 * 81 {
            Sheet::new(groups(cells, 2), base_36)
        } else {
            Err(miscount(cells.len() / 2))
        };
    }
    // A `+` marks the next digit as placed.
    let cells = word.split_inclusive(|it| it != '+').map(|cell| word.part(cell));
    let found = cells.clone().count();
    if let Some((at, stray)) = cells.clone().enumerate().find(|(_, it)| !it.ends_with(is_cell)) {
        return Err(ParseError::stray(&stray).in_cell(if found == 729 { at / 9 } else { at }));
    }
    match found {
        81 => Sheet::new(cells, sheet::content),
        729 => Sheet::new(groups(word, 9), |group| match is_positional(group) {
            true if !group.contains(|it| !is_blank(it)) => Ok(Content::Marks(DigitSet::EMPTY)),
            true => sheet::content(group),
            false => Err(ParseError::unexpected(
                group,
                "nine places, each with its own digit or a blank",
            )),
        }),
        _ => Err(miscount(found)),
    }
}

/// SudokuWiki numbers the givens from 1, the placed digits from 10, and the sets of marks from 19.
fn base_36(pair: &Word) -> Result<Content, ParseError> {
    let digit = |number: u16| Digit::all().nth(usize::from(number));
    let content = u16::from_str_radix(pair, 36).ok().and_then(|number| match number {
        0 => Some(Content::Blank),
        1..=9 => digit(number - 1).map(Content::Given),
        10..=18 => digit(number - 10).map(Content::Placed),
        _ => marks(number - 18),
    });
    content.ok_or_else(|| ParseError::unexpected(pair, "a cell from 00 to ep"))
}

/// The marks of a mask whose lowest bit is for 1. A cell that has none keeps computed candidates.
pub(super) fn marks(mask: u16) -> Option<Content> {
    let digits = Digit::all().filter(|digit| mask & (1 << digit.index()) != 0).collect();
    (mask < 1 << 9).then_some(if mask == 0 { Content::Blank } else { Content::Marks(digits) })
}
