//! Answering a file of puzzles on all cores, in input order and in constant memory.

use std::io::{BufRead, ErrorKind};
use std::path::{Path, PathBuf};

use bachet::sudoku_subsets::{Budget, Entry, Grid, ParseError, Reader};

use super::page::{Page, Printer};
use crate::failure::{Failure, warn};
use crate::input;
use crate::output::Output;

/// Enough work between two hand-overs to make their cost small.
const PUZZLES_PER_THREAD: usize = 1024;
const QUICK_PUZZLES_PER_PAGE: usize = 64;

#[derive(Debug, clap::Args)]
pub(super) struct Source {
    /// One puzzle or many, in any common format; - for standard input; or the puzzle itself
    pub(super) file: PathBuf,
    /// Start from the givens, without a saved game's placed digits and pencil marks
    #[arg(long)]
    restart: bool,
}

impl Source {
    /// Prints what `answer` writes for each puzzle. Bad puzzles are reported and passed over.
    pub(super) fn answer_each(
        &self,
        out: &mut Output,
        answer: impl Fn(&Grid, &mut Page) + Sync,
    ) -> Result<(), Failure> {
        self.answer_in_pages(QUICK_PUZZLES_PER_PAGE, None, out, |grid, _, page| answer(grid, page))
    }

    /// The same for answers that may take long, with a budget of `steps` for each.
    pub(super) fn search_each(
        &self,
        steps: Option<u64>,
        out: &mut Output,
        answer: impl Fn(&Grid, &Budget, &mut Page) + Sync,
    ) -> Result<(), Failure> {
        self.answer_in_pages(1, steps, out, answer)
    }

    fn answer_in_pages(
        &self,
        puzzles_per_page: usize,
        steps: Option<u64>,
        out: &mut Output,
        answer: impl Fn(&Grid, &Budget, &mut Page) + Sync,
    ) -> Result<(), Failure> {
        let (json, mut batches) = (out.is_json(), batches(&self.file)?);
        let mut batch = batches.next()?;
        let watch = out.watch();
        let budget = watch.budget(steps);
        let (mut printer, mut faults) = (Printer::new(&watch), 0u64);
        while !batch.is_empty() && !watch.is_interrupted() {
            for entry in &batch {
                match entry {
                    Ok(entry) => entry.notes.iter().for_each(|note| watch.suspend(|| warn(note))),
                    Err(error) => watch.suspend(|| warn(error)),
                }
                faults += u64::from(entry.is_err());
            }
            let answer_page = |entries: &[Result<Entry, ParseError>]| {
                let mut page = Page::new(json);
                for entry in entries.iter().flatten() {
                    page.begin(entry.line);
                    answer(&self.starting_point(&entry.grid), &budget, &mut page);
                }
                page
            };
            let pages = batch.chunks(puzzles_per_page).take_while(|_| !watch.is_interrupted());
            let (next, printed) =
                rayon::join(|| batches.next(), || printer.print(pages, answer_page));
            printed?;
            batch = next?;
        }
        printer.finish(faults)
    }

    /// The file's only puzzle, for a picture.
    pub(super) fn only(&self) -> Result<Grid, Failure> {
        let entries = batches(&self.file)?.next()?.into_iter().take(2);
        match &entries.collect::<Result<Vec<_>, _>>().map_err(Failure::bad_input)?[..] {
            [entry] => {
                entry.notes.iter().for_each(warn);
                Ok(self.starting_point(&entry.grid))
            }
            _ => Err(Failure::bad_input("--svg draws one puzzle, but the input has several")),
        }
    }

    fn starting_point(&self, grid: &Grid) -> Grid {
        let mut grid = grid.clone();
        if self.restart {
            grid.restart();
        }
        grid
    }
}

struct Batches<'a> {
    path: &'a Path,
    bytes: Box<dyn BufRead + Send + 'a>,
    reader: Option<Reader>,
}

fn batches(path: &Path) -> Result<Batches<'_>, Failure> {
    let bytes: Box<dyn BufRead + Send> = match path.to_str() {
        Some(text) if is_puzzle(text) && !path.exists() => Box::new(text.as_bytes()),
        _ => Box::new(input::open(path)?),
    };
    Ok(Batches { path, bytes, reader: Some(Reader::new()) })
}

/// Whether an argument is meant as a puzzle, even a faulty one, and not as the name of a file.
fn is_puzzle(argument: &str) -> bool {
    const HALF_THE_CELLS: usize = 40;
    let cells = argument.matches(|it: char| it.is_ascii_digit() || "._-*xX".contains(it)).count();
    cells > HALF_THE_CELLS && (!argument.contains('/') || argument.contains("S9B"))
}

impl Batches<'_> {
    /// The next puzzles; none at the end.
    fn next(&mut self) -> Result<Vec<Result<Entry, ParseError>>, Failure> {
        let size = PUZZLES_PER_THREAD * rayon::current_num_threads();
        let mut batch = Vec::new();
        while let Some(reader) = self.reader.as_mut().filter(|_| batch.len() < size) {
            match self.bytes.fill_buf() {
                Ok([]) => batch.extend(self.reader.take().into_iter().flat_map(Reader::finish)),
                Ok(bytes) => {
                    let count = bytes.len();
                    batch.extend(reader.feed(bytes));
                    self.bytes.consume(count);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(input::unreadable(self.path, &error)),
            }
        }
        Ok(batch)
    }
}
