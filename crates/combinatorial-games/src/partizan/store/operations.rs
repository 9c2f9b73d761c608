//! The further operations of a store: heating, products, reduced forms and uptimals.

use super::{Store, Transform, Work};
use crate::Error;
use crate::partizan::value::Id;
use crate::partizan::{Uptimal, Value};

#[expect(clippy::missing_errors_doc, reason = "the errors are those of every method of a store")]
impl Store {
    /// The game with a reward of `by` for every move that is made before it is a number. `by` may be any game.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// let star = store.parse("*")?;
    /// assert_eq!(store.heat(&star, &2.into())?, store.parse("{2|-2}")?);
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn heat(&mut self, value: &Value, by: &Value) -> Result<Value, Error> {
        self.transform(value, |work| Ok(Transform::Heat { by: work.id(by)? }))
    }

    /// Heating that goes on through the fractions: each integer n becomes n copies of `from`, and every move
    /// until then has a reward of `to`.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// let (half, one_star) = (store.parse("1/2")?, store.parse("1*")?);
    /// assert_eq!(store.overheat(&half, &one_star, &1.into())?, store.parse("{1|*}")?);
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn overheat(&mut self, value: &Value, from: &Value, to: &Value) -> Result<Value, Error> {
        self.transform(value, |work| {
            Ok(Transform::Overheat { from: work.id(from)?, to: work.id(to)? })
        })
    }

    /// The ordinal sum `base`:`top`, in which a move in `base` wipes out `top`, as in a Hackenbush stalk.
    ///
    /// Unlike a sum, it depends on the form of the base, and the canonical form is meant.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// let star = store.parse("*")?;
    /// assert_eq!(store.ordinal_sum(&star, &1.into())?, store.parse("^*")?);
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn ordinal_sum(&mut self, base: &Value, top: &Value) -> Result<Value, Error> {
        self.transform(top, |work| Ok(Transform::Atop { base: work.id(base)? }))
    }

    /// The Norton product: `value` copies of a positive `unit`, where `value` need not be an integer.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::{Store, Value};
    ///
    /// let mut store = Store::new();
    /// let half = store.parse("1/2")?;
    /// let half_up = store.norton_product(&half, &Value::UP)?;
    /// assert_eq!(store.add(&half_up, &half_up)?, Value::UP);
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn norton_product(&mut self, value: &Value, unit: &Value) -> Result<Value, Error> {
        self.transform(value, |work| Ok(Transform::Norton { unit: work.id(unit)? }))
    }

    /// The reduced canonical form: the simplest game that differs from `value` by an infinitesimal.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// let value = store.parse("{2,{2|1}|0} + ^")?;
    /// assert_eq!(store.reduced(&value)?, store.parse("{2|0}")?);
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn reduced(&mut self, value: &Value) -> Result<Value, Error> {
        self.transform(value, |_| Ok(Transform::Reduce))
    }

    /// The value as a number, a nimber and multiples of the powers of up, if it is such a sum.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::Store;
    ///
    /// let mut store = Store::new();
    /// let value = store.parse("{0||0|v*}")?;
    /// assert_eq!(store.uptimal(&value)?.unwrap().to_string(), "*.12");
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn uptimal(&mut self, value: &Value) -> Result<Option<Uptimal>, Error> {
        let mut work = self.work();
        let id = work.id(value)?;
        Uptimal::of(id, &mut work)
    }

    fn transform(
        &mut self,
        value: &Value,
        how: impl FnOnce(&mut Work<'_>) -> Result<Transform, Error>,
    ) -> Result<Value, Error> {
        let mut work = self.work();
        let id: Id = work.id(value)?;
        let how = how(&mut work)?;
        work.value_of(|work, depth| work.transformed(id, how, depth))
    }
}
