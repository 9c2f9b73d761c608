//! `bachet magic puzzle` and `explain`.

use bachet::magic::worksheet::{Difficulty, Generator, Unplayable, Worksheet};
use serde_json::json;

use super::rules::Rules;
use super::style::to_json;
use crate::failure::{Failure, warn};
use crate::names::one_of;
use crate::output::{Output, joined};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  bachet magic puzzle 4 --seed 7
  bachet magic puzzle 3 --start 10 --step 5 --difficulty easy --count 6")]
pub(crate) struct Make {
    /// The number of rows, from 3 to 8
    #[arg(value_name = "N")]
    order: usize,
    /// The hardest step that it needs
    #[arg(long, default_value = "easy", value_parser = one_of::<Difficulty>())]
    difficulty: Difficulty,
    /// The number that takes the place of 1
    #[arg(long, value_name = "A", default_value_t = 1, allow_negative_numbers = true)]
    start: i64,
    /// The difference between successive numbers
    #[arg(long, value_name = "D", default_value_t = 1, allow_negative_numbers = true)]
    step: i64,
    /// Which puzzles to make
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many to make
    #[arg(long, value_name = "K", default_value_t = 1, conflicts_with = "svg")]
    count: u64,
    /// Print comma-separated values
    #[arg(long, conflicts_with = "svg")]
    csv: bool,
    /// Print a picture
    #[arg(long)]
    svg: bool,
}

impl Make {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let Self { order, difficulty, start, step, .. } = self;
        let mut generator = Generator::new(order, difficulty)?.series(start, step)?.seed(self.seed);
        let watch = out.watch();
        for index in 0..self.count {
            let sheet = generator.run(&watch.budget(None))?;
            let (puzzle, instructions) = (sheet.puzzle(), sheet.instructions().to_string());
            if self.svg {
                return out.picture(puzzle.svg().title(&instructions));
            } else if index == 0 && !out.is_json() {
                warn(&instructions);
            }
            let text = if self.csv { puzzle.csv().to_string() } else { puzzle.to_string() };
            out.result(format_args!("{}{text}", if index == 0 { "" } else { "\n" }), || {
                json!({
                    "order": order,
                    "rows": puzzle,
                    "solution": sheet.solution(),
                    "sum": sheet.solution().magic_sum(),
                    "start": start,
                    "step": step,
                    "difficulty": difficulty,
                    "instructions": instructions,
                })
            })?;
        }
        Ok(())
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  bachet magic puzzle 4 --difficulty hard | bachet magic explain -
  bachet magic explain worksheet.txt --start 10 --step 5")]
pub(crate) struct Explain {
    #[command(flatten)]
    rules: Rules,
    /// Give up on proving that there is one completion after this many steps
    #[arg(long, value_name = "STEPS", default_value_t = 1_000_000_000)]
    budget: u64,
}

impl Explain {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let task = self.rules.read()?;
        let sheet = Worksheet::new(&task.completer, &out.watch().budget(Some(self.budget)));
        let mut sheet = sheet.map_err(|why| match why {
            Unplayable::NoCompletion => task.impossible(),
            Unplayable::Stopped(why) => why.into(),
            why => Failure::does_not_exist(format!(
                "{why}; if it has set numbers, give --start and --step, or --numbers"
            )),
        })?;
        let (mut text, mut steps) = (format!("{}\n", sheet.instructions()), Vec::new());
        while let Some(step) = sheet.hint() {
            sheet.set(step.cell, Some(step.value))?;
            text += &format!("{}. {step}\n", steps.len() + 1);
            let (cell, difficulty) = (step.cell.to_string(), step.difficulty());
            steps.push(json!({ "cell": cell, "value": step.value, "difficulty": difficulty, "text": step.to_string() }));
        }
        let (solution, difficulty) = (sheet.solution(), sheet.difficulty());
        out.result(format_args!("{text}Solved. The puzzle is {difficulty}.\n\n{solution}"), || {
            joined(to_json(solution), json!({ "steps": steps, "difficulty": difficulty }))
        })
    }
}
