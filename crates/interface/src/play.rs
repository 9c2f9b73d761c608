//! A puzzle in play. Sudoku, region puzzles and magic worksheets all take the same calls.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use bachet_core::{Budget, Language, Stage};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::field::Name;
use crate::job::Job;
use crate::json::from_object;

/// One action of the player, which one `undo` takes back.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Move<Writing> {
    /// Writes on the puzzle. With `tidy`, the notes are then brought up to date.
    #[allow(missing_docs, reason = "the variant explains them")]
    Write { writing: Writing, tidy: bool },
    /// Does what the last hint says: takes its steps, or erases the mistake.
    #[allow(missing_docs, reason = "it is as in `Write`")]
    TakeHint { tidy: bool },
    /// Takes the last move back.
    Undo,
    /// Makes that move again.
    Redo,
    /// Clears all that the player has written.
    Restart,
}

/// All that an app shows of a game.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameState<Cell> {
    /// The cells, row by row from the top.
    pub rows: Vec<Vec<Cell>>,
    /// What the player may write: the digits of a sudoku, or the unused numbers of a worksheet.
    pub keys: Vec<String>,
    /// What the player is to do, in a few sentences.
    pub instructions: String,
    /// The cells that break a rule, which the player can see without help.
    pub conflicts: Vec<String>,
    /// A sentence for each broken rule that has a name, such as a cage.
    pub breaches: Vec<String>,
    /// What differs from the solution.
    pub mistakes: Vec<Mistake>,
    /// Whether the player has entered as much as the solution has, be it right or not.
    pub is_full: bool,
    /// Whether it is full and right.
    pub is_solved: bool,
    /// Whether there is a move to take back.
    pub can_undo: bool,
    /// Whether there is one to make again.
    pub can_redo: bool,
}

/// Something that the player has written, and that differs from the solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mistake {
    /// Such as `wrong-digit` or `missing-mark`.
    pub kind: &'static str,
    /// Where it is.
    pub cell: String,
    /// A sentence for the player.
    pub text: String,
}

/// What a hint is about.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum AdviceKind {
    /// The player has gone wrong, which comes before any step.
    Mistake,
    /// Logic can go on.
    Step,
    /// Nothing is left to do.
    Solved,
}

/// A hint for a game, in three stages.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Advice {
    /// What it is about.
    pub status: AdviceKind,
    /// Where to look.
    pub place: String,
    /// What to look for there.
    pub technique: String,
    /// The whole of it.
    pub whole: String,
}

impl Advice {
    pub(crate) fn new(status: AdviceKind, reveal: impl Fn(Stage) -> String) -> Self {
        let [place, technique, whole] = [Stage::Place, Stage::Technique, Stage::Whole].map(reveal);
        Self { status, place, technique, whole }
    }
}

/// How to draw a game.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    /// How much of the last hint to show. By default none is shown, and none is after a move.
    pub hint: Option<Name<Stage>>,
    /// Whether to shade the mistakes.
    pub mistakes: Option<bool>,
}

/// What a library's `Game` must provide.
pub(crate) trait Playable: Serialize + DeserializeOwned + Send + 'static {
    type Writing: DeserializeOwned;
    type Cell: Serialize;
    type Hint: Send + 'static;

    /// The game of a puzzle as text, with any moves that the text shows.
    fn read(text: &str) -> Result<Job<Self>, Error>;
    /// The game of a stored form.
    fn reopen(json: &str) -> Result<Job<Self>, Error> {
        let json = String::from(json);
        Ok(Job::quick(move || from_object(&json)))
    }
    fn write(&mut self, writing: Self::Writing, tidy: bool) -> Result<(), Error>;
    fn take(&mut self, hint: &Self::Hint, tidy: bool) -> Result<(), Error>;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
    fn restart(&mut self);
    fn find_hint(&self) -> Job<Self::Hint>;
    fn tell(hint: &Self::Hint, language: Language) -> Advice;
    fn state(&self, language: Language) -> GameState<Self::Cell>;
    fn draw(&self, hint: Option<(&Self::Hint, Stage)>, shows_mistakes: bool) -> String;
    /// The puzzle as text, with or without what the player has entered.
    fn text(&self, with_entries: bool) -> String;
}

/// A game of any subject, for a host that speaks JSON.
pub trait AnyGame: Send {
    /// Makes a [`Move`].
    ///
    /// # Errors
    ///
    /// If the move is malformed, or is not allowed. The game is then as it was.
    fn make(&mut self, json: &str) -> Result<(), Error>;

    /// Finds the next hint and keeps it, so that it can be drawn and taken. It gives the [`Advice`].
    ///
    /// # Errors
    ///
    /// If the language is unknown, or the budget ends first. The next call then goes on.
    fn hint(&mut self, language: &str, budget: &Budget) -> Result<String, Error>;

    /// The [`GameState`].
    ///
    /// # Errors
    ///
    /// If the language is unknown.
    fn state(&self, language: &str) -> Result<String, Error>;

    /// An SVG document, as a [`Drawing`] asks.
    ///
    /// # Errors
    ///
    /// If that is malformed.
    fn draw(&self, json: &str) -> Result<String, Error>;

    /// The puzzle as text that other programs read, with or without what the player has entered.
    fn text(&self, with_entries: bool) -> String;

    /// The library's stored form, with all the moves.
    ///
    /// # Errors
    ///
    /// If it cannot be written as JSON.
    fn stored(&self) -> Result<String, Error>;
}

struct Session<G: Playable> {
    game: G,
    /// The search for a hint, while it lasts, and then the hint. A move ends both.
    search: Option<Job<G::Hint>>,
    hint: Option<G::Hint>,
}

pub(crate) fn open<G: Playable>(text: &str) -> Result<Job<Box<dyn AnyGame>>, Error> {
    /// Of all the JSON that holds a puzzle, only a stored game has this key.
    #[derive(Deserialize)]
    struct Stored {
        moves: Option<IgnoredAny>,
    }

    let is_stored = from_object::<Stored>(text).is_ok_and(|stored| stored.moves.is_some());
    let mut opening = if is_stored { G::reopen(text)? } else { G::read(text)? };
    Ok(Job::new(move |budget| -> Result<Box<dyn AnyGame>, Error> {
        Ok(Box::new(Session { game: opening.run(budget)?, search: None, hint: None }))
    }))
}

impl<G: Playable> AnyGame for Session<G> {
    fn make(&mut self, json: &str) -> Result<(), Error> {
        match serde_json::from_str(json)? {
            Move::Write { writing, tidy } => self.game.write(writing, tidy)?,
            Move::TakeHint { tidy } => {
                let no_hint = || Error::bad_input("there is no hint to take; ask for one first");
                self.game.take(self.hint.as_ref().ok_or_else(no_hint)?, tidy)?;
            }
            Move::Undo => _ = self.game.undo(),
            Move::Redo => _ = self.game.redo(),
            Move::Restart => self.game.restart(),
        }
        self.search = None;
        self.hint = None;
        Ok(())
    }

    fn hint(&mut self, language: &str, budget: &Budget) -> Result<String, Error> {
        let language = language.parse()?;
        let hint = match self.hint.take() {
            Some(hint) => hint,
            None => self.search.get_or_insert_with(|| self.game.find_hint()).run(budget)?,
        };
        self.search = None;
        Ok(serde_json::to_string(&G::tell(self.hint.insert(hint), language))?)
    }

    fn state(&self, language: &str) -> Result<String, Error> {
        Ok(serde_json::to_string(&self.game.state(language.parse()?))?)
    }

    fn draw(&self, json: &str) -> Result<String, Error> {
        let Drawing { hint, mistakes } = from_object(json)?;
        let stage = hint.map(|Name(stage)| stage);
        Ok(self.game.draw(self.hint.as_ref().zip(stage), mistakes == Some(true)))
    }

    fn text(&self, with_entries: bool) -> String {
        self.game.text(with_entries)
    }

    fn stored(&self) -> Result<String, Error> {
        Ok(serde_json::to_string(&self.game)?)
    }
}
