//! How hard a puzzle is.

use alloc::collections::BTreeMap;
use alloc::format;
use core::fmt::{self, Display};

use bachet::sudoku_subsets::{Difficulty, Grader, Level, Rater, Scale, Technique};
use serde::{Deserialize, Serialize};

use super::text::GridText;
use crate::error::Error;
use crate::field::Name;
use crate::job::{Job, Request};

/// How hard a puzzle is. All is null unless it has exactly one solution.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rating {
    /// From 1 to 5, if the basic techniques solve it.
    pub level: Option<u8>,
    /// Sudoku Explainer's rating of the hardest step, on the classic grid.
    pub se: Option<f64>,
    /// The name of the level.
    pub label: Option<&'static str>,
    /// Explainer's rating of the hardest step before the first digit.
    pub ep: Option<f64>,
    /// Explainer's rating of the first step.
    pub ed: Option<f64>,
    /// The word for a menu.
    pub difficulty: Option<Name<Difficulty>>,
    /// The points that decide the difficulty.
    pub score: Option<u32>,
    /// The part of those that comes from the length of the way.
    pub work: Option<u32>,
    /// How many steps use each technique.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, number> | null"))]
    pub techniques: Option<BTreeMap<Name<Technique>, u32>>,
}

/// Such as `level 1 (Beginner), SE 1.2; beginner at 77 points: 51 × hidden single`.
impl Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((Name(difficulty), score)) = self.difficulty.zip(self.score) else {
            return f.write_str("unrated");
        };
        let explainer = self.se.map(|rating| format!(", SE {rating:.1}")).unwrap_or_default();
        match self.level.zip(self.label) {
            Some((level, label)) => {
                write!(f, "level {level} ({label}){explainer}; {difficulty} at {score} points")
            }
            None => write!(f, "{difficulty}{explainer}; {score} points"),
        }?;
        for (index, (Name(technique), count)) in self.techniques.iter().flatten().enumerate() {
            write!(f, "{} {count} × {technique}", if index == 0 { ":" } else { "," })?;
        }
        Ok(())
    }
}

/// Rates a puzzle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Rate {
    /// The puzzle as it stands.
    pub puzzle: GridText,
    /// The scale of Explainer's ratings. By default that of the Sudoku Exchange bank.
    pub scale: Option<Name<Scale>>,
}

impl Request for Rate {
    type Report = Rating;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let GridText(grid) = self.puzzle;
        let mut grader = Grader::new(&grid);
        let mut rater = Rater::new(&grid).scale(self.scale.unwrap_or_default().0);
        let mut known_grade = None;
        Ok(Job::new(move |budget| {
            if known_grade.is_none() {
                known_grade = grader.run(budget)?;
            }
            let Some(grade) = &known_grade else { return Ok(Rating::default()) };
            let ratings = rater.run(budget)?;
            let level = grid.level();
            let counts =
                grade.techniques.iter().map(|(&technique, &count)| (Name(technique), count));
            Ok(Rating {
                level: level.map(Level::get),
                se: ratings.map(|ratings| ratings.hardest.into()),
                label: level.map(Level::label),
                ep: ratings.map(|ratings| ratings.pearl.into()),
                ed: ratings.map(|ratings| ratings.diamond.into()),
                difficulty: Some(Name(grade.difficulty)),
                score: Some(grade.score),
                work: Some(grade.work),
                techniques: Some(counts.collect()),
            })
        }))
    }
}
