//! The forms in which a square is printed.

use std::fmt::Display;
use std::io::Write;

use bachet::magic::{Construction, Square, Svg};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub(super) struct Style {
    /// Print comma-separated values
    #[arg(long, conflicts_with = "svg")]
    pub(super) csv: bool,
    /// Print a picture
    #[arg(long)]
    pub(super) svg: bool,
    /// Join the picture's numbers in ascending order
    #[arg(long, requires = "svg")]
    path: bool,
}

impl Style {
    pub(super) fn print(&self, square: &Square, out: &mut Output) -> Result<(), Failure> {
        self.print_with(square, square.svg(), || to_json(square), out)
    }

    pub(super) fn print_with(
        &self,
        square: &Square,
        picture: Svg<'_>,
        json: impl FnOnce() -> Value,
        out: &mut Output,
    ) -> Result<(), Failure> {
        match self {
            Self { svg: true, path, .. } => Ok(writeln!(out, "{}", picture.path(*path))?),
            Self { csv: true, .. } => out.result(square.csv(), json),
            _ => out.result(square, json),
        }
    }

    /// Prints text, CSV and JSON without holding the square.
    pub(super) fn stream(&self, square: &Construction, out: &mut Output) -> Result<(), Failure> {
        if self.svg {
            return self.print(&square.square()?, out);
        }
        if !out.is_json() {
            let text: &dyn Display = if self.csv { &square.csv() } else { square };
            return Ok(writeln!(out, "{text}")?);
        }
        write!(out, r#"{{"order":{},"rows":"#, square.order())?;
        for (index, row) in square.rows().enumerate() {
            out.write_all(if index == 0 { b"[" } else { b"]," })?;
            for (index, entry) in row.enumerate() {
                write!(out, "{}{entry}", if index == 0 { '[' } else { ',' })?;
            }
        }
        Ok(writeln!(out, "]]}}")?)
    }
}

pub(super) fn to_json(square: &Square) -> Value {
    json!({ "order": square.order(), "rows": square })
}
