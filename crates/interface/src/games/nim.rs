//! Nim, and the game that takes 1 to K from a heap.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bachet::combinatorial_games::{Convention, Explanation, Move, Nim, Opponent, Verdict};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::field::{Name, Picture};
use crate::job::{Job, Request};

/// A move that takes from a heap, and may split it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HeapMove {
    /// Which heap, from 1.
    pub heap: usize,
    /// Its size before.
    pub from: u64,
    /// How many of its counters are left.
    pub to: u64,
    /// The heaps that those make, in a game that may split a heap.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub leaves: Option<Vec<u64>>,
}

impl From<&Move> for HeapMove {
    fn from(played: &Move) -> Self {
        Self { heap: played.heap() + 1, from: played.from(), to: played.to(), leaves: None }
    }
}

/// Who wins a position of Nim, and why.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NimSolution {
    /// For the player to move.
    pub outcome: Name<Verdict>,
    /// The winning moves.
    pub moves: Vec<HeapMove>,
    /// What it means to take the last counter.
    pub play: Name<Convention>,
    /// The most that a move may take.
    pub max_take: Option<u64>,
    /// What each heap counts as, given that limit.
    pub residues: Vec<u64>,
    /// The exclusive or of those.
    pub nim_sum: u64,
    /// Whether so little is left that misère play differs from normal play.
    pub misere_ending: bool,
    /// The reason in words, where that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub text: Option<String>,
}

impl From<&Explanation> for NimSolution {
    fn from(why: &Explanation) -> Self {
        Self {
            outcome: Name(why.verdict),
            moves: why.winning_moves.iter().map(HeapMove::from).collect(),
            play: Name(why.convention),
            max_take: why.cap,
            residues: why.residues.clone(),
            nim_sum: why.nim_sum.0,
            misere_ending: why.misere_ending,
            text: None,
        }
    }
}

/// Solves a position of Nim.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct SolveNim {
    /// The size of each heap.
    pub heaps: Vec<u64>,
    /// The most that a move may take. By default any number.
    pub max_take: Option<u64>,
    /// In normal play whoever takes the last counter wins, and in misère play they lose.
    pub play: Name<Convention>,
}

impl SolveNim {
    /// The library's game for it.
    ///
    /// # Errors
    ///
    /// If a move may take nothing.
    pub fn set_out(self) -> Result<Nim, Error> {
        let game = Nim::new(self.heaps).convention(self.play.0);
        Ok(self.max_take.into_iter().try_fold(game, Nim::max_take)?)
    }
}

impl Request for SolveNim {
    type Report = NimSolution;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let game = self.set_out()?;
        Ok(Job::quick(move || {
            let why = game.explain();
            Ok(NimSolution { text: Some(why.to_string()), ..(&why).into() })
        }))
    }
}

/// Chooses the computer's move in Nim, unless the game is over.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ChooseNimMove {
    /// The position.
    pub position: SolveNim,
    /// How often it misses a win, from 0 to 1. By default never.
    pub mistakes: Option<f64>,
    /// Chooses among the moves that are equally good.
    pub seed: u64,
}

impl Request for ChooseNimMove {
    type Report = Option<HeapMove>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let game = self.position.set_out()?;
        let mut opponent = Opponent::with_mistakes(self.mistakes.unwrap_or(0.0))?.seed(self.seed);
        Ok(Job::quick(move || Ok(opponent.choose(&game).as_ref().map(HeapMove::from))))
    }
}

/// Draws a position of Nim.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct DrawNim {
    /// The position.
    pub position: SolveNim,
    /// Whether to mark the counters that the winning moves take.
    pub winning: Option<bool>,
}

impl Request for DrawNim {
    type Report = Picture;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let game = self.position.set_out()?;
        Ok(Job::quick(move || {
            let marked =
                Vec::from_iter(game.winning_moves().filter(|_| self.winning == Some(true)));
            Ok(Picture::of(game.svg().highlight(&marked)))
        }))
    }
}
