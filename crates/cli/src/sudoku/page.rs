//! Answers that several threads write, printed in the order of their puzzles.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::io;
use std::sync::{Mutex, PoisonError};

use bachet::sudoku_subsets::Stopped;
use rayon::prelude::*;
use serde_json::Value;

use crate::failure::Failure;
use crate::watch::Watch;

/// The answers to some puzzles in a row.
#[derive(Debug, Default)]
pub(super) struct Page {
    text: String,
    json: bool,
    /// Where the puzzle that is being answered starts.
    line: usize,
    puzzles: u64,
    stopped: Option<Stopped>,
}

impl Page {
    pub(super) fn new(json: bool) -> Self {
        Self { json, ..Self::default() }
    }

    /// Turns to the puzzle that starts on `line`.
    pub(super) fn begin(&mut self, line: usize) {
        (self.line, self.puzzles) = (line, self.puzzles + 1);
    }

    /// Adds one result, in whichever form was asked for. The JSON object gains the key `line`.
    pub(super) fn result(&mut self, text: impl Display, json: impl FnOnce() -> Value) {
        // Writing to a string cannot fail.
        let _ = if self.json {
            let mut object = json();
            object["line"] = self.line.into();
            writeln!(self.text, "{object}")
        } else {
            writeln!(self.text, "{text}")
        };
    }

    /// Keeps the puzzle's place in the output, although it has no answer.
    pub(super) fn unknown(&mut self, why: Stopped, json: Value) {
        self.stopped = Some(why);
        self.result("unknown", || json);
    }
}

/// Prints each page as soon as all before it are printed.
pub(super) struct Printer<'a> {
    watch: &'a Watch,
    puzzles: u64,
    /// Why some puzzle has no answer.
    stopped: Option<Stopped>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(watch: &'a Watch) -> Self {
        Self { watch, puzzles: 0, stopped: None }
    }

    /// Turns each of `work` into a page, on all threads.
    pub(super) fn print<T: Send>(
        &mut self,
        work: impl Iterator<Item = T> + Send,
        write_page: impl Fn(T) -> Page + Sync,
    ) -> io::Result<()> {
        let queue = Mutex::new((self, 0, BTreeMap::new()));
        // Unlike splitting the list, the bridge begins the pages in order.
        work.enumerate().par_bridge().try_for_each(|(number, work)| {
            let page = write_page(work);
            let (printer, next, early) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
            early.insert(number, page);
            while let Some(page) = early.remove(next) {
                printer.watch.print(&page.text)?;
                printer.puzzles += page.puzzles;
                printer.stopped = printer.stopped.or(page.stopped);
                *next += 1;
            }
            printer.watch.note(printer.puzzles, "answered");
            Ok(())
        })
    }

    /// How the command ends, if the input had this many `faults`.
    pub(super) fn finish(self, faults: u64) -> Result<(), Failure> {
        match faults {
            _ if self.watch.is_interrupted() => Err(Stopped::Cancelled.into()),
            0 => self.stopped.map_or(Ok(()), |why| Err(why.into())),
            1 => Err(Failure::bad_input("1 error in the input")),
            _ => Err(Failure::bad_input(format!("{faults} errors in the input"))),
        }
    }
}
