//! Streaming a large table of whole numbers, without a word for each cell.
//!
//! So large a table is written by a program, with the same text between any two cells and the same between any
//! two rows. Those two *gaps* are its dialect. This module knows no spelling. It learns the gaps, streams the
//! numbers between them, and then asks the general reader what the dialect means, by writing a small table in it.
//! If anything is amiss it gives up, and the general reader takes the whole text and says why.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::iter;

use super::number::whole_number;
use super::reading::Reading;

/// The general reader is fast enough for a shorter text.
const SHORTEST: usize = 1 << 12;

/// What stands above the table, or below it, may be this fraction of the text.
const MARGIN: usize = 16;

/// The order of the small table, if the large one is a square.
const SAMPLE_ORDER: usize = 4;

/// The numbers of the small table count up from here, so that they pass for neither labels nor totals.
const SAMPLE_START: i64 = 11;

/// The numbers of a text that holds one table of them.
#[derive(Clone, Debug)]
pub struct Streamed<T> {
    /// All of them, in reading order.
    pub numbers: Vec<T>,
    /// The length of each row. A list with one gap throughout is one row, even if that gap is a line end.
    pub widths: Vec<usize>,
    /// The line of the first, from 1.
    pub line: usize,
}

impl<T: TryFrom<i64>> Streamed<T> {
    /// The table of a long `text`. `read` is the subject's general reader, which gives the numbers of a text
    /// that holds one table.
    pub fn of(text: &str, read: impl FnOnce(&str) -> Option<Reading<Vec<i64>>>) -> Option<Self> {
        let margin = text.len() / MARGIN;
        let (head, body) = split_head(text, margin)?;
        let (_, first, mut foot) = next_number(body)?;
        let mut table = Self { numbers: Vec::new(), widths: Vec::from([0]), line: 0 };
        table.push(whole_number(first).ok()?)?;

        let (cell_gap, ..) = next_number(foot)?;
        // The gap below the first row is kept apart, since Markdown has a rule there.
        let mut first_row_gap = None;
        let mut later_row_gap = None;
        while let Some((gap, number, rest)) = next_number(foot)
            && let Ok(number) = whole_number(number)
        {
            if !are_alike(gap, cell_gap) {
                let row_gap =
                    if table.widths.len() == 1 { &mut first_row_gap } else { &mut later_row_gap };
                // A gap that is first met so near the end leads to a footer, and not to a row.
                if foot.len() > margin {
                    row_gap.get_or_insert(gap);
                }
                if !row_gap.is_some_and(|row_gap| are_alike(gap, row_gap)) {
                    break;
                }
                table.widths.try_reserve(1).ok()?;
                table.widths.push(0);
            }
            table.push(number)?;
            foot = rest;
        }
        if foot.len() > margin {
            return None;
        }

        let rows = table.sample_rows();
        let mut sample = String::from(head);
        let row_gaps = [None, first_row_gap].into_iter().chain(iter::repeat(later_row_gap));
        for (row, gap_above) in rows.iter().zip(row_gaps) {
            sample.extend(gap_above);
            sample += &Vec::from_iter(row.iter().map(i64::to_string)).join(cell_gap);
        }
        let reading = read(&(sample + foot))?;
        table.line = reading.line;
        table.numbers.shrink_to_fit();
        (reading.notes.is_empty() && reading.value == rows.concat()).then_some(table)
    }

    #[inline]
    fn push(&mut self, number: i64) -> Option<()> {
        self.numbers.try_reserve(1).ok()?;
        self.numbers.push(number.try_into().ok()?);
        *self.widths.last_mut()? += 1;
        Some(())
    }

    /// Whether each row is as long as the rows are many.
    pub fn is_square(&self) -> bool {
        self.widths.iter().all(|&width| width == self.widths.len())
    }

    /// A small table that has the shape of this one's last rows.
    fn sample_rows(&self) -> Vec<Vec<i64>> {
        let widest = if self.is_square() { SAMPLE_ORDER } else { SAMPLE_ORDER + 1 };
        let last_widths = &self.widths[self.widths.len().saturating_sub(SAMPLE_ORDER)..];
        let mut numbers = SAMPLE_START..;
        last_widths
            .iter()
            .map(|&width| numbers.by_ref().take(width.min(widest)).collect())
            .collect()
    }
}

/// Parts the table from the titles and brackets above it, which may have numbers too. The table begins at the
/// first number whose gap soon comes again.
fn split_head(text: &str, margin: usize) -> Option<(&str, &str)> {
    let mut rest = text;
    while text.len() >= SHORTEST {
        let (gap, _, after) = next_number(rest)?;
        let start = text.len() - rest.len() + gap.len();
        if start > margin {
            break;
        }
        let later = iter::successors(next_number(after), |&(.., rest)| next_number(rest));
        let mut gaps = later.map(|(gap, ..)| gap);
        let own_gap = gaps.next()?;
        if gaps.take(2).any(|gap| are_alike(gap, own_gap)) {
            return Some(text.split_at(start));
        }
        rest = after;
    }
    None
}

/// The gap before the next number, that number, and the rest of the text.
#[inline]
fn next_number(text: &str) -> Option<(&str, &str, &str)> {
    let digit = text.bytes().position(|byte| byte.is_ascii_digit())?;
    let start = digit - usize::from(text[..digit].ends_with('-'));
    let is_in_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-');
    let end = digit + text[digit..].bytes().take_while(is_in_number).count();
    Some((&text[..start], &text[start..end], &text[end..]))
}

/// Whether two gaps differ only in spaces, which may align the columns.
#[inline]
fn are_alike(one: &str, other: &str) -> bool {
    let is_mark = |byte: &u8| *byte != b' ';
    one.bytes().filter(is_mark).eq(other.bytes().filter(is_mark))
}
