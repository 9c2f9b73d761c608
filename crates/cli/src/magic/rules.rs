//! A puzzle, and which numbers may complete it.

use std::path::PathBuf;

use bachet::magic::{Completer, Contradiction, Error, MAX_COMPLETION_ENTRY, Puzzle};

use super::misread;
use crate::failure::{Failure, warn};
use crate::input;

/// Far more than a puzzle of the greatest order needs.
const MAX_PUZZLE_BYTES: u64 = 1 << 20;

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("range").args(["sum", "any_sum", "repeats"]).multiple(true))]
pub(super) struct Rules {
    /// A square with `_`, `.`, `?`, `x` or empty fields for blanks; `-` reads standard input
    file: PathBuf,
    /// Use any distinct numbers, with this sum on every line [default: use 1 to N²]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    sum: Option<i64>,
    /// Use any distinct numbers, with whatever sum suits the clues
    #[arg(long, conflicts_with = "sum")]
    any_sum: bool,
    /// Let a number be used more than once; without --sum, any sum will do
    #[arg(long)]
    repeats: bool,
    /// The least number to write
    #[arg(long, default_value_t = 1, requires = "range", allow_negative_numbers = true)]
    min: i64,
    /// The greatest number to write
    #[arg(long, default_value_t = MAX_COMPLETION_ENTRY, requires = "range", allow_negative_numbers = true)]
    max: i64,
    /// Use just these numbers: one for each cell, or one for each blank
    #[arg(
        long,
        value_name = "A,B,…",
        value_delimiter = ',',
        allow_hyphen_values = true,
        conflicts_with = "range"
    )]
    numbers: Option<Vec<i64>>,
    /// Use N² numbers that begin with this one
    #[arg(long, value_name = "A", allow_negative_numbers = true, conflicts_with_all = ["range", "numbers"])]
    start: Option<i64>,
    /// Use N² numbers that are this far apart
    #[arg(long, value_name = "D", allow_negative_numbers = true, conflicts_with_all = ["range", "numbers"])]
    step: Option<i64>,
    /// Read this number, usually 0, as a blank
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    blank: Option<i64>,
}

/// A puzzle under its rules.
pub(super) struct Task {
    pub(super) completer: Completer,
    /// The numbers in words, and the options that would allow others.
    numbers: String,
    advice: Vec<&'static str>,
}

impl Rules {
    pub(super) fn read(&self) -> Result<Task, Failure> {
        let text = input::read(&self.file, MAX_PUZZLE_BYTES)?;
        // Parsing refuses a text of no puzzle or of several, but gives no notes.
        let read: Puzzle = text.parse().map_err(|error| misread(&self.file, error))?;
        Puzzle::read_all(&text)
            .flatten()
            .for_each(|reading| drop(input::noted(&self.file, reading)));
        let entries = read.entries().iter().map(|&entry| entry.filter(|_| entry != self.blank));
        let puzzle = Puzzle::new(read.order(), entries.collect())?;
        let mut task = self.task(&puzzle)?;
        if puzzle.entries().contains(&Some(0)) {
            task.advice = vec!["if 0 marks a blank, give --blank 0"];
        }
        Ok(task)
    }

    fn task(&self, puzzle: &Puzzle) -> Result<Task, Failure> {
        let listed = |numbers| {
            let completer = Completer::with_numbers(puzzle, numbers)?;
            Ok(Task { completer, numbers: "the numbers given".into(), advice: Vec::new() })
        };
        let cells = puzzle.entries().len() as i64;
        if let Some(numbers) = &self.numbers {
            return listed(numbers.clone());
        } else if self.start.or(self.step).is_some() {
            let (start, step) = (self.start.unwrap_or(1), self.step.unwrap_or(1));
            return listed(
                (0..cells).map(|index| start.saturating_add(index.saturating_mul(step))).collect(),
            );
        } else if self.sum.is_some() || self.any_sum || self.repeats {
            return self.in_range(puzzle, self.sum);
        }
        match Completer::new(puzzle) {
            Err(error @ Error::EntryOutOfRange { value, max, .. }) => {
                let forced = || Completer::with_any_sum(puzzle, self.min..=self.max).ok()?.sum();
                let implied =
                    puzzle.implied_sum().and_then(|sum| sum.try_into().ok()).or_else(forced);
                let Some(sum) = implied.filter(|_| value > max) else {
                    let zero =
                        if puzzle.entries().contains(&Some(0)) { " or give --blank 0" } else { "" };
                    let hint = format!(
                        "write _ for a blank{zero}; --any-sum, --sum, --start or --numbers allows other numbers"
                    );
                    return Err(misread(&self.file, format!("{error}; {hint}")));
                };
                warn(format!(
                    "{value} is above {max}, so using any positive numbers with sum {sum}"
                ));
                self.in_range(puzzle, Some(sum))
            }
            completer => Ok(Task {
                completer: completer?,
                numbers: format!("the numbers 1 to {cells}, once each"),
                advice: vec!["--any-sum allows other numbers"],
            }),
        }
    }

    fn in_range(&self, puzzle: &Puzzle, sum: Option<i64>) -> Result<Task, Failure> {
        let Self { min, max, repeats, .. } = *self;
        let completer = match sum {
            Some(sum) => Completer::within(puzzle, sum, min..=max),
            None => Completer::with_any_sum(puzzle, min..=max),
        };
        let top = if max == MAX_COMPLETION_ENTRY { "up".into() } else { format!("to {max}") };
        let numbers = format!("{}numbers from {min} {top}", if repeats { "" } else { "distinct " });
        Ok(Task {
            completer: completer?.repeats(repeats),
            numbers,
            advice: vec!["--min and --max set the range"],
        })
    }
}

impl Task {
    /// The verdict on a puzzle that has no completion: what was assumed, why not if that is short, and what to try.
    pub(super) fn impossible(&self) -> Failure {
        let reason = self.completer.forced().err();
        let mut verdict = format!("these clues have no completion with {}", self.numbers);
        verdict.extend(reason.iter().map(|reason| format!(": {reason}")));
        let repeats = matches!(reason, Some(Contradiction::Repeated { .. }))
            .then_some("--repeats allows that");
        verdict.extend(repeats.iter().chain(&self.advice).map(|advice| format!("; {advice}")));
        Failure::does_not_exist(verdict)
    }
}
