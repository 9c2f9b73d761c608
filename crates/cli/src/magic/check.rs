//! `bachet magic check`.

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

use bachet::magic::cube::{Class, Cube};
use bachet::magic::{Flaw, Language, LetterSquare, Property, Square};
use serde_json::{Map, Number, Value, json};

use super::misread;
use crate::failure::Failure;
use crate::input;
use crate::names::one_of;
use crate::output::Output;

/// Enough for an aligned square of order 5,000.
const MAX_FILE_BYTES: u64 = 256 << 20;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  bachet magic check square.csv
  echo '[8 1 6; 3 5 7; 4 9 2]' | bachet magic check - --json
  echo SATOR AREPO TENET OPERA ROTAS | bachet magic check -")]
pub(crate) struct Check {
    /// Squares of numbers, or one of letters; `-` reads standard input
    file: PathBuf,
    /// Read the squares as the layers of one cube or hypercube
    #[arg(long, conflicts_with_all = ["svg", "language"])]
    cube: bool,
    /// The language of the alphamagic check
    #[arg(long, default_value_t, value_parser = one_of::<Language>())]
    language: Language,
    /// Print a picture, with the line that keeps it from being magic shaded
    #[arg(long)]
    svg: bool,
    /// Join the picture's numbers in ascending order
    #[arg(long, requires = "svg")]
    path: bool,
}

/// Facts and verdicts, by name.
struct Report<F = Flaw> {
    facts: Vec<(&'static str, Value)>,
    verdicts: Vec<(&'static str, Result<(), F>)>,
}

impl Check {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let text = input::read(&self.file, MAX_FILE_BYTES)?;
        if self.cube {
            return self.layers(&text, out);
        }
        let mut squares = Square::read_all(&text).peekable();
        if !matches!(squares.peek(), Some(Ok(_))) {
            let error = squares.next().and_then(Result::err);
            return match (text.parse::<LetterSquare>(), error) {
                (Ok(letters), _) if letters.order() > 1 => self.letters(&letters, out),
                (Err(error), _) if !text.contains(|it: char| it.is_ascii_digit()) => {
                    Err(misread(&self.file, error))
                }
                (_, Some(error)) => Err(misread(&self.file, error)),
                (_, None) => Err(misread(&self.file, "there is no square here")),
            };
        }
        while let Some(square) = squares.next() {
            let square = square.map_err(|error| misread(&self.file, error))?;
            let is_last = squares.peek().is_none();
            if self.svg && !is_last {
                return Err(misread(&self.file, "there are several squares; --svg draws one"));
            }
            self.numbers(&input::noted(&self.file, square), out)?;
            if !is_last && !out.is_json() {
                writeln!(out)?;
            }
        }
        Ok(())
    }

    fn numbers(&self, square: &Square, out: &mut Output) -> Result<(), Failure> {
        if self.svg {
            let fault = square.check(Property::Magic).err().and_then(|flaw| flaw.line());
            let picture = square
                .svg()
                .highlight(fault.into_iter().flat_map(|line| line.cells(square.order())));
            return Ok(writeln!(out, "{}", picture.path(self.path))?);
        }
        let product = square.magic_product().and_then(|it| it.to_string().parse::<Value>().ok());
        let facts = vec![
            ("order", json!(square.order())),
            ("sum", json!(square.magic_sum())),
            ("product", json!(product)),
            ("dudeney-group", json!(square.dudeney_group().map(|group| group.name()))),
        ];
        let verdicts = Property::ALL.iter().map(|&it| (it.name(), square.check(it)));
        let alphamagic = ("alphamagic", square.check_alphamagic(&self.language));
        Report { facts, verdicts: verdicts.chain([alphamagic]).collect() }.print(out)
    }

    fn layers(&self, text: &str, out: &mut Output) -> Result<(), Failure> {
        // A flat list of entries makes sense only beside its order and dimensions.
        let cube: Cube = if text.contains("\"entries\"") {
            serde_json::from_str(text).map_err(|error| misread(&self.file, error))?
        } else {
            input::noted(&self.file, Cube::read(text).map_err(|error| misread(&self.file, error))?)
        };
        let facts = vec![
            ("order", json!(cube.order())),
            ("dimensions", json!(cube.dimensions())),
            ("sum", json!(cube.magic_sum())),
            ("normal", json!(cube.is_normal())),
        ];
        let verdicts = Class::ALL.iter().map(|&class| (class.name(), cube.check(class))).collect();
        Report { facts, verdicts }.print(out)
    }

    fn letters(&self, square: &LetterSquare, out: &mut Output) -> Result<(), Failure> {
        if self.svg {
            return Ok(writeln!(out, "{}", square.svg())?);
        }
        let verdicts =
            vec![("word-square", square.check_word_square()), ("templar", square.check_templar())];
        Report { facts: vec![("order", json!(square.order()))], verdicts }.print(out)
    }
}

impl<F: Display> Report<F> {
    fn print(&self, out: &mut Output) -> Result<(), Failure> {
        if out.is_json() {
            return Ok(writeln!(out, "{}", self.to_json())?);
        }
        for (name, fact) in self.facts.iter().filter(|(_, fact)| !fact.is_null()) {
            writeln!(out, "{name:24} {}", fact.to_string().trim_matches('"'))?;
        }
        for (name, verdict) in &self.verdicts {
            match verdict {
                Ok(()) => writeln!(out, "{name:24} yes"),
                Err(flaw) => writeln!(out, "{name:24} no: {flaw}"),
            }?;
        }
        Ok(())
    }

    fn to_json(&self) -> Value {
        let (mut object, mut flaws) = (Map::new(), Map::new());
        let key = |name: &str| name.replace('-', "_");
        for (name, fact) in &self.facts {
            object.insert(key(name), fact.clone());
            // Many readers of JSON round numbers past 2⁵³ without a word.
            if let "sum" | "product" = *name {
                object.insert(
                    format!("{name}_string"),
                    fact.as_number().map(Number::to_string).into(),
                );
            }
        }
        for (name, verdict) in &self.verdicts {
            object.insert(key(name), verdict.is_ok().into());
            flaws.extend(verdict.as_ref().err().map(|flaw| (key(name), flaw.to_string().into())));
        }
        object.insert("flaws".into(), flaws.into());
        object.into()
    }
}
