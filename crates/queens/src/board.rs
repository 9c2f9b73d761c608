//! The value types: squares, pieces and boards. They depend on no search.

pub(crate) mod collinear;
pub(crate) mod event;
pub(crate) mod lines;
pub(crate) mod piece;
pub(crate) mod placement;
pub(crate) mod size;
pub(crate) mod solution;
pub(crate) mod square;
pub(crate) mod symmetry;
