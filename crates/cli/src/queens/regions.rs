//! `bachet queens regions`.

use std::io::Write;
use std::path::PathBuf;

use bachet::queens::Budget;
use bachet::queens::regions::{Difficulty, Game, Generator, Mark, Puzzle, Solutions, Unplayable};
use serde_json::json;

use super::show;
use crate::failure::Failure;
use crate::output::Output;
use crate::{input, names};

const MAX_FILE_BYTES: u64 = 1 << 26;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Make a puzzle that has one solution
    #[command(after_help = "Examples:
  bachet queens regions make 9 --seed 7
  bachet queens regions make 12 --difficulty expert --svg > puzzle.svg")]
    Make(Make),
    /// Print each file's rank in the solution, or `none` or `multiple`
    #[command(after_help = "Example:
  bachet queens regions make 8 | bachet queens regions solve -")]
    Solve(Solve),
    /// Solve a puzzle step by step, in words
    #[command(after_help = "Example:
  bachet queens regions explain puzzle.txt")]
    Explain(Read),
}

#[derive(Debug, clap::Args)]
pub(crate) struct Make {
    /// The side of the board, from 4 to 16
    #[arg(value_name = "N")]
    size: usize,
    /// The hardest step that it needs
    #[arg(long, default_value = "medium", value_parser = names::one_of::<Difficulty>())]
    difficulty: Difficulty,
    /// Which puzzles to make
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many to make
    #[arg(long, value_name = "K", default_value_t = 1, conflicts_with = "svg")]
    count: u64,
    /// Print a picture instead
    #[arg(long)]
    svg: bool,
    /// Give up on a puzzle after trying this many changes to its regions
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    read: Read,
    /// Print a picture of the solution instead
    #[arg(long)]
    svg: bool,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Read {
    /// Puzzles, with a line of letters or numbers for each rank from the top; - for standard input
    file: PathBuf,
    /// Give up on a puzzle after placing this many queens
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

pub(super) fn run(command: Command, out: &mut Output) -> Result<(), Failure> {
    match command {
        Command::Make(args) => make(&args, out),
        Command::Solve(Solve { read, svg: true }) => read.each(out, picture),
        Command::Solve(Solve { read, .. }) => read.each(out, solve),
        Command::Explain(read) => read.each(out, explain),
    }
}

fn make(args: &Make, out: &mut Output) -> Result<(), Failure> {
    let (mut generator, watch) =
        (Generator::new(args.size, args.difficulty)?.seed(args.seed), out.watch());
    for index in 0..args.count {
        let puzzle = generator.run(&watch.budget(args.budget))?;
        if args.svg {
            return out.picture(puzzle.svg());
        }
        let text = format_args!("{}{puzzle}", if index == 0 { "" } else { "\n" });
        out.result(text, || json!({ "regions": puzzle, "difficulty": args.difficulty }))?;
    }
    Ok(())
}

impl Read {
    fn each(
        &self,
        out: &mut Output,
        answer: fn(Puzzle, &Budget, &mut Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (text, name, watch) =
            (input::read(&self.file, MAX_FILE_BYTES)?, self.file.display(), out.watch());
        let mut puzzles = Puzzle::read_all(&text).peekable();
        puzzles.peek().ok_or_else(|| Failure::bad_input(format!("{name} holds no puzzle")))?;
        puzzles.try_for_each(|read| {
            let reading = read.map_err(|error| Failure::bad_input(format!("{name}: {error}")))?;
            answer(input::noted(&self.file, reading), &watch.budget(self.budget), out)
        })
    }
}

impl From<Unplayable> for Failure {
    fn from(why: Unplayable) -> Self {
        match why {
            Unplayable::Stopped(why) => why.into(),
            why => Self::does_not_exist(why),
        }
    }
}

#[expect(clippy::needless_pass_by_value, reason = "the other answers need the puzzle itself")]
fn solve(puzzle: Puzzle, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
    let status = match puzzle.solve(budget)? {
        Solutions::Unique(queens) => {
            return show::ranks(queens.iter().map(|queen| queen.rank), out);
        }
        Solutions::None => "none",
        Solutions::Multiple(_) => "multiple",
    };
    out.result(status, || json!({ "ranks": null, "status": status }))
}

fn picture(puzzle: Puzzle, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
    let mut game = Game::new(puzzle, budget)?;
    game.solution().into_iter().try_for_each(|queen| game.set_mark(queen, Mark::Queen))?;
    out.picture(game.svg())
}

fn explain(puzzle: Puzzle, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
    let (mut game, mut steps) = (Game::new(puzzle, budget)?, Vec::new());
    while let Some(step) = game.hint(budget)? {
        game.apply(&step);
        if !out.is_json() {
            writeln!(out, "{}. {step}", steps.len() + 1)?;
        }
        let (difficulty, text) = (step.difficulty(), step.to_string());
        steps.push(json!({ "queen": step.queen, "crosses": step.crosses, "difficulty": difficulty, "text": text }));
    }
    let difficulty = game.difficulty();
    out.result(
        format_args!("Solved. The puzzle is {difficulty}."),
        || json!({ "steps": steps, "difficulty": difficulty }),
    )
}
