//! Checking and drawing a board.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};

use bachet::queens::{Placement, Solution, Square, SymmetryClass, torus};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::field::{Name, Picture, Text, texts};
use crate::job::{Job, Request};

/// Past this size a picture or a diagram is too big for anything to show.
pub const MAX_DRAWN_SIZE: usize = 10_000;
/// A bad board can have millions of conflicts; the first few are enough to act on.
const MAX_CONFLICTS_SHOWN: usize = 1_000;

/// Some squares of a board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    /// The side of the board.
    pub size: usize,
    /// The squares.
    pub squares: Vec<String>,
}

impl Board {
    /// Those `squares` by name.
    pub fn new(size: usize, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { size, squares: texts(squares) }
    }
}

/// Whether a board is a solution, and why not.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    /// Whether each file has a queen, and none attacks another.
    pub solution: bool,
    /// The side of the board.
    pub size: usize,
    /// How many pieces it has.
    pub pieces: usize,
    /// How many pairs of them attack each other.
    pub conflict_count: usize,
    /// The first thousand of those pairs.
    pub conflicts: Vec<[Text<Square>; 2]>,
    /// The symmetry of a solution.
    pub symmetry: Option<Name<SymmetryClass>>,
    /// Whether it is a solution also when the diagonals wrap around the edges.
    pub toroidal: bool,
}

impl Verdict {
    /// The verdict on a solution.
    pub fn solved(solution: &Solution) -> Self {
        Self {
            solution: true,
            size: solution.size(),
            pieces: solution.size(),
            conflict_count: 0,
            conflicts: Vec::new(),
            symmetry: Some(Name(solution.symmetry_class())),
            toroidal: torus::is_solution(solution),
        }
    }

    /// The verdict on any board.
    pub fn of(board: &Placement) -> Self {
        if let Ok(solution) = Solution::try_from(board) {
            return Self::solved(&solution);
        }
        let conflicts = board.conflicts();
        Self {
            solution: false,
            size: board.size(),
            pieces: board.len(),
            conflict_count: conflicts.len(),
            conflicts: conflicts
                .iter()
                .take(MAX_CONFLICTS_SHOWN)
                .map(|pair| pair.map(Text))
                .collect(),
            symmetry: None,
            toroidal: false,
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, pieces, conflict_count, ref conflicts, .. } = *self;
        if let Some(Name(symmetry)) = self.symmetry {
            return write!(f, "a solution of size {size}; symmetry: {symmetry}");
        }
        write!(f, "not a solution; size: {size}, pieces: {pieces}, conflicts: {conflict_count}")?;
        conflicts
            .iter()
            .try_for_each(|[Text(first), Text(second)]| write!(f, " {first}-{second}"))?;
        f.write_str(if conflict_count > conflicts.len() { " ..." } else { "" })
    }
}

/// Checks a board.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// Ranks such as `2 4 1 3`, squares such as `8x8 a2 Nb4`, a diagram, or FEN.
    pub board: Text<Placement>,
}

impl Request for Check {
    type Report = Verdict;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(Job::quick(move || Ok(Verdict::of(&self.board.0))))
    }
}

/// Draws a board.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Draw {
    /// As for a check.
    pub board: Text<Placement>,
    /// The squares to shade.
    pub highlight: Option<Vec<Text<Square>>>,
    /// Whether to join the pieces that attack each other, as is the default.
    pub conflicts: Option<bool>,
}

impl Request for Draw {
    type Report = Picture;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let size = self.board.0.size();
        if size > MAX_DRAWN_SIZE {
            let message = format!(
                "a board of size {size} is too large to draw; the limit is {MAX_DRAWN_SIZE}"
            );
            return Err(Error::BadInput(message));
        }
        Ok(Job::quick(move || {
            let shaded = self.highlight.iter().flatten().map(|&Text(square)| square);
            Ok(Picture::of(
                self.board.0.svg().highlight(shaded).conflicts(self.conflicts != Some(false)),
            ))
        }))
    }
}
