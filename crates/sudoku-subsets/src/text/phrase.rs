//! Lists of cells, digits, houses and eliminations, as they stand in a sentence.

use alloc::string::String;
use core::fmt::{self, Display, Formatter, from_fn};

use super::language::{Key, Phrases, Sealed, say};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Technique};

/// The word before the last of a list.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Conjunction {
    And,
    Or,
}

impl Phrases {
    /// `a`, `a and b`, or `a, b and c`.
    pub(crate) fn list<I>(&self, items: I, conjunction: Conjunction) -> impl Display
    where
        I: ExactSizeIterator<Item: Display> + Clone,
    {
        let key = match conjunction {
            Conjunction::And => Key::And,
            Conjunction::Or => Key::Or,
        };
        from_fn(move |f| {
            let mut items = items.clone();
            while items.len() > 2 {
                items.next().map_or(Ok(()), |item| write!(f, "{item}, "))?;
            }
            match (items.next(), items.next()) {
                (Some(first), Some(last)) => say!(f, self, key, first, last),
                (only, _) => only.map_or(Ok(()), |it| it.fmt(f)),
            }
        })
    }

    pub(super) fn cell(&self, cell: Cell) -> impl Display {
        self.position(cell.row(), cell.column())
    }

    pub(crate) fn position(&self, row: usize, column: usize) -> impl Display {
        from_fn(move |f| say!(f, self, Key::Cell, row = row + 1, column = column + 1))
    }

    pub(super) fn house(&self, house: House) -> impl Display {
        from_fn(move |f| house.write(self, f))
    }

    pub(super) fn cells(&self, cells: CellSet, conjunction: Conjunction) -> impl Display {
        self.list(cells.iter().map(move |cell| self.cell(cell)), conjunction)
    }

    pub(super) fn digits(&self, digits: DigitSet, conjunction: Conjunction) -> impl Display {
        self.list(digits.iter(), conjunction)
    }

    pub(super) fn candidate(&self, Candidate { cell, digit }: Candidate) -> impl Display {
        from_fn(move |f| say!(f, self, Key::Candidate, digit, cell = self.cell(cell)))
    }

    /// `row 8 and box 9`, or `rows 1, 4 and 7`.
    pub(super) fn houses(&self, houses: HouseSet, conjunction: Conjunction) -> impl Display {
        from_fn(move |f| match houses.first().map(House::kind) {
            Some(kind) if houses.len() > 1 && houses.iter().all(|house| house.kind() == kind) => {
                let key = match kind {
                    HouseKind::Row => Key::Rows,
                    HouseKind::Column => Key::Columns,
                    HouseKind::Box => Key::Boxes,
                };
                let numbers = houses.iter().map(|house| house.index() + 1);
                say!(f, self, key, numbers = self.list(numbers, conjunction))
            }
            _ => self.list(houses.iter().map(|house| self.house(house)), conjunction).fmt(f),
        })
    }

    /// `3 and 6 from r8c1; 6 from r8c2 and r8c4`: cells that lose the same digits go together.
    pub(super) fn removals(&self, eliminations: &[Candidate]) -> impl Display {
        let losses = (eliminations.chunk_by(|a, b| a.cell == b.cell))
            .map(|run| (run[0].cell, run.iter().map(|it| it.digit).collect::<DigitSet>()));
        from_fn(move |f| {
            let mut told = CellSet::EMPTY;
            for (cell, digits) in losses.clone() {
                if !told.contains(cell) {
                    let cells = losses.clone().filter(|it| it.1 == digits).map(|it| it.0).collect();
                    f.write_str(if told.is_empty() { "" } else { "; " })?;
                    told |= cells;
                    let digits = self.digits(digits, Conjunction::And);
                    say!(
                        f,
                        self,
                        Key::Removal,
                        digits,
                        cells = self.cells(cells, Conjunction::And)
                    )?;
                }
            }
            Ok(())
        })
    }

    /// `r1c2 is 4`, or `4 is not in r1c2 or r1c3`.
    pub(super) fn claim(&self, digit: Digit, cells: CellSet, is_true: bool) -> impl Display {
        let (is_group, cells) = (cells.len() > 1, self.cells(cells, Conjunction::Or));
        from_fn(move |f| match is_group {
            true => say!(f, self, if is_true { Key::IsIn } else { Key::IsNotIn }, digit, cells),
            false => say!(f, self, if is_true { Key::Is } else { Key::IsNot }, cell = cells, digit),
        })
    }
}

/// `name`, as it stands first in a sentence.
pub(crate) fn capitalized(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Sealed for Cell {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        words.cell(*self).fmt(f)
    }
}

impl Sealed for House {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let key = match self.kind() {
            HouseKind::Row => Key::Row,
            HouseKind::Column => Key::Column,
            HouseKind::Box => Key::Box,
        };
        say!(f, words, key, number = self.index() + 1)
    }
}

impl Sealed for Technique {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(words.name(*self))
    }
}
