//! The rule by which random searches accept a move.

/// Whether `chance` is below e to the power −`cost`. Bounds from the series settle most cases.
#[inline]
pub(crate) fn accepts(cost: f64, chance: f64) -> bool {
    let at_most_exp = 1.0 + cost * (1.0 + cost * (0.5 + cost * (1.0 / 6.0)));
    chance * at_most_exp < 1.0 && (chance < 1.0 - cost || chance < libm::exp(-cost))
}
