//! The serde forms. Reading goes through the same checks as the constructors.

mod game;
mod step;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::str::FromStr;

use bachet_core::stored_as;
use serde::{Deserialize, Serialize};

use crate::{
    Candidate, Cell, CellSet, Difficulty, Digit, DigitSet, Grid, House, HouseSet, Language, Level,
    ParseError, ParseErrorKind, Scale, Symmetry, Technique, Techniques,
};

stored_as! {
    Digit: |digit, to| digit.get().serialize(to), |value: u8| Self::new(value);
    Level: |level, to| level.get().serialize(to), |value: u8| Self::new(value);
    Cell: |cell, to| to.collect_str(cell), |name: String| named(&name);
    House: |house, to| to.collect_str(house), |name: String| named(&name);
    Symmetry: |symmetry, to| to.collect_str(symmetry), |name: String| named(&name);
    Difficulty: |difficulty, to| to.collect_str(difficulty), |name: String| named(&name);
    Language: |language, to| to.collect_str(language), |name: String| named(&name);
    Scale: |scale, to| to.collect_str(scale), |name: String| named(&name);
    Technique: |technique, to| technique.name().serialize(to), |name: String| named(&name);
    DigitSet: |set, to| to.collect_seq(*set), |members: Vec<Digit>| gathered(members);
    CellSet: |set, to| to.collect_seq(*set), |members: Vec<Cell>| gathered(members);
    HouseSet: |set, to| to.collect_seq(*set), |members: Vec<House>| gathered(members);
    Techniques: |set, to| to.collect_seq(*set), |members: Vec<Technique>| gathered(members);
}

stored_as! {
    Grid => GridForm;
}

fn named<T: FromStr<Err = ParseError>>(name: &str) -> Result<T, ParseErrorKind> {
    name.parse().map_err(|error: ParseError| error.kind)
}

fn gathered<T, S: FromIterator<T>>(members: Vec<T>) -> Result<S, Infallible> {
    Ok(members.into_iter().collect())
}

/// The digits of `cells`, as 81 digits and dots.
fn line(grid: &Grid, cells: CellSet) -> String {
    let digit = |cell| grid.digit(cell).filter(|_| cells.contains(cell));
    Cell::all().map(|cell| digit(cell).map_or('.', |it| char::from(b'0' + it.get()))).collect()
}

fn digits(line: &str) -> Option<[u8; 81]> {
    let value = |it| if it == '.' { Some(0) } else { Digit::from_char(it).map(Digit::get) };
    line.chars().take(82).map(value).collect::<Option<Vec<u8>>>()?.try_into().ok()
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct GridForm {
    /// 81 characters.
    givens: String,
    /// 81 characters.
    placed: String,
    /// The candidates that are gone although no filled cell rules them out.
    eliminated: Vec<Candidate>,
}

impl GridForm {
    fn of(grid: &Grid) -> Self {
        let mut computed = grid.clone();
        computed.compute_candidates();
        let eliminated = (computed.candidates_among(CellSet::ALL, DigitSet::ALL))
            .filter(|it| !grid.candidates(it.cell).contains(it.digit))
            .collect();
        Self {
            givens: line(grid, grid.givens()),
            placed: line(grid, CellSet::ALL - grid.givens()),
            eliminated,
        }
    }

    fn check(self) -> Result<Grid, Box<dyn core::error::Error>> {
        let (givens, placed) = (digits(&self.givens).zip(digits(&self.placed)))
            .ok_or("givens and placed must each be 81 digits and dots")?;
        let mut grid = Grid::new(givens)?;
        for (cell, value) in Cell::all().zip(placed) {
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
