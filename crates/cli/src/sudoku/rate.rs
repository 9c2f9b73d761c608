//! `bachet sudoku rate`.

use std::fmt::from_fn;

use bachet::sudoku_subsets::{Level, Rater, Scale};
use serde_json::json;

use super::batch::Source;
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
        self.source.search_each(self.budget, out, |grid, budget, page| {
            let (level, rated) = (grid.level(), Rater::new(grid).scale(self.scale).run(budget));
            let ratings = rated.ok().flatten();
            let json = || {
                let all = ratings.map(|it| [it.hardest, it.pearl, it.diamond].map(f64::from));
                let [se, ep, ed] = [0, 1, 2].map(|at| all.map(|all| all[at]));
                json!({ "level": level, "se": se, "label": level.map(Level::label), "ep": ep, "ed": ed })
            };
            let text = from_fn(|f| {
                let Some(ratings) = ratings else { return f.write_str("unrated") };
                level.map_or(Ok(()), |level| write!(f, "level {level} ({}), ", level.label()))?;
                write!(f, "SE {}", ratings.hardest)
            });
            match rated {
                Ok(_) => page.result(text, json),
                Err(why) => page.unknown(why, json()),
            }
        })
    }
}
