//! `canonical` and `shuffle`.

use bachet::sudoku_subsets::{Format, Grid};
use serde_json::json;

use super::batch::Source;
use crate::failure::Failure;
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub(crate) struct Canonical {
    #[command(flatten)]
    source: Source,
}

impl Canonical {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        print_each(&self.source, Format::Line, out, Grid::canonical)
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Shuffle {
    #[command(flatten)]
    source: Source,
    /// Chooses the rearrangement
    #[arg(long, default_value_t = 0, value_name = "S")]
    seed: u64,
    /// How to write a grid: line, grid or pencil-marks
    #[arg(long, default_value_t)]
    format: Format,
}

impl Shuffle {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        print_each(&self.source, self.format, out, |grid| grid.shuffled(self.seed))
    }
}

fn print_each(
    source: &Source,
    format: Format,
    out: &mut Output,
    rearranged: impl Fn(&Grid) -> Grid + Sync,
) -> Result<(), Failure> {
    source.answer_each(out, |grid, page| {
        let grid = rearranged(grid);
        let text = grid.display(format);
        page.result(&text, || json!({ "grid": text.to_string() }));
    })
}
