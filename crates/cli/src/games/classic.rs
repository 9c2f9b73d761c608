//! `bachet games wythoff`, `cram` and `chomp`.

use std::fmt::Write as _;

use bachet::combinatorial_games::classic::{self, Bar, ChompTable};
use bachet::combinatorial_games::{Board, Convention, Nimber, Solver, Verdict};
use serde_json::{Value, json};

use super::heaps::budget_or;
use super::{LastMove, in_words};
use crate::failure::Failure;
use crate::output::Output;

/// The default budget in options, for a search of a board: about a gigabyte of memory.
pub(super) const BOARD_BUDGET: u64 = 400_000_000;

pub(super) const BOARD_HELP: &str =
    "Rows by columns (5x7), or rows of . for a free square and # for a blocked one, joined by |";

#[derive(Debug, clap::Args)]
pub(crate) struct Wythoff {
    /// The size of the first heap
    #[arg(allow_negative_numbers = true)]
    a: u64,
    /// The size of the second heap
    #[arg(allow_negative_numbers = true)]
    b: u64,
    /// What it means to take the last counter
    #[arg(long, value_enum, default_value = "normal")]
    play: LastMove,
}

pub(super) fn wythoff(args: &Wythoff, out: &mut Output) -> Result<(), Failure> {
    let (heaps, convention) = ((args.a, args.b), args.play.into());
    let moves = classic::Wythoff.winning_moves(heaps, convention).map(|(a, b)| {
        let take = match (args.a - a, args.b - b) {
            (take, 0) => format!("{take} from heap 1"),
            (0, take) => format!("{take} from heap 2"),
            (take, _) => format!("{take} from both"),
        };
        (format!("take {take}, leaving {a} and {b}"), json!({ "leaves": [a, b] }))
    });
    print(classic::Wythoff.verdict(heaps, convention), convention, None, moves, out)
}

#[derive(Debug, clap::Args)]
pub(crate) struct Cram {
    #[arg(help = BOARD_HELP)]
    board: Board,
    /// Give up after looking at this many options [default: 400000000, or 30 seconds]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

pub(super) fn cram(args: &Cram, out: &mut Output) -> Result<(), Failure> {
    let (mut solver, watch) = (Solver::new(classic::Cram), out.watch());
    let budget = budget_or(&watch, args.budget, BOARD_BUDGET);
    let solved = solver.solve_sum(&[args.board], Convention::Normal, &budget);
    let solution = solved.map_err(Failure::bad_input)??;
    let moves = solution.winning_moves.iter().map(|(_, left)| domino(&args.board, left));
    print(solution.verdict, Convention::Normal, Some(solution.value), moves, out)
}

/// The move from `board` to `left`, in words and as JSON.
pub(super) fn domino(board: &Board, left: &Board) -> (String, Value) {
    let covered = board.free_squares().filter(|&(row, column)| !left.is_free(row, column));
    let squares: Vec<String> =
        covered.map(|(row, column)| format!("r{}c{}", row + 1, column + 1)).collect();
    (format!("cover {}", squares.join(" and ")), json!({ "squares": squares, "leaves": left }))
}

#[derive(Debug, clap::Args)]
pub(crate) struct Chomp {
    /// The length of each row, from the one with the poison
    #[arg(value_name = "ROW", required = true, allow_negative_numbers = true)]
    rows: Vec<usize>,
    /// Give up after this many positions [default: no limit]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

pub(super) fn chomp(args: Chomp, out: &mut Output) -> Result<(), Failure> {
    let bar = Bar::new(args.rows).map_err(Failure::bad_input)?;
    let mut table = ChompTable::new(&bar).map_err(Failure::bad_input)?;
    table.run(&out.watch().budget(args.budget))?;
    let moves = table.winning_moves(&bar).into_iter().flatten().map(|left| {
        let row = bar.rows().iter().zip(left.rows()).take_while(|(was, is)| was == is).count();
        let square = format!("r{}c{}", row + 1, left.rows().get(row).unwrap_or(&0) + 1);
        let rows: Vec<String> = left.rows().iter().map(usize::to_string).collect();
        let words = format!("bite {square}, leaving {}", rows.join(" "));
        (words, json!({ "square": square, "leaves": left.rows() }))
    });
    let value = table.value(&bar);
    let verdict = if value == Some(Nimber::ZERO) { Verdict::Loss } else { Verdict::Win };
    print(verdict, Convention::Normal, value, moves, out)
}

fn print(
    verdict: Verdict,
    convention: Convention,
    value: Option<Nimber>,
    moves: impl Iterator<Item = (String, Value)>,
    out: &mut Output,
) -> Result<(), Failure> {
    let (words, moves): (Vec<String>, Vec<Value>) = moves.unzip();
    let mut text = format!("{verdict} for the player to move, in {}", in_words(convention));
    let mut object = json!({ "outcome": verdict, "moves": moves, "play": convention });
    if let Some(value) = value {
        let _ = write!(text, "; the value is {value}");
        object["value"] = json!(value);
    }
    words.iter().for_each(|winning| text.extend(["\n  ", winning]));
    out.result(text, || object)
}
