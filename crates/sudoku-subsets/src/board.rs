//! The value types: digits, cells, houses, sets of them, and the grid.

pub(crate) mod cell;
pub(crate) mod digit;
pub(crate) mod grid;
pub(crate) mod house;
pub(crate) mod set;
pub(crate) mod simd;
