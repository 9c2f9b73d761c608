//! How a search is limited, watched and answered.

mod answer;
mod budget;
mod meter;
mod resumable;
mod tally;

pub use answer::{Optimum, Outcome, Stopped, optimum};
pub use budget::{Budget, CancelToken, Progress};
pub use meter::Meter;
pub use resumable::{Resumable, at_once, end_step};
pub use tally::{Tally, workers};
