//! A row of words, and whether it is cells or a title.

use alloc::vec::Vec;

use super::number::{is_date, is_lost};
use super::{Fault, Grammar, TableError, Token, Word, whole_number};

/// A row as it was written. It has a word at least, which may be empty.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Its cells, with any labels and padding.
    pub words: Vec<Word>,
    /// What stood before a colon or an equals sign.
    pub label: Option<Word>,
    /// The `size` that an object gave beside it.
    pub size: Option<u32>,
    /// Whether an empty line stands above it.
    pub follows_gap: bool,
    /// Whether a closing bracket, or the like, ends the table here.
    pub is_last: bool,
}

impl Row {
    /// A row of these words.
    pub fn new(words: impl IntoIterator<Item = Word>) -> Self {
        Self { words: words.into_iter().collect(), ..Self::default() }
    }

    /// The words that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &Word> + Clone {
        self.words.iter().filter(|word| !word.is_empty())
    }

    /// Whether it may be a spacer or a rule as well as a row of blanks.
    pub fn is_filler(&self) -> bool {
        is_filler(&self.words)
    }

    /// The square that its words make when they are cut into rows, if their number is a square.
    pub fn folded(&self) -> Option<Vec<Self>> {
        let order = self.words.len().isqrt();
        let rows = self.words.chunks(order.max(1)).map(|row| Self::new(row.iter().cloned()));
        (order * order == self.words.len()).then(|| rows.collect())
    }

    #[inline]
    pub(super) fn push(&mut self, word: Word, grammar: &Grammar) -> Result<(), Fault> {
        if self.words.len() >= grammar.longest {
            return Err(word.fault(TableError::TooLarge));
        }
        self.words.try_reserve(1).map_err(|_| word.fault(TableError::OutOfMemory))?;
        self.words.push(word);
        Ok(())
    }

    /// The words that are not meant as cells.
    pub fn strays(&self, grammar: &Grammar) -> impl Iterator<Item = &Word> + Clone {
        self.filled().filter(|word| (grammar.token)(word) == Token::Text || is_date(word))
    }

    /// A title has a real word, or few cells. So a row with a slip of a letter is still a row.
    pub(super) fn is_title(&self, grammar: &Grammar) -> bool {
        if let [rows, by, columns, ..] = &self.words[..]
            && matches!(&**by, "x" | "×" | "by")
            && whole_number(rows).is_ok_and(|rows| rows > 1 && whole_number(columns) == Ok(rows))
        {
            return true;
        }
        let is_real = |word: &Word| match word.matches(char::is_alphabetic).count() {
            0 => is_date(word),
            letters => letters > 1 || word.chars().count() > 2,
        };
        let strays = self.strays(grammar);
        let count @ 1.. = strays.clone().count() else { return false };
        let has_letter = strays.clone().any(|word| word.contains(char::is_alphabetic));
        let is_mostly_text = (if has_letter { 2 * count } else { count }) >= self.words.len();
        let is_prose = is_mostly_text || strays.clone().any(is_real);
        (is_prose || self.names_columns()) && !strays.clone().any(|it| is_lost(it))
    }

    /// Whether it starts `a b`, as the letters over a table do.
    pub(super) fn names_columns(&self) -> bool {
        let mut words = self.filled();
        ["a", "b"].iter().all(|name| words.next().is_some_and(|it| it.eq_ignore_ascii_case(name)))
    }
}

pub(super) fn is_filler(words: &[Word]) -> bool {
    words.iter().all(|word| word.bytes().all(|mark| mark == b'-' || mark == b'#'))
}
