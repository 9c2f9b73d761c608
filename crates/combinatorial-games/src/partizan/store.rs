//! The home of canonical forms, and every question about them.

mod arithmetic;
mod canonical;
mod forms;
mod graphs;
mod heat;
mod loopy;
mod operations;
mod order;
mod stars;
mod transform;
mod work;

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;

use bachet_core::internal::Meter;

pub(super) use self::forms::{Forms, Options, ZERO};
pub(super) use self::transform::Transform;
use self::work::Memos;
pub(super) use self::work::{Depth, Work, Worked};
use super::side::Sides;
use super::text::{Evaluated, Evaluation, Writing};
use super::value::{Held, Id, Mark};
use super::{Dyadic, Expression, Outcome, Side, Thermograph, Value};
use crate::{Budget, Error};

/// Holds values in canonical form, each just once, and remembers every sum and comparison.
///
/// It only grows, up to its [limit of memory](Self::memory_limit); drop it to free that. No method
/// takes more than a little of the call stack, however deep the games are.
///
/// ```
/// use std::cmp::Ordering;
///
/// use bachet_combinatorial_games::partizan::{Store, Value};
///
/// let mut store = Store::new();
/// let switch = store.game(&[1.into()], &[(-1).into()])?;
/// assert_eq!(store.add(&switch, &switch)?, Value::ZERO);
/// assert_eq!(store.compare(&switch, &2.into())?, Some(Ordering::Less));
/// assert_eq!(store.compare(&switch, &Value::UP)?, None);
/// # Ok::<(), bachet_combinatorial_games::Error>(())
/// ```
///
/// # Errors
///
/// Every method refuses a value of another store, and fails if it passes a limit, runs out of memory or is
/// stopped by the [budget](Self::set_budget). All that it had worked out is kept. So after a stop, make the
/// same call again, with a budget of any size, and it goes on from there.
pub struct Store {
    mark: Mark,
    forms: Forms,
    memos: Memos,
    budget: Budget,
    /// The call of [`evaluate`](Self::evaluate) that was last stopped.
    stopped_evaluation: Option<Evaluation>,
    /// The call of [`expression`](Self::expression) that was last stopped.
    stopped_writing: Option<Writing>,
}

#[expect(
    clippy::missing_errors_doc,
    reason = "the errors are the same for all, and are given above"
)]
impl Store {
    /// An empty store.
    pub fn new() -> Self {
        Self {
            mark: Mark::default(),
            forms: Forms::default(),
            memos: Memos::default(),
            budget: Budget::unlimited(),
            stopped_evaluation: None,
            stopped_writing: None,
        }
    }

    /// Lets it take about this many `bytes`, in place of
    /// [`DEFAULT_STORE_BYTES`](super::DEFAULT_STORE_BYTES). The table of a [`Solver`](super::Solver) counts
    /// too, while that works in this store.
    #[must_use]
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.forms.memory.set_limit(bytes);
        self
    }

    /// Gives each later call this budget. A step is one new sum, comparison or form. In a loopy game it is
    /// at most one position compared with all the others.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    /// use bachet_combinatorial_games::{Budget, Error};
    ///
    /// let mut store = Store::new();
    /// store.set_budget(Budget::steps(3));
    /// assert!(matches!(store.parse("{5|2||0|-1} + {7|3||1}"), Err(Error::Stopped(_))));
    /// ```
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.forms.memory.used()
    }

    /// The value of the game {`left` | `right`}, in which the players may move to these values.
    pub fn game(&mut self, left: &[Value], right: &[Value]) -> Result<Value, Error> {
        let mut work = self.work();
        let options = Sides([work.ids(left)?, work.ids(right)?]);
        work.value_of(|work, depth| work.canonical(options.clone(), depth))
    }

    /// The value of an expression such as `{3|1} + ^*`. See [`Expression`] for the notation.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// assert_eq!(store.parse("{0|^}")?, store.parse("↑ + ↑ + *")?);
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn parse(&mut self, text: &str) -> Result<Value, Error> {
        self.evaluate(&text.parse()?)
    }

    /// The value of an expression that has been read. To evaluate a long text in slices, read it once and
    /// call this, since [`parse`](Self::parse) reads it again on every call.
    ///
    /// If the value is loopy it fails with [`Error::NotShort`]; [`evaluate_loopy`](Self::evaluate_loopy) has it.
    pub fn evaluate(&mut self, expression: &Expression) -> Result<Value, Error> {
        let evaluated = self.run(expression)?;
        let work = self.work();
        evaluated.short().map(|id| work.value(id))
    }

    fn run(&mut self, expression: &Expression) -> Result<Evaluated, Error> {
        let stopped = self.stopped_evaluation.take_if(|stopped| stopped.is_of(expression));
        let mut evaluation = stopped.unwrap_or_else(|| Evaluation::new(expression));
        let evaluated = evaluation.run(expression, &mut self.work());
        if let Err(Error::Stopped(_)) = evaluated {
            self.stopped_evaluation = Some(evaluation);
        }
        evaluated
    }

    /// The canonical form of `value` as text, to show or to store. It reads back as the same value.
    ///
    /// A value that fits in a few kilobytes can have a text that fits in no computer, so this fails
    /// with [`Error::TextTooLong`] rather than go on.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// let value = store.parse("{1, 3 | 0}")?;
    /// assert_eq!(store.expression(&value)?.as_str(), "{3|0}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn expression(&mut self, value: &Value) -> Result<Expression, Error> {
        let id = self.work().id(value)?;
        let stopped = self.stopped_writing.take_if(|stopped| stopped.is_of(id));
        let mut writing = stopped.unwrap_or_else(|| Writing::new(id));
        let expression = writing.run(&mut self.work()).and_then(Expression::of_written);
        if let Err(Error::Stopped(_)) = expression {
            self.stopped_writing = Some(writing);
        }
        expression
    }

    /// The value of the two games side by side.
    pub fn add(&mut self, a: &Value, b: &Value) -> Result<Value, Error> {
        let mut work = self.work();
        let (a, b) = (work.id(a)?, work.id(b)?);
        work.value_of(|work, depth| work.sum(a, b, depth))
    }

    /// `a` plus the negative of `b`.
    pub fn subtract(&mut self, a: &Value, b: &Value) -> Result<Value, Error> {
        let mut work = self.work();
        let (a, b) = (work.id(a)?, work.id(b)?);
        work.value_of(|work, depth| work.difference(a, b, depth))
    }

    /// The value of the game with the players' parts exchanged.
    pub fn negate(&mut self, value: &Value) -> Result<Value, Error> {
        let mut work = self.work();
        let id = work.id(value)?;
        work.value_of(|work, depth| work.negative(id, depth))
    }

    /// How `a` compares with `b`, where greater is better for Left. `None` means that they are
    /// confused: whoever starts in `a` − `b` wins.
    pub fn compare(&mut self, a: &Value, b: &Value) -> Result<Option<Ordering>, Error> {
        let mut work = self.work();
        let (a, b) = (work.id(a)?, work.id(b)?);
        work.finish(|work, depth| {
            Ok(match (work.is_at_most(a, b, depth)?, work.is_at_most(b, a, depth)?) {
                (true, true) => Some(Ordering::Equal),
                (true, false) => Some(Ordering::Less),
                (false, true) => Some(Ordering::Greater),
                (false, false) => None,
            })
        })
    }

    /// Who wins.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::{Outcome, Store, Value};
    ///
    /// assert_eq!(Store::new().outcome(&Value::UP)?, Outcome::Left);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&mut self, value: &Value) -> Result<Outcome, Error> {
        Ok(match self.compare(value, &Value::ZERO)? {
            Some(Ordering::Greater) => Outcome::Left,
            Some(Ordering::Less) => Outcome::Right,
            Some(Ordering::Equal) => Outcome::Second,
            None => Outcome::First,
        })
    }

    /// What `side` can move to in the canonical form, in the order in which they are written.
    pub fn options(&mut self, value: &Value, side: Side) -> Result<Vec<Value>, Error> {
        let mut work = self.work();
        let id = work.id(value)?;
        let options = work.forms.options_in_order(id, side)?;
        Ok(options.into_iter().map(|option| work.value(option)).collect())
    }

    /// The most moves that the canonical form can last.
    pub fn birthday(&mut self, value: &Value) -> Result<u64, Error> {
        let id = self.work().id(value)?;
        match self.forms.traits(id).birthday {
            // Birthdays saturate, so this one may really be larger.
            u64::MAX => Err(Error::Overflow),
            birthday => Ok(birthday),
        }
    }

    /// The number at which play stops if `side` begins, and both play well until it is a number.
    pub fn stop(&mut self, value: &Value, side: Side) -> Result<Dyadic, Error> {
        let id = self.work().id(value)?;
        Ok(self.forms.stops(id)[side])
    }

    /// The thermograph, which has the temperature and the mean.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// let switch = store.parse("{3|-1}")?;
    /// let graph = store.thermograph(&switch)?;
    /// assert_eq!((graph.temperature(), graph.mean()), (2.into(), 1.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn thermograph(&mut self, value: &Value) -> Result<Thermograph, Error> {
        let mut work = self.work();
        let id = work.id(value)?;
        work.finish(|work, depth| work.thermograph(id, depth))
    }

    /// The game with a tax of `by` on every move, until it is frozen to its mean.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// let hot = store.parse("{4|0}")?;
    /// assert_eq!(store.cool(&hot, 1.into())?, store.parse("{3|1}")?);
    /// assert_eq!(store.cool(&hot, 2.into())?, store.parse("2*")?);
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn cool(&mut self, value: &Value, by: Dyadic) -> Result<Value, Error> {
        if by < Dyadic::ZERO {
            return Err(Error::NegativeCooling);
        }
        let mut work = self.work();
        let id = work.id(value)?;
        work.value_of(|work, depth| work.cooled(id, by, depth))
    }

    /// About how many ups an all-small game is worth. With a weight of 2 or more, Left wins.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// let game = store.parse("^ + ^ + *")?;
    /// assert_eq!(store.atomic_weight(&game)?, store.parse("2")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn atomic_weight(&mut self, value: &Value) -> Result<Value, Error> {
        let mut work = self.work();
        let id = work.id(value)?;
        if !work.forms.traits(id).is_all_small {
            return Err(Error::NotAllSmall);
        }
        work.value_of(|work, depth| work.atomic_weight(id, depth))
    }

    fn work(&mut self) -> Work<'_> {
        self.work_on(Meter::new(&self.budget))
    }

    pub(super) fn work_on(&mut self, meter: Meter) -> Work<'_> {
        let Self { mark, forms, memos, .. } = self;
        Work { mark, forms, memos, meter, deferred: None }
    }
}

impl Work<'_> {
    /// The form of `value` in this store.
    pub(in crate::partizan) fn id(&mut self, value: &Value) -> Result<Id, Error> {
        match &value.0 {
            Held::Compact(compact) => self.forms.intern_compact(*compact),
            Held::Stored(mark, id) if mark == self.mark => Ok(*id),
            Held::Stored(..) => Err(Error::OtherStore),
        }
    }

    fn ids(&mut self, values: &[Value]) -> Result<Options, Error> {
        values.iter().map(|value| self.id(value)).collect()
    }

    /// The form `id` as its user holds it.
    pub(in crate::partizan) fn value(&self, id: Id) -> Value {
        Value(match self.forms.compact(id) {
            Some(compact) => Held::Compact(compact),
            None => Held::Stored(self.mark.clone(), id),
        })
    }

    fn value_of(
        &mut self,
        find: impl FnMut(&mut Self, Depth) -> Worked<Id>,
    ) -> Result<Value, Error> {
        self.finish(find).map(|id| self.value(id))
    }
}

impl Default for Store {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("bytes", &self.bytes()).finish_non_exhaustive()
    }
}
