//! Why a request has no report.

use alloc::string::{String, ToString};
use core::fmt::Display;

use bachet_core::internal::Cause;
use bachet_core::{ParseError, Stopped};

/// Why a request has no report. Its message is fit to show to a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request is malformed, or past a limit.
    #[error("{0}")]
    BadInput(String),
    /// What is asked for is proved not to exist.
    #[error("{0}")]
    DoesNotExist(String),
    /// The work was stopped. If that was by its budget, the job can go on.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Error {
    pub(crate) fn bad_input(message: impl Display) -> Self {
        Self::BadInput(message.to_string())
    }

    /// Whether only the budget has ended, so that another call can get further.
    pub const fn is_pause(&self) -> bool {
        matches!(
            self,
            Self::Stopped(Stopped::OutOfBudget | Stopped::OutOfTime | Stopped::Cancelled)
        )
    }
}

/// What keeps the place of a puzzle that cannot be taken, among the reports of others.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Invalid {
    status: &'static str,
    error: String,
}

impl Invalid {
    /// The report that says `why`.
    pub fn new(why: impl Display) -> Self {
        Self { status: "invalid", error: why.to_string() }
    }
}

impl<Kind: Cause> From<ParseError<Kind>> for Error {
    fn from(error: ParseError<Kind>) -> Self {
        Self::bad_input(error)
    }
}

/// The place in the JSON is left out, since it is a package that wrote it, and not the user.
impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        let message = error.to_string();
        Self::bad_input(message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    }
}

macro_rules! from_libraries {
    ($($feature:literal: $library:ident),+) => {$(
        #[cfg(feature = $feature)]
        impl From<bachet::$library::Error> for Error {
            fn from(error: bachet::$library::Error) -> Self {
                match error {
                    bachet::$library::Error::Stopped(why) => why.into(),
                    error => Self::bad_input(error),
                }
            }
        }
    )+};
}

from_libraries!("queens": queens, "magic": magic, "games": combinatorial_games, "sudoku-play": sudoku_subsets);
