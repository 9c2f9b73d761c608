//! `solve`, `count`, `check` and `show`: the commands that need no technique.

use bachet::sudoku_subsets::{
    Budget, Error, Format, Grid, Language, Mistake, Phrases, Solution, Stopped,
};
use serde_json::{Value, json};

use super::batch::Source;
use super::json::picture;
use super::layout::{Puzzles, Shape};
use crate::failure::Failure;
use crate::output::Output;

/// How a command writes a grid.
#[derive(Debug, clap::Args)]
pub(super) struct Style {
    /// How to write a grid: line, grid or pencil-marks
    #[arg(long, default_value_t)]
    pub(super) format: Format,
    /// Draw the grid as SVG instead; for one puzzle only
    #[arg(long)]
    pub(super) svg: bool,
}

impl Style {
    pub(super) fn draw(&self, grid: &Grid, out: &mut Output) -> Result<(), Failure> {
        picture(out, &grid.svg().candidates(self.format == Format::PencilMarks))
    }
}

/// Which words a command's sentences are in.
#[derive(Debug, clap::Args)]
pub(super) struct Wording {
    /// The language of the sentences: en or sv
    #[arg(long, default_value_t)]
    language: Language,
}

impl Wording {
    pub(super) fn phrases(&self) -> Phrases {
        Phrases::new(self.language)
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    shape: Shape,
    /// Give up on a puzzle after this many positions, and print `unknown`
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
    #[command(flatten)]
    style: Style,
}

impl Solve {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        if let Some(layout) = self.shape.layout()? {
            return Puzzles::new(layout, &self.source, self.budget)?.solve(&self.style, out);
        }
        if self.style.svg {
            return match self.solve(&self.source.only()?)? {
                Solution::Unique(solved) => self.style.draw(&solved, out),
                Solution::None => Err(Failure::does_not_exist("there is no solution to draw")),
                Solution::Multiple => Err(Failure::does_not_exist("the solution is not unique")),
            };
        }
        let without = |status| json!({ "status": status, "solution": null });
        self.source.answer_each(out, |grid, page| match self.solve(grid) {
            Ok(Solution::Unique(solved)) => {
                let text = solved.display(self.style.format);
                page.result(&text, || json!({ "status": "unique", "solution": text.to_string() }));
            }
            Ok(Solution::None) => page.result("none", || without("none")),
            Ok(Solution::Multiple) => page.result("multiple", || without("multiple")),
            Err(why) => page.unknown(why, without("unknown")),
        })
    }

    fn solve(&self, grid: &Grid) -> Result<Solution, Stopped> {
        let Some(steps) = self.budget else { return Ok(grid.solve()) };
        let mut solutions = grid.solutions(&Budget::steps(steps));
        Ok(match (solutions.next().transpose()?, solutions.next().transpose()?) {
            (None, _) => Solution::None,
            (Some(solved), None) => Solution::Unique(solved),
            (Some(_), Some(_)) => Solution::Multiple,
        })
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Count {
    #[command(flatten)]
    source: Source,
    /// Stop at this many solutions, and print the number with a +
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    limit: u64,
    /// Give up on a puzzle after this many positions, and print `unknown`
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

impl Count {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        self.source.search_each(self.budget, out, |grid, budget, page| {
            let (mut solutions, mut count) = (grid.solutions(budget), 0);
            let is_exact = loop {
                match (count < self.limit).then(|| solutions.next()) {
                    Some(Some(Ok(_))) => count += 1,
                    Some(None) => break true,
                    // After Ctrl-C, the count so far is a lower bound like any other.
                    None | Some(Some(Err(Stopped::Cancelled))) => break false,
                    Some(Some(Err(why))) => {
                        return page.unknown(why, json!({ "count": null, "exact": false }));
                    }
                }
            };
            page.result(
                format_args!("{count}{}", if is_exact { "" } else { "+" }),
                || json!({ "count": count, "exact": is_exact }),
            );
        })
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Check {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    wording: Wording,
}

impl Check {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        let words = self.wording.phrases();
        self.source.answer_each(out, |grid, page| match grid.check() {
            Ok(mistakes) => {
                let text = words.say(&mistakes[..]);
                let list = || mistakes.iter().map(|it| mistake(it, &words)).collect::<Value>();
                page.result(text, || json!({ "status": "unique", "mistakes": list() }));
            }
            Err(why) => {
                let status = if why == Error::NoSolution { "none" } else { "multiple" };
                let json = || json!({ "status": status, "mistakes": null });
                page.result(format_args!("Cannot check: {why}."), json);
            }
        })
    }
}

fn mistake(mistake: &Mistake, words: &Phrases) -> Value {
    let is_digit = matches!(mistake, Mistake::WrongDigit { .. });
    json!({
        "kind": if is_digit { "wrong-digit" } else { "missing-mark" },
        "cell": mistake.cell(),
        "text": words.say(mistake).to_string(),
    })
}

#[derive(Debug, clap::Args)]
pub(crate) struct Show {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    style: Style,
}

impl Show {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        if self.style.svg {
            return self.style.draw(&self.source.only()?, out);
        }
        self.source.answer_each(out, |grid, page| {
            let text = grid.display(self.style.format);
            page.result(&text, || json!({ "grid": text.to_string() }));
        })
    }
}
