//! `bachet queens solve`.

use bachet::queens::{self, MinConflicts};

use super::no_solution;
use super::show::{self, Format, Style};
use crate::failure::Failure;
use crate::output::Output;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  bachet queens solve 8 --format diagram
  bachet queens solve 1000000 --method min-conflicts --seed 7
  bachet queens solve 12 --svg > queens.svg")]
pub(crate) struct Args {
    /// The side of the board
    #[arg(value_name = "N")]
    size: usize,
    /// How to find it [default: staircase, or min-conflicts if there is a --seed]
    #[arg(long, value_enum)]
    method: Option<Method>,
    /// Which random solution min-conflicts finds [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Give up after placing or moving this many queens
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
    #[command(flatten)]
    style: Style,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Method {
    /// By formula, in constant memory
    Staircase,
    /// By random repair
    MinConflicts,
}

pub(super) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let Args { size, method, seed, budget, style } = *args;
    style.suits(size)?;
    let implied = if seed.is_some() { Method::MinConflicts } else { Method::Staircase };
    let solution = match method.unwrap_or(implied) {
        Method::Staircase if style.format == Format::Ranks && !style.svg => {
            return show::ranks(queens::staircase(size).ok_or_else(|| no_solution(size))?, out);
        }
        Method::Staircase => queens::solve(size)?,
        Method::MinConflicts => {
            let search = MinConflicts::new(size)?.seed(seed.unwrap_or(0));
            search.run(&out.watch().budget(budget)).into_result()?
        }
    };
    style.print(&solution.ok_or_else(|| no_solution(size))?, &[], out)
}
