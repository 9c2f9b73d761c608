//! A game is stored as its givens and its moves, and read by making them again.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use bachet_core::stored_as;
use serde::{Deserialize, Serialize};

use crate::game::Writing;
use crate::{Cell, Digit, DigitSet, Error, Game, Grid};

stored_as! {
    Game => GameForm;
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameForm {
    /// 81 characters.
    givens: String,
    moves: Vec<Vec<ChangeForm>>,
    /// How many of the last moves have been taken back.
    undone: u64,
}

/// What a cell has after a move.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Change")]
struct ChangeForm {
    cell: Cell,
    entry: Option<Digit>,
    notes: DigitSet,
}

impl GameForm {
    fn of(game: &Game) -> Self {
        let moves = game.history.moves().iter().map(|changes| {
            let forms = changes.iter().map(|it| (it.cell, it.after));
            forms
                .map(|(cell, Writing { entry, notes })| ChangeForm { cell, entry, notes })
                .collect()
        });
        let givens = super::line(game.puzzle(), game.puzzle().givens());
        Self { givens, moves: moves.collect(), undone: game.history.undone() as u64 }
    }

    fn check(self) -> Result<Game, Box<dyn core::error::Error>> {
        let givens = super::digits(&self.givens).ok_or("givens must be 81 digits and dots")?;
        let mut game = Game::new(&Grid::new(givens)?)?;
        for changes in self.moves {
            if let Some(it) = changes.iter().find(|it| game.puzzle().givens().contains(it.cell)) {
                return Err(Error::Given { cell: it.cell }.into());
            }
            let writings = changes
                .iter()
                .map(|&ChangeForm { cell, entry, notes }| (cell, Writing { entry, notes }));
            if !game.history.record(writings) {
                return Err("a move must change something".into());
            }
        }
        if !(0..self.undone).all(|_| game.undo()) {
            return Err("more moves are undone than were made".into());
        }
        Ok(game)
    }
}
