//! Hints and explanations.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bachet::sudoku_subsets::proof::Proof;
use bachet::sudoku_subsets::{
    self as sudoku, Deducer, Deduction, Language, Phrases, Route, Stage, Stopped, Technique,
    Techniques,
};
use bachet_core::Budget;
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::text::GridText;
use crate::error::Error;
use crate::field::{Name, Text, texts};
use crate::job::{Job, Request};
use crate::play::Mistake;

/// How far logic has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    /// It has a step.
    Step,
    /// Every cell is filled.
    Solved,
    /// None of its techniques has a step.
    Stuck,
    /// The grid cannot be completed.
    Contradiction,
    /// The player has gone wrong, so no step would be sound.
    Mistake,
}

impl From<sudoku::Status> for Progress {
    fn from(status: sudoku::Status) -> Self {
        match status {
            sudoku::Status::Solved => Self::Solved,
            sudoku::Status::Stuck => Self::Stuck,
            sudoku::Status::Contradiction(_) => Self::Contradiction,
        }
    }
}

/// A digit in a cell.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Candidate {
    /// Such as `r5c3`.
    pub cell: String,
    /// From 1.
    pub digit: u8,
}

impl From<&sudoku::Candidate> for Candidate {
    fn from(candidate: &sudoku::Candidate) -> Self {
        Self { cell: candidate.cell.to_string(), digit: candidate.digit.get() }
    }
}

/// One step of logic. It has the keys of the library's stored form, and its words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Step {
    /// The name of the rules, unless they are the classic ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub layout: Option<String>,
    /// The way of reasoning.
    pub technique: Name<Technique>,
    /// The houses of the pattern, such as `row 5`.
    pub houses: Vec<String>,
    /// The houses that a fish or locked candidates clear.
    pub cover: Vec<String>,
    /// The cells of the pattern.
    pub cells: Vec<String>,
    /// Its digits.
    pub digits: Vec<u8>,
    /// The digit that the step places, if any.
    pub placement: Option<Candidate>,
    /// The candidates that it removes.
    pub eliminations: Vec<Candidate>,
    /// Beyond the basic techniques, the links, sets or branches from which it can be checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "unknown", optional))]
    pub proof: Option<Proof>,
    /// Its sentence.
    pub text: String,
    /// A chain, a net or a fish in the shorthand of the forums.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub notation: Option<String>,
}

impl Step {
    fn of(step: &sudoku::Step, words: &Phrases) -> Self {
        let rules = step.rules();
        Self {
            layout: (!rules.is_classic()).then(|| rules.to_string()),
            technique: Name(step.technique()),
            houses: texts(step.houses()),
            cover: texts(step.cover()),
            cells: texts(step.cells()),
            digits: step.digits().iter().map(|digit| digit.get()).collect(),
            placement: step.placement().as_ref().map(Candidate::from),
            eliminations: step.eliminations().iter().map(Candidate::from).collect(),
            proof: step.proof().cloned(),
            text: words.say(step).to_string(),
            notation: step.notation().map(|notation| notation.to_string()),
        }
    }

    fn all(steps: &[sudoku::Step], words: &Phrases) -> Vec<Self> {
        steps.iter().map(|step| Self::of(step, words)).collect()
    }
}

/// The shortest way to the next digit, or why there is none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    /// Whether there is a step.
    pub status: Progress,
    /// As much of the way as was asked for, in words.
    pub text: String,
    /// The first step.
    pub step: Option<Step>,
    /// All the steps, of which the last places the digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub steps: Option<Vec<Step>>,
    /// The cell that they are heading for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub cell: Option<String>,
}

impl Hint {
    /// The hint of a whole route.
    pub fn of_route(route: &Route, stage: Stage, words: &Phrases) -> Self {
        let steps = Step::all(route.steps(), words);
        Self {
            status: Progress::Step,
            text: words.reveal(route, stage).to_string(),
            step: steps.first().cloned(),
            steps: Some(steps),
            cell: Some(route.placement().cell.to_string()),
        }
    }

    /// The hint of one step that need not lead to a digit, or of none.
    pub fn of(hint: &sudoku::Hint, stage: Stage, words: &Phrases) -> Self {
        let (status, step) = match hint {
            sudoku::Hint::Step(step) => (Progress::Step, Some(step)),
            sudoku::Hint::Solved => (Progress::Solved, None),
            sudoku::Hint::Stuck => (Progress::Stuck, None),
            sudoku::Hint::Contradiction(_) => (Progress::Contradiction, None),
        };
        let text = match step {
            Some(step) => words.reveal(step, stage).to_string(),
            None => words.say(hint).to_string(),
        };
        Self { status, text, step: step.map(|step| Step::of(step, words)), steps: None, cell: None }
    }

    /// Searches for the hint, or goes on doing so.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn find(
        deducer: &mut Deducer,
        stage: Stage,
        words: &Phrases,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        Ok(match deducer.route(budget)? {
            Some(route) => Self::of_route(&route, stage, words),
            None => Self::of(&deducer.hint(budget)?, stage, words),
        })
    }
}

fn deducer(GridText(grid): &GridText, techniques: Option<Text<Techniques>>) -> Deducer {
    Deducer::new(grid, techniques.map_or(Techniques::EXPERT, |Text(techniques)| techniques))
}

/// Finds the shortest way to the next digit.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct FindHint {
    /// The puzzle as it stands.
    pub puzzle: GridText,
    /// Those that logic may use, such as `singles,x-wing`. By default `expert`.
    pub techniques: Option<Text<Techniques>>,
    /// How much to give away. By default the whole.
    pub stage: Option<Name<Stage>>,
    /// By default English.
    pub language: Option<Name<Language>>,
}

impl Request for FindHint {
    type Report = Hint;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let mut deducer = deducer(&self.puzzle, self.techniques);
        let stage = self.stage.map_or(Stage::Whole, |Name(stage)| stage);
        let words = Phrases::new(self.language.unwrap_or_default().0);
        Ok(Job::new(move |budget| Ok(Hint::find(&mut deducer, stage, &words, budget)?)))
    }
}

/// All the steps of a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Explanation {
    /// How they end.
    pub status: Progress,
    /// The grid that they lead to.
    pub grid: String,
    /// The steps in order.
    pub steps: Vec<Step>,
}

impl Explanation {
    /// A deduction in words.
    pub fn of(deduction: &Deduction, words: &Phrases) -> Self {
        let steps = Step::all(&deduction.steps, words);
        Self { status: deduction.status.into(), grid: deduction.grid.to_string(), steps }
    }
}

/// Explains a puzzle, from each digit to the next.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Explain {
    /// The puzzle as it stands.
    pub puzzle: GridText,
    /// Those that logic may use. By default `expert`.
    pub techniques: Option<Text<Techniques>>,
    /// By default English.
    pub language: Option<Name<Language>>,
}

impl Request for Explain {
    type Report = Explanation;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let mut deducer = deducer(&self.puzzle, self.techniques);
        let words = Phrases::new(self.language.unwrap_or_default().0);
        Ok(Job::new(move |budget| Ok(Explanation::of(&deducer.explain(budget)?, &words))))
    }
}

/// As much of a puzzle as logic fills in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Deduced {
    /// How it ends.
    pub status: Progress,
    /// The grid that it leads to.
    pub grid: String,
}

/// Fills in all that logic can, without guessing.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Deduce {
    /// The puzzle as it stands.
    pub puzzle: GridText,
    /// Those that logic may use. By default `expert`.
    pub techniques: Option<Text<Techniques>>,
}

impl Request for Deduce {
    type Report = Deduced;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let mut deducer = deducer(&self.puzzle, self.techniques);
        Ok(Job::new(move |budget| {
            let Deduction { grid, status, .. } = deducer.run(budget)?;
            Ok(Deduced { status: status.into(), grid: Grid::of(&grid).grid })
        }))
    }
}

/// What a puzzle gets in place of steps, if the search for them is stopped.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "status", rename = "unknown")]
pub struct Unknown {}

/// What a saved game gets in place of steps, if the player has gone wrong.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mistaken {
    /// Always `mistake`.
    pub status: Progress,
    /// What is wrong, in words.
    pub text: String,
    /// Each mistake.
    pub mistakes: Vec<Mistake>,
}
