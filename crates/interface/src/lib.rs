//! What bachet's program and its packages for Python and JavaScript ask of the libraries, and what they are told.
//! A Rust program wants the crate `bachet` instead; this one may change in any release.
//!
//! A [`Request`] is named by a verb, and its report by a noun. The names of their fields are the keys of the
//! program's JSON, and the TypeScript types are made from them. A package sends a request by name, as JSON, and
//! runs the [`Job`] that it gets:
//!
//! ```
//! use bachet_interface::{Budget, Subject};
//!
//! let mut job = Subject::named("queens")?.start("count", r#"{"size": 8}"#)?;
//! assert_eq!(job.run(&Budget::unlimited())?, r#"{"size":8,"count":92}"#);
//! # Ok::<(), bachet_interface::Error>(())
//! ```

#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(
    not(all(feature = "queens", feature = "magic", feature = "games", feature = "sudoku")),
    allow(dead_code, reason = "no subject uses all that they share")
)]

extern crate alloc;

mod error;
mod field;
mod job;
mod json;
pub mod play;
mod subject;
#[cfg(feature = "typescript")]
mod typescript;

#[cfg(feature = "games")]
pub mod games;
#[cfg(feature = "magic")]
pub mod magic;
#[cfg(feature = "queens")]
pub mod queens;
#[cfg(feature = "sudoku-play")]
pub mod sudoku;

use alloc::format;

pub use bachet_core::{Budget, CancelToken, Stopped};

pub use self::error::{Error, Invalid};
pub use self::field::{Integer, Name, Picture, Printed, Text};
pub use self::job::{Job, Request};
pub use self::subject::Subject;

/// The item of that name in the module of a subject.
macro_rules! for_the_subject {
    ($name:expr, $item:ident) => {
        match $name {
            #[cfg(feature = "queens")]
            "queens" => Ok(queens::$item),
            #[cfg(feature = "magic")]
            "magic" => Ok(magic::$item),
            #[cfg(feature = "games")]
            "games" => Ok(games::$item),
            #[cfg(feature = "sudoku-play")]
            "sudoku" => Ok(sudoku::$item),
            other => Err(Error::bad_input(format!("there is no subject {other:?}"))),
        }
    };
}

impl Subject {
    /// The subject `queens`, `magic`, `games` or `sudoku`.
    ///
    /// # Errors
    ///
    /// If there is no such subject, or its feature is off.
    pub fn named(name: &str) -> Result<Self, Error> {
        for_the_subject!(name, SUBJECT)
    }

    /// A TypeScript module with the types of a subject. Its `Requests` has each request and its report by name.
    ///
    /// # Errors
    ///
    /// As [`named`](Self::named).
    #[cfg(feature = "typescript")]
    pub fn typescript(name: &str) -> Result<String, Error> {
        let declare: Result<fn() -> String, Error> = for_the_subject!(name, typescript);
        Ok(declare?())
    }
}
