//! A sudoku in play.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bachet::sudoku_subsets::{
    self as sudoku, Cell, Deducer, Digit, DigitSet, Game, Language, Phrases, Route, Stage,
    Techniques,
};
use serde::{Deserialize, Serialize};

use super::text;
use crate::error::Error;
use crate::field::{Text, texts};
use crate::job::Job;
use crate::json::from_object;
use crate::play::{Advice, AdviceKind, GameState, Mistake, Playable};

/// What a player writes on a sudoku.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SudokuWriting {
    /// Enters a digit.
    Enter(Text<Cell>, u8),
    /// Erases the digit of a cell, or else its notes.
    Erase(Text<Cell>),
    /// Notes a digit in the centre of a cell, or takes that note away.
    ToggleNote(Text<Cell>, u8),
    /// The same in a corner.
    ToggleCornerNote(Text<Cell>, u8),
    /// Writes the candidates in each cell that has no notes.
    FillNotes,
    /// Takes away each note that a digit rules out.
    TidyNotes,
}

/// One cell of a sudoku in play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SudokuCell {
    /// Such as `r5c3`.
    pub cell: String,
    /// The digit that is given or entered, from 1. Its symbol is among the `keys`.
    pub digit: Option<u8>,
    /// Whether the puzzle began with that digit.
    pub is_given: bool,
    /// The centre notes, which say what the cell may be.
    pub notes: Vec<u8>,
    /// The corner notes, which say where a digit may go.
    pub corner_notes: Vec<u8>,
}

/// A player's mistakes in words.
pub fn mistakes(mistakes: &[sudoku::Mistake], words: &Phrases) -> Vec<Mistake> {
    let report = |mistake: &sudoku::Mistake| Mistake {
        kind: match mistake {
            sudoku::Mistake::WrongDigit { .. } => "wrong-digit",
            _ => "missing-mark",
        },
        cell: mistake.cell().to_string(),
        text: words.say(mistake).to_string(),
    };
    mistakes.iter().map(report).collect()
}

#[derive(Clone)]
pub(crate) enum Hint {
    Mistake(sudoku::Mistake),
    Route(Route),
    Solved,
}

/// Makes `change` and any tidying of the notes one move.
fn tidily(
    game: &mut Game,
    tidy: bool,
    change: impl FnOnce(&mut Game) -> Result<(), sudoku::Error>,
) -> Result<(), Error> {
    game.as_one_move(|game| {
        change(game)?;
        if tidy {
            game.tidy_notes();
        }
        Ok(())
    })
}

impl Playable for Game {
    type Writing = SudokuWriting;
    type Cell = SudokuCell;
    type Hint = Hint;

    fn read(text: &str) -> Result<Job<Self>, Error> {
        text::game(text)
    }

    fn reopen(json: &str) -> Result<Job<Self>, Error> {
        Ok(text::opening(from_object(json)?, Vec::new()))
    }

    fn write(&mut self, writing: SudokuWriting, tidy: bool) -> Result<(), Error> {
        tidily(self, tidy, |game| match writing {
            SudokuWriting::Enter(Text(cell), digit) => game.enter(cell, Digit::new(digit)?),
            SudokuWriting::Erase(Text(cell)) => game.erase(cell),
            SudokuWriting::ToggleNote(Text(cell), digit) => {
                game.toggle_note(cell, Digit::new(digit)?)
            }
            SudokuWriting::ToggleCornerNote(Text(cell), digit) => {
                game.toggle_corner_note(cell, Digit::new(digit)?)
            }
            SudokuWriting::FillNotes => {
                game.fill_notes();
                Ok(())
            }
            SudokuWriting::TidyNotes => {
                game.tidy_notes();
                Ok(())
            }
        })
    }

    fn take(&mut self, hint: &Hint, tidy: bool) -> Result<(), Error> {
        tidily(self, tidy, |game| match hint {
            Hint::Mistake(mistake) => game.erase(mistake.cell()),
            Hint::Route(route) => route.steps().iter().try_for_each(|step| game.apply(step)),
            Hint::Solved => Ok(()),
        })
    }

    fn undo(&mut self) -> bool {
        self.undo()
    }

    fn redo(&mut self) -> bool {
        self.redo()
    }

    fn restart(&mut self) {
        self.restart();
    }

    fn find_hint(&self) -> Job<Hint> {
        let mistake = self.mistakes().first().copied();
        let mut deducer = Deducer::new(&self.known(), Techniques::EXPERT);
        Job::new(move |budget| match mistake {
            Some(mistake) => Ok(Hint::Mistake(mistake)),
            None => Ok(deducer.route(budget)?.map_or(Hint::Solved, Hint::Route)),
        })
    }

    fn tell(hint: &Hint, language: Language) -> Advice {
        let words = Phrases::new(language);
        match hint {
            Hint::Mistake(mistake) => {
                Advice::new(AdviceKind::Mistake, |_| words.say(mistake).to_string())
            }
            Hint::Route(route) => {
                Advice::new(AdviceKind::Step, |stage| words.reveal(route, stage).to_string())
            }
            Hint::Solved => {
                Advice::new(AdviceKind::Solved, |_| words.say(&sudoku::Advice::Solved).to_string())
            }
        }
    }

    fn state(&self, language: Language) -> GameState<SudokuCell> {
        let (rules, words) = (self.rules(), Phrases::new(language));
        let numbers = |digits: DigitSet| digits.iter().map(Digit::get).collect();
        let report = |cell: Cell| SudokuCell {
            cell: cell.to_string(),
            digit: self.digit(cell).map(Digit::get),
            is_given: self.puzzle().givens().contains(cell),
            notes: numbers(self.notes(cell)),
            corner_notes: numbers(self.corner_notes(cell)),
        };
        let cells = Vec::from_iter(rules.cells().iter().map(report));
        GameState {
            rows: cells.chunks(rules.size()).map(<[_]>::to_vec).collect(),
            keys: texts(rules.digits().iter().map(|digit| rules.alphabet().symbol(digit))),
            instructions: words.say(rules).to_string(),
            conflicts: texts(self.conflicts()),
            breaches: texts(self.breaches().iter().map(|breach| words.say(breach))),
            mistakes: mistakes(&self.mistakes(), &words),
            is_full: cells.iter().all(|cell| cell.digit.is_some()),
            is_solved: self.is_solved(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
        }
    }

    fn draw(&self, hint: Option<(&Hint, Stage)>, shows_mistakes: bool) -> String {
        let shaded = self.mistakes().into_iter().filter(|_| shows_mistakes);
        let svg = self.svg().highlight(shaded.map(sudoku::Mistake::cell));
        match hint {
            Some((Hint::Route(route), stage)) => svg.step(&route.steps()[0]).stage(stage),
            Some((Hint::Mistake(mistake), _)) => svg.highlight([mistake.cell()]),
            Some((Hint::Solved, _)) | None => svg,
        }
        .to_string()
    }

    /// A grid cannot hold an entry that breaks a rule, so any such is left out.
    fn text(&self, with_entries: bool) -> String {
        let mut grid = self.puzzle().clone();
        for cell in grid.open_cells() {
            if let Some(digit) = self.digit(cell).filter(|_| with_entries) {
                let _ = grid.place(cell, digit);
            }
        }
        super::grid::Grid::of(&grid).grid
    }
}
