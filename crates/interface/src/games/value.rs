//! Partizan values.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt::{self, Display};

use bachet::combinatorial_games::Error as GameError;
use bachet::combinatorial_games::partizan::{
    DEFAULT_STORE_BYTES, Dyadic, Expression, Fate, Loopy, Outcome, Side, Store, Value,
};
use bachet_core::Budget;
use bachet_core::internal::Named;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::field::{Name, Picture, Text, texts};
use crate::job::{Job, Request};

/// The most memory that one job takes. A phone may end a page that takes much more.
pub(super) const MOST_BYTES: usize =
    if cfg!(target_family = "wasm") { 256 << 20 } else { DEFAULT_STORE_BYTES };

/// A job with a store of its own. The store remembers what it has worked out, so `work` goes on where it was stopped.
pub(super) fn in_a_store<Report: 'static>(
    mut work: impl FnMut(&mut Store, &Budget) -> Result<Report, GameError> + Send + 'static,
) -> Job<Report> {
    let mut store = Store::new().memory_limit(MOST_BYTES);
    Job::new(move |budget| {
        store.set_budget(budget.clone());
        Ok(work(&mut store, budget)?)
    })
}

/// The text of a value, unless that would be enormous.
///
/// # Errors
///
/// If the store is stopped.
pub fn written(store: &mut Store, value: &Value) -> Result<Option<String>, GameError> {
    match store.expression(value) {
        Err(GameError::TextTooLong) => Ok(None),
        written => Ok(Some(written?.to_string())),
    }
}

/// A value in its simplest form.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Evaluated {
    /// Its expression.
    pub value: String,
}

/// Finds the canonical form of a game.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Evaluate {
    /// Such as `{3|1} + ^*`, `over` or `domineering("3x3") - 1/2`.
    pub expression: Text<Expression>,
}

impl Request for Evaluate {
    type Report = Evaluated;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let Text(expression) = self.expression;
        Ok(in_a_store(move |store, _| {
            let value = match store.evaluate(&expression) {
                Err(GameError::NotShort) => {
                    let loopy = store.evaluate_loopy(&expression)?;
                    store.loopy_expression(&loopy)?
                }
                value => store.expression(&value?)?,
            };
            Ok(Evaluated { value: value.to_string() })
        }))
    }
}

/// What is known of a game that always ends. A number is written as `-5/4`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Figures {
    /// Its canonical form, unless that is too long to write.
    pub value: Option<String>,
    /// Who wins.
    pub outcome: Name<Outcome>,
    /// About what it is worth to move there.
    pub temperature: Text<Dyadic>,
    /// What it is worth on average.
    pub mean: Text<Dyadic>,
    /// The most moves that its canonical form can last.
    pub birthday: u64,
    /// The number at which play stops if Left starts, and if Right does.
    pub stops: [Text<Dyadic>; 2],
    /// About how many ups it is worth, if it is all small.
    pub atomic_weight: Option<String>,
}

impl Figures {
    /// The figures of a `value`.
    ///
    /// # Errors
    ///
    /// If the store is stopped or full.
    pub fn of(store: &mut Store, value: &Value) -> Result<Self, GameError> {
        let graph = store.thermograph(value)?;
        Ok(Self {
            value: written(store, value)?,
            outcome: Name(store.outcome(value)?),
            temperature: Text(graph.temperature()),
            mean: Text(graph.mean()),
            birthday: store.birthday(value)?,
            stops: [Text(store.stop(value, Side::Left)?), Text(store.stop(value, Side::Right)?)],
            atomic_weight: match store.atomic_weight(value) {
                Err(GameError::NotAllSmall | GameError::TooLargeToExpand) => None,
                weight => written(store, &weight?)?,
            },
        })
    }
}

impl Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            outcome: Name(outcome),
            temperature: Text(temperature),
            mean: Text(mean),
            birthday,
            ..
        } = self;
        let [Text(left), Text(right)] = self.stops;
        writeln!(f, "{}", self.value.as_deref().unwrap_or("(too long to print)"))?;
        write!(
            f,
            "{outcome}; temperature {temperature}, mean {mean}, stops {left} and {right}, birthday {birthday}"
        )?;
        self.atomic_weight.iter().try_for_each(|weight| write!(f, ", atomic weight {weight}"))
    }
}

/// The same of an expression.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShortFigures {
    /// Its figures.
    #[serde(flatten)]
    pub figures: Figures,
    /// It as a sum of powers of up, if that takes two digits or more.
    pub uptimal: Option<String>,
}

impl ShortFigures {
    /// Adds the uptimal form to the `figures` of a `value`. With one digit or none, the value itself says as much.
    ///
    /// # Errors
    ///
    /// If the store is stopped. Any other failure only leaves that form out.
    pub fn new(figures: Figures, store: &mut Store, value: &Value) -> Result<Self, GameError> {
        let uptimal = match store.uptimal(value) {
            Err(error @ GameError::Stopped(_)) => return Err(error),
            uptimal => uptimal.ok().flatten().filter(|uptimal| uptimal.digits.len() > 1),
        };
        Ok(Self { figures, uptimal: uptimal.map(|uptimal| uptimal.to_string()) })
    }
}

impl Display for ShortFigures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.figures.fmt(f)?;
        self.uptimal.iter().try_for_each(|uptimal| write!(f, ", uptimal {uptimal}"))
    }
}

/// What is known of a game that may go on for ever.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LoopyFigures {
    /// Its simplest form.
    pub value: String,
    /// Who wins, or `draw` if either start leads to one.
    #[cfg_attr(
        feature = "typescript",
        ts(type = r#""left" | "right" | "first" | "second" | "draw""#)
    )]
    pub outcome: &'static str,
    /// How it ends for Left, if Left starts.
    pub left_starts: Name<Fate>,
    /// How it ends for Right, if Right starts.
    pub right_starts: Name<Fate>,
    /// What it equals if Left is given the draws.
    pub onside: String,
    /// What it equals if Right is.
    pub offside: String,
}

impl LoopyFigures {
    /// The figures of a `value`.
    ///
    /// # Errors
    ///
    /// If the store is stopped or full.
    pub fn of(store: &mut Store, value: &Loopy) -> Result<Self, GameError> {
        Ok(Self {
            value: store.loopy_expression(value)?.to_string(),
            outcome: value.outcome().map_or("draw", |outcome| Name(outcome).as_str()),
            left_starts: Name(value.fate(Side::Left)),
            right_starts: Name(value.fate(Side::Right)),
            onside: store.loopy_expression(&value.onside())?.to_string(),
            offside: store.loopy_expression(&value.offside())?.to_string(),
        })
    }
}

impl Display for LoopyFigures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { value, left_starts: Name(left), right_starts: Name(right), .. } = self;
        match Outcome::named(self.outcome) {
            Some(outcome) => write!(f, "{value}\n{outcome}"),
            None => write!(
                f,
                "{value}\na {left} for Left if Left starts, and a {right} for Right if Right starts"
            ),
        }
    }
}

/// What is known of a game. Only a loopy one has an `onside`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Description {
    /// Play always ends.
    Short(ShortFigures),
    /// It may not.
    Loopy(LoopyFigures),
}

/// Finds the value of a game, who wins it, and its temperature.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct Describe(pub Evaluate);

impl Request for Describe {
    type Report = Description;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let Text(expression) = self.0.expression;
        Ok(in_a_store(move |store, _| match store.evaluate(&expression) {
            Err(GameError::NotShort) => {
                let loopy = store.evaluate_loopy(&expression)?;
                Ok(Description::Loopy(LoopyFigures::of(store, &loopy)?))
            }
            value => {
                let value = value?;
                Ok(Description::Short(ShortFigures::new(
                    Figures::of(store, &value)?,
                    store,
                    &value,
                )?))
            }
        }))
    }
}

/// The options of a game's canonical form.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Options {
    /// The games that Left can move to.
    pub left: Vec<String>,
    /// Those that Right can.
    pub right: Vec<String>,
}

/// Lists the options of a game's canonical form.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct ListOptions(pub Evaluate);

impl Request for ListOptions {
    type Report = Options;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(in_a_store(move |store, _| {
            let value = store.evaluate(&self.0.expression.0)?;
            let mut of_side = |side| -> Result<_, GameError> {
                let options = store.options(&value, side)?;
                Ok(texts(
                    options
                        .iter()
                        .map(|option| store.expression(option))
                        .collect::<Result<Vec<_>, _>>()?,
                ))
            };
            Ok(Options { left: of_side(Side::Left)?, right: of_side(Side::Right)? })
        }))
    }
}

/// Draws the thermograph of a game.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct DrawThermograph(pub Evaluate);

impl Request for DrawThermograph {
    type Report = Picture;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(in_a_store(move |store, _| {
            let value = store.evaluate(&self.0.expression.0)?;
            Ok(Picture::of(store.thermograph(&value)?.svg()))
        }))
    }
}

/// How one game stands to another. Greater is better for Left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Relation {
    /// It is less.
    #[serde(rename = "<")]
    Less,
    /// They are equal in every sum.
    #[serde(rename = "=")]
    Equal,
    /// It is greater.
    #[serde(rename = ">")]
    Greater,
    /// It is none of those.
    #[serde(rename = "||")]
    Confused,
}

/// The outcome of a comparison.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Comparison {
    /// How the first game stands to the second.
    pub relation: Relation,
}

impl Comparison {
    /// Compares two games, which may be loopy.
    ///
    /// # Errors
    ///
    /// If either is past a limit, or the work is stopped.
    pub fn of(store: &mut Store, [first, second]: [&Expression; 2]) -> Result<Self, GameError> {
        let values = store.evaluate(first).and_then(|first| Ok((first, store.evaluate(second)?)));
        let order = match values {
            Ok((first, second)) => store.compare(&first, &second)?,
            Err(GameError::NotShort) => {
                let first = store.evaluate_loopy(first)?;
                let second = store.evaluate_loopy(second)?;
                store.compare_loopy(&first, &second)?
            }
            Err(error) => return Err(error),
        };
        let relation = match order {
            Some(Ordering::Less) => Relation::Less,
            Some(Ordering::Equal) => Relation::Equal,
            Some(Ordering::Greater) => Relation::Greater,
            None => Relation::Confused,
        };
        Ok(Self { relation })
    }
}

impl Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.relation.serialize(f)
    }
}

/// Compares two games.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Compare {
    /// One game.
    pub first: Text<Expression>,
    /// The game to compare it with.
    pub second: Text<Expression>,
}

impl Request for Compare {
    type Report = Comparison;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(in_a_store(move |store, _| Comparison::of(store, [&self.first.0, &self.second.0])))
    }
}
