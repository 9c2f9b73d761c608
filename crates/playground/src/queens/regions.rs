//! A region puzzle.

use bachet::queens::Budget;
use bachet::queens::regions::{Difficulty, Game, Generator, Mark, Step};
use serde::Deserialize;

use super::square_at;
use crate::activity::{Activity, Fallible, Job, Place};
use crate::browser::random_seed;
use crate::view::{View, cells, menu};

pub(crate) struct Regions {
    game: Game,
    hint: Option<Step>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Event {
    Open { saved: Option<String> },
    New { size: String, difficulty: Difficulty },
    Cell { cell: Place },
    Hint {},
}

impl Regions {
    fn made(generator: &mut Generator, budget: &Budget) -> Fallible<Self> {
        // The generator has just solved it, so that is quick.
        Ok(Self { game: Game::new(generator.run(budget)?, &Budget::unlimited())?, hint: None })
    }
}

impl Activity for Regions {
    type Event = Event;

    fn new() -> Fallible<Self> {
        Self::made(
            &mut Generator::new(7, Difficulty::Easy)?.seed(random_seed()),
            &Budget::unlimited(),
        )
    }

    fn handle(&mut self, event: Event) -> Fallible<Option<Job<Self>>> {
        match event {
            Event::Open { saved: None } => {}
            Event::Open { saved: Some(saved) } => self.game = serde_json::from_str(&saved)?,
            Event::New { size, difficulty } => {
                let mut generator = Generator::new(size.parse()?, difficulty)?.seed(random_seed());
                return Job::start("Making a puzzle", move |it: &mut Self, slice| {
                    Self::made(&mut generator, slice).map(|new| *it = new)
                });
            }
            Event::Cell { cell } => {
                let square = square_at(self.game.puzzle().size(), cell.row, cell.column);
                let next = match self.game.mark(square) {
                    Mark::Empty => Mark::Cross,
                    Mark::Cross => Mark::Queen,
                    Mark::Queen => Mark::Empty,
                };
                self.game.set_mark(square, next)?;
                self.hint = None;
            }
            Event::Hint {} => match self.hint.take() {
                Some(step) => self.game.apply(&step),
                None => self.hint = self.game.hint(&Budget::unlimited())?,
            },
        }
        Ok(None)
    }

    fn view(&self) -> View {
        let (game, check, size) = (&self.game, self.game.check(), self.game.puzzle().size());
        let (picture, status) = match (&self.hint, check.conflicts.first()) {
            (Some(step), _) => (game.svg().step(step), step.to_string()),
            (None, Some([first, second])) => {
                (game.svg(), format!("{first} and {second} cannot both have a queen."))
            }
            (None, None) => (game.svg(), if check.is_solved { "Solved." } else { "" }.into()),
        };
        let name = |row, column| {
            let square = square_at(size, row, column);
            let region = game.puzzle().region(square).expect("the square is on the board");
            format!("{square}, region {region}, {}", game.mark(square))
        };
        View {
            picture: picture.to_string(),
            cells: cells(size, name),
            status,
            next_hint: self.hint.as_ref().map(|_| "Do it"),
            menus: [("difficulty", menu(Difficulty::ALL))].into(),
            enabled: [("hint", !check.is_solved)].into(),
            saved: serde_json::to_string(game).ok(),
            ..View::default()
        }
    }
}
