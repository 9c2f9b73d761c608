//! Wythoff's game, Cram and Chomp.

use alloc::string::String;
use alloc::vec::Vec;

use bachet::combinatorial_games::{Convention, Verdict};
use serde::Serialize;

use crate::field::Name;

/// Who wins a position of one of the classic games.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClassicSolution<Move> {
    /// For the player to move.
    pub outcome: Name<Verdict>,
    /// The winning moves.
    pub moves: Vec<Move>,
    /// What it means to move last.
    pub play: Name<Convention>,
    /// The Grundy value, if it was worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub value: Option<u64>,
}

/// A move of Wythoff's game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Leaves {
    /// The two heaps after it.
    pub leaves: [u64; 2],
}

/// A move of Chomp.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bite {
    /// The corner of the bite, such as `r2c3`.
    pub square: String,
    /// The length of each row after it.
    pub leaves: Vec<usize>,
}
