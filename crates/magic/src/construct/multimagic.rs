//! Bimagic and trimagic squares, composed of historical squares and linear maps of digits.

use alloc::vec::Vec;
use core::iter::successors;

use super::digit_map::{DigitMap, MAX_DIGITS};
use super::rule::Rule;
use crate::catalogue;
use crate::modular::prime_powers;

/// A square that is magic up to `degree`, if the order is a product of orders that we can build.
pub(super) fn rule(order: usize, degree: usize) -> Option<Rule> {
    let cofactors = successors(Some(order), |rest| rest.is_multiple_of(12).then_some(rest / 12));
    cofactors.enumerate().find_map(|(twelves, rest)| {
        let trump = || (12, Rule::Table(catalogue::TRUMP.square()));
        let mut parts: Vec<_> = (0..twelves).map(|_| trump()).collect();
        for (prime, exponent) in prime_powers(rest) {
            parts.extend(split(prime, exponent, degree)?);
        }
        Some(Rule::Composite(parts))
    })
}

/// Squares whose orders multiply to `prime` to the power `exponent`.
fn split(prime: usize, exponent: usize, degree: usize) -> Option<Vec<(usize, Rule)>> {
    if exponent == 0 {
        return Some(Vec::new());
    }
    (degree..=exponent.min(MAX_DIGITS)).rev().find_map(|digits| {
        let part = if (prime, digits, degree) == (2, 3, 2) {
            Rule::Table(catalogue::PFEFFERMANN_8.square())
        } else {
            let map = DigitMap::on_a_curve(prime, digits);
            Rule::Digits(map.or_else(|| DigitMap::searched(prime, digits, degree))?)
        };
        let mut parts = split(prime, exponent - digits, degree)?;
        parts.push((prime.pow(digits as u32), part));
        Some(parts)
    })
}
