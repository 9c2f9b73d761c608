//! The names of rules, and maps of regions.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use bachet_core::internal::{Named, Sort};
use bachet_core::table::{Fit, Frame, Grammar, Margins, Row, Token, Word, tables};

use super::constraint;
use super::error::{ParseError, ParseErrorKind};
use super::symbols::CLASSIC;
use crate::board::rules::Blocks;
use crate::{Alphabet, Cell, Constraint, Error, Rules};

/// What stands before the name of a puzzle's rules.
pub(super) const LAYOUT_MARK: char = '@';
/// What stands before each constraint in that name.
const CONSTRAINT_MARK: char = '+';
const CLASSIC_NAME: &str = "9x9";
const WINDOKU: &str = "windoku";

/// The size of the grid that has so many cells, if it has the usual boxes.
pub(super) fn size_of(cells: usize) -> Option<usize> {
    let size = cells.isqrt();
    (size * size == cells && Rules::usual_boxes(size).is_some()).then_some(size)
}

impl Rules {
    /// The extra houses of a windoku, if the boxes are squares.
    pub(crate) fn windows(&self) -> Option<Vec<Constraint>> {
        match *self.blocks() {
            Blocks::Boxes { height, width } if height == width => {
                Some(Constraint::windows(width).collect())
            }
            _ => None,
        }
    }

    /// The name of the size, the boxes or regions, the diagonals and the alphabet.
    pub(super) fn layout_name(&self) -> String {
        let size = self.size();
        let mut parts = Vec::from([match self.blocks() {
            Blocks::Regions(map) => {
                format!(
                    "jigsaw-{}",
                    String::from_iter(map.iter().map(|region| char::from(b'A' + region)))
                )
            }
            boxes if Self::usual_boxes(size).as_ref() == Some(boxes) => format!("{size}x{size}"),
            Blocks::Boxes { height, width } => format!("boxes-{height}x{width}"),
        }]);
        if self.has_diagonals() {
            parts.retain(|part| part != CLASSIC_NAME);
            parts.push("diagonal".into());
        }
        if self.alphabet() != Alphabet::default() {
            parts.push(self.alphabet().to_string());
        }
        parts.join("-")
    }

    /// The name of each constraint, after its mark.
    pub(super) fn constraint_names(&self) -> impl Display {
        fmt::from_fn(|f| {
            let windows = self.windows();
            let mut rest = self.constraints();
            while let Some((first, later)) = rest.split_first() {
                let after_windows =
                    windows.as_ref().and_then(|windows| rest.strip_prefix(&windows[..]));
                let name: &dyn Display = if after_windows.is_some() { &WINDOKU } else { first };
                write!(f, "{CONSTRAINT_MARK}{name}")?;
                rest = after_windows.unwrap_or(later);
            }
            Ok(())
        })
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = format!("{}{}", self.layout_name(), self.constraint_names());
        let constraints_alone =
            name.strip_prefix(CLASSIC_NAME).and_then(|rest| rest.strip_prefix(CONSTRAINT_MARK));
        f.write_str(constraints_alone.unwrap_or(&name))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let line = Word::of_line(text, 1)?;
        Layout::named(&line.part(line.trim())).map(|layout| layout.rules)
    }
}

/// Rules, as a text or a caller gives them.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) rules: Rules,
    /// Whether the alphabet of the rules is meant. If not, each puzzle's own symbols tell it.
    pub(super) has_alphabet: bool,
}

impl From<Rules> for Layout {
    fn from(rules: Rules) -> Self {
        Self { has_alphabet: rules.alphabet() != Alphabet::default(), rules }
    }
}

impl Layout {
    /// The usual boxes of this size, which must have some.
    pub(super) fn usual(size: usize) -> Self {
        Rules::usual_boxes(size).map_or_else(Rules::classic, |boxes| Rules::of(boxes, false)).into()
    }

    /// Reads the name of a layout, of some constraints, or of both.
    pub(super) fn named(name: &Word) -> Result<Self, ParseError> {
        let is_windoku = |part: &str| part.eq_ignore_ascii_case(WINDOKU);
        let is_constraint = |part: &Word| {
            part.contains('.') || is_windoku(part) || constraint::head(part).is_some()
        };
        let mut parts = name.split(CONSTRAINT_MARK).map(|part| name.part(part)).peekable();
        let layout = match parts.next_if(|first| !is_constraint(first)) {
            Some(first) => Self::plain(&first)?,
            None => Rules::classic().into(),
        };
        let mut constraints = Vec::new();
        for part in parts.take(Rules::MAX_CONSTRAINTS + 1) {
            if is_windoku(&part) {
                let refusal = || ParseError::unexpected(&part, "a rule that needs no square boxes");
                constraints.extend(layout.rules.windows().ok_or_else(refusal)?);
            } else {
                constraints.push(constraint::read(&part)?);
            }
        }
        if constraints.is_empty() {
            return Ok(layout);
        }
        let rules = layout
            .rules
            .with_constraints(constraints)
            .map_err(|error| ParseError::at(name, error))?;
        Ok(Self { rules, ..layout })
    }

    /// Reads a name such as `12x12-diagonal-letters`, whose parts may come in any order.
    fn plain(name: &Word) -> Result<Self, ParseError> {
        let expected = "a size from 4x4 to 25x25 that is not prime, diagonal, both as in 6x6-diagonal, jigsaw- and its map, or a rule such as anti-knight";
        let unknown = || ParseError::unexpected(name, expected);
        let sides = |part: &str| {
            let (height, width) = part.split_once(['x', 'X', '×'])?;
            Some((height.parse::<usize>().ok()?, width.parse::<usize>().ok()?))
        };
        let mut size = None;
        let mut blocks = None;
        let mut alphabet = None;
        let mut has_diagonals = false;
        let mut parts = name.split('-');
        while let Some(part) = parts.next() {
            if part.eq_ignore_ascii_case("diagonal") {
                has_diagonals = true;
            } else if part.eq_ignore_ascii_case("boxes") {
                let (height, width) = parts.next().and_then(sides).ok_or_else(unknown)?;
                blocks =
                    Some(Rules::boxes(height, width).map_err(|error| ParseError::at(name, error))?);
            } else if part.eq_ignore_ascii_case("jigsaw") {
                let map = name.part(parts.next().ok_or_else(unknown)?);
                let mut labels = Vec::from_iter(map.letters());
                labels.arrange_by_key(|label| label.chars().next());
                blocks = Some(jigsaw(&Vec::from_iter(map.letters()), &labels)?);
            } else if let Some((rows, columns)) = sides(part)
                && rows == columns
            {
                size = Some(rows);
            } else {
                alphabet = Some(Alphabet::named(part).ok_or_else(unknown)?);
            }
        }
        let rules = match blocks {
            Some(rules) if size.is_some_and(|size| size != rules.size()) => return Err(unknown()),
            Some(rules) if has_diagonals => rules.with_diagonals(),
            Some(rules) => rules,
            None => Rules::of(
                Rules::usual_boxes(size.unwrap_or(CLASSIC)).ok_or_else(unknown)?,
                has_diagonals,
            ),
        };
        Ok(Self {
            rules: rules.with_alphabet(alphabet.unwrap_or_default()),
            has_alphabet: alphabet.is_some(),
        })
    }
}

/// The jigsaw in which the `cells` of a region have the same label. The regions are numbered in the
/// order that they first appear among `labels`.
fn jigsaw(cells: &[Word], labels: &[Word]) -> Result<Rules, ParseError> {
    let size =
        Rules::check_size(cells.len().isqrt()).map_err(|error| ParseError::at(&cells[0], error))?;
    if cells.len() != size * size {
        return Err(ParseError::at(
            &cells[0],
            Error::CellCount { found: cells.len(), expected: size * size },
        ));
    }
    let mut regions: Vec<Vec<Cell>> = Vec::new();
    for (at, label) in labels.iter().enumerate() {
        if labels[..at].iter().all(|earlier| **earlier != **label) {
            let own = (0..cells.len()).filter(|&index| *cells[index] == **label);
            let own = Vec::from_iter(own.map(|index| Cell::of(index / size, index % size)));
            if own.len() != size {
                return Err(ParseError::at(
                    label,
                    Error::RegionSize { region: regions.len(), cells: own.len(), size },
                ));
            }
            regions.push(own);
        }
    }
    Rules::jigsaw(regions).map_err(|error| ParseError::at(&cells[0], error))
}

/// A map's size is not known until it ends, so no part of it is whole.
static MAPS: Grammar = Grammar {
    token: |word| {
        let has_both_cases = word.contains(char::is_lowercase) && word.contains(char::is_uppercase);
        if has_both_cases || word.contains(':') { Token::Text } else { Token::Cell }
    },
    fit: |_| Fit::No,
    keys: &["regions", "map", "layout"],
    answers: &[],
    asides: &[],
    draws_hashes: |_| false,
    longest: 1 << 10,
};

impl Rules {
    /// The [jigsaw](Self::jigsaw) of a map, in which the cells of a region have the same letter or
    /// number. The regions are numbered in the order that they appear.
    ///
    /// ```
    /// use bachet_sudoku_subsets::Rules;
    ///
    /// assert_eq!(Rules::from_map("AAAB\nCABB\nCCDB\nCDDD")?.size(), 4);
    /// assert_eq!(
    ///     Rules::from_map("AAAB\nABBB\nCCDB\nCDDD").unwrap_err().to_string(),
    ///     "line 1, column 4: region 2 has 5 cells, but each of 4 regions needs 4"
    /// );
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the map is no square of 4 to 25 rows, or a region has the wrong size.
    pub fn from_map(text: &str) -> Result<Self, ParseError> {
        let table =
            tables(text, &MAPS).next().ok_or(ParseError::new(1, 1, ParseErrorKind::Empty))??;
        let frame = Frame::new(&table.rows, Margins::Padding, |_| true);
        // A map on one line has a short word for each cell, and not a word for each row.
        let is_flat = |row: &[Word]| row.len() >= Rules::MIN_SIZE.pow(2) && row[0].len() <= 2;
        let has_a_word_a_cell = match frame.rows[..] {
            [row] => is_flat(row),
            _ => frame.order().is_ok(),
        };
        let cells: Vec<Word> = if has_a_word_a_cell {
            frame.rows.concat()
        } else {
            table.rows.iter().flat_map(Row::filled).flat_map(Word::letters).collect()
        };
        if cells.is_empty() {
            return Err(ParseError::at(table.start(), ParseErrorKind::Empty));
        }
        jigsaw(&cells, &cells)
    }
}
