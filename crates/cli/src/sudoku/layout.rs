//! `solve`, `deduce`, `hint`, `explain` and `generate` on other layouts than the classic one.

use std::fmt::{Display, from_fn};
use std::path::PathBuf;

use bachet::sudoku_subsets::layout::{Generator, Grid, Layout, Solution, Solver, Status, Step};
use bachet::sudoku_subsets::{Budget, Format, Phrases, Stage, Techniques};
use serde_json::{Value, json};

use super::batch::Source;
use super::json::picture;
use super::page::{Page, Printer};
use super::puzzle::Style;
use crate::failure::{Failure, warn};
use crate::input;
use crate::output::Output;

const MAX_FILE_BYTES: u64 = 16 << 20;

#[derive(Debug, clap::Args)]
pub(super) struct Shape {
    /// Other houses: a size such as 4x4, 6x6 or 16x16; diagonal; or both, as in 6x6-diagonal
    #[arg(long, value_name = "NAME")]
    layout: Option<Layout>,
    /// A jigsaw's map, in which the cells of a region have the same letter or number
    #[arg(long, value_name = "FILE", conflicts_with = "layout")]
    regions: Option<PathBuf>,
}

impl Shape {
    /// The layout, if one was chosen.
    pub(super) fn layout(&self) -> Result<Option<Layout>, Failure> {
        let Some(path) = &self.regions else { return Ok(self.layout.clone()) };
        let map = Layout::from_map(&input::read(path, MAX_FILE_BYTES)?);
        map.map(Some).map_err(|error| Failure::bad_input(format!("{}: {error}", path.display())))
    }
}

/// The puzzles of a file, on a layout.
pub(super) struct Puzzles {
    layout: Layout,
    text: String,
    budget: Option<u64>,
}

impl Puzzles {
    pub(super) fn new(
        layout: Layout,
        source: &Source,
        budget: Option<u64>,
    ) -> Result<Self, Failure> {
        let text = match source.file.to_str() {
            Some(text) if !source.file.exists() && layout.read(text).is_ok() => text.into(),
            _ => input::read(&source.file, MAX_FILE_BYTES)?,
        };
        Ok(Self { layout, text, budget })
    }

    pub(super) fn solve(&self, style: &Style, out: &mut Output) -> Result<(), Failure> {
        let rows = in_rows(style)?;
        if style.svg {
            return match Solver::new(&self.only()?).run(&out.watch().budget(self.budget))? {
                Solution::Unique(solved) => picture(out, &solved.svg()),
                Solution::None => Err(Failure::does_not_exist("there is no solution to draw")),
                Solution::Multiple => Err(Failure::does_not_exist("the solution is not unique")),
            };
        }
        let without = |status| json!({ "status": status, "solution": null });
        self.answer_each(out, |grid, budget, page| match Solver::new(grid).run(budget) {
            Ok(Solution::Unique(solved)) => {
                let text = written(&solved, rows);
                page.result(&text, || json!({ "status": "unique", "solution": text }));
            }
            Ok(Solution::None) => page.result("none", || without("none")),
            Ok(Solution::Multiple) => page.result("multiple", || without("multiple")),
            Err(why) => page.unknown(why, without("unknown")),
        })
    }

    pub(super) fn deduce(
        &self,
        techniques: Techniques,
        style: &Style,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let rows = in_rows(style)?;
        if style.svg {
            return picture(out, &self.only()?.deduce(techniques).grid.svg());
        }
        self.answer_each(out, |grid, _, page| {
            let deduction = grid.deduce(techniques);
            let text = written(&deduction.grid, rows);
            page.result(&text, || json!({ "status": status(deduction.status), "grid": text }));
        })
    }

    pub(super) fn hint(
        &self,
        techniques: Techniques,
        stage: Stage,
        words: &Phrases,
        out: &mut Output,
    ) -> Result<(), Failure> {
        self.answer_each(out, |grid, _, page| {
            let (status, text, step) = match grid.hint(techniques) {
                Ok(it) => ("step", it.reveal(stage, words).to_string(), step(&it, words)),
                Err(end) => (status(end), words.say(&end).to_string(), Value::Null),
            };
            page.result(&text, || json!({ "status": status, "text": text, "step": step }));
        })
    }

    pub(super) fn explain(
        &self,
        techniques: Techniques,
        words: &Phrases,
        out: &mut Output,
    ) -> Result<(), Failure> {
        self.answer_each(out, |grid, _, page| {
            let path = grid.deduce(techniques);
            let text = from_fn(|f| {
                for (number, step) in (1..).zip(&path.steps) {
                    writeln!(f, "{number}. {}", words.say(step))?;
                }
                words.say(&path.status).fmt(f)
            });
            page.result(text, || {
                let steps: Value = path.steps.iter().map(|it| step(it, words)).collect();
                json!({ "status": status(path.status), "grid": path.grid.to_string(), "steps": steps })
            });
        })
    }

    /// Draws the step with this number, from 1, or else the first of the largest technique.
    pub(super) fn draw_step(
        &self,
        techniques: Techniques,
        number: Option<usize>,
        words: &Phrases,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let mut grid = self.only()?;
        let steps = grid.deduce(techniques).steps;
        let largest = || (0..steps.len()).rev().max_by_key(|&at| steps[at].technique).unwrap_or(0);
        let index = number.map_or_else(largest, |number| number - 1);
        let Some(step) = steps.get(index) else {
            let message = format!("there is no step {}: the path has {}", index + 1, steps.len());
            return Err(Failure::does_not_exist(message));
        };
        steps[..index].iter().try_for_each(|step| grid.apply(step)).map_err(Failure::bad_input)?;
        picture(out, &grid.svg().step(step).title(&words.say(step).to_string()))
    }

    fn only(&self) -> Result<Grid, Failure> {
        self.layout.read(&self.text).map_err(Failure::bad_input)
    }

    /// Prints what `answer` writes for each puzzle. Bad puzzles are reported and passed over.
    fn answer_each(
        &self,
        out: &mut Output,
        answer: impl Fn(&Grid, &Budget, &mut Page) + Sync,
    ) -> Result<(), Failure> {
        let (mut puzzles, mut faults) = (Vec::new(), 0);
        for reading in self.layout.read_all(&self.text) {
            faults += u64::from(reading.is_err());
            puzzles.extend(reading.map_err(warn).inspect(|it| it.notes.iter().for_each(warn)));
        }
        if puzzles.is_empty() && faults == 0 {
            return Err(Failure::bad_input("there is no puzzle"));
        }
        let (json, watch) = (out.is_json(), out.watch());
        let (budget, mut printer) = (watch.budget(self.budget), Printer::new(&watch));
        printer.print(puzzles.iter().take_while(|_| !watch.is_interrupted()), |puzzle| {
            let mut page = Page::new(json);
            page.begin(puzzle.line);
            answer(&puzzle.value, &budget, &mut page);
            page
        })?;
        printer.finish(faults)
    }
}

pub(super) fn generate(
    mut generator: Generator,
    count: u64,
    steps: Option<u64>,
    style: &Style,
    out: &mut Output,
) -> Result<(), Failure> {
    let (rows, watch) = (in_rows(style)?, out.watch());
    let budget = watch.budget(steps);
    for made in 0..count {
        watch.note(made, "made");
        let puzzle = generator.run(&budget)?;
        let puzzle =
            puzzle.ok_or(Failure::does_not_exist("no grid can be filled on this layout"))?;
        if style.svg {
            return picture(out, &puzzle.svg());
        }
        let (text, solution) = (written(&puzzle, rows), || puzzle.deduce(Techniques::BASIC).grid);
        out.result(
            &text,
            || json!({ "puzzle": text, "solution": solution().to_string(), "level": null }),
        )?;
    }
    Ok(())
}

fn in_rows(style: &Style) -> Result<bool, Failure> {
    match style.format {
        Format::PencilMarks => Err(Failure::bad_input("other layouts are written as line or grid")),
        format => Ok(format == Format::Grid),
    }
}

fn written(grid: &Grid, in_rows: bool) -> String {
    if in_rows { format!("{grid:#}\n") } else { grid.to_string() }
}

fn status(status: Status) -> &'static str {
    match status {
        Status::Solved => "solved",
        Status::Stuck => "stuck",
        Status::Contradiction(_) => "contradiction",
    }
}

/// A step with the keys of a classic one.
fn step(step: &Step, words: &Phrases) -> Value {
    let candidate = |(cell, digit): &(_, u8)| json!({ "cell": format!("{cell}"), "digit": digit });
    json!({
        "technique": step.technique,
        "houses": [step.house.to_string()],
        "cover": Value::from_iter(step.cover.iter().map(ToString::to_string)),
        "cells": Value::from_iter(step.cells.iter().map(ToString::to_string)),
        "digits": step.digits,
        "placement": step.placement.as_ref().map(candidate),
        "eliminations": Value::from_iter(step.eliminations.iter().map(candidate)),
        "text": words.say(step).to_string(),
    })
}
