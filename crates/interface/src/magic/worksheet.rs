//! Puzzles for a class: making them, and playing them.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bachet::magic::worksheet::{
    self, Difficulty, Game, Generator, Language, Numbers, Phrases, Stage,
};
use bachet::magic::{Assignment, Cell, Notation, Number};
use serde::{Deserialize, Serialize};

use super::square::{Entry, Square};
use crate::error::Error;
use crate::field::{Name, Text, texts};
use crate::job::{Job, Request};
use crate::play::{Advice, AdviceKind, GameState, Mistake, Playable};

/// A square to complete, which has one answer that needs no guessing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Worksheet {
    /// How many rows it has.
    pub order: usize,
    /// The clues. A blank is its letter, or null.
    pub rows: Vec<Vec<Option<Entry>>>,
    /// The answer.
    pub solution: Vec<Vec<Entry>>,
    /// The sum of each line.
    pub sum: Option<Entry>,
    /// The least of its numbers.
    pub start: Entry,
    /// How far apart they are.
    pub step: Entry,
    /// That of the hardest step that it needs.
    pub difficulty: Name<Difficulty>,
    /// What the pupil is to do.
    pub instructions: String,
    /// What the letters stand for, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub letters: Option<BTreeMap<char, Entry>>,
}

/// Makes worksheets.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct GenerateWorksheet {
    /// How many rows each has, from 3 to 8.
    pub order: usize,
    /// By default easy.
    pub difficulty: Option<Name<Difficulty>>,
    /// The number that takes the place of 1, which may be a fraction or a decimal.
    pub start: Option<Text<Number>>,
    /// The difference between successive numbers.
    pub step: Option<Text<Number>>,
    /// In place of those two: gives each puzzle numbers of its own, from this range.
    pub numbers: Option<Name<Numbers>>,
    /// Whether to name the blanks A, B, C and so on.
    pub letters: Option<bool>,
    /// That of the instructions. By default English.
    pub language: Option<Name<Language>>,
    /// The same seed and options give the same worksheets.
    pub seed: u64,
}

impl GenerateWorksheet {
    fn difficulty(&self) -> Difficulty {
        self.difficulty.map_or(Difficulty::Easy, |Name(difficulty)| difficulty)
    }

    fn series(&self) -> [Number; 2] {
        [self.start, self.step].map(|term| term.map_or(1.into(), |Text(number)| number))
    }

    /// The library's generator for it.
    ///
    /// # Errors
    ///
    /// If no worksheet has that order or those numbers.
    pub fn generator(&self) -> Result<Generator, Error> {
        let generator = Generator::new(self.order, self.difficulty())?;
        let [start, step] = self.series();
        let generator = match self.numbers {
            Some(_) if self.start.or(self.step).is_some() => {
                return Err(Error::bad_input("give either numbers, or start and step"));
            }
            Some(Name(numbers)) => generator.numbers(numbers)?,
            None => generator.series(start, step)?,
        };
        Ok(generator.seed(self.seed))
    }

    /// A sheet of that generator, with any letters that were asked for.
    pub fn finish(&self, sheet: worksheet::Worksheet) -> worksheet::Worksheet {
        if self.letters == Some(true) { sheet.lettered() } else { sheet }
    }

    /// The report of a finished sheet.
    pub fn report(&self, sheet: &worksheet::Worksheet) -> Worksheet {
        let (assignment, notation) = (sheet.assignment(), sheet.notation());
        let [start, step] = match self.numbers {
            Some(_) => [assignment.start, assignment.step].map(|term| term.unwrap_or(1.into())),
            None => self.series(),
        };
        let clue = |entry: &Option<i64>| entry.map(|units| Entry::of_units(units, notation));
        let mut rows = Vec::from_iter(
            assignment.puzzle.rows().map(|row| Vec::from_iter(row.iter().map(clue))),
        );
        for (letter, cell) in &assignment.letters {
            rows[cell.row][cell.column] = Some(Entry::Written(letter.to_string().into()));
        }
        let answer = Square::from(&assignment.answer(sheet.solution().clone()));
        Worksheet {
            order: self.order,
            rows,
            solution: answer.rows,
            sum: sheet.solution().magic_sum().map(|sum| Entry::of_units(sum, notation)),
            start: Entry::new(start, notation),
            step: Entry::new(step, notation),
            difficulty: Name(self.difficulty()),
            instructions: sheet.instructions_in(self.language.unwrap_or_default().0),
            letters: answer.letters,
        }
    }
}

impl Request for GenerateWorksheet {
    type Report = Worksheet;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let mut generator = self.generator()?;
        Ok(Job::new(move |budget| Ok(self.report(&self.finish(generator.run(budget)?)))))
    }
}

/// One step of a pupil's reasoning.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WorksheetStep {
    /// The blank that it fills.
    pub cell: String,
    /// The number that goes there.
    pub value: Entry,
    /// How hard it is.
    pub difficulty: Name<Difficulty>,
    /// Its sentence.
    pub text: String,
}

impl WorksheetStep {
    /// The report of a step on a sheet of this `notation`.
    pub fn of(step: &worksheet::Step, notation: Notation) -> Self {
        Self {
            cell: step.cell.to_string(),
            value: Entry::of_units(step.value, notation),
            difficulty: Name(step.difficulty()),
            text: step.to_string(),
        }
    }
}

/// All the steps of a worksheet.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WorksheetExplanation {
    /// The square that they lead to.
    #[serde(flatten)]
    pub answer: Square,
    /// The steps in order.
    pub steps: Vec<WorksheetStep>,
    /// That of the hardest.
    pub difficulty: Name<Difficulty>,
}

/// What a pupil writes on a worksheet. A cell is named as `r1c2`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WorksheetWriting {
    /// Enters a number.
    Enter(String, Text<Number>),
    /// Erases the number of a cell, or else its notes.
    Erase(String),
    /// Notes a number in a cell, or takes that note away.
    ToggleNote(String, Text<Number>),
}

/// One cell of a worksheet in play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WorksheetCell {
    /// Such as `r1c2`.
    pub cell: String,
    /// The number that is given or entered.
    pub number: Option<Entry>,
    /// Whether the puzzle began with that number.
    pub is_given: bool,
    /// The pupil's notes.
    pub notes: Vec<Entry>,
}

fn cells(game: &Game) -> impl Iterator<Item = Cell> + use<> {
    let order = game.puzzle().order();
    (0..order * order).map(move |index| Cell::new(index / order, index % order))
}

fn cell_named(game: &Game, name: &str) -> Result<Cell, Error> {
    let found = cells(game).find(|cell| cell.to_string().eq_ignore_ascii_case(name));
    found.ok_or_else(|| {
        Error::bad_input(format!("this square has no cell {name:?}; the first is r1c1"))
    })
}

fn units(game: &Game, number: Number) -> Result<i64, Error> {
    let notation = game.worksheet().notation();
    let unfit = || {
        format!(
            "the numbers of this square are multiples of {}, so {number} has no place",
            notation.number(1)
        )
    };
    notation.units(number).ok_or_else(|| Error::BadInput(unfit()))
}

/// No entry rules a note out, so there is nothing to tidy.
impl Playable for Game {
    type Writing = WorksheetWriting;
    type Cell = WorksheetCell;
    type Hint = worksheet::Advice;

    fn read(text: &str) -> Result<Job<Self>, Error> {
        let assignment: Assignment = text.parse()?;
        Ok(Job::new(move |budget| Ok(Self::new(&assignment.worksheet(budget)?))))
    }

    fn write(&mut self, writing: WorksheetWriting, _: bool) -> Result<(), Error> {
        Ok(match writing {
            WorksheetWriting::Enter(cell, Text(number)) => {
                self.enter(cell_named(self, &cell)?, units(self, number)?)
            }
            WorksheetWriting::Erase(cell) => self.erase(cell_named(self, &cell)?),
            WorksheetWriting::ToggleNote(cell, Text(number)) => {
                self.toggle_note(cell_named(self, &cell)?, units(self, number)?)
            }
        }?)
    }

    fn take(&mut self, hint: &worksheet::Advice, _: bool) -> Result<(), Error> {
        Ok(match hint {
            worksheet::Advice::Mistake(mistake) => self.erase(mistake.cell()),
            worksheet::Advice::Step(step) => self.apply(step),
            worksheet::Advice::Solved => Ok(()),
        }?)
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

    fn find_hint(&self) -> Job<worksheet::Advice> {
        let game = self.clone();
        Job::quick(move || Ok(game.hint()))
    }

    fn tell(hint: &worksheet::Advice, language: Language) -> Advice {
        let words = Phrases::new(language);
        let kind = match hint {
            worksheet::Advice::Mistake(_) => AdviceKind::Mistake,
            worksheet::Advice::Step(_) => AdviceKind::Step,
            worksheet::Advice::Solved => AdviceKind::Solved,
        };
        Advice::new(kind, |stage| words.reveal(hint, stage).to_string())
    }

    fn state(&self, language: Language) -> GameState<WorksheetCell> {
        let (sheet, words) = (self.worksheet(), Phrases::new(language));
        let entry = |units: i64| Entry::of_units(units, sheet.notation());
        let report = |cell: Cell| WorksheetCell {
            cell: cell.to_string(),
            number: self.number(cell).map(entry),
            is_given: self.puzzle().get(cell.row, cell.column).is_some(),
            notes: self.notes(cell).iter().copied().map(entry).collect(),
        };
        let mistake = |mistake: &worksheet::Mistake| Mistake {
            kind: match mistake {
                worksheet::Mistake::WrongNumber { .. } => "wrong-number",
                _ => "missing-mark",
            },
            cell: mistake.cell().to_string(),
            text: words.say(mistake).to_string(),
        };
        let cells = Vec::from_iter(cells(self).map(report));
        GameState {
            rows: cells.chunks(self.puzzle().order()).map(<[_]>::to_vec).collect(),
            keys: texts(sheet.unused().into_iter().flatten().map(entry)),
            instructions: sheet.instructions_in(language),
            conflicts: texts(self.conflicts()),
            breaches: Vec::new(),
            mistakes: self.mistakes().iter().map(mistake).collect(),
            is_full: cells.iter().all(|cell| cell.number.is_some()),
            is_solved: self.is_solved(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
        }
    }

    fn draw(&self, hint: Option<(&worksheet::Advice, Stage)>, shows_mistakes: bool) -> String {
        let shaded = self.mistakes().into_iter().filter(|_| shows_mistakes);
        let svg = self.svg().highlight(shaded.map(worksheet::Mistake::cell));
        match hint {
            Some((worksheet::Advice::Step(step), _)) => {
                svg.highlight(step.cells(self.puzzle().order()))
            }
            Some((worksheet::Advice::Mistake(mistake), _)) => svg.highlight([mistake.cell()]),
            Some((worksheet::Advice::Solved, _)) | None => svg,
        }
        .to_string()
    }

    fn text(&self, with_entries: bool) -> String {
        let mut assignment = self.worksheet().assignment();
        if with_entries {
            assignment.puzzle = self.worksheet().entries().clone();
            assignment.letters.retain(|_, cell| self.number(*cell).is_none());
        }
        assignment.to_string()
    }
}
