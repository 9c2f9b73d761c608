//! Other pieces, other boards and other questions. The crate's root exports the public modules.

pub(crate) mod attacks;
pub mod cube;
pub mod domination;
pub mod exact_cover;
pub mod latin;
pub mod mixed;
pub mod pieces;
pub mod rooks;
pub mod torus;
