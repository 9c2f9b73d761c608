//! Putting steps, mistakes and instructions into words.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter, from_fn};

use bachet_core::play::{Conjunction, Worded};
use bachet_core::{Stage, display_in_english, say};

use super::advice::{Advice, Mistake};
use super::instructions::Instructions;
use super::phrases::{Key, Phrases};
use super::sheet::Worksheet;
use super::step::{Difficulty, Need, Reason, Step};
use crate::grid::line::from_one;
use crate::{Cell, Language, Line, Notation};

display_in_english!(Key: Advice, Instructions, Mistake, Need, Step);

impl Worksheet {
    /// What the pupil is told, as the sentences to print above the worksheet's picture.
    ///
    /// ```
    /// use bachet_magic::Budget;
    /// use bachet_magic::worksheet::{Difficulty, Generator, Language};
    ///
    /// let sheet = Generator::new(3, Difficulty::Easy)?.run(&Budget::unlimited())?;
    /// assert_eq!(
    ///     sheet.instructions_in(Language::Swedish),
    ///     "Använd talen 1 till 9. Varje rad, kolumn och diagonal har summan 15."
    /// );
    /// # Ok::<(), bachet_magic::Error>(())
    /// ```
    pub fn instructions_in(&self, language: Language) -> String {
        Phrases::new(language).say(&self.instructions()).to_string()
    }
}

impl Step {
    /// As much of this step as `stage` gives away, in English: the lines to look at, then also what to look
    /// for there, and then all of it. [`Game::hint`](super::Game::hint) has an example.
    pub fn reveal(&self, stage: Stage) -> impl Display {
        from_fn(move |f| self.write_stage(stage, &Phrases::default(), f))
    }
}

impl Advice {
    /// As much of a step as `stage` gives away, in English. Other advice is the same at every stage.
    /// [`Game::hint`](super::Game::hint) has an example.
    pub fn reveal(&self, stage: Stage) -> impl Display {
        from_fn(move |f| self.write_stage(stage, &Phrases::default(), f))
    }
}

impl Worded<Key> for Cell {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        say!(f, words, Key::Cell, row = from_one(self.row), column = from_one(self.column))
    }
}

impl Worded<Key> for Line {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(row) => say!(f, words, Key::Row, number = from_one(row)),
            Self::Column(column) => say!(f, words, Key::Column, number = from_one(column)),
            Self::Diagonal(0) => say!(f, words, Key::Diagonal),
            Self::Antidiagonal(0) => say!(f, words, Key::Antidiagonal),
            // No worksheet has the other lines, so they have no phrases.
            _ => self.fmt(f),
        }
    }
}

/// The name of a line, as it stands first in a sentence.
fn opening(line: Line, words: &Phrases) -> String {
    words.capitalized(&words.say(&line).to_string())
}

impl Worded<Key> for Difficulty {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let key = match self {
            Self::Easy => Key::Easy,
            Self::Medium => Key::Medium,
            Self::Hard => Key::Hard,
        };
        say!(f, words, key)
    }
}

impl Worded<Key> for Instructions {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(numbers) = &self.numbers {
            write_numbers(numbers, self.notation, words, f)?;
            f.write_str(" ")?;
        }
        match self.sum {
            Some(sum) => say!(f, words, Key::SumIs, sum = self.notation.number(sum))?,
            None => say!(f, words, Key::SameSum)?,
        }
        if self.has_letters {
            f.write_str(" ")?;
            say!(f, words, Key::FindLetters)?;
        }
        Ok(())
    }
}

/// Names an arithmetic series by its ends, and lists any other numbers in full.
fn write_numbers(
    numbers: &[i64],
    notation: Notation,
    words: &Phrases,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let number = |&units: &i64| notation.number(units);
    if let [first, second, third, .., last] = *numbers {
        let step = second.abs_diff(first);
        if numbers
            .array_windows()
            .all(|&[number, next]| number < next && next.abs_diff(number) == step)
        {
            let [first, second, third, last] = [first, second, third, last].each_ref().map(number);
            // "1 to 9" is understood to mean the whole numbers.
            return if first.denominator() == 1 && notation.number(step) == 1.into() {
                say!(f, words, Key::UseRun, first, last)
            } else {
                say!(f, words, Key::UseSeries, first, second, third, last)
            };
        }
    }
    say!(f, words, Key::UseList, numbers = words.list(numbers.iter().map(number), Conjunction::And))
}

impl Worded<Key> for Mistake {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let place = self.cell();
        let cell = words.say(&place);
        match self {
            Self::WrongNumber { placed, notation, .. } => {
                say!(f, words, Key::WrongNumber, number = notation.number(*placed), cell)
            }
            Self::MissingNote { .. } => say!(f, words, Key::MissingNote, cell),
        }
    }
}

impl Worded<Key> for Advice {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_stage(Stage::Whole, words, f)
    }

    fn write_stage(&self, stage: Stage, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mistake(mistake) => mistake.write(words, f),
            Self::Step(step) => step.write_stage(stage, words, f),
            Self::Solved => say!(f, words, Key::Solved),
        }
    }
}

/// Such as `Row 2 needs 19 more: 3 + 16 or 7 + 12.`
impl Worded<Key> for Need {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let term = |(place, &units): (usize, &i64)| match self.notation.number(units) {
            number if place > 0 && units < 0 => format!("({number})"),
            number => number.to_string(),
        };
        let as_sum = |way: &Vec<i64>| Vec::from_iter(way.iter().enumerate().map(term)).join(" + ");
        let total = self.notation.number(self.total);
        let ways = words.list(self.ways.iter().map(as_sum), Conjunction::Or);
        say!(f, words, Key::Need, line = opening(self.line, words), total, ways)
    }
}

impl Worded<Key> for Step {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let cell = cell_name(self, words);
        let number = |units: i128| self.notation.number(units);
        let value = number(self.value.into());
        match &self.reason {
            Reason::Mistake(wrong) => {
                say!(f, words, Key::Correction, wrong = number((*wrong).into()), cell, value)
            }
            &Reason::LastBlank { line, sum } => {
                let given = number(i128::from(sum) - i128::from(self.value));
                let sum = number(sum.into());
                say!(f, words, Key::LastBlank, line = opening(line, words), sum, given, cell, value)
            }
            Reason::Crossing([first, second]) => {
                let (first, second) = (words.say(first), words.say(second));
                say!(f, words, Key::Crossing, first, second, cell, value)
            }
            Reason::OnlyPlace(needs) => {
                say!(f, words, Key::Unused, value)?;
                for need in needs {
                    write!(f, " {}", words.say(need))?;
                }
                f.write_str(" ")?;
                say!(f, words, Key::OnlyPlace, cell, value)
            }
            Reason::Combination { lines, times } => {
                if let [(added, 1), (taken, -1)] | [(taken, -1), (added, 1)] = lines[..] {
                    let first = opening(added, words);
                    return say!(
                        f,
                        words,
                        Key::Comparison,
                        first,
                        second = words.say(&taken),
                        cell,
                        value
                    );
                }
                write_total(lines, words, f)?;
                f.write_str(" ")?;
                if *times == 1 {
                    return say!(f, words, Key::Leaves, cell, value);
                }
                let total = number(i128::from(*times) * i128::from(self.value));
                say!(f, words, Key::LeavesMultiple, times, cell, total, value)
            }
            Reason::Trial => say!(f, words, Key::Trial, cell, value),
        }
    }

    fn write_stage(&self, stage: Stage, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        if stage >= Stage::Whole {
            return self.write(words, f);
        }
        let lines = self.lines();
        if lines.is_empty() {
            say!(f, words, Key::LookAt, place = cell_name(self, words))?;
        } else {
            let names = lines.iter().map(|line| words.say(line));
            say!(f, words, Key::LookAt, place = words.list(names, Conjunction::And))?;
        }
        if stage == Stage::Place {
            return Ok(());
        }
        let what_to_seek = match self.reason {
            Reason::Mistake(_) => Key::SeekCorrection,
            Reason::LastBlank { .. } => Key::SeekLastBlank,
            Reason::Crossing(_) => Key::SeekCrossing,
            Reason::OnlyPlace(_) => Key::SeekOnlyPlace,
            Reason::Combination { .. } => Key::SeekCombination,
            Reason::Trial => Key::SeekTrial,
        };
        f.write_str(" ")?;
        say!(f, words, what_to_seek)
    }
}

/// The letter in the step's cell, or else its row and column.
fn cell_name(step: &Step, words: &Phrases) -> impl Display {
    from_fn(move |f| match step.letter {
        Some(letter) => letter.fmt(f),
        None => step.cell.write(words, f),
    })
}

/// Such as `Add up row 1 and column 2 twice, and take away row 3.`
fn write_total(lines: &[(Line, i64)], words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
    let with_sign = |sign: i64| {
        let lines = lines.iter().filter(|(_, count)| count.signum() == sign);
        Vec::from_iter(lines.map(|(line, count)| counted(line, count.unsigned_abs(), words)))
    };
    let (added_lines, taken_lines) = (with_sign(1), with_sign(-1));
    let added = words.list(added_lines.iter(), Conjunction::And);
    if taken_lines.is_empty() {
        return say!(f, words, Key::Add, added);
    }
    say!(f, words, Key::AddAndTake, added, taken = words.list(taken_lines.iter(), Conjunction::And))
}

/// Such as `row 1`, `row 1 twice` or `row 1 3 times`.
fn counted(line: &Line, count: u64, words: &Phrases) -> impl Display {
    from_fn(move |f| match count {
        1 => line.write(words, f),
        2 => say!(f, words, Key::Twice, line = words.say(line)),
        _ => say!(f, words, Key::Times, line = words.say(line), count),
    })
}
