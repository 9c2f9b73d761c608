//! Writing a grid.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use bachet_core::named_enum;

use crate::{Cell, Grid};

named_enum! {
    /// A way to write a grid. It is shown as, and read from, `line`, `grid` or `pencil-marks`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Format {
        /// 81 characters, with `.` for an open cell. It keeps the digits, which read back as givens.
        #[default]
        Line = "line",
        /// Nine ruled rows. It keeps the digits, which read back as givens.
        Grid = "grid",
        /// Nine ruled rows that keep everything: `5` is a given, `u5` a placed digit and `159` pencil
        /// marks, with `(5)` for a lone mark and `()` for none.
        PencilMarks = "pencil-marks",
    }
    impl parsed;
}

impl Grid {
    /// The grid as text, with no final newline.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Format, Grid};
    ///
    /// let grid: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let text = grid.display(Format::Grid).to_string();
    /// assert_eq!(text.lines().nth(1), Some("| 5 3 . | . 7 . | . . . |"));
    /// assert_eq!(text.parse(), Ok(grid));
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn display(&self, format: Format) -> impl Display + use<> {
        let grid = self.clone();
        fmt::from_fn(move |f| match format {
            Format::Line => grid.fmt(f),
            Format::Grid => ruled(f, &grid.symbols().map(|it| char::from(it).to_string())),
            Format::PencilMarks => ruled(f, &core::array::from_fn(|at| grid.word(Cell::at(at)))),
        })
    }

    fn symbols(&self) -> [u8; 81] {
        self.digits().map(|digit| if digit == 0 { b'.' } else { b'0' + digit })
    }

    fn word(&self, cell: Cell) -> String {
        let marks = self.candidates(cell);
        match self.digit(cell) {
            Some(digit) if self.givens().contains(cell) => digit.to_string(),
            Some(digit) => format!("u{digit}"),
            None if marks.len() < 2 => format!("({marks})"),
            None => marks.to_string(),
        }
    }
}

/// Draws boxes round the words, with each column as wide as its widest.
fn ruled(f: &mut fmt::Formatter<'_>, words: &[String; 81]) -> fmt::Result {
    let widths: [usize; 9] = core::array::from_fn(|column| {
        words.iter().skip(column).step_by(9).map(String::len).fold(0, usize::max)
    });
    let rule = fmt::from_fn(|f| {
        for stack in widths.chunks(3) {
            write!(f, "+{:-<1$}", "", stack.iter().sum::<usize>() + 4)?;
        }
        f.write_str("+")
    });
    for (index, row) in words.chunks(9).enumerate() {
        if index % 3 == 0 {
            writeln!(f, "{rule}")?;
        }
        for (column, (word, width)) in row.iter().zip(widths).enumerate() {
            write!(f, "{}{word:width$} ", if column % 3 == 0 { "| " } else { "" })?;
        }
        writeln!(f, "|")?;
    }
    write!(f, "{rule}")
}

/// 81 characters, with `.` for an open cell.
impl Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.symbols()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid(\n{}\n)", self.display(Format::PencilMarks))
    }
}
