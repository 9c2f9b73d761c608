//! Standard output, as text or as JSON lines.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use indicatif::ProgressBar;
use serde_json::Value;

use crate::failure::Failure;
use crate::watch::Watch;

/// How much is gathered for one write.
const BUFFER_BYTES: usize = 1 << 16;

/// Buffered standard output that knows whether `--json` was given.
#[derive(Debug)]
pub(crate) struct Output {
    /// Written, but perhaps not yet a whole result.
    draft: Vec<u8>,
    screen: Screen,
    json: bool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        Self { draft: Vec::new(), screen: Screen::default(), json }
    }

    pub(crate) fn is_json(&self) -> bool {
        self.json
    }

    /// Begins long work.
    pub(crate) fn watch(&self) -> Watch {
        Watch::new(self.screen.clone())
    }

    /// Prints one result and a newline, in whichever form was asked for.
    pub(crate) fn result(
        &mut self,
        text: impl Display,
        json: impl FnOnce() -> Value,
    ) -> Result<(), Failure> {
        if self.json { writeln!(self, "{}", json()) } else { writeln!(self, "{text}") }?;
        Ok(self.end_result()?)
    }

    /// Prints an SVG document, or a JSON object that holds it.
    pub(crate) fn picture(&mut self, picture: impl Display) -> Result<(), Failure> {
        self.result(&picture, || serde_json::json!({ "svg": picture.to_string() }))
    }

    /// Lets a [`Watch`] print all that is written so far, however long the next result takes.
    pub(crate) fn end_result(&mut self) -> io::Result<()> {
        let printed = self.screen.print(&self.draft);
        self.draft.clear();
        printed
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.draft.extend_from_slice(bytes);
        if self.draft.len() < BUFFER_BYTES { Ok(()) } else { self.end_result() }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.end_result()?;
        self.screen.lock().flush()
    }
}

/// The keys of one JSON object, and then those of another.
pub(crate) fn joined(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

/// Results that wait to be written, and the progress bar that must make way for them. Threads share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Screen(Arc<Mutex<Waiting>>);

#[derive(Debug, Default)]
pub(crate) struct Waiting {
    bytes: Vec<u8>,
    pub(crate) bar: Option<ProgressBar>,
}

impl Screen {
    pub(crate) fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn print(&self, bytes: &[u8]) -> io::Result<()> {
        let mut waiting = self.lock();
        waiting.bytes.extend_from_slice(bytes);
        if waiting.bytes.len() < BUFFER_BYTES { Ok(()) } else { waiting.flush() }
    }
}

impl Waiting {
    /// After a failure the bytes are kept, so that the next attempt fails too.
    pub(crate) fn flush(&mut self) -> io::Result<()> {
        if self.bytes.is_empty() {
            return Ok(());
        }
        let write = || io::stdout().write_all(&self.bytes).and_then(|()| io::stdout().flush());
        self.bar.as_ref().map_or_else(write, |bar| bar.suspend(write))?;
        self.bytes.clear();
        Ok(())
    }
}
