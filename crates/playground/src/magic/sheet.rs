//! A worksheet.

use bachet::magic::worksheet::{Difficulty, Generator, Step, Worksheet};
use bachet::magic::{Budget, Cell};
use serde::Deserialize;

use crate::activity::{Activity, Fallible, Job, Place};
use crate::browser::random_seed;
use crate::view::{View, cells, menu};

pub(crate) struct Sheet {
    sheet: Worksheet,
    hint: Option<Step>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Event {
    #[serde(alias = "open")]
    New {
        order: String,
        difficulty: Difficulty,
    },
    /// A whole number, from the pad.
    Key {
        cell: Place,
        key: String,
    },
    /// One digit, from the keyboard.
    Type {
        cell: Place,
        key: char,
    },
    Erase {
        cell: Place,
    },
    Hint {},
}

impl From<Place> for Cell {
    fn from(place: Place) -> Self {
        Self::new(place.row.into(), place.column.into())
    }
}

impl Sheet {
    fn made(generator: &mut Generator, budget: &Budget) -> Fallible<Self> {
        Ok(Self { sheet: generator.run(budget)?, hint: None })
    }

    fn write(&mut self, cell: Cell, entry: Option<i64>) -> Fallible<()> {
        self.sheet.set(cell, entry)?;
        self.hint = None;
        Ok(())
    }

    /// A digit goes on the end of the cell's number, unless that would make it too large.
    fn append(&mut self, cell: Cell, key: char) -> Fallible<()> {
        let (entries, digit) = (
            self.sheet.entries(),
            i64::from(key.to_digit(10).ok_or(format!("{key} is no digit"))?),
        );
        let longer = entries.get(cell.row, cell.column).map(|number| 10 * number + digit);
        self.write(
            cell,
            longer.filter(|&number| number <= entries.entries().len() as i64).or(Some(digit)),
        )
    }
}

impl Activity for Sheet {
    type Event = Event;

    fn new() -> Fallible<Self> {
        Self::made(
            &mut Generator::new(4, Difficulty::Easy)?.seed(random_seed()),
            &Budget::unlimited(),
        )
    }

    fn handle(&mut self, event: Event) -> Fallible<Option<Job<Self>>> {
        match event {
            Event::New { order, difficulty } => {
                let mut generator = Generator::new(order.parse()?, difficulty)?.seed(random_seed());
                return Job::start("Making a worksheet", move |it: &mut Self, slice| {
                    Self::made(&mut generator, slice).map(|new| *it = new)
                });
            }
            Event::Key { cell, key } => self.write(cell.into(), Some(key.parse()?))?,
            Event::Type { cell, key } => self.append(cell.into(), key)?,
            Event::Erase { cell } => self.write(cell.into(), None)?,
            Event::Hint {} => match &self.hint {
                Some(step) => self.write(step.cell, Some(step.value))?,
                None => self.hint = self.sheet.hint(),
            },
        }
        Ok(None)
    }

    fn view(&self) -> View {
        let sheet = &self.sheet;
        let (picture, status) = match &self.hint {
            Some(step) => {
                (sheet.svg().highlight(step.cells(sheet.puzzle().order())), step.to_string())
            }
            None if sheet.is_solved() => (sheet.svg(), "Solved.".into()),
            None => (sheet.svg(), sheet.instructions().to_string()),
        };
        let name =
            |row, column| match (sheet.puzzle().get(row, column), sheet.entries().get(row, column))
            {
                (Some(clue), _) => format!("{}, given {clue}", Cell::new(row, column)),
                (None, Some(entry)) => format!("{}, {entry}", Cell::new(row, column)),
                (None, None) => format!("{}, empty", Cell::new(row, column)),
            };
        View {
            picture: picture.to_string(),
            cells: cells(sheet.puzzle().order(), name),
            status,
            next_hint: self.hint.as_ref().map(|_| "Do it"),
            keys: sheet.unused().iter().flatten().map(i64::to_string).collect(),
            menus: [("difficulty", menu(Difficulty::ALL))].into(),
            enabled: [("hint", !sheet.is_solved())].into(),
            ..View::default()
        }
    }
}
