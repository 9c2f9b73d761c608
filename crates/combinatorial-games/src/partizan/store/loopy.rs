//! The calls of a store that take or give loopy values.

use core::cmp::Ordering;

use super::Store;
use crate::Error;
use crate::partizan::loopy::{Graph, Making};
use crate::partizan::side::Sides;
use crate::partizan::text::loopy_text;
use crate::partizan::{Expression, Game, Loopy, Value};

#[expect(clippy::missing_errors_doc, reason = "the errors are those of every method of a store")]
impl Store {
    /// The value of a `position` of a `game` in which play may return to an earlier position.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::{Game, Outcome, Side, Store};
    ///
    /// /// Left may wait or end the game, and Right may only end it.
    /// struct Patience;
    ///
    /// impl Game for Patience {
    ///     type Position = bool;
    ///
    ///     fn options(&self, &is_over: &bool, side: Side) -> impl IntoIterator<Item = bool> {
    ///         match (is_over, side) {
    ///             (true, _) => vec![],
    ///             (false, Side::Left) => vec![false, true],
    ///             (false, Side::Right) => vec![true],
    ///         }
    ///     }
    /// }
    ///
    /// let value = Store::new().loopy_value(&Patience, &false)?;
    /// assert!(value.is_stopper());
    /// assert_eq!(value.outcome(), Some(Outcome::First));
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn loopy_value<G: Game>(
        &mut self,
        game: &G,
        position: &G::Position,
    ) -> Result<Loopy, Error> {
        let graph = Graph::of_game(game, position)?;
        self.work().make_loopy(Making::Simplest(Sides([graph.clone(), graph])))
    }

    /// The value of two loopy games side by side.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::{Loopy, Store};
    ///
    /// assert_eq!(Store::new().add_loopy(&Loopy::on(), &Loopy::off())?, Loopy::dud());
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn add_loopy(&mut self, a: &Loopy, b: &Loopy) -> Result<Loopy, Error> {
        self.work().make_loopy(Making::Sum(a.clone(), b.clone()))
    }

    /// The loopy game with the players' parts exchanged. The sum of the two need not be 0.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::{Loopy, Store};
    ///
    /// assert_eq!(Store::new().negate_loopy(&Loopy::over())?, Loopy::under());
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn negate_loopy(&mut self, loopy: &Loopy) -> Result<Loopy, Error> {
        self.work().make_loopy(Making::Negative(loopy.clone()))
    }

    /// How `a` compares with `b`, where greater is better for Left. `None` means that neither is at least as good
    /// as the other in every sum.
    ///
    /// ```
    /// use std::cmp::Ordering;
    /// use bachet_combinatorial_games::partizan::{Loopy, Store};
    ///
    /// assert_eq!(Store::new().compare_loopy(&Loopy::upon(), &Loopy::over())?, Some(Ordering::Less));
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn compare_loopy(&mut self, a: &Loopy, b: &Loopy) -> Result<Option<Ordering>, Error> {
        let mut work = self.work();
        Ok(if a == b {
            Some(Ordering::Equal)
        } else if work.is_loopy_at_least(a, b)? {
            Some(Ordering::Greater)
        } else if work.is_loopy_at_least(b, a)? {
            Some(Ordering::Less)
        } else {
            None
        })
    }

    /// The value of an expression that may be loopy, such as `over + 1`.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::{Loopy, Store};
    ///
    /// let mut store = Store::new();
    /// assert_eq!(store.evaluate_loopy(&"on + off".parse()?)?, Loopy::dud());
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn evaluate_loopy(&mut self, expression: &Expression) -> Result<Loopy, Error> {
        let evaluated = self.run(expression)?;
        evaluated.into_loopy(&mut self.work())
    }

    /// A short value as a loopy one, so that it can be added to those and compared with them.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::{Store, Value};
    ///
    /// let mut store = Store::new();
    /// let up = store.to_loopy(&Value::UP)?;
    /// assert_eq!(store.to_short(&up)?, Some(Value::UP));
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn to_loopy(&mut self, value: &Value) -> Result<Loopy, Error> {
        let mut work = self.work();
        let id = work.id(value)?;
        work.loopy_of_form(id)
    }

    /// The short value that `loopy` equals, if there is one.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::{Loopy, Store};
    ///
    /// let mut store = Store::new();
    /// assert_eq!(store.to_short(&Loopy::over())?, None);
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn to_short(&mut self, loopy: &Loopy) -> Result<Option<Value>, Error> {
        let mut work = self.work();
        Ok(work.form_of_loopy(loopy)?.map(|id| work.value(id)))
    }

    /// A loopy value as text, to show or to store. It reads back as the same value.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// let sum = store.evaluate_loopy(&"over + under".parse()?)?;
    /// assert_eq!(store.loopy_expression(&sum)?.as_str(), "over & under");
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn loopy_expression(&mut self, loopy: &Loopy) -> Result<Expression, Error> {
        Expression::of_written(&loopy_text(loopy, &mut self.work())?)
    }
}
