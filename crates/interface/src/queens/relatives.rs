//! Other problems on the same board.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bachet::queens::{Optimum, Piece, Placement, costas, domination, no_three, peaceable};
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::find::{MAX_HELD_SIZE, Ranks, held};
use crate::error::Error;
use crate::field::{Name, texts};
use crate::job::{Job, Request};

/// The largest board whose armies are handed over whole. They have about 7N²/48 queens each.
const MAX_ARMIES_SIZE: usize = 2_000;

/// The fewest pieces that attack or stand on every square.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Domination {
    /// How many that is, if it is proved.
    pub number: Option<usize>,
    /// The best board found. A piece other than a queen has its letter before the square.
    pub squares: Vec<String>,
    /// The least and the most that the number may be.
    pub bounds: [usize; 2],
    /// The side of the board.
    pub size: usize,
}

impl Domination {
    /// The report of a search, which may have been stopped.
    pub fn of(best: &Optimum<Placement>) -> Self {
        Self {
            number: best.proved(),
            // The text of a board begins with its size.
            squares: texts(best.witness.to_string().split(' ').skip(1)),
            bounds: [*best.bounds.start(), *best.bounds.end()],
            size: best.witness.size(),
        }
    }
}

/// Finds the fewest pieces that attack or stand on every square.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Dominate {
    /// The side of the board.
    pub size: usize,
    /// By default the queen.
    pub piece: Option<Name<Piece>>,
    /// Whether the pieces may not attack each other.
    pub independent: Option<bool>,
}

impl Request for Dominate {
    type Report = Domination;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let piece = self.piece.map_or(Piece::Queen, |Name(piece)| piece);
        let search = domination::Domination::new(self.size, piece)?;
        let mut search = search.independent(self.independent == Some(true));
        Ok(Job::new(move |budget| Ok(Domination::of(&finished(search.run(budget))?))))
    }
}

fn finished<T>(best: Optimum<T>) -> Result<Optimum<T>, Error> {
    best.stopped.map_or(Ok(best), |why| Err(why.into()))
}

/// Constructs a Costas array, in which no two pairs of dots lie the same way apart.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct FindCostas {
    /// The side of the board.
    pub size: usize,
}

impl Request for FindCostas {
    type Report = Ranks;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let size = held(self.size, MAX_HELD_SIZE)?;
        Ok(Job::quick(move || Ok(Ranks::from_zero(costas::solve(size)?.ranks()))))
    }
}

/// Finds 2N dots of which no three lie on a straight line, if there are any.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct FindNoThree {
    /// The side of the board.
    pub size: usize,
}

impl Request for FindNoThree {
    type Report = Option<Board>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let mut search = no_three::Search::new(self.size)?;
        let job = Job::new(move |budget| {
            Ok(search
                .run(budget)
                .into_result()?
                .map(|dots| Board::new(dots.size(), dots.squares())))
        });
        Ok(job.on_threads())
    }
}

/// Two equal armies of queens, neither of which attacks the other.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Armies {
    /// How many queens each has.
    pub armies: usize,
    /// Whether none larger exist.
    pub proved: bool,
    /// The side of the board.
    pub size: usize,
    /// The squares of one.
    pub white: Vec<String>,
    /// The squares of the other.
    pub black: Vec<String>,
}

impl Armies {
    /// Up to this size, the proof takes a few seconds at most.
    pub const LAST_PROVED_SIZE: usize = 14;

    fn of(armies: &peaceable::Armies, proved: bool) -> Self {
        let (white, black) = (texts(armies.white()), texts(armies.black()));
        Self { armies: armies.each(), proved, size: armies.size(), white, black }
    }
}

/// Finds the largest peaceable armies: with a proof up to size 14, and beyond that by the best pattern known.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct FindArmies {
    /// The side of the board, up to 2,000.
    pub size: usize,
}

impl Request for FindArmies {
    type Report = Armies;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let size = held(self.size, MAX_ARMIES_SIZE)?;
        if size > Armies::LAST_PROVED_SIZE {
            return Ok(Job::quick(move || Ok(Armies::of(&peaceable::construct(size)?, false))));
        }
        let mut search = peaceable::Search::new(size)?;
        let job =
            Job::new(move |budget| Ok(Armies::of(&finished(search.run(budget))?.witness, true)));
        Ok(job.on_threads())
    }
}

/// Whether a board solves one of these problems.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RelativeVerdict {
    /// Whether it does.
    pub solution: bool,
    /// The side of a board that does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub size: Option<usize>,
    /// How many queens each of its armies has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub armies: Option<usize>,
    /// The rule that another board breaks.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub reason: Option<String>,
}
