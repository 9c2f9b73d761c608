//! Completing, counting, estimating and listing squares.

pub(crate) mod alphamagic;
pub(crate) mod complete;
pub(crate) mod count;
pub(crate) mod dudeney;
pub(crate) mod estimate;
pub(crate) mod kind;
pub(crate) mod metropolis;
