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
        let cells = Vec::from_iter(Cell::all());
        let moves = game.history.moves().iter().map(|changes| {
            let forms = changes.iter().map(|it| (cells[it.cell], it.after));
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
        if let Some(it) =
            self.moves.iter().flatten().find(|it| game.puzzle().givens().contains(it.cell))
        {
            return Err(Error::Given { cell: it.cell }.into());
        }
        let writing =
            |&ChangeForm { cell, entry, notes }: &_| (cell.index(), Writing { entry, notes });
        let moves = self.moves.iter().map(|changes| changes.iter().map(writing).collect());
        game.history.replay(moves.collect(), self.undone)?;
        Ok(game)
    }
}
