//! The searches: `bachet magic complete` and `alphamagic`.

use std::io::Write;
use std::path::PathBuf;

use bachet::magic::{
    AlphamagicSearch, Completer, Error, Language, MAX_COMPLETION_ENTRY, Puzzle, Square, Stopped,
};

use super::misread;
use super::style::Style;
use crate::failure::{Failure, warn};
use crate::input;
use crate::names::one_of;
use crate::output::Output;

/// Far more than a puzzle of the greatest order needs.
const MAX_PUZZLE_BYTES: u64 = 1 << 20;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  echo '8 _ _ / _ _ 7 / _ _ _' | bachet magic complete -
  echo '22 12 18 87 / _ _ _ _ / _ _ _ _ / _ _ _ _' | bachet magic complete - --sum 139
  bachet magic complete puzzle.csv --all")]
pub(crate) struct Complete {
    /// A square with `_`, `.`, `?`, `x` or empty fields for blanks; `-` reads standard input
    file: PathBuf,
    /// Use any distinct numbers, with this sum on every line [default: use 1 to N²]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    sum: Option<i64>,
    /// The least number to write
    #[arg(long, default_value_t = 1, requires = "sum", allow_negative_numbers = true)]
    min: i64,
    /// The greatest number to write
    #[arg(long, default_value_t = MAX_COMPLETION_ENTRY, requires = "sum", allow_negative_numbers = true)]
    max: i64,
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
        let text = input::read(&self.file, MAX_PUZZLE_BYTES)?;
        // Parsing refuses a text of no puzzle or of several, but gives no notes.
        let puzzle = text.parse().map_err(|error| misread(&self.file, error))?;
        Puzzle::read_all(&text)
            .flatten()
            .for_each(|reading| drop(input::noted(&self.file, reading)));
        let completer = self.completer(&puzzle)?.seed(self.seed);
        let none = "these clues have no completion with distinct entries";
        if self.all {
            let watch = out.watch();
            let squares = completer.solutions(&watch.budget(Some(self.budget)));
            return print_all(squares, &self.style, none, out);
        }
        let found = completer.run(&out.watch().budget(Some(self.budget)));
        print_all(found.into_result().transpose(), &self.style, none, out)
    }

    fn completer(&self, puzzle: &Puzzle) -> Result<Completer, Failure> {
        if let Some(sum) = self.sum {
            return Ok(Completer::within(puzzle, sum, self.min..=self.max)?);
        }
        let implied = puzzle.implied_sum().and_then(|sum| i64::try_from(sum).ok());
        match (Completer::new(puzzle), implied) {
            (Err(Error::EntryOutOfRange { value, max, .. }), Some(sum)) if value > max => {
                warn(format!(
                    "{value} is above {max}, so using any positive numbers with sum {sum}"
                ));
                Ok(Completer::with_sum(puzzle, sum)?)
            }
            (Err(error @ Error::EntryOutOfRange { .. }), _) => {
                let hint = "write _ for a blank, or give --sum to allow other numbers";
                Err(misread(&self.file, format!("{error}; {hint}")))
            }
            (completer, _) => Ok(completer?),
        }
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
        let none = format!("there is no such square with entries up to {}", self.max);
        print_all(squares.take(if self.all { usize::MAX } else { 1 }), &self.style, &none, out)
    }
}

/// Prints squares with an empty line between them, and fails with `none` if there are none.
fn print_all(
    squares: impl IntoIterator<Item = Result<Square, Stopped>>,
    style: &Style,
    none: &str,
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
    if any { Ok(()) } else { Err(Failure::does_not_exist(none)) }
}
