//! `deduce`, `hint` and `explain`: the commands that reason.

use std::fmt::{Display, from_fn};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bachet::sudoku_subsets::{
    self as sudoku, Budget, Deducer, Deduction, Grid, Phrases, Stage, Status, Step, Stopped,
    Techniques,
};
use serde_json::{Value, json};

use super::batch::Source;
use super::json;
use super::layout::{Puzzles, Shape};
use super::page::Page;
use super::puzzle::{Style, Wording};
use crate::failure::{Failure, warn};
use crate::output::Output;

#[derive(Debug, clap::Args)]
struct Logic {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    shape: Shape,
    /// The sets and techniques to use, such as singles,naked-pair,x-wing; expert is never stuck
    #[arg(long, value_name = "LIST", default_value = "singles,locked,subsets,fish")]
    techniques: Techniques,
    /// Give up on a puzzle after this many steps of the advanced searches, and print `unknown`
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

impl Logic {
    /// The puzzles, if they are on another layout.
    fn on_layout(&self) -> Result<Option<Puzzles>, Failure> {
        self.shape.layout()?.map(|it| Puzzles::new(it, &self.source, self.budget)).transpose()
    }

    /// Prints what `answer` writes for each puzzle. It says whether logic was stuck there.
    fn answer_each(
        &self,
        out: &mut Output,
        answer: impl Fn(&Grid, &Budget, &mut Page) -> Result<bool, Stopped> + Sync,
    ) -> Result<(), Failure> {
        let needs_expert = AtomicBool::new(false);
        let answer =
            |grid: &Grid, budget: &Budget, page: &mut Page| match answer(grid, budget, page) {
                Ok(is_stuck) if is_stuck && !needs_expert.load(Relaxed) => {
                    needs_expert.fetch_or(grid.count_solutions(2) == 1, Relaxed);
                }
                Ok(_) => {}
                Err(why) => page.unknown(why, json!({ "status": "unknown" })),
            };
        let answered = match self.techniques.is_subset(Techniques::BASIC) {
            true => {
                self.source.answer_each(out, |grid, page| answer(grid, &Budget::unlimited(), page))
            }
            false => self.source.search_each(self.budget, out, answer),
        };
        if needs_expert.into_inner() {
            warn("these techniques are stuck; pass --techniques expert to go on to the end");
        }
        answered
    }

    fn deduce(&self, grid: &Grid, budget: &Budget) -> Result<Deduction, Stopped> {
        match self.techniques.is_subset(Techniques::BASIC) {
            true => Ok(grid.deduce(self.techniques)),
            false => Deducer::new(grid, self.techniques).run(budget),
        }
    }
}

/// A step's sentence, and if wanted its notation on a further line.
fn told(words: &Phrases, step: &Step, stage: Stage, with_notation: bool) -> impl Display {
    from_fn(move |f| {
        words.reveal(step, stage).fmt(f)?;
        let notation = step.notation().filter(|_| with_notation && stage == Stage::Whole);
        notation.map_or(Ok(()), |notation| write!(f, "\n    {notation}"))
    })
}

#[derive(Debug, clap::Args)]
pub(crate) struct Deduce {
    #[command(flatten)]
    logic: Logic,
    #[command(flatten)]
    style: Style,
}

impl Deduce {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        let logic = &self.logic;
        if let Some(puzzles) = logic.on_layout()? {
            return puzzles.deduce(logic.techniques, &self.style, out);
        }
        if self.style.svg {
            let deduction =
                logic.deduce(&logic.source.only()?, &out.watch().budget(logic.budget))?;
            return self.style.draw(&deduction.grid, out);
        }
        logic.answer_each(out, |grid, budget, page| {
            let Deduction { grid, status, .. } = logic.deduce(grid, budget)?;
            let text = grid.display(self.style.format);
            page.result(
                &text,
                || json!({ "status": json::status(status), "grid": text.to_string() }),
            );
            Ok(status == Status::Stuck)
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
    #[command(flatten)]
    wording: Wording,
    /// How much to give away
    #[arg(long, value_enum, default_value_t = StageName::Whole)]
    stage: StageName,
    /// Give every step on offer, not only the smallest
    #[arg(long, conflicts_with_all = ["svg", "layout", "regions"])]
    all: bool,
    /// Also write chains, nets and fish as forums do
    #[arg(long)]
    notation: bool,
    /// Draw the step as SVG instead; for one puzzle only
    #[arg(long)]
    svg: bool,
}

impl Hint {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        let Logic { source, techniques, budget, .. } = &self.logic;
        let words = &self.wording.phrases();
        let stage = match self.stage {
            StageName::Place => Stage::Place,
            StageName::Technique => Stage::Technique,
            StageName::Whole => Stage::Whole,
        };
        if let Some(puzzles) = self.logic.on_layout()? {
            return match (self.svg, stage) {
                (false, _) => puzzles.hint(*techniques, stage, words, out),
                (true, Stage::Whole) => puzzles.draw_step(*techniques, Some(1), words, out),
                (true, _) => {
                    Err(Failure::bad_input("on other layouts, --svg draws the whole step"))
                }
            };
        }
        if self.svg {
            let grid = source.only()?;
            let hint = Deducer::new(&grid, *techniques).hint(&out.watch().budget(*budget))?;
            return draw_step(&grid, hint.step().as_ref(), stage, words, out);
        }
        let tell = |step: &Step, page: &mut Page| {
            let text = words.reveal(step, stage);
            page.result(
                told(words, step, stage, self.notation),
                || json!({ "status": "step", "text": text.to_string(), "step": json::step(step, words) }),
            );
        };
        self.logic.answer_each(out, |grid, budget, page| {
            let deducer = Deducer::new(grid, *techniques);
            let hint = deducer.hint(budget)?;
            let status = match &hint {
                sudoku::Hint::Step(step) => {
                    match self.all {
                        true => deducer.steps(budget)?.iter().for_each(|step| tell(step, page)),
                        false => tell(step, page),
                    }
                    return Ok(false);
                }
                sudoku::Hint::Solved => "solved",
                sudoku::Hint::Stuck => "stuck",
                sudoku::Hint::Contradiction(_) => "contradiction",
            };
            let text = words.say(&hint);
            page.result(
                &text,
                || json!({ "status": status, "text": text.to_string(), "step": null }),
            );
            Ok(hint == sudoku::Hint::Stuck)
        })
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Explain {
    #[command(flatten)]
    logic: Logic,
    #[command(flatten)]
    wording: Wording,
    /// Also write chains, nets and fish as forums do
    #[arg(long)]
    notation: bool,
    /// Draw one step as SVG instead; for one puzzle only
    #[arg(long)]
    svg: bool,
    /// The step to draw, from 1 [default: the first of the largest technique]
    #[arg(long, value_name = "N", requires = "svg", value_parser = clap::value_parser!(u16).range(1..))]
    step: Option<u16>,
}

impl Explain {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        let words = &self.wording.phrases();
        if let Some(puzzles) = self.logic.on_layout()? {
            let (techniques, number) = (self.logic.techniques, self.step.map(usize::from));
            return match self.svg {
                true => puzzles.draw_step(techniques, number, words, out),
                false => puzzles.explain(techniques, words, out),
            };
        }
        if self.svg {
            return self.draw(words, out);
        }
        self.logic.answer_each(out, |grid, budget, page| {
            let Deduction { steps, grid, status, .. } = self.logic.deduce(grid, budget)?;
            let text = from_fn(|f| {
                for (number, step) in (1..).zip(&steps) {
                    writeln!(f, "{number}. {}", told(words, step, Stage::Whole, self.notation))?;
                }
                words.say(&status).fmt(f)
            });
            page.result(text, || {
                let steps: Value = steps.iter().map(|it| json::step(it, words)).collect();
                json!({ "status": json::status(status), "grid": grid.to_string(), "steps": steps })
            });
            Ok(status == Status::Stuck)
        })
    }

    fn draw(&self, words: &Phrases, out: &mut Output) -> Result<(), Failure> {
        let mut grid = self.logic.source.only()?;
        let steps = self.logic.deduce(&grid, &out.watch().budget(self.logic.budget))?.steps;
        let index = match self.step.map(usize::from) {
            Some(number) if number > steps.len() => {
                let message = format!("there is no step {number}: the path has {}", steps.len());
                return Err(Failure::does_not_exist(message));
            }
            Some(number) => number - 1,
            None => (0..steps.len()).rev().max_by_key(|&at| steps[at].technique()).unwrap_or(0),
        };
        steps[..index].iter().try_for_each(|step| grid.apply(step)).map_err(Failure::bad_input)?;
        draw_step(&grid, steps.get(index), Stage::Whole, words, out)
    }
}

fn draw_step(
    grid: &Grid,
    step: Option<&Step>,
    stage: Stage,
    words: &Phrases,
    out: &mut Output,
) -> Result<(), Failure> {
    let svg = grid.svg().candidates(true).stage(stage);
    let Some(step) = step else { return json::picture(out, &svg) };
    json::picture(out, &svg.step(step).title(&words.reveal(step, stage).to_string()))
}
