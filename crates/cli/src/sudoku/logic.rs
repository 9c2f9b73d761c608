//! `deduce`, `rate`, `hint` and `explain`: the commands that reason.

use std::fmt::from_fn;

use bachet::sudoku_subsets::{self as sudoku, Deduction, Grid, Level, Stage, Step, Techniques};
use serde_json::{Value, json};

use super::batch::Source;
use super::json;
use super::page::Page;
use super::puzzle::Layout;
use crate::failure::Failure;
use crate::output::Output;

#[derive(Debug, clap::Args)]
struct Logic {
    #[command(flatten)]
    source: Source,
    /// The sets and techniques to use, such as singles,naked-pair,x-wing
    #[arg(long, value_name = "LIST", default_value = "singles,locked,subsets,fish")]
    techniques: Techniques,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Deduce {
    #[command(flatten)]
    logic: Logic,
    #[command(flatten)]
    layout: Layout,
}

impl Deduce {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        let Logic { source, techniques } = &self.logic;
        if self.layout.svg {
            return self.layout.draw(&source.only()?.deduce(*techniques).grid, out);
        }
        source.answer_each(out, |grid, page| {
            let Deduction { grid, status, .. } = grid.deduce(*techniques);
            let text = grid.display(self.layout.format);
            page.result(
                &text,
                || json!({ "status": json::status(status), "grid": text.to_string() }),
            );
        })
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Rate {
    #[command(flatten)]
    source: Source,
}

impl Rate {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        self.source.answer_each(out, |grid, page| {
            let level = grid.level();
            // Explainer's techniques below 4.0 are all among those of the highest level.
            let rating = level.and_then(|_| grid.explainer_rating());
            let text = from_fn(|f| {
                let Some(level) = level else { return f.write_str("unrated") };
                write!(f, "level {level} ({})", level.label())?;
                rating.map_or(Ok(()), |rating| write!(f, ", SE {rating}"))
            });
            page.result(text, || {
                json!({ "level": level, "se": rating.map(f64::from), "label": level.map(Level::label) })
            });
        })
    }
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum StageName {
    /// Where to look
    Place,
    /// Also which technique to look for
    Technique,
    /// The whole step
    Whole,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Hint {
    #[command(flatten)]
    logic: Logic,
    /// How much to give away
    #[arg(long, value_enum, default_value_t = StageName::Whole)]
    stage: StageName,
    /// Give every step on offer, not only the smallest
    #[arg(long, conflicts_with = "svg")]
    all: bool,
    /// Draw the step as SVG instead; for one puzzle only
    #[arg(long)]
    svg: bool,
}

impl Hint {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        let Logic { source, techniques } = &self.logic;
        let stage = match self.stage {
            StageName::Place => Stage::Place,
            StageName::Technique => Stage::Technique,
            StageName::Whole => Stage::Whole,
        };
        if self.svg {
            let grid = source.only()?;
            return draw_step(&grid, grid.hint(*techniques).step().as_ref(), stage, out);
        }
        let tell = |step: &Step, page: &mut Page| {
            let text = step.reveal(stage);
            page.result(
                &text,
                || json!({ "status": "step", "text": text.to_string(), "step": json::step(step) }),
            );
        };
        source.answer_each(out, |grid, page| {
            let hint = grid.hint(*techniques);
            let status = match &hint {
                sudoku::Hint::Step(_) if self.all => {
                    return grid.steps(*techniques).for_each(|step| tell(&step, page));
                }
                sudoku::Hint::Step(step) => return tell(step, page),
                sudoku::Hint::Solved => "solved",
                sudoku::Hint::Stuck => "stuck",
                sudoku::Hint::Contradiction(_) => "contradiction",
            };
            page.result(
                &hint,
                || json!({ "status": status, "text": hint.to_string(), "step": null }),
            );
        })
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Explain {
    #[command(flatten)]
    logic: Logic,
    /// Draw one step as SVG instead; for one puzzle only
    #[arg(long)]
    svg: bool,
    /// The step to draw, from 1 [default: the first of the largest technique]
    #[arg(long, value_name = "N", requires = "svg", value_parser = clap::value_parser!(u16).range(1..))]
    step: Option<u16>,
}

impl Explain {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        if self.svg {
            return self.draw(out);
        }
        self.logic.source.answer_each(out, |grid, page| {
            let Deduction { steps, grid, status, .. } = grid.deduce(self.logic.techniques);
            let text = from_fn(|f| {
                (1..).zip(&steps).try_for_each(|(number, step)| writeln!(f, "{number}. {step}"))?;
                write!(f, "{status}")
            });
            page.result(text, || {
                let steps: Value = steps.iter().map(json::step).collect();
                json!({ "status": json::status(status), "grid": grid.to_string(), "steps": steps })
            });
        })
    }

    fn draw(&self, out: &mut Output) -> Result<(), Failure> {
        let mut grid = self.logic.source.only()?;
        let steps = grid.deduce(self.logic.techniques).steps;
        let index = match self.step.map(usize::from) {
            Some(number) if number > steps.len() => {
                let message = format!("there is no step {number}: the path has {}", steps.len());
                return Err(Failure::does_not_exist(message));
            }
            Some(number) => number - 1,
            None => (0..steps.len()).rev().max_by_key(|&at| steps[at].technique()).unwrap_or(0),
        };
        steps[..index].iter().try_for_each(|step| grid.apply(step)).map_err(Failure::bad_input)?;
        draw_step(&grid, steps.get(index), Stage::Whole, out)
    }
}

fn draw_step(
    grid: &Grid,
    step: Option<&Step>,
    stage: Stage,
    out: &mut Output,
) -> Result<(), Failure> {
    let svg = grid.svg().candidates(true).stage(stage);
    json::picture(out, &step.into_iter().fold(svg, |svg, step| svg.step(step)))
}
