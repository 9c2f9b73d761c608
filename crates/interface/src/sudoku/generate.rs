//! Making puzzles.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

use bachet::sudoku_subsets::{
    self as sudoku, Difficulty, Generator, Grader, Grid, Level, ParseError, Rules, Solver,
    Symmetry, Technique, Variant,
};
use bachet_core::internal::seed_for;
use bachet_core::{Budget, Stopped};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::field::{Name, Text};
use crate::job::{Job, Request};

/// What a puzzle is played on. It is read from the name of some rules, or from `jigsaw` or `6x6-jigsaw`.
#[derive(Clone, Debug)]
pub enum Layout {
    /// These rules.
    Fixed(Rules),
    /// Any map of regions of this size.
    Jigsaw(usize),
}

impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let size = |sides: &str| {
            let (rows, _) = sides.split_once('x').filter(|(rows, columns)| rows == columns)?;
            rows.parse().ok()
        };
        match name.strip_suffix("-jigsaw").and_then(size) {
            Some(size) => Ok(Self::Jigsaw(size)),
            None if name == "jigsaw" => Ok(Self::Jigsaw(9)),
            None => name.parse().map(Self::Fixed),
        }
    }
}

/// Makes puzzles that have one solution.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Generate {
    /// Such as `6x6`, `16x16`, `diagonal` or `jigsaw`. By default the classic grid.
    pub layout: Option<Text<Layout>>,
    /// The variant. `anti-knight` and `windoku` may be added to another.
    pub variant: Option<Vec<Name<Variant>>>,
    /// The difficulty. Give at most one of this, `level` and `needing`.
    pub difficulty: Option<Name<Difficulty>>,
    /// The level, from 1 to 5.
    pub level: Option<u8>,
    /// The hardest technique that each puzzle needs.
    pub needing: Option<Name<Technique>>,
    /// The least and the greatest number of givens.
    pub clues: Option<[usize; 2]>,
    /// The least and the greatest rating by Sudoku Explainer.
    pub rating: Option<[f64; 2]>,
    /// The pattern of the givens, and of a killer's cages.
    pub symmetry: Option<Name<Symmetry>>,
    /// The same seed and options give the same puzzles.
    pub seed: u64,
}

impl Generate {
    /// The generator for the layout that this `seed` chooses.
    fn generator(&self, seed: u64) -> Result<Generator, sudoku::Error> {
        let difficulty = self.difficulty.map(|Name(difficulty)| difficulty);
        let rules = match &self.layout {
            None => Rules::classic(),
            Some(Text(Layout::Fixed(rules))) => rules.clone(),
            Some(Text(Layout::Jigsaw(size))) => {
                let options = difficulty.map(|difficulty| difficulty as u64);
                Rules::random_jigsaw(*size, seed_for(seed, options))?
            }
        };
        let mut generator = Generator::with_rules(&rules).seed(seed);
        for &Name(variant) in self.variant.iter().flatten() {
            generator = generator.variant(variant);
        }
        generator = generator.symmetry(self.symmetry.unwrap_or_default().0);
        generator = match (self.level, self.needing, difficulty) {
            (Some(level), ..) => generator.level(Level::new(level)?),
            (_, Some(Name(technique)), _) => generator.needing(technique),
            (.., Some(difficulty)) => generator.difficulty(difficulty),
            _ => generator,
        };
        if let Some([least, most]) = self.clues {
            generator = generator.clues(least..=most)?;
        }
        if let Some([least, most]) = self.rating {
            generator = generator.rating(least..=most)?;
        }
        generator.check().map(|()| generator)
    }
}

/// The puzzles of a request, one after another.
#[derive(Debug)]
pub struct Puzzles {
    order: Generate,
    threads: usize,
    made: u64,
    /// There is none between two jigsaws, since each has a map of its own.
    generator: Option<Generator>,
}

impl Puzzles {
    /// Checks the `order`. The puzzles are the same on any number of `threads`.
    ///
    /// # Errors
    ///
    /// If its options contradict each other, or its map cannot be filled.
    pub fn new(order: Generate, threads: usize) -> Result<Self, Error> {
        let is_drawn = |Name(variant): &&Name<Variant>| {
            !matches!(variant, Variant::AntiKnight | Variant::Windoku)
        };
        if order.variant.iter().flatten().filter(is_drawn).count() > 1 {
            return Err(Error::bad_input(
                "the variant may have only one of killer, thermo, kropki and arrow",
            ));
        }
        let demands = [order.difficulty.is_some(), order.level.is_some(), order.needing.is_some()];
        if demands.into_iter().filter(|&is_given| is_given).count() > 1 {
            return Err(Error::bad_input("give only one of difficulty, level and needing"));
        }
        let mut puzzles = Self { order, threads, made: 0, generator: None };
        puzzles.generator = Some(puzzles.new_generator()?);
        Ok(puzzles)
    }

    fn new_generator(&self) -> Result<Generator, Error> {
        let seed =
            if self.made == 0 { self.order.seed } else { seed_for(self.order.seed, [self.made]) };
        match self.order.generator(seed) {
            Ok(generator) => Ok(generator.threads(self.threads)),
            Err(error @ sudoku::Error::Unfillable { .. }) => {
                Err(Error::DoesNotExist(error.to_string()))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The next puzzle.
    ///
    /// # Errors
    ///
    /// If the budget ends first, or with [`Stopped::AtLimit`] if such a puzzle is too rare to find.
    pub fn run(&mut self, budget: &Budget) -> Result<Grid, Error> {
        let generator = self.generator.take().map_or_else(|| self.new_generator(), Ok)?;
        let puzzle = self.generator.insert(generator).run(budget)?;
        self.made += 1;
        if matches!(self.order.layout, Some(Text(Layout::Jigsaw(_)))) {
            self.generator = None;
        }
        Ok(puzzle)
    }
}

/// A puzzle that has been made.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Puzzle {
    /// Its text, which names any rules beyond the classic ones.
    pub puzzle: String,
    /// Its solution.
    pub solution: Option<String>,
    /// From 1 to 5, if the basic techniques solve it.
    pub level: Option<u8>,
    /// The word for a menu.
    pub difficulty: Option<Name<Difficulty>>,
}

impl Puzzle {
    /// The work of solving and grading a puzzle that is written as `text`.
    pub fn describe(grid: Grid, text: String) -> Job<Self> {
        let (mut solver, mut grader) = (Solver::new(&grid), Grader::new(&grid));
        Job::new(move |budget| {
            Ok(Self {
                puzzle: text.clone(),
                solution: solver.run(budget)?.unique().map(|solved| solved.to_string()),
                difficulty: grader.difficulty(budget)?.map(Name),
                level: grid.level().map(Level::get),
            })
        })
    }
}

impl Request for Generate {
    type Report = Puzzle;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let mut puzzles = Puzzles::new(self, 1)?;
        let mut describing = None;
        Ok(Job::new(move |budget| {
            let job = match describing.take() {
                Some(job) => job,
                None => {
                    let grid = puzzles.run(budget).map_err(explain_rarity)?;
                    let text = grid.to_string();
                    Puzzle::describe(grid, text)
                }
            };
            let puzzle = describing.insert(job).run(budget)?;
            describing = None;
            Ok(puzzle)
        }))
    }
}

fn explain_rarity(error: Error) -> Error {
    match error {
        Error::Stopped(Stopped::AtLimit) => Error::bad_input(
            "such a puzzle is too rare to find, if there is one; widen the options",
        ),
        error => error,
    }
}
