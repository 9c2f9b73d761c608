//! Making, reading and drawing squares.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use bachet::magic::{
    self, Answer, Method, Notation, Number, Property, RandomSquare, RationalSquare, catalogue,
};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::field::{Integer, Name, Picture, Text, texts};
use crate::job::{Job, Request};

/// The largest order of a square that is handed over whole.
pub const MAX_HELD_ORDER: usize = 3_000;

/// A number. Among fractions or decimals each is a string, which keeps it exact and as it is written.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Entry {
    /// One among whole numbers.
    Whole(Integer),
    /// Any other, or the letter of a blank.
    Written(Box<str>),
}

impl Entry {
    /// A `number` among others of this `notation`.
    pub fn new(number: Number, notation: Notation) -> Self {
        if notation.is_whole() {
            Self::Whole(number.numerator().into())
        } else {
            Self::Written(number.to_string().into())
        }
    }

    /// So many `units` of the notation.
    pub fn of_units(units: impl Into<i128>, notation: Notation) -> Self {
        Self::new(notation.number(units), notation)
    }

    pub(super) fn rows(units: &magic::Square, notation: Notation) -> Vec<Vec<Self>> {
        let row = |row: &[i64]| row.iter().map(|&units| Self::of_units(units, notation)).collect();
        units.rows().map(row).collect()
    }
}

impl Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Written(text) => text.fmt(f),
        }
    }
}

/// A square of numbers.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Square {
    /// How many rows it has.
    pub order: usize,
    /// The rows.
    pub rows: Vec<Vec<Entry>>,
    /// What the letters of the puzzle stand for, if it had any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub letters: Option<BTreeMap<char, Entry>>,
}

impl From<&magic::Square> for Square {
    fn from(square: &magic::Square) -> Self {
        Self {
            order: square.order(),
            rows: Entry::rows(square, Notation::default()),
            letters: None,
        }
    }
}

impl From<&RationalSquare> for Square {
    fn from(square: &RationalSquare) -> Self {
        Self {
            order: square.order(),
            rows: Entry::rows(square.units(), square.notation()),
            letters: None,
        }
    }
}

impl From<&Answer> for Square {
    fn from(answer: &Answer) -> Self {
        let notation = answer.square.notation();
        let letters =
            answer.letters.iter().map(|&(letter, number)| (letter, Entry::new(number, notation)));
        Self { letters: (letters.len() > 0).then(|| letters.collect()), ..(&answer.square).into() }
    }
}

/// Constructs a magic square of the numbers from 1 up.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Make {
    /// How many rows it has, up to 3,000.
    pub order: usize,
    /// The construction. By default the classic one for that order.
    pub method: Option<Name<Method>>,
    /// Makes the choices of the method `random`.
    pub seed: u64,
}

impl Request for Make {
    type Report = Square;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let (order, Name(method)) = (self.order, self.method.unwrap_or_default());
        if order > MAX_HELD_ORDER {
            return Err(Error::bad_input(format!(
                "the order may be at most {MAX_HELD_ORDER}, not {order}"
            )));
        }
        if method != Method::Random {
            return Ok(Job::quick(move || Ok((&magic::make(order, method)?).into())));
        }
        let mut squares = RandomSquare::new(order)?.seed(self.seed);
        Ok(Job::new(move |budget| Ok((&squares.run(budget)?).into())))
    }
}

/// Reads a square of whole numbers, fractions or decimals.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Read {
    /// The square.
    pub square: Text<RationalSquare>,
}

impl Request for Read {
    type Report = Square;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(Job::quick(move || Ok((&self.square.0).into())))
    }
}

/// Finds the one square in a text that may also have titles or sums.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Extract {
    /// As it was pasted.
    pub text: String,
}

/// A square that has been found in a text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Extracted {
    /// The square.
    pub square: Square,
    /// What the reader skipped or had to guess.
    pub notes: Vec<String>,
}

impl Request for Extract {
    type Report = Extracted;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(Job::quick(move || {
            let mut readings = RationalSquare::read_all(&self.text);
            let reading =
                readings.next().ok_or_else(|| Error::bad_input("the text has no square"))??;
            if let Some(further) = readings.next() {
                let line = further?.line;
                return Err(Error::bad_input(format!("line {line} begins a second square")));
            }
            Ok(Extracted { square: (&reading.value).into(), notes: texts(&reading.notes) })
        }))
    }
}

/// Draws a square.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Draw {
    /// The square.
    pub square: Text<RationalSquare>,
    /// Whether to join its numbers in ascending order.
    pub path: Option<bool>,
    /// A property. If the square lacks it, the line that shows so is shaded.
    pub flaw: Option<Name<Property>>,
}

impl Request for Draw {
    type Report = Picture;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let Self { square: Text(square), path, flaw } = self;
        Ok(Job::quick(move || {
            let line =
                flaw.and_then(|Name(property)| square.check(property).err()?.in_units().line());
            let shaded = line.into_iter().flat_map(|line| line.cells(square.order()));
            Ok(Picture::of(square.svg().highlight(shaded).path(path == Some(true))))
        }))
    }
}

/// What the catalogue says of a famous square.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Label {
    /// What it is asked for by.
    pub name: &'static str,
    /// What it is called.
    pub title: &'static str,
    /// Who made it, and when.
    pub credit: &'static str,
}

impl From<&catalogue::Famous> for Label {
    fn from(famous: &catalogue::Famous) -> Self {
        Self { name: famous.name(), title: famous.title(), credit: famous.credit() }
    }
}

/// A famous square.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Famous {
    /// Its numbers.
    #[serde(flatten)]
    pub square: Square,
    /// What is known of it.
    #[serde(flatten)]
    pub label: Label,
}

/// A famous square of letters.
#[derive(Clone, Debug, Serialize)]
pub struct FamousLetters {
    /// How many rows it has.
    pub order: usize,
    /// The word of each.
    pub rows: Vec<String>,
    /// What is known of it.
    #[serde(flatten)]
    pub label: Label,
}

/// Looks up a famous square.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Show {
    /// Such as `durer`.
    pub name: String,
}

impl Request for Show {
    type Report = Famous;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let unknown = || Error::bad_input(format!("no square is called {:?}", self.name));
        let famous = catalogue::find(&self.name).ok_or_else(unknown)?;
        Ok(Job::quick(move || {
            Ok(Famous { square: (&famous.square()).into(), label: (&famous).into() })
        }))
    }
}

/// Lists the famous squares.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ListFamous {}

impl Request for ListFamous {
    type Report = Vec<Label>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(Job::quick(|| Ok(catalogue::ALL.iter().map(Label::from).collect())))
    }
}
