//! Finding solutions.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bachet::queens::ladder::Ladder;
use bachet::queens::{self, Completion, Event, Listing, MinConflicts, Placement, Solution, Square};
use bachet_core::Budget;
use serde::{Deserialize, Serialize};

use super::board::Board;
use crate::error::Error;
use crate::field::Text;
use crate::job::{Job, Request};

/// The largest board whose solution is handed over whole.
pub const MAX_HELD_SIZE: usize = 10_000_000;
/// The largest board on which a search can be watched, since each frame lists all its queens.
const MAX_WATCHED_SIZE: usize = 64;

pub(super) fn held(size: usize, limit: usize) -> Result<usize, Error> {
    if size > limit {
        return Err(Error::bad_input(format!("the size may be at most {limit}, not {size}")));
    }
    Ok(size)
}

/// A board with one piece in each file.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ranks {
    /// The rank of each file's piece, from 1.
    pub ranks: Vec<usize>,
}

impl Ranks {
    pub(super) fn from_zero(ranks: impl Iterator<Item = usize>) -> Self {
        Self { ranks: ranks.map(|rank| rank + 1).collect() }
    }
}

impl From<Solution> for Ranks {
    fn from(solution: Solution) -> Self {
        Self::from_zero(solution.ranks())
    }
}

/// Finds one solution, if there is any.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Solve {
    /// The side of the board.
    pub size: usize,
    /// Chooses a solution at random. Without it, the solution comes from a formula.
    pub seed: Option<u64>,
}

impl Request for Solve {
    type Report = Option<Ranks>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let size = held(self.size, MAX_HELD_SIZE)?;
        let Some(seed) = self.seed else {
            return Ok(Job::quick(move || Ok(queens::solve(size)?.map(Ranks::from))));
        };
        let mut search = MinConflicts::new(size)?.seed(seed);
        Ok(Job::new(move |budget| Ok(search.run(budget).into_result()?.map(Ranks::from))))
    }
}

/// Lists the solutions.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct List {
    /// The side of the board.
    pub size: usize,
    /// Whether to list only one of each family under rotation and reflection.
    pub fundamental: Option<bool>,
}

impl Request for List {
    type Report = Vec<Ranks>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let list = match self.fundamental {
            Some(true) => queens::fundamental_solutions(self.size),
            _ => queens::solutions(self.size),
        };
        Ok(Job::listing(list?.within(&Budget::unlimited()), Listing::within, Ranks::from))
    }
}

/// Completes a board that has some queens, if that can be done.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Complete {
    /// The side of the board.
    pub size: usize,
    /// The queens that it has.
    pub queens: Vec<Text<Square>>,
    /// The squares to keep queens off.
    pub blocked: Option<Vec<Text<Square>>>,
    /// Which completion to find, where there are several.
    pub seed: Option<u64>,
}

impl Complete {
    /// The library's search for it.
    ///
    /// # Errors
    ///
    /// If the board is too large, or lacks one of the squares.
    pub fn search(&self) -> Result<Completion, queens::Error> {
        let square = |&Text(square): &Text<Square>| square;
        let search = Completion::new(self.size)?
            .queens(self.queens.iter().map(square))?
            .block(self.blocked.iter().flatten().map(square))?;
        Ok(self.seed.into_iter().fold(search, Completion::seed))
    }
}

impl Request for Complete {
    type Report = Option<Ranks>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let mut search = self.search()?;
        Ok(Job::new(move |budget| Ok(search.run(budget).into_result()?.map(Ranks::from))))
    }
}

/// A search that can be watched.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// It fills file after file, and retreats from a dead end.
    Backtracking,
    /// It puts all the queens down, and then moves those that are attacked.
    MinConflicts,
}

/// One moment of a search.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Frame {
    /// What has just happened.
    pub text: String,
    /// The queens after that.
    pub board: Board,
    /// The square that was tried, or that a queen moved to.
    pub tried: Option<String>,
    /// Whether the queens are a solution.
    pub is_solved: bool,
}

/// Lists every moment of a search.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Watch {
    /// The side of the board, up to 64.
    pub size: usize,
    /// The search.
    pub method: Method,
    /// Makes the choices of min-conflicts.
    pub seed: u64,
}

impl Request for Watch {
    type Report = Vec<Frame>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let size = held(self.size, MAX_WATCHED_SIZE)?;
        let events: Box<dyn Iterator<Item = Event> + Send> = match self.method {
            Method::Backtracking => Box::new(Ladder::new(size)?.events()),
            Method::MinConflicts => Box::new(MinConflicts::new(size)?.seed(self.seed).events()),
        };
        let mut board = Placement::new(size)?;
        let frame = move |event: Event| {
            // The events of a search fit its own board.
            let _ = board.apply(event);
            let tried = match event {
                Event::Try(square) | Event::Move(_, square) => Some(square.to_string()),
                _ => None,
            };
            let board = Board::new(size, board.squares());
            Frame { text: event.to_string(), board, tried, is_solved: event == Event::Solved }
        };
        Ok(Job::listing(events.map(Ok), |events, _| events, frame))
    }
}
