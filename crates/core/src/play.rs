//! What every puzzle in play has, whatever its rules: moves to undo, hints in stages, and sentences in
//! the player's language.
//!
//! # Moves
//!
//! A game keeps a [`History`] of what the player has written in each cell. Each call that changes
//! something passes its changes to [`History::record`], and is thereby one move. The game hands `undo`,
//! `redo`, `can_undo`, `can_redo` and `as_one_move` on to the history. Its stored form is the puzzle,
//! [`History::moves`] and [`History::undone`], which [`History::replay`] reads back.
//!
//! ```
//! use bachet_core::play::History;
//!
//! struct Game {
//!     history: History<Option<char>>,
//! }
//!
//! impl Game {
//!     fn enter(&mut self, cell: usize, letter: char) {
//!         self.history.record([(cell, Some(letter))]);
//!     }
//!
//!     fn as_one_move<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
//!         History::as_one_move(self, |game| &mut game.history, action)
//!     }
//! }
//!
//! let mut game = Game { history: History::new(4, None) };
//! game.as_one_move(|game| {
//!     game.enter(0, 'a');
//!     game.enter(3, 'b');
//! });
//! game.history.undo();
//! assert_eq!(game.history.cells(), [None; 4]);
//! ```
//!
//! # Sentences
//!
//! A subject takes three steps.
//!
//! 1. It lists its phrases with [`phrasebook!`](crate::phrasebook), which declares an enum of keys. The
//!    phrases `and` and `or`, which join lists, are always there.
//! 2. It publishes `type Phrases = bachet_core::Phrases<Key>`, and re-exports [`Language`], [`Stage`] and
//!    [`PhraseError`]. Its `Error` gets a variant that holds a `PhraseError`.
//! 3. It implements [`Worded`] for each thing that a player is shown, and writes the phrases with
//!    [`say!`](crate::say). A hint also implements [`Worded::write_stage`].
//!    [`display_in_english!`](crate::display_in_english) then gives `Display`.
//!
//! ```
//! use std::fmt::{self, Formatter};
//!
//! use bachet_core::play::{Conjunction, Worded};
//! use bachet_core::{Language, PhraseError, Stage, display_in_english, phrasebook, say};
//!
//! #[derive(Debug, thiserror::Error)]
//! pub enum Error {
//!     #[error(transparent)]
//!     Phrase(#[from] PhraseError),
//! }
//!
//! phrasebook! {
//!     pub enum Key, refused as Error;
//!     LookAt "look-at": "Look at row {row}.", "Titta på rad {row}.";
//!     Lacks "lacks": "Row {row} lacks {numbers}.", "Rad {row} saknar {numbers}.";
//! }
//!
//! pub type Phrases = bachet_core::Phrases<Key>;
//!
//! struct Step {
//!     row: usize,
//!     numbers: Vec<u8>,
//! }
//!
//! impl Worded<Key> for Step {
//!     fn write(&self, phrases: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
//!         let numbers = phrases.list(self.numbers.iter(), Conjunction::And);
//!         say!(f, phrases, Key::Lacks, row = self.row + 1, numbers)
//!     }
//!
//!     fn write_stage(&self, stage: Stage, phrases: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
//!         match stage {
//!             Stage::Whole => self.write(phrases, f),
//!             _ => say!(f, phrases, Key::LookAt, row = self.row + 1),
//!         }
//!     }
//! }
//!
//! display_in_english!(Key: Step);
//!
//! let step = Step { row: 0, numbers: vec![2, 5, 7] };
//! assert_eq!(step.to_string(), "Row 1 lacks 2, 5 and 7.");
//! let swedish = Phrases::new(Language::Swedish);
//! assert_eq!(swedish.reveal(&step, Stage::Place).to_string(), "Titta på rad 1.");
//! ```

mod history;
mod language;
mod phrases;
mod stage;

pub use history::History;
pub use language::Language;
pub use phrases::{Conjunction, Phrase, PhraseError, Phrasebook, Phrases, Worded};
pub use stage::Stage;
