//! The serde forms. Reading one goes through the same checks as its constructor.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bachet_core::stored_as;
use serde::{Deserialize, Serialize};

use super::{Game, Mark, Puzzle};
use crate::board::square::all_squares;
use crate::{Budget, Square};

/// Reading a game solves its puzzle again, and gives up after some seconds.
const READING_STEPS: u64 = 1_000_000;

stored_as! {
    /// Its lines of text, from the top: `["AABB", "ACBB", "CCBB", "CCDB"]`.
    Puzzle: |puzzle, to| puzzle.to_string().lines().collect::<Vec<_>>().serialize(to),
        |rows: Vec<String>| rows.join("\n").parse::<Puzzle>();
}

stored_as! {
    /// `{"puzzle": […], "queens": ["c1"], "crosses": ["a1", "b1"]}`.
    Game => GameForm;
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameForm {
    puzzle: Puzzle,
    queens: Vec<Square>,
    crosses: Vec<Square>,
}

impl GameForm {
    fn of(game: &Game) -> Self {
        let marked = |mark| {
            all_squares(game.puzzle().size()).filter(|&square| game.mark(square) == mark).collect()
        };
        Self {
            puzzle: game.puzzle().clone(),
            queens: marked(Mark::Queen),
            crosses: marked(Mark::Cross),
        }
    }

    fn check(self) -> Result<Game, Box<dyn core::error::Error>> {
        let mut game = Game::new(self.puzzle, &Budget::steps(READING_STEPS))?;
        for (squares, mark) in [(self.queens, Mark::Queen), (self.crosses, Mark::Cross)] {
            for square in squares {
                if game.mark(square) != Mark::Empty {
                    return Err(crate::Error::Repeated { square }.into());
                }
                game.set_mark(square, mark)?;
            }
        }
        Ok(game)
    }
}
