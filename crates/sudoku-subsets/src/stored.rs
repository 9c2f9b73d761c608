//! The serde forms. Reading goes through the same checks as the constructors.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::str::FromStr;

use bachet_core::stored_as;
use serde::{Deserialize, Serialize};

use crate::logic::technique::Pattern;
use crate::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, HouseSet, Level, ParseError,
    ParseErrorKind, Step, SubsetKind, Symmetry, Technique, Techniques,
};

stored_as! {
    Digit: |digit, to| digit.get().serialize(to), |value: u8| Self::new(value);
    Level: |level, to| level.get().serialize(to), |value: u8| Self::new(value);
    Cell: |cell, to| to.collect_str(cell), |name: String| named(&name);
    House: |house, to| to.collect_str(house), |name: String| named(&name);
    Symmetry: |symmetry, to| to.collect_str(symmetry), |name: String| named(&name);
    Technique: |technique, to| technique.name().serialize(to), |name: String| named(&name);
    DigitSet: |set, to| to.collect_seq(*set), |members: Vec<Digit>| gathered(members);
    CellSet: |set, to| to.collect_seq(*set), |members: Vec<Cell>| gathered(members);
    HouseSet: |set, to| to.collect_seq(*set), |members: Vec<House>| gathered(members);
    Techniques: |set, to| to.collect_seq(*set), |members: Vec<Technique>| gathered(members);
}

stored_as! {
    Grid => GridForm;
    Step => StepForm;
}

fn named<T: FromStr<Err = ParseError>>(name: &str) -> Result<T, ParseErrorKind> {
    name.parse().map_err(|error: ParseError| error.kind)
}

fn gathered<T, S: FromIterator<T>>(members: Vec<T>) -> Result<S, Infallible> {
    Ok(members.into_iter().collect())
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
        let line = |cells: CellSet| {
            let digit = |cell| grid.digit(cell).filter(|_| cells.contains(cell));
            Cell::all()
                .map(|cell| digit(cell).map_or('.', |it| char::from(b'0' + it.get())))
                .collect()
        };
        let mut computed = grid.clone();
        computed.compute_candidates();
        let eliminated = (computed.candidates_among(CellSet::ALL, DigitSet::ALL))
            .filter(|it| !grid.candidates(it.cell).contains(it.digit))
            .collect();
        Self { givens: line(grid.givens()), placed: line(CellSet::ALL - grid.givens()), eliminated }
    }

    fn check(self) -> Result<Grid, Box<dyn core::error::Error>> {
        let digits = |line: &str| -> Option<[u8; 81]> {
            let value = |it| if it == '.' { Some(0) } else { Digit::from_char(it).map(Digit::get) };
            line.chars().take(82).map(value).collect::<Option<Vec<u8>>>()?.try_into().ok()
        };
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

#[derive(Serialize, Deserialize)]
#[serde(rename = "Step")]
struct StepForm {
    technique: Technique,
    houses: HouseSet,
    cover: HouseSet,
    cells: CellSet,
    digits: DigitSet,
    placement: Option<Candidate>,
    eliminations: Vec<Candidate>,
}

impl StepForm {
    fn of(step: &Step) -> Self {
        let Step { technique, houses, cover, cells, digits, placement, .. } = *step;
        let eliminations = step.eliminations.to_vec();
        Self { technique, houses, cover, cells, digits, placement, eliminations }
    }

    /// Only a grid can show that a step is sound. This checks all that the step shows by itself.
    fn check(self) -> Result<Step, &'static str> {
        let Self { technique, houses, cover, cells, digits, placement, mut eliminations } = self;
        eliminations.sort_unstable();
        eliminations.dedup();
        let eliminations = eliminations.into();
        let step = Step { technique, houses, cover, cells, digits, placement, eliminations };
        if !has_its_pattern(&step) {
            return Err("the step's houses, cells and digits do not make its technique's pattern");
        }
        if !has_its_effect(&step) {
            return Err("the step's placement or eliminations do not follow from its pattern");
        }
        Ok(step)
    }
}

fn has_its_pattern(step: &Step) -> bool {
    use HouseKind::{Box, Column, Row};

    let Step { houses, cover, cells, digits, .. } = *step;
    let are =
        |set: HouseSet, kind, size| set.len() == size && set.iter().all(|it| it.kind() == kind);
    let covers = |size, kinds: [(HouseKind, HouseKind); 2]| {
        kinds.iter().any(|&(base, over)| are(houses, base, size) && are(cover, over, size))
            && (digits.len() == 1 && cells.is_subset(houses.cells() & cover.cells()))
            && (houses | cover).iter().all(|house| !(house.cells() & cells).is_empty())
    };
    match step.technique.pattern() {
        Pattern::Subset(kind, size) => {
            let shared = cells.shared_houses();
            let is_housed = match kind {
                SubsetKind::Naked => houses == shared && !shared.is_empty(),
                SubsetKind::Hidden => houses.len() == 1 && houses.is_subset(shared),
            };
            is_housed && cover.is_empty() && cells.len() == size && digits.len() == size
        }
        Pattern::Pointing => covers(1, [(Box, Row), (Box, Column)]),
        Pattern::Claiming => covers(1, [(Row, Box), (Column, Box)]),
        Pattern::Fish(size) => covers(size, [(Row, Column), (Column, Row)]),
    }
}

fn has_its_effect(step: &Step) -> bool {
    let is_single = matches!(step.technique.pattern(), Pattern::Subset(_, 1));
    let within = |(cells, digits): (CellSet, DigitSet), it: &Candidate| {
        cells.contains(it.cell) && digits.contains(it.digit)
    };
    is_single == step.eliminations.is_empty()
        && is_single == step.placement.is_some()
        && step.placement.iter().all(|it| within((step.cells, step.digits), it))
        && step.eliminations.iter().all(|it| within(step.reach(), it))
}
