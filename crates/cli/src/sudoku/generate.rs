//! `generate`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use bachet::sudoku_subsets::layout::Generator as OnLayout;
use bachet::sudoku_subsets::{
    Difficulty, Error, Generator, Level, Symmetry, Technique, Techniques,
};
use serde_json::json;

use super::layout::{self, Shape};
use super::puzzle::Style;
use crate::failure::Failure;
use crate::output::Output;

/// Clues and ratings can be ordered that no puzzle has, so such an order always has a budget.
const ATTEMPTS_AT_AN_ORDER: u64 = 100_000;

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("classic").multiple(true).conflicts_with_all(["layout", "regions"])
    .args(["needing", "difficulty", "clues", "rating", "symmetry"]))]
pub(crate) struct Generate {
    /// How many puzzles to make
    #[arg(long, default_value_t = 1, value_name = "C")]
    count: u64,
    /// The level, from 1 to 5; on other layouts, the highest [default: any difficulty]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// The largest technique that each puzzle needs, such as naked-triple or x-wing
    #[arg(long, alias = "technique", value_name = "TECHNIQUE", conflicts_with = "level")]
    needing: Option<Technique>,
    /// beginner, easy, medium, hard, expert or extreme
    #[arg(long, value_name = "NAME", conflicts_with_all = ["level", "needing"])]
    difficulty: Option<Difficulty>,
    /// The number of givens, such as 30 or 36-45
    #[arg(long, value_name = "N", value_parser = range::<usize>)]
    clues: Option<RangeInclusive<usize>>,
    /// Sudoku Explainer's rating on the bank's scale, such as 4.2 or 6.5-7.2
    #[arg(long, value_name = "RANGE", value_parser = range::<f64>)]
    rating: Option<RangeInclusive<f64>>,
    /// The pattern of the givens: none, half-turn, quarter-turn, mirror or diagonal
    #[arg(long, default_value_t)]
    symmetry: Symmetry,
    /// Chooses the sequence of puzzles
    #[arg(long, default_value_t = 0, value_name = "S")]
    seed: u64,
    /// Give up after this many attempts at one puzzle [default with --clues or --rating: 100000]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
    #[command(flatten)]
    shape: Shape,
    #[command(flatten)]
    style: Style,
}

impl Generate {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        if self.style.svg && self.count != 1 {
            return Err(Failure::bad_input("--svg draws one puzzle, so --count must be 1"));
        }
        if let Some(shape) = self.shape.layout()? {
            let techniques = self.level.map_or(Techniques::BASIC, Level::techniques);
            let generator = OnLayout::new(&shape).seed(self.seed).techniques(techniques);
            return layout::generate(generator, self.count, self.budget, &self.style, out);
        }
        let mut generator = self.generator().map_err(Failure::bad_input)?;
        let watch = out.watch();
        let may_be_impossible = self.clues.is_some() || self.rating.is_some();
        let budget =
            watch.budget(self.budget.or(may_be_impossible.then_some(ATTEMPTS_AT_AN_ORDER)));
        for made in 0..self.count {
            watch.note(made, "made");
            let puzzle = generator.run(&budget)?;
            if self.style.svg {
                return self.style.draw(&puzzle, out);
            }
            let text = puzzle.display(self.style.format);
            out.result(&text, || {
                json!({
                    "puzzle": text.to_string(),
                    "solution": puzzle.solve().unique().map(|solved| solved.to_string()),
                    "level": puzzle.level(),
                })
            })?;
        }
        Ok(())
    }

    fn generator(&self) -> Result<Generator, Error> {
        let generator = Generator::new().seed(self.seed).symmetry(self.symmetry);
        let generator = match (self.level, self.needing, self.difficulty) {
            (Some(level), ..) => generator.level(level),
            (_, Some(technique), _) => generator.needing(technique),
            (.., Some(difficulty)) => generator.difficulty(difficulty),
            _ => generator,
        };
        let generator = self.clues.clone().into_iter().try_fold(generator, Generator::clues)?;
        self.rating.clone().into_iter().try_fold(generator, Generator::rating)
    }
}

fn range<T: FromStr>(text: &str) -> Result<RangeInclusive<T>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let ends = least.trim().parse().ok().zip(most.trim().parse().ok());
    ends.map(|(least, most)| least..=most).ok_or("expected a number, or two with - between them")
}
