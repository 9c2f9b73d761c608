//! Reading, drawing and rearranging grids.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bachet::sudoku_subsets::{self as sudoku, Format, Reader, Rules};
use serde::{Deserialize, Serialize};

use super::text::GridText;
use crate::error::Error;
use crate::field::{Picture, Text};
use crate::job::{Job, Request};

/// A grid that has been read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grid {
    /// A text that keeps all of it: one line, unless it has placed digits or marks of its own.
    pub grid: String,
    /// The name of its rules, such as `9x9` or `6x6-diagonal`.
    pub rules: String,
    /// Its digits, with 0 for an open cell.
    pub rows: Vec<Vec<u8>>,
}

impl Grid {
    pub(super) fn of(grid: &sudoku::Grid) -> Self {
        let mut givens = grid.clone();
        givens.restart();
        let format = if givens == *grid { Format::Line } else { Format::PencilMarks };
        Self {
            grid: grid.display(format).to_string(),
            rules: grid.rules().to_string(),
            rows: grid.digits().chunks(grid.rules().size()).map(<[u8]>::to_vec).collect(),
        }
    }
}

/// Reads every puzzle of a text.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Read {
    /// In any format.
    pub text: String,
    /// The rules, where the text does not show them.
    pub layout: Option<Text<Rules>>,
}

impl Request for Read {
    type Report = Vec<Grid>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(Job::quick(move || {
            let layout = self.layout.as_ref();
            let mut reader =
                layout.map_or_else(Reader::new, |Text(rules)| Reader::with_rules(rules));
            let mut entries = Vec::from_iter(reader.feed(self.text.as_bytes()));
            entries.extend(reader.finish());
            entries.into_iter().map(|entry| lawful(&entry?)).collect()
        }))
    }
}

/// A grid cannot hold a player's digit that repeats another, and none may be dropped in silence.
fn lawful(entry: &sudoku::Entry) -> Result<Grid, Error> {
    match entry.conflicts.first() {
        None => Ok(Grid::of(&entry.grid)),
        Some(repeat) => Err(Error::bad_input(format!(
            "line {}: the digit in {} breaks a rule, so this can be opened only as a game",
            entry.line, repeat.cell
        ))),
    }
}

/// Draws a puzzle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Draw {
    /// The puzzle.
    pub puzzle: GridText,
    /// Whether to draw the pencil marks. By default they are left out.
    pub candidates: Option<bool>,
    /// Whether to number the rows and the columns, as is the default.
    pub labels: Option<bool>,
}

impl Request for Draw {
    type Report = Picture;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(Job::quick(move || {
            let svg = self.puzzle.0.svg().candidates(self.candidates == Some(true));
            Ok(Picture::of(svg.labels(self.labels != Some(false))))
        }))
    }
}

/// Finds the least form of a classic puzzle, which is the same for all that are equivalent.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Canonicalise {
    /// The puzzle.
    pub puzzle: GridText,
}

impl Request for Canonicalise {
    type Report = Grid;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let GridText(grid) = self.puzzle;
        let rules = grid.rules();
        if !rules.is_classic() {
            let message =
                format!("only the classic grid has a least form, and this one is {rules}");
            return Err(Error::BadInput(message));
        }
        Ok(Job::quick(move || Ok(Grid::of(&grid.canonical()))))
    }
}

/// Rearranges and relabels a puzzle, which leaves its logic as it is.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Shuffle {
    /// The puzzle.
    pub puzzle: GridText,
    /// Chooses the rearrangement.
    pub seed: u64,
}

impl Request for Shuffle {
    type Report = Grid;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(Job::quick(move || Ok(Grid::of(&self.puzzle.0.shuffled(self.seed)))))
    }
}
