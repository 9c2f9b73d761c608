//! What the bachet libraries share: how a search is limited, watched and answered, seeded
//! randomness, the moves and the sentences of a puzzle in play, vector instructions, and the plumbing of
//! text, SVG and serde.
//!
//! Depend on `bachet` or on one of its four libraries instead of this crate. Each re-exports the
//! types on this page that it uses, so one [`Budget`] serves them all.
//!
//! ```
//! use bachet_core::{Budget, CancelToken};
//!
//! let token = CancelToken::new();
//! let budget = Budget::steps(1_000_000)
//!     .cancelled_by(&token)
//!     .on_progress(|progress| eprintln!("{} steps", progress.done));
//! // Pass `&budget` to a search; any thread may stop it early.
//! token.cancel();
//! ```

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod bits;
mod names;
mod parse_error;
#[doc(hidden)]
pub mod play;
mod prose;
mod random;
mod search;
mod simd;
mod sort;
mod stored;
mod svg;
#[doc(hidden)]
pub mod table;

pub use parse_error::{ParseError, UnknownName};
#[doc(inline)]
pub use play::{Language, PhraseError, Phrases, Stage};
pub use search::{Budget, CancelToken, Optimum, Outcome, Progress, Stopped};
pub use table::{Note, Reading, TableError};

/// Parts for the bachet libraries alone. No promise of stability covers them.
#[doc(hidden)]
pub mod internal {
    pub use crate::bits::{SetBits, set_bits};
    pub use crate::names::{Named, same_name};
    pub use crate::parse_error::{Cause, excerpt};
    pub use crate::prose::listed;
    pub use crate::random::{Rng, seed_for};
    pub use crate::search::{Meter, Resumable, Tally, at_once, end_step, optimum, workers};
    #[cfg(target_arch = "x86_64")]
    pub use crate::simd::x86;
    pub use crate::simd::{Job, baseline_vectors, has_byte_shuffle, vectorized};
    pub use crate::sort::Sort;
    pub use crate::svg::{Canvas, Frame, Point};
}
