//! Puzzles that come as text. With the feature `sudoku` that is in any format. With only `sudoku-play` it is one
//! line, which spares a WebAssembly module the readers of all the others.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use bachet::sudoku_subsets::{self as sudoku, Candidate, Game, GameOpener, Grid, ParseErrorKind};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::error::Error;
use crate::job::Job;

const READS_EVERY_FORMAT: bool = cfg!(feature = "sudoku");

/// A grid that goes as its text.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GridText(#[cfg_attr(feature = "typescript", ts(type = "string"))] pub Grid);

impl<'de> Deserialize<'de> for GridText {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        grid(&String::deserialize(from)?).map(Self).map_err(D::Error::custom)
    }
}

fn grid(text: &str) -> Result<Grid, Error> {
    if READS_EVERY_FORMAT {
        return Ok(text.parse()?);
    }
    Grid::from_line(text).map_err(|error| match error.kind {
        ParseErrorKind::Invalid(_) => error.into(),
        _ => Error::bad_input(format!(
            "{error}; a puzzle must be on one line here, and bachet/sudoku/full reads the other formats"
        )),
    })
}

/// The game of a puzzle, with any moves that its text shows.
pub(super) fn game(text: &str) -> Result<Job<Game>, Error> {
    if !READS_EVERY_FORMAT {
        return Ok(opening(GameOpener::new(&grid(text)?), Vec::new()));
    }
    let mut entries = sudoku::read_all(text);
    let entry = entries.next().ok_or_else(|| Error::bad_input("the text has no puzzle"))??;
    if let Some(further) = entries.next() {
        let line = further?.line;
        return Err(Error::bad_input(format!(
            "a game takes one puzzle, but line {line} has another"
        )));
    }
    Ok(opening(GameOpener::new(&entry.grid), entry.conflicts))
}

/// The work of opening a game. The player's digits that a grid could not hold, its `conflicts`, are then entered.
pub(super) fn opening(mut opener: GameOpener, conflicts: Vec<Candidate>) -> Job<Game> {
    Job::new(move |budget| {
        let mut game = opener.run(budget)?;
        conflicts.iter().try_for_each(|repeat| game.enter(repeat.cell, repeat.digit))?;
        Ok(game)
    })
}
