//! The searches: `bachet magic complete` and `alphamagic`.

use std::io::Write;

use bachet::magic::{AlphamagicSearch, Language, Square, Stopped};

use super::rules::Rules;
use super::style::Style;
use crate::failure::Failure;
use crate::names::one_of;
use crate::output::Output;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  echo '8 _ _ / _ _ 7 / _ _ _' | bachet magic complete -
  echo '22 12 18 87 / _ _ _ _ / _ _ _ _ / _ _ _ _' | bachet magic complete - --sum 139
  echo '_ 63 34 / 51 _ 29 / 46 17 _' | bachet magic complete - --any-sum
  echo '_ _ _ / _ _ _ / _ _ _' | bachet magic complete - --numbers 5,17,29,47,59,71,89,101,113
  bachet magic complete puzzle.csv --all")]
pub(crate) struct Complete {
    #[command(flatten)]
    rules: Rules,
    /// Print every completion
    #[arg(long, conflicts_with = "svg")]
    all: bool,
    /// Give up after this many steps
    #[arg(long, value_name = "STEPS", default_value_t = 1_000_000_000)]
    budget: u64,
    /// Seeds the local search that large puzzles need
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    style: Style,
}

impl Complete {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let (task, watch) = (self.rules.read()?, out.watch());
        let (completer, budget) =
            (task.completer.clone().seed(self.seed), watch.budget(Some(self.budget)));
        if self.all {
            return print_all(completer.solutions(&budget), &self.style, || task.impossible(), out);
        }
        let found = completer.run(&budget).into_result().transpose();
        drop(watch);
        print_all(found, &self.style, || task.impossible(), out)
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  bachet magic alphamagic --distinct-counts
  bachet magic alphamagic --language swedish --max 100 --all")]
pub(crate) struct Alphamagic {
    /// The language whose letters are counted
    #[arg(long, default_value_t, value_parser = one_of::<Language>())]
    language: Language,
    /// The greatest entry to try
    #[arg(long, default_value_t = 200)]
    max: i64,
    /// Require the nine letter counts to differ
    #[arg(long)]
    distinct_counts: bool,
    /// Print every square, not only one with the least sum
    #[arg(long, conflicts_with = "svg")]
    all: bool,
    /// Give up after this many steps
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
    #[command(flatten)]
    style: Style,
}

impl Alphamagic {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let search = AlphamagicSearch::new(&self.language, self.max)?;
        let watch = out.watch();
        let squares =
            search.distinct_counts(self.distinct_counts).solutions(&watch.budget(self.budget));
        let none = || {
            Failure::does_not_exist(format!(
                "there is no such square with entries up to {}",
                self.max
            ))
        };
        print_all(squares.take(if self.all { usize::MAX } else { 1 }), &self.style, none, out)
    }
}

/// Prints squares with an empty line between them, and fails with `none` if there are none.
fn print_all(
    squares: impl IntoIterator<Item = Result<Square, Stopped>>,
    style: &Style,
    none: impl FnOnce() -> Failure,
    out: &mut Output,
) -> Result<(), Failure> {
    let mut any = false;
    for square in squares {
        let square = square?;
        if std::mem::replace(&mut any, true) && !out.is_json() {
            writeln!(out)?;
        }
        style.print(&square, out)?;
    }
    if any { Ok(()) } else { Err(none()) }
}
