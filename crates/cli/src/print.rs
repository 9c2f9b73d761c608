//! `bachet print`: a booklet of puzzles, with the answers at the back.

mod font;
mod layout;
mod pdf;
mod picture;
mod puzzles;

use std::fs;
use std::path::PathBuf;

use bachet::sudoku_subsets::Language;
use bachet_interface::Printed;

use self::font::Font;
use self::layout::{Booklet, Paper, PerPage};
use self::puzzles::Kind;
use crate::failure::{Failure, warn};
use crate::input;
use crate::output::Output;

const MAX_FILE_BYTES: u64 = 64 << 20;
const MAX_TITLE_CHARACTERS: usize = 200;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  bachet sudoku generate --count 12 --variant killer | bachet print - --out killers.pdf
  bachet queens regions make 9 --count 8 | bachet print - --out queens.pdf --title \"Sunday\"
  bachet print squares.txt --out class-4b.pdf --kind magic --per-page 6 --language sv")]
pub(crate) struct Print {
    /// Up to 10000 puzzles, each with one solution; - for standard input
    file: PathBuf,

    /// The PDF to write
    #[arg(long, value_name = "BOOK.pdf")]
    out: PathBuf,

    /// What the puzzles are [default: the first of these that the file reads as]
    #[arg(long, value_enum)]
    kind: Option<Kind>,

    /// How many puzzles go on a page
    #[arg(long, value_enum, default_value = "4")]
    per_page: PerPage,

    /// The size of the paper
    #[arg(long, value_enum, default_value = "a4")]
    paper: Paper,

    /// What stands at the top of each page [default: the kind of puzzle]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// A TrueType or OpenType font for the title, for a script that the built-in one lacks
    #[arg(long, value_name = "FILE")]
    title_font: Option<PathBuf>,

    /// The language of the rules and the headings: en or sv
    #[arg(long, default_value_t)]
    language: Language,
}

impl Print {
    pub(crate) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        if self.title.as_ref().is_some_and(|title| title.chars().count() > MAX_TITLE_CHARACTERS) {
            return Err(Failure::bad_input(format!(
                "a title may have {MAX_TITLE_CHARACTERS} characters"
            )));
        }
        if fs::canonicalize(&self.out)
            .is_ok_and(|out| fs::canonicalize(&self.file).is_ok_and(|file| file == out))
        {
            return Err(Failure::bad_input("--out names the file of puzzles, which would be lost"));
        }
        let own_font = self
            .title_font
            .as_ref()
            .map(|path| fs::read(path).map_err(|error| input::unreadable(path, &error)))
            .transpose()?;
        let title_font = Font::new(own_font.as_deref().unwrap_or(dejavu::sans::bold()))?;

        let text = input::read(&self.file, MAX_FILE_BYTES)?;
        let kind = self.kind.unwrap_or_else(|| Kind::of(&text));
        let puzzles = kind.read(&text, &self.file, self.language, &out.watch())?;

        let title = self.title.as_deref().unwrap_or(kind.title(self.language));
        // A title has no line breaks or tabs of its own.
        let title = title.replace(char::is_control, " ");
        if let Some(missing) = title.chars().find(|&symbol| !title_font.has(symbol)) {
            warn(format_args!(
                "the font has no picture of {missing:?}, so the title shows a box for it; pass --title-font"
            ));
        }
        let answers = match self.language {
            Language::Swedish => "Lösningar",
            _ => "Answers",
        };
        let booklet =
            Booklet { title: &title, answers, paper: self.paper, per_page: self.per_page };
        let document = booklet.set(&puzzles, title_font)?;
        let pages = document.pages();
        fs::write(&self.out, document.finish(&title)?).map_err(|error| {
            let message = format!("cannot write {}: {error}", self.out.display());
            if error.kind() == std::io::ErrorKind::StorageFull {
                Failure::retry(message)
            } else {
                Failure::bad_input(message)
            }
        })?;
        out.report(&Printed { file: self.out.display().to_string(), puzzles: puzzles.len(), pages })
    }
}
