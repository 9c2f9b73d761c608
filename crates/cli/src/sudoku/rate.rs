//! `bachet sudoku rate`.

use bachet::sudoku_subsets::Scale;
use bachet_interface::sudoku::{self as requests, Rating};
use bachet_interface::{Error, Name, Request};

use super::batch::{Pace, Source};
use crate::failure::Failure;
use crate::names::one_of;
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub(crate) struct Rate {
    #[command(flatten)]
    source: Source,
    /// Rate as the Sudoku Exchange bank does, or as the classic Explainer that forums quote
    #[arg(long, default_value_t, value_parser = one_of::<Scale>())]
    scale: Scale,
    /// Give up on a puzzle after this many deductions and assumptions, and print `unknown`
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

impl Rate {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        self.source.answer_each(Pace::Slow, self.budget, out, |entry, budget, page| {
            let request = requests::Rate {
                puzzle: requests::GridText(entry.grid.clone()),
                scale: Some(Name(self.scale)),
            };
            let rating = if entry.conflicts.is_empty() {
                request.start().and_then(|mut job| job.run(budget))
            } else {
                Ok(Rating::default())
            };
            match rating {
                Ok(rating) => page.result(&rating, || &rating),
                Err(Error::Stopped(why)) => page.unknown(why, Rating::default()),
                Err(why) => page.refuse(why.to_string()),
            }
        })
    }
}
