//! `bachet games eval` and `compare`.

use bachet::combinatorial_games::partizan::{Dyadic, Expression, Store, Value};
use bachet::combinatorial_games::{Budget, Error};
use bachet_interface::games::{
    Comparison, Evaluated, Figures, LoopyFigures, ShortFigures, written,
};

use super::limits::Limits;
use crate::failure::{Failure, warn};
use crate::output::Output;

const EXPRESSION_HELP: &str =
    "A game such as '{3|1}', 1/2, '^*', +-1, over or 'nogo(\"2x3\")', or a sum of games";

/// An empty store with the memory that `limits` allow, and this `budget` for each call.
pub(super) fn new_store(limits: &Limits, budget: Budget) -> Store {
    let mut store = Store::new().memory_limit(limits.bytes());
    store.set_budget(budget);
    store
}

#[derive(Debug, clap::Args)]
pub(crate) struct Eval {
    #[arg(help = EXPRESSION_HELP, allow_hyphen_values = true)]
    expression: String,
    /// Cool the game by this much first
    #[arg(long, value_name = "T")]
    cool: Option<Dyadic>,
    /// Print a picture of the thermograph
    #[arg(long)]
    svg: bool,
    #[command(flatten)]
    limits: Limits,
}

pub(super) fn eval(args: &Eval, out: &mut Output) -> Result<(), Failure> {
    let watch = out.watch();
    let mut store = new_store(&args.limits, args.limits.budget(&watch));
    let expression = args.expression.parse().map_err(Error::from)?;
    let value = match store.evaluate(&expression) {
        // A loopy game has neither a thermograph nor a cooled form here.
        Err(Error::NotShort) if args.cool.is_none() && !args.svg => {
            let loopy = store.evaluate_loopy(&expression)?;
            return out.report(&LoopyFigures::of(&mut store, &loopy)?);
        }
        value => value?,
    };
    let value = store.cool(&value, args.cool.unwrap_or_default())?;
    if args.svg {
        return out.picture(store.thermograph(&value)?.svg());
    }
    let figures = figures(&mut store, &value, out)?;
    // All else is known by now, so a stop here only leaves the uptimal out.
    let report = ShortFigures::new(figures.clone(), &mut store, &value);
    out.report(&report.unwrap_or(ShortFigures { figures, uptimal: None }))
}

#[derive(Debug, clap::Args)]
pub(crate) struct Compare {
    #[arg(help = EXPRESSION_HELP, allow_hyphen_values = true)]
    a: Expression,
    /// The game to compare it with
    #[arg(allow_hyphen_values = true)]
    b: Expression,
    #[command(flatten)]
    limits: Limits,
}

pub(super) fn compare(args: &Compare, out: &mut Output) -> Result<(), Failure> {
    let watch = out.watch();
    let mut store = new_store(&args.limits, args.limits.budget(&watch));
    out.report(&Comparison::of(&mut store, [&args.a, &args.b])?)
}

/// All that is said of a value. If its figures cannot be had, the value itself is printed before the failure.
pub(super) fn figures(
    store: &mut Store,
    value: &Value,
    out: &mut Output,
) -> Result<Figures, Failure> {
    let written = written(store, value)?;
    if written.is_none() {
        warn(format_args!("{}, and is left out", Error::TextTooLong));
    }
    let figures = Figures::of(store, value);
    if let (Err(_), Some(written)) = (&figures, written) {
        out.result(&written, || Evaluated { value: written.clone() })?;
    }
    Ok(figures?)
}
