//! Writing grids.

use alloc::string::{String, ToString};
use core::fmt::{Display, from_fn};

use bachet::sudoku_subsets as sudoku;
use bachet_core::named_enum;
use serde::{Deserialize, Serialize};

use super::text::GridText;
use crate::error::Error;
use crate::field::Name;
use crate::job::{Job, Request};

named_enum! {
    /// How to write a grid.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Format {
        /// A symbol for each cell, and then any rules.
        #[default]
        Line = "line",
        /// Ruled rows.
        Grid = "grid",
        /// Ruled rows that keep the player's digits and marks.
        PencilMarks = "pencil-marks",
        /// The JSON of f-puzzles.
        FPuzzles = "f-puzzles",
        /// A link that opens in SudokuPad.
        Sudokupad = "sudokupad",
    }
}

impl Format {
    /// `grid` in this format.
    pub fn write(self, grid: &sudoku::Grid) -> impl Display {
        from_fn(move |f| match self {
            Self::Line => grid.fmt(f),
            Self::Grid => grid.display(sudoku::Format::Grid).fmt(f),
            Self::PencilMarks => grid.display(sudoku::Format::PencilMarks).fmt(f),
            Self::FPuzzles => f.write_str(&grid.to_f_puzzles()),
            Self::Sudokupad => f.write_str(&grid.to_sudokupad_link()),
        })
    }
}

/// A grid as text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Written {
    /// The text.
    pub grid: String,
}

/// Writes a puzzle in another format.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Write {
    /// The puzzle.
    pub puzzle: GridText,
    /// The format.
    pub format: Name<Format>,
}

impl Request for Write {
    type Report = Written;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let Self { puzzle: GridText(grid), format: Name(format) } = self;
        Ok(Job::quick(move || Ok(Written { grid: format.write(&grid).to_string() })))
    }
}
