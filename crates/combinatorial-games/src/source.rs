//! A text that is being read, and errors that point into it.

use alloc::string::String;

use crate::{Error, ParseError, ParseErrorKind};

/// The whole text, which knows where each of its slices lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'a>(pub(crate) &'a str);

impl Source<'_> {
    pub(crate) fn error(self, slice: &str, kind: ParseErrorKind) -> ParseError {
        ParseError::at(self.0, slice.as_ptr().addr() - self.0.as_ptr().addr(), kind)
    }

    pub(crate) fn unexpected(self, slice: &str, expected: &'static str) -> ParseError {
        self.error(slice, ParseErrorKind::Unexpected { expected, found: excerpt(slice) })
    }

    pub(crate) fn invalid(self, slice: &str, error: Error) -> ParseError {
        self.error(slice, ParseErrorKind::Invalid(error))
    }
}

impl ParseError {
    pub(crate) fn unknown_name(text: &str, names: &'static str) -> Self {
        Source(text).unexpected(trimmed(text), names)
    }
}

pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}

/// As much of `text` as a message can quote.
fn excerpt(text: &str) -> String {
    let mut symbols = text.chars();
    let mut start: String = symbols.by_ref().take(40).collect();
    start.extend(symbols.next().map(|_| '…'));
    start
}
