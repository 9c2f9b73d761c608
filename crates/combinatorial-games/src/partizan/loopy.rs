//! Games in which play need not end.
//!
//! The long operations are `async` only so that they can be stopped and go on, as
//! [`Resumable`](bachet_core::internal::Resumable) explains. A step is one position compared with all the others,
//! or less.

mod graph;
mod memo;
mod operation;
mod stopper;
mod value;

pub(super) use self::graph::{Graph, ROOT};
pub(super) use self::memo::Memo;
pub(super) use self::operation::Making;
pub use self::value::{Fate, Loopy};
