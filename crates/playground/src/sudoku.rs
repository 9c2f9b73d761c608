//! A game of sudoku, of any size.

use bachet::sudoku_subsets::layout::{Advice, Cell, Game, Generator, Layout, Solver, Unplayable};
use bachet::sudoku_subsets::{Budget, Difficulty, Grid, Language, Phrases, Stage};
use serde::Deserialize;

use crate::activity::{Activity, Fallible, Job, Place, Text};
use crate::browser::random_seed;
use crate::view::{View, cells};

pub(crate) struct Sudoku {
    game: Game,
    hint: Option<(Advice, Stage)>,
    language: Language,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Event {
    Open {
        saved: Option<String>,
        language: Language,
    },
    Translate {
        language: Language,
    },
    New {
        size: String,
        difficulty: Difficulty,
    },
    Paste {
        size: String,
        text: Text,
    },
    #[serde(alias = "type")]
    Key {
        cell: Place,
        key: char,
        notes: bool,
    },
    Erase {
        cell: Place,
    },
    Fill {},
    Tidy {},
    Undo {},
    Redo {},
    Hint {},
}

impl From<Place> for Cell {
    fn from(Place { row, column }: Place) -> Self {
        Self { row, column }
    }
}

fn made(generator: &mut Generator, budget: &Budget) -> Fallible<Game> {
    let puzzle = generator.run(budget)?.ok_or(Unplayable::NoSolution)?;
    // Logic solves what the generator makes, so this is quick.
    Ok(Game::new(&puzzle, &Budget::unlimited())?)
}

impl Sudoku {
    fn begin(&mut self, game: Game) {
        (self.game, self.hint) = (game, None);
    }

    fn layout(&self) -> &Layout {
        self.game.puzzle().layout()
    }

    fn write(&mut self, cell: Cell, key: char, is_note: bool) -> Fallible<()> {
        let mut digits = (1..).zip(self.layout().symbols());
        let (digit, _) = digits
            .find(|it| it.1.eq_ignore_ascii_case(&key))
            .ok_or(format!("{key} is no digit of this puzzle"))?;
        Ok(if is_note { self.game.toggle_note(cell, digit) } else { self.game.enter(cell, digit) }?)
    }

    /// Three presses give the hint away in stages, and the fourth takes the step.
    fn hint(&mut self) -> Fallible<()> {
        self.hint = match self.hint.take() {
            None => {
                let advice = self.game.hint();
                let stage = if advice.has_stages() { Stage::Place } else { Stage::Whole };
                Some((advice, stage))
            }
            Some((advice, Stage::Place)) => Some((advice, Stage::Technique)),
            Some((advice, Stage::Technique)) => Some((advice, Stage::Whole)),
            Some((advice, _)) => self.game.apply(&advice).map(|()| None)?,
        };
        Ok(())
    }

    fn name(&self, cell: Cell, conflicts: &[Cell]) -> String {
        let symbol = |digit: u8| self.layout().symbols().nth(usize::from(digit - 1));
        let Some(digit) = self.game.digit(cell).and_then(symbol) else {
            let notes = self.game.notes(cell).filter_map(symbol);
            return notes
                .fold(format!("{cell}, empty"), |name, note| format!("{name}, note {note}"));
        };
        let given = if self.game.puzzle().is_given(cell) { "given " } else { "" };
        format!(
            "{cell}, {given}{digit}{}",
            if conflicts.contains(&cell) { ", in conflict" } else { "" }
        )
    }
}

impl Activity for Sudoku {
    type Event = Event;

    fn new() -> Fallible<Self> {
        let mut generator =
            Generator::new(&"9x9".parse()?).difficulty(Difficulty::Beginner).seed(random_seed());
        Ok(Self {
            game: made(&mut generator, &Budget::unlimited())?,
            hint: None,
            language: Language::English,
        })
    }

    fn handle(&mut self, event: Event) -> Fallible<Option<Job<Self>>> {
        let is_move = !matches!(event, Event::Hint {} | Event::Translate { .. });
        match event {
            Event::New { size, difficulty } => {
                let mut generator =
                    Generator::new(&size.parse()?).difficulty(difficulty).seed(random_seed());
                return Job::start("Making a puzzle", move |it: &mut Self, slice| {
                    made(&mut generator, slice).map(|game| it.begin(game))
                });
            }
            Event::Paste { size, text } => {
                // The 9×9 reader also knows the formats of other sudoku programs.
                let puzzle = match size.as_str() {
                    "9x9" => (&text.get()?.parse::<Grid>()?).into(),
                    size => size.parse::<Layout>()?.read(text.get()?)?,
                };
                let mut solver = Solver::new(&puzzle);
                return Job::start("Solving", move |it: &mut Self, slice| {
                    it.begin(solver.run(slice)?.try_into()?);
                    Ok(())
                });
            }
            Event::Open { saved, language } => {
                self.language = language;
                if let Some(saved) = saved {
                    self.begin(
                        serde_json::from_str(&saved)
                            .map_err(|error| format!("the saved game cannot be opened: {error}"))?,
                    );
                }
            }
            Event::Translate { language } => self.language = language,
            Event::Key { cell, key, notes } => self.write(cell.into(), key, notes)?,
            Event::Erase { cell } => self.game.erase(cell.into())?,
            Event::Fill {} => self.game.fill_notes(),
            Event::Tidy {} => self.game.tidy_notes(),
            Event::Undo {} => _ = self.game.undo(),
            Event::Redo {} => _ = self.game.redo(),
            Event::Hint {} => self.hint()?,
        }
        self.hint.take_if(|_| is_move);
        Ok(None)
    }

    fn view(&self) -> View {
        let (game, words) = (&self.game, Phrases::new(self.language));
        let (picture, status) = match &self.hint {
            Some((advice, stage)) => {
                (game.svg().advice(advice).stage(*stage), advice.reveal(*stage, &words).to_string())
            }
            None if game.is_solved() => (game.svg(), words.say(&Advice::Solved).to_string()),
            None => (game.svg(), String::new()),
        };
        let (conflicts, option) =
            (game.conflicts(), |it: &Difficulty| [it.to_string(), words.say(it).to_string()]);
        View {
            picture: picture.to_string(),
            cells: cells(self.layout().size(), |row, column| {
                self.name(Cell { row: row as u8, column: column as u8 }, &conflicts)
            }),
            status,
            language: Some(self.language.name()),
            next_hint: self
                .hint
                .as_ref()
                .map(|it| if it.1 == Stage::Whole { "Do it" } else { "Tell me more" }),
            keys: self.layout().symbols().map(String::from).collect(),
            menus: [("difficulty", Difficulty::ALL.iter().map(option).collect())].into(),
            enabled: [
                ("undo", game.can_undo()),
                ("redo", game.can_redo()),
                ("hint", !game.is_solved()),
            ]
            .into(),
            saved: serde_json::to_string(game).ok(),
            ..View::default()
        }
    }
}
