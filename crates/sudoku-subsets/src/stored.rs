//! The serde forms. Reading goes through the same checks as the constructors.

mod game;
mod set;
mod step;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::convert::Infallible;
use core::str::FromStr;

use bachet_core::stored_as;
use serde::de::SeqAccess;
use serde::{Deserialize, Serialize};

use crate::proof::{Counted, RuleOf45};
use crate::{
    Alphabet, Candidate, Cell, CellSet, Constraint, ConstraintKind, Difficulty, Digit, DigitSet,
    Grid, House, HouseSet, Level, ParseError, ParseErrorKind, Route, Rules, Scale, Step, Symmetry,
    Technique, Techniques,
};

stored_as! {
    Digit: |digit, to| digit.get().serialize(to), |value: u8| Self::new(value);
    Level: |level, to| level.get().serialize(to), |value: u8| Self::new(value);
    Cell: |cell, to| to.collect_str(cell), |name: String| named(&name);
    House: |house, to| to.collect_str(house), |name: String| named(&name);
    Symmetry: |symmetry, to| to.collect_str(symmetry), |name: String| named(&name);
    Difficulty: |difficulty, to| to.collect_str(difficulty), |name: String| named(&name);
    Rules: |rules, to| to.collect_str(rules), |name: String| named(&name);
    Constraint: |constraint, to| to.collect_str(constraint), |name: String| named(&name);
    ConstraintKind: |kind, to| to.collect_str(kind), |name: String| named(&name);
    Route: |route, to| route.steps().serialize(to), |steps: Vec<Step>| Self::of(steps).ok_or("the last step of a route must place a digit, and no other");
    Alphabet: |alphabet, to| to.collect_str(alphabet), |name: String| named(&name);
    Scale: |scale, to| to.collect_str(scale), |name: String| named(&name);
    Technique: |technique, to| technique.name().serialize(to), |name: String| named(&name);
    DigitSet: |set, to| to.collect_seq(*set), |members: Vec<Digit>| gathered(members);
    CellSet: |set, to| to.collect_seq(*set), |members: Vec<Cell>| gathered(members);
    HouseSet: |set, to| to.collect_seq(*set), |members: Vec<House>| gathered(members);
    Techniques: |set, to| to.collect_seq(*set), |members: Vec<Technique>| gathered(members);
}

stored_as! {
    Grid => GridForm;
    RuleOf45 => RuleOf45Form;
}

/// The value with this name. A stored name has no line or column, so the error is only its cause.
fn named<T: FromStr<Err = ParseError>>(name: &str) -> Result<T, ParseErrorKind> {
    name.parse().map_err(|error: ParseError| error.kind)
}

fn gathered<T, S: FromIterator<T>>(members: Vec<T>) -> Result<S, Infallible> {
    Ok(members.into_iter().collect())
}

/// The next field of a positional format.
fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(fields: &mut A) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| serde::de::Error::custom("there are too few fields"))
}

/// Why a stored form is refused. A boxed error would bring the code of every cause's `Debug` into a program.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("{0}")]
    Malformed(&'static str),
    #[error(transparent)]
    Unreadable(#[from] ParseErrorKind),
    #[error(transparent)]
    Invalid(#[from] crate::Error),
}

impl From<&'static str> for Refusal {
    fn from(reason: &'static str) -> Self {
        Self::Malformed(reason)
    }
}

/// The givens of `grid` as a line, which also names its rules.
fn givens(grid: &Grid) -> String {
    let mut puzzle = grid.clone();
    puzzle.restart();
    puzzle.to_string()
}

/// The puzzle that [`givens`] wrote. The reader of files knows many other spellings, which are not stored forms.
fn puzzle(givens: &str) -> Result<Grid, Refusal> {
    let puzzle = Grid::from_line(givens).map_err(|error| error.kind)?;
    if self::givens(&puzzle) == givens {
        Ok(puzzle)
    } else {
        Err("givens must be a line of digits and dots".into())
    }
}

/// The digits of a text with a symbol or a dot for each cell of `rules`, and 0 for each dot.
fn digits(symbols: &str, rules: &Rules) -> Result<Vec<u8>, Refusal> {
    const EXPECTED: &str = "a grid must have a digit or a dot for each cell";
    if symbols.len() != rules.cells().len() {
        return Err(EXPECTED.into());
    }
    let value = |symbol| match symbol {
        '.' => Ok(0),
        _ => Alphabet::FromOne.digit_of_char(symbol).map(Digit::get).ok_or_else(|| EXPECTED.into()),
    };
    symbols.chars().map(value).collect()
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct GridForm {
    givens: String,
    /// A symbol for each cell, with letters after 9 whatever the alphabet.
    placed: String,
    /// The candidates that are gone although no filled cell rules them out.
    eliminated: Vec<Candidate>,
}

impl GridForm {
    fn of(grid: &Grid) -> Self {
        let mut computed = grid.clone();
        computed.compute_candidates();
        let rules = grid.rules();
        let mut eliminated = computed.candidates_among(rules.cells(), rules.digits());
        eliminated.retain(|candidate| !grid.candidates(candidate.cell).contains(candidate.digit));
        let symbol = |cell| match grid.digit(cell) {
            Some(digit) if !grid.givens().contains(cell) => digit.to_string(),
            _ => ".".into(),
        };
        Self {
            givens: givens(grid),
            placed: rules.cells().iter().map(symbol).collect(),
            eliminated,
        }
    }

    fn check(self) -> Result<Grid, Refusal> {
        let mut grid = puzzle(&self.givens)?;
        for (cell, value) in grid.rules().cells().iter().zip(digits(&self.placed, grid.rules())?) {
            if let Ok(digit) = Digit::new(value) {
                grid.place(cell, digit)?;
            }
        }
        for Candidate { cell, digit } in self.eliminated {
            grid.eliminate(cell, digit);
        }
        Ok(grid)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "RuleOf45")]
struct RuleOf45Form {
    houses: HouseSet,
    counted: Counted,
}

impl RuleOf45Form {
    fn of(rule: &RuleOf45) -> Self {
        Self { houses: rule.houses(), counted: rule.counted() }
    }

    fn check(self) -> Result<RuleOf45, &'static str> {
        let kind = self.houses.first().ok_or("the rule of 45 needs a house")?.kind();
        let indices = self.houses.iter().fold(0, |indices, house| indices | 1 << house.index());
        let rule = RuleOf45 { kind, indices, counted: self.counted };
        let can_join = kind.is_line() || kind.is_block() || self.houses.len() == 1;
        if can_join && self.houses.iter().all(|house| house.kind() == kind) {
            Ok(rule)
        } else {
            Err("the houses of the rule of 45 must be of one kind, and share no cell")
        }
    }
}
