//! The JSON of steps, statuses and pictures.

use std::fmt::Display;

use bachet::sudoku_subsets::{Phrases, Status, Step};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::output::{Output, joined};

/// The library's stored form of a step, its sentence as `text`, and any `notation`.
pub(super) fn step(step: &Step, words: &Phrases) -> Value {
    let mut object = joined(json!(step), json!({ "text": words.say(step).to_string() }));
    if let Some(notation) = step.notation() {
        object["notation"] = notation.to_string().into();
    }
    object
}

pub(super) fn status(status: Status) -> &'static str {
    match status {
        Status::Solved => "solved",
        Status::Stuck => "stuck",
        Status::Contradiction(_) => "contradiction",
    }
}

pub(super) fn picture(out: &mut Output, svg: &impl Display) -> Result<(), Failure> {
    out.result(svg, || json!({ "svg": svg.to_string() }))
}
