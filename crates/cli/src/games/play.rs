//! `bachet games play`: Nim in the terminal.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use bachet::combinatorial_games::{Move, Nim, Opponent, Player};
use bachet_interface::Name;
use bachet_interface::games::{HeapMove, Party, Remark};

use super::convention::in_words;
use super::table::{self, Table};
use crate::failure::{Failure, warn};
use crate::output::Output;
use crate::seed::Seed;

const HOW_TO_MOVE: &str =
    "type the heap and how many to take, such as `2 1`; or hint, undo or quit";

/// No move needs more bytes than this.
const LONGEST_LINE: u64 = 1000;

#[derive(Debug, clap::Args)]
pub(crate) struct Play {
    #[command(flatten)]
    table: Table,
    /// Who moves first
    #[arg(long, value_enum, default_value = "human")]
    first: Starter,
    /// How often the computer makes a mistake, from 0 to 1
    #[arg(long, value_name = "RATE", default_value_t = 0.0, allow_negative_numbers = true)]
    mistakes: f64,
    #[command(flatten)]
    seed: Seed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Starter {
    #[value(alias = "me", alias = "you")]
    Human,
    Computer,
}

/// What the human typed.
#[derive(Clone, Copy, Debug)]
enum Request {
    // The human counts the heaps from 1, and `heap` counts them from 0.
    Take { heap: usize, count: u64 },
    Hint,
    Undo,
    Quit,
}

impl Request {
    fn parse(line: &str) -> Option<Self> {
        let line = line.to_lowercase();
        let separator = |symbol: char| symbol.is_whitespace() || ",;:\u{feff}".contains(symbol);
        let words: Vec<&str> = line.split(separator).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["hint" | "h" | "?"] => Some(Self::Hint),
            ["undo" | "u"] => Some(Self::Undo),
            ["quit" | "q" | "exit"] => Some(Self::Quit),
            [heap, count]
            | ["take", count, "from", heap]
            | ["take", count, "from", "heap", heap] => {
                let heap = heap.parse::<usize>().ok()?.checked_sub(1)?;
                Some(Self::Take { heap, count: count.parse().ok()? })
            }
            _ => None,
        }
    }
}

pub(super) fn run(args: Play, out: &mut Output) -> Result<(), Failure> {
    let mut game = args.table.set_out()?;
    let opponent = Opponent::with_mistakes(args.mistakes).map_err(Failure::bad_input)?;
    let mut opponent = opponent.seed(args.seed.choose(out)?);
    let human = if args.first == Starter::Human { Player::First } else { Player::Second };
    let party = |player| if player == human { Party::Human } else { Party::Computer };
    if !out.is_json() {
        let takes = game.cap().map_or("any number".to_owned(), |most| format!("1 to {most}"));
        writeln!(out, "Take {takes} from one heap, in {}.", in_words(game.played_as()))?;
        writeln!(out, "To move, {HOW_TO_MOVE}.")?;
    }
    loop {
        if let Some(winner) = game.winner() {
            return announce_winner(party(winner), out);
        }
        let mover = party(game.turn());
        let played = match mover {
            Party::Human => human_move(&mut game, out)?,
            Party::Computer => {
                let chosen = opponent.choose(&game);
                if let Some(chosen) = chosen {
                    game.play(chosen)?;
                }
                chosen
            }
        };
        let Some(played) = played else { return Ok(()) };

        out.result(format_args!("{} {played}.", mover.pronoun()), || Remark::NimMove {
            player: Name(mover),
            played: HeapMove::from(&played),
            heaps: game.heaps(),
        })?;
    }
}

/// Asks until the human makes a legal move, and plays it. `None` means that they quit.
fn human_move(game: &mut Nim, out: &mut Output) -> Result<Option<Move>, Failure> {
    show(game, out)?;
    loop {
        out.flush()?;
        match Request::parse(&read_line()?) {
            Some(Request::Take { heap, count }) => match game.take(heap, count) {
                Ok(played) => return Ok(Some(played)),
                Err(why) => warn(format_args!("{why}; try again")),
            },
            Some(Request::Hint) => table::explain(game, out)?,
            Some(Request::Undo) if game.history().len() < 2 => warn("you have no move to undo"),
            Some(Request::Undo) => {
                // The computer's reply goes too.
                game.undo();
                game.undo();
                show(game, out)?;
            }
            Some(Request::Quit) => return Ok(None),
            None => warn(format_args!("that is not a move; {HOW_TO_MOVE}")),
        }
    }
}

fn show(game: &Nim, out: &mut Output) -> Result<(), Failure> {
    out.result(format_args!("\n{game}"), || Remark::NimTurn {
        turn: Name(Party::Human),
        heaps: game.heaps(),
    })
}

pub(super) fn announce_winner(winner: Party, out: &mut Output) -> Result<(), Failure> {
    out.result(format_args!("{} win.", winner.pronoun()), || Remark::End { winner: Name(winner) })
}

/// Prompts for a line. One that is too long to be a move comes back empty.
pub(super) fn read_line() -> Result<String, Failure> {
    let mut stdin = io::stdin().lock();
    if stdin.is_terminal() {
        write!(io::stderr(), "Your move: ")?;
    }
    let mut line = Vec::new();
    match stdin.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
        0 => return Err(Failure::bad_input("the input ended before the game did")),
        LONGEST_LINE if !line.ends_with(b"\n") => {
            stdin.skip_until(b'\n')?;
            line.clear();
        }
        _ => {}
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}
