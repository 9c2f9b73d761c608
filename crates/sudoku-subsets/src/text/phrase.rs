//! Lists of cells, digits, houses and eliminations, as they stand in a sentence.

use core::fmt::{Display, from_fn};

use crate::{Candidate, CellSet, DigitSet, HouseSet};

/// `a`, `a and b`, or `a, b and c`.
pub(super) fn list<I>(items: I, conjunction: &'static str) -> impl Display
where
    I: IntoIterator<Item: Display, IntoIter: ExactSizeIterator> + Clone,
{
    from_fn(move |f| {
        let mut items = items.clone().into_iter();
        while let Some(item) = items.next() {
            match items.len() {
                0 => write!(f, "{item}")?,
                1 => write!(f, "{item} {conjunction} ")?,
                _ => write!(f, "{item}, ")?,
            }
        }
        Ok(())
    })
}

/// `row 8 and box 9`, or `rows 1, 4 and 7`.
pub(super) fn houses(houses: HouseSet, conjunction: &'static str) -> impl Display {
    from_fn(move |f| match houses.first().map(|house| house.kind()) {
        Some(kind) if houses.len() > 1 && houses.iter().all(|house| house.kind() == kind) => {
            let numbers = houses.iter().map(|house| house.index() + 1);
            write!(f, "{}s {}", kind.name(), list(numbers, conjunction))
        }
        _ => write!(f, "{}", list(houses, conjunction)),
    })
}

/// `3 and 6 from r8c1; 6 from r8c2 and r8c4`: cells that lose the same digits go together.
pub(super) fn removals(eliminations: &[Candidate]) -> impl Display {
    let losses = eliminations
        .chunk_by(|a, b| a.cell == b.cell)
        .map(|run| (run[0].cell, run.iter().map(|it| it.digit).collect::<DigitSet>()));
    from_fn(move |f| {
        let mut told = CellSet::EMPTY;
        for (cell, digits) in losses.clone() {
            if !told.contains(cell) {
                let cells = losses.clone().filter(|it| it.1 == digits).map(|it| it.0).collect();
                let gap = if told.is_empty() { "" } else { "; " };
                told |= cells;
                write!(f, "{gap}{} from {}", list(digits, "and"), list(cells, "and"))?;
            }
        }
        Ok(())
    })
}
