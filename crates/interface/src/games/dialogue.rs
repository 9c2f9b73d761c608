//! What is said during a game between a human and the computer. Each is a report of its own.

use alloc::string::String;

use bachet_core::named_enum;
use serde::Serialize;

use super::nim::HeapMove;
use super::played::Played;
use crate::field::Name;

named_enum! {
    /// One of the two.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Party {
        /// The one who types the moves.
        Human = "human",
        /// The one who answers.
        Computer = "computer",
    }
}

impl Party {
    /// How the computer speaks of it.
    pub const fn pronoun(self) -> &'static str {
        match self {
            Self::Human => "You",
            Self::Computer => "I",
        }
    }
}

/// One thing that is said.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Remark<'a> {
    /// Whose turn it is in Nim, and the heaps.
    NimTurn { turn: Name<Party>, heaps: &'a [u64] },
    /// A move that has been made in Nim, and the heaps after it.
    NimMove {
        player: Name<Party>,
        #[serde(rename = "move")]
        played: HeapMove,
        heaps: &'a [u64],
    },
    /// Whose turn it is in a partizan game, and the position.
    Turn { turn: Name<Party>, position: &'a str },
    /// A move that has been made there.
    Move {
        player: Name<Party>,
        #[serde(rename = "move")]
        played: &'a Played,
    },
    /// What the human may type to make each legal move.
    Moves { moves: &'a [String] },
    /// The best move that was found, and whether it wins, if the search got that far.
    Hint { wins: Option<bool>, hint: &'a Played },
    /// The end of the game.
    End { winner: Name<Party> },
}
