//! A partizan game against the computer, in the terminal.

use std::io::Write;
use std::slice;

use bachet::combinatorial_games::partizan::{AnyGame, AnyPosition, Game, OutcomeSolver, Side};
use bachet::combinatorial_games::{Error, Stopped};
use bachet_interface::Name;
use bachet_interface::games::{ListMoves, Party, Played, Remark};

use super::limits::Limits;
use super::play::{announce_winner, read_line};
use crate::failure::{Failure, warn};
use crate::output::Output;

const OTHER_REQUESTS: &str = "moves, hint, undo or quit";

struct Duel<'a> {
    position: AnyPosition,
    human: Side,
    /// The position before each of the human's moves.
    earlier: Vec<AnyPosition>,
    solver: OutcomeSolver<AnyGame>,
    limits: &'a Limits,
}

pub(super) fn run(
    position: AnyPosition,
    human: Side,
    starter: Side,
    limits: &Limits,
    out: &mut Output,
) -> Result<(), Failure> {
    let solver = OutcomeSolver::new(AnyGame).memory_limit(limits.bytes());
    let mut duel = Duel { position, human, earlier: Vec::new(), solver, limits };
    if !out.is_json() {
        writeln!(out, "You are {human}, and whoever cannot move loses.")?;
        if let Some((_, played)) = duel.moves(human).next() {
            writeln!(out, "Type a move such as `{}`; or {OTHER_REQUESTS}.", played.keys.join(" "))?;
        }
    }
    let mut mover = starter;
    while duel.moves(mover).next().is_some() {
        let (chosen, player) = if mover == human {
            (duel.human_move(out)?, Party::Human)
        } else {
            (duel.best_move(mover, out)?.0, Party::Computer)
        };
        let Some(after) = chosen else { return Ok(()) };
        let played = Played::between(&duel.position, &after);
        out.result(format_args!("{} {}.", player.pronoun(), played.text), || Remark::Move {
            player: Name(player),
            played: &played,
        })?;
        duel.position = after;
        mover = mover.other();
    }
    announce_winner(if mover == human { Party::Computer } else { Party::Human }, out)
}

impl Duel<'_> {
    fn moves(&self, side: Side) -> impl Iterator<Item = (AnyPosition, Played)> {
        AnyGame.options(&self.position, side).into_iter().map(|after| {
            let played = Played::between(&self.position, &after);
            (after, played)
        })
    }

    /// A winning move, or else the most promising; and whether `side` wins, if the search got that far.
    fn best_move(
        &mut self,
        side: Side,
        out: &Output,
    ) -> Result<(Option<AnyPosition>, Option<bool>), Failure> {
        let watch = out.watch();
        let wins = match self.solver.winning_move(
            slice::from_ref(&self.position),
            side,
            &self.limits.budget_for_move(&watch),
        ) {
            Ok(Some((_, after))) => return Ok((Some(after), Some(true))),
            Ok(None) => Some(false),
            Err(Error::Stopped(Stopped::OutOfBudget | Stopped::OutOfTime | Stopped::AtLimit)) => {
                None
            }
            Err(error) => return Err(error.into()),
        };
        Ok((ListMoves::options(&self.position, side).into_iter().next(), wins))
    }

    /// Asks until the human names a legal move. `None` means that they quit.
    fn human_move(&mut self, out: &mut Output) -> Result<Option<AnyPosition>, Failure> {
        self.show(out)?;
        loop {
            out.flush()?;
            let line = read_line()?.to_lowercase();
            let separator = |symbol: char| symbol.is_whitespace() || ",;\u{feff}".contains(symbol);
            let words: Vec<&str> = line.split(separator).filter(|word| !word.is_empty()).collect();
            match words[..] {
                ["quit" | "q" | "exit"] => return Ok(None),
                ["moves" | "m"] => self.list_moves(out)?,
                ["hint" | "h" | "?"] => self.hint(out)?,
                ["undo" | "u"] => match self.earlier.pop() {
                    // The computer's reply goes too.
                    Some(earlier) => {
                        self.position = earlier;
                        self.show(out)?;
                    }
                    None => warn("you have no move to undo"),
                },
                _ => match self.named_move(&words) {
                    Some(after) => {
                        self.earlier.push(self.position.clone());
                        return Ok(Some(after));
                    }
                    None => warn(format_args!(
                        "that is not a legal move; try again, or type {OTHER_REQUESTS}"
                    )),
                },
            }
        }
    }

    /// The move that has these keys. A domino's squares may come in either order.
    fn named_move(&self, words: &[&str]) -> Option<AnyPosition> {
        let is_domino = matches!(self.position, AnyPosition::Domineering(_));
        let is_named = |keys: &[String]| keys == words || is_domino && keys.iter().rev().eq(words);
        self.moves(self.human).find(|(_, played)| is_named(&played.keys)).map(|(after, _)| after)
    }

    fn list_moves(&self, out: &mut Output) -> Result<(), Failure> {
        let keys: Vec<String> =
            self.moves(self.human).map(|(_, played)| played.keys.join(" ")).collect();
        out.result(keys.join("\n"), || Remark::Moves { moves: &keys })
    }

    fn hint(&mut self, out: &mut Output) -> Result<(), Failure> {
        let (Some(after), wins) = self.best_move(self.human, out)? else { return Ok(()) };
        let played = Played::between(&self.position, &after);
        let advice = match wins {
            Some(true) => "You win if you",
            Some(false) => "Every move loses against best play, but you could",
            None => "I cannot tell who wins, but you could",
        };
        let text = format!("{advice} {}: type `{}`.", played.text, played.keys.join(" "));
        out.result(text, || Remark::Hint { wins, hint: &played })
    }

    fn show(&self, out: &mut Output) -> Result<(), Failure> {
        let text = self.position.text().to_string();
        let is_grid = !text.contains(':')
            && !matches!(self.position, AnyPosition::Toads(_) | AnyPosition::Hackenbush(_));
        let picture = if is_grid { with_coordinates(&text) } else { text.clone() };
        out.result(format_args!("\n{picture}"), || Remark::Turn {
            turn: Name(Party::Human),
            position: &text,
        })
    }
}

/// The rows of a grid, one to a line, with the numbers of the rows and the columns.
fn with_coordinates(grid: &str) -> String {
    let columns = grid.split('|').next().map_or(0, str::len);
    let heading: String =
        (1..=columns).map(|column| format!("{:>4}", format!("c{column}"))).collect();
    let rows = grid.split('|').zip(1..).map(|(row, number)| {
        let squares: String = row.chars().map(|square| format!("{square:>4}")).collect();
        format!("\n{:<4}{squares}", format!("r{number}"))
    });
    format!("    {heading}{}", rows.collect::<String>())
}
