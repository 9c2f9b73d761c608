//! The requests of one subject, by name.

use alloc::boxed::Box;
use alloc::string::String;

use crate::error::Error;
use crate::job::{Job, Request};
use crate::json::from_object;
use crate::play::AnyGame;

pub(crate) type Open = fn(&str) -> Result<Job<Box<dyn AnyGame>>, Error>;

/// One of the four subjects, for a host that speaks JSON.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub(crate) start: fn(&str, &str) -> Result<Job<String>, Error>,
    pub(crate) open: Option<Open>,
}

impl Subject {
    /// Starts the request of this `name`, whose fields are in `json`. The job's reports are JSON too.
    ///
    /// # Errors
    ///
    /// If there is no such request, or as [`Request::start`].
    pub fn start(self, name: &str, json: &str) -> Result<Job<String>, Error> {
        (self.start)(name, json)
    }

    /// Starts to open a game, from the text of its puzzle or from its stored form. The job fails unless the puzzle
    /// has exactly one solution.
    ///
    /// # Errors
    ///
    /// If the text is neither.
    pub fn open(self, text: &str) -> Result<Job<Box<dyn AnyGame>>, Error> {
        self.open.ok_or_else(|| Error::bad_input("this subject has no puzzle to play"))?(text)
    }
}

pub(crate) fn start<R: Request>(json: &str) -> Result<Job<String>, Error> {
    Ok(from_object::<R>(json)?.start()?.in_json())
}

/// Lists the requests of a subject, and any game that it has. This is the one place where a request is wired.
macro_rules! subject {
    ($($(#[$condition:meta])? $name:literal => $request:ty,)+ $(; playing $game:ty)?) => {
        pub(crate) const SUBJECT: $crate::subject::Subject = $crate::subject::Subject {
            start: |name, json| match name {
                $($(#[$condition])? $name => $crate::subject::start::<$request>(json),)+
                _ => Err($crate::error::Error::bad_input(alloc::format!("there is no request {name:?}"))),
            },
            open: $crate::subject::subject!(@open $($game)?),
        };

        #[cfg(feature = "typescript")]
        pub(crate) fn typescript() -> String {
            let mut declarations = $crate::typescript::Declarations::new();
            $($(#[$condition])? declarations.add_request::<$request>($name);)+
            $(declarations.add_game::<$game>();)?
            declarations.finish()
        }
    };
    (@open) => { None };
    (@open $game:ty) => { Some($crate::play::open::<$game>) };
}
pub(crate) use subject;
