//! `generate`.

use bachet::sudoku_subsets::{Generator, Level, Symmetry, Technique};
use serde_json::json;

use super::puzzle::Layout;
use crate::failure::Failure;
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub(crate) struct Generate {
    /// How many puzzles to make
    #[arg(long, default_value_t = 1, value_name = "C")]
    count: u64,
    /// The level, from 1 to 5 [default: any difficulty]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// The largest technique that each puzzle needs, such as naked-triple or x-wing
    #[arg(long, alias = "technique", value_name = "TECHNIQUE", conflicts_with = "level")]
    needing: Option<Technique>,
    /// The pattern of the givens: none, half-turn, quarter-turn, mirror or diagonal
    #[arg(long, default_value_t)]
    symmetry: Symmetry,
    /// Chooses the sequence of puzzles
    #[arg(long, default_value_t = 0, value_name = "S")]
    seed: u64,
    /// Give up after this many attempts at one puzzle
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
    #[command(flatten)]
    layout: Layout,
}

impl Generate {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        if self.layout.svg && self.count != 1 {
            return Err(Failure::bad_input("--svg draws one puzzle, so --count must be 1"));
        }
        let generator = Generator::new().seed(self.seed).symmetry(self.symmetry);
        let mut generator = match (self.level, self.needing) {
            (Some(level), _) => generator.level(level),
            (None, Some(technique)) => generator.needing(technique),
            (None, None) => generator,
        };
        let watch = out.watch();
        let budget = watch.budget(self.budget);
        for made in 0..self.count {
            watch.note(made, "made");
            let puzzle = generator.run(&budget)?;
            if self.layout.svg {
                return self.layout.draw(&puzzle, out);
            }
            let text = puzzle.display(self.layout.format);
            out.result(&text, || {
                json!({
                    "puzzle": text.to_string(),
                    "solution": puzzle.solve().unique().map(|solved| solved.to_string()),
                    "level": puzzle.level(),
                })
            })?;
        }
        Ok(())
    }
}
