//! The commands that take RULES: `solve`, `values`, `period` and `genus`.

use std::fmt::Write as _;
use std::str::FromStr;
use std::time::{Duration, Instant};

use bachet::combinatorial_games::{
    Budget, Convention, HeapGame, MAX_HEAPS, Move, Outcome, ParseError, PeriodSearch, Rules,
    Stopped, Values, Verdict,
};
use serde_json::{Value, json};

use super::{LastMove, in_words, move_json, print_numbers};
use crate::failure::{Failure, warn};
use crate::output::{Output, joined};
use crate::watch::Watch;

pub(super) const RULES_HELP: &str = "An octal code (0.77), a subtraction set (1,3,4 or 700-150000), \
    or one of nim, kayles, dawsons-chess, dawsons-kayles, officers, treblecross, grundys-game, \
    laskers-nim and squares";

/// The default budget in heaps, where there may be no end: enough to prove the period of 0.354.
const HEAP_BUDGET: u64 = 1 << 25;

/// The default budget for a misère search or quotient: some ten seconds.
pub(super) const SEARCH_BUDGET: u64 = 30_000_000;

/// Heaps cost n² in a game with no sparse space, where the default budget alone would take days.
const PATIENCE: Duration = Duration::from_secs(30);

/// The budget that was asked for, or else `default` steps or [`PATIENCE`], whichever ends first.
pub(super) fn budget_or(watch: &Watch, asked: Option<u64>, default: u64) -> Budget {
    let budget = watch.budget(asked.or(Some(default)));
    if asked.is_some() { budget } else { budget.deadline(Instant::now() + PATIENCE) }
}

pub(super) fn parse_rules(text: &str) -> Result<Rules, ParseError> {
    let rules = Rules::from_str(text)?;
    if rules == Rules::treblecross() && text.contains(char::is_alphabetic) {
        warn("sizes are heaps of 0.007: an empty Treblecross strip of n cells is heap n + 2");
    }
    Ok(rules)
}

#[derive(Debug, clap::Args)]
pub(crate) struct Solve {
    #[arg(help = RULES_HELP, value_parser = parse_rules)]
    rules: Rules,
    /// The size of each heap
    #[arg(value_name = "HEAP", required = true, allow_negative_numbers = true)]
    heaps: Vec<u64>,
    /// What it means to move last
    #[arg(long, value_enum)]
    play: LastMove,
    /// List at most this many winning moves
    #[arg(long, value_name = "M", default_value_t = 10_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    max_moves: u32,
    /// Give up after this many Grundy values, or steps of a misère quotient or search
    /// [default: 33554432 in normal play, 30000000 in misère play, or 30 seconds]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

pub(super) fn solve(args: Solve, out: &mut Output) -> Result<(), Failure> {
    let convention = Convention::from(args.play);
    let steps = match convention {
        Convention::Normal => HEAP_BUDGET,
        Convention::Misere => SEARCH_BUDGET,
    };
    let mut game =
        HeapGame::new(&args.rules, args.heaps, convention).map_err(Failure::bad_input)?;
    let solved = game.solve(&budget_or(&out.watch(), args.budget, steps));
    let solution = match solved {
        Ok(solution) => solution,
        Err(stopped) => return Err(unsolved(&game, stopped)),
    };
    let (verdict, mut winning) = (solution.verdict(), solution.winning_moves());
    let moves: Vec<Move> = winning.by_ref().take(args.max_moves as usize).collect();
    let more = winning.next().is_some();

    let mut text = format!("{verdict} for the player to move, in {}", in_words(convention));
    for winning in &moves {
        let _ = write!(text, "\n  {winning}");
    }
    if more {
        text.push_str("\n  and more; raise --max-moves");
    } else if verdict == Verdict::Win && moves.is_empty() {
        text.push_str("\n  no move is left");
    }
    out.result(text, || {
        let with_leaves = |winning: &Move| {
            let mut object = move_json(winning);
            object["leaves"] = winning.leaves().into();
            object
        };
        json!({
            "outcome": verdict,
            "moves": moves.iter().map(with_leaves).collect::<Value>(),
            "more_moves": more,
            "play": convention,
            "rules": args.rules,
            "value": solution.value(),
        })
    })
}

/// Says how far the quotient came, and whether more budget can help.
fn unsolved(game: &HeapGame, stopped: Stopped) -> Failure {
    let last = game.quotient().and_then(|quotient| quotient.up_to_heap());
    let Some(last) = last.filter(|_| stopped != Stopped::Cancelled) else { return stopped.into() };
    let known = format!("the misère quotient is known for heaps up to {last}");
    match game.check_reach() {
        Ok(()) => Failure::out_of_budget(format!("{stopped}, and {known}; raise --budget")),
        Err(error) => Failure::bad_input(format!(
            "{known} and cannot be taken further, and {error}; more budget cannot help"
        )),
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Tabulate {
    #[arg(help = RULES_HELP, value_parser = parse_rules)]
    rules: Rules,
    /// Print heaps 0 to N-1
    #[arg(long, value_name = "N")]
    count: usize,
    /// Give up after this many steps: heaps for values [default: no limit], and options for genus
    /// [default: 30000000]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

pub(super) fn values(args: &Tabulate, out: &mut Output) -> Result<(), Failure> {
    let mut values = Values::new(&args.rules, args.count).map_err(Failure::bad_input)?;
    let done = values.run(&out.watch().budget(args.budget));
    // After Ctrl-C, the values so far are worth having.
    if done != Err(Stopped::Cancelled) {
        done?;
    }
    let heading = [("rules", args.rules.to_string().into())];
    print_numbers(&heading, "values", values.iter().map(u64::from), out)?;
    Ok(done?)
}

pub(super) fn genus(args: &Tabulate, out: &mut Output) -> Result<(), Failure> {
    let watch = out.watch();
    let budget = watch.budget(args.budget.or(Some(SEARCH_BUDGET)));
    let genera = args.rules.genera(args.count, &budget).map_err(Failure::bad_input)?;
    for (heap, genus) in genera.enumerate() {
        let genus = genus?;
        out.result(format_args!("{heap} {genus}"), || {
            joined(json!({ "heap": heap, "genus": genus.to_string() }), json!(genus))
        })?;
    }
    Ok(())
}

#[derive(Debug, clap::Args)]
pub(crate) struct FindPeriod {
    #[arg(help = RULES_HELP, value_parser = parse_rules)]
    rules: Rules,
    /// Give up after the Grundy values of this many heaps [default: 33554432, or 30 seconds]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

pub(super) fn period(args: &FindPeriod, out: &mut Output) -> Result<(), Failure> {
    let rules = &args.rules;
    let mut search = PeriodSearch::new(rules).map_err(Failure::bad_input)?;
    let outcome = search.run(&budget_or(&out.watch(), args.budget, HEAP_BUDGET));
    match outcome {
        Outcome::Found(found) => {
            out.result(found, || joined(json!(found), json!({ "rules": rules })))
        }
        Outcome::Impossible => Err(Failure::does_not_exist(format!("{rules} has no period"))),
        Outcome::Stopped(Stopped::Cancelled) => Err(Failure::retry(format!(
            "interrupted; the first {} values prove no period",
            search.heaps()
        ))),
        Outcome::Stopped(_) => {
            let heaps = search.heaps();
            let advice = if heaps < MAX_HEAPS { "raise --budget" } else { "that is the limit" };
            let message = format!("the first {heaps} values prove no period; {advice}");
            Err(Failure::out_of_budget(message))
        }
    }
}
