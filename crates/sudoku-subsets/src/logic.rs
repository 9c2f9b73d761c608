//! Reasoning without guessing: what a step is, and how the next is found.

pub(crate) mod blocking;
pub(crate) mod contradiction;
pub(crate) mod deduce;
pub(crate) mod deducer;
pub(crate) mod finder;
pub(crate) mod forcing;
pub(crate) mod marks;
mod prover;
pub(crate) mod run;
pub(crate) mod step;
pub(crate) mod subset;
pub(crate) mod technique;
