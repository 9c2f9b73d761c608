//! What a cell of a sudoku may be, and how many a row of words holds.

use alloc::vec::Vec;

use bachet_core::table::{Fit, Grammar, Row, Token, Word, is_missing, whole_number};

use super::packed;
use super::sheet::{is_blank, is_cell, is_positional};

pub(super) const SUDOKU: Grammar = Grammar {
    token,
    fit,
    keys: &[
        "puzzle", "puzzles", "quiz", "quizzes", "question", "clues", "givens", "sudoku", "board",
        "grid", "rows",
    ],
    draws_hashes: |line| {
        let mut cells = line.split([' ', '|']).filter(|word| !word.is_empty());
        cells.clone().count() == 9
            && cells.all(|it| it.trim_matches(['*', '#', '-']).parse::<u32>().is_ok())
    },
    longest: 1 << 12,
};

fn is_ruling(word: &str) -> bool {
    matches!(word, "!" | "+")
}

fn token(word: &str) -> Token {
    if packed::is_packed(word) {
        return Token::Whole;
    }
    let strays = word.matches(|it| !is_cell(it) && !"u()+!#".contains(it)).count();
    match () {
        // A row of nine characters may have a slip in it.
        () if strays == 0 || strays <= 2 && word.chars().count() >= 8 => Token::Cell,
        () if is_missing(word) || whole_number(word).is_ok() => Token::Cell,
        () => Token::Text,
    }
}

fn fit(rows: &[Row]) -> Fit {
    let mut words = rows.iter().flat_map(|row| &row.words);
    let has_blanks = match words.clone().find(|word| packed::is_packed(word)) {
        Some(word) => packed::has_blanks(word),
        // Half a grid is a damaged puzzle, which must not give way to its solution.
        None if words.clone().map(|word| word.len().max(1)).sum::<usize>() < 81 / 2 => {
            return Fit::No;
        }
        None if words.clone().take(3).any(|word| token(word) == Token::Text) => return Fit::No,
        None => words.any(|word| {
            word.contains(is_blank) && whole_number(word).unwrap_or(0) == 0
                || is_missing(word)
                || word.len() > 3 && word.contains('0') && !word.contains('.')
        }),
    };
    if has_blanks { Fit::Yes } else { Fit::Solution }
}

/// The row with a word for each cell, where it was written in characters.
pub(super) fn spelled(mut row: Row) -> Row {
    row.words.retain(|word| !is_ruling(word) || word.context().trim() == &**word);
    let (words, filled) = (row.words.len(), row.filled().count());
    if words == 9 && row.words.iter().all(|word| word.len() <= 1) {
        return row;
    }
    let mut letters: Vec<Word> = row
        .filled()
        .flat_map(Word::letters)
        .filter(|it| !is_ruling(it))
        .take(SUDOKU.longest)
        .collect();
    let dashes = letters.iter().filter(|it| &***it == "-").count();
    if dashes > 1 && letters.len() == 9 + dashes && filled != 9 {
        letters.retain(|letter| &**letter != "-");
    }
    // Even words tell a spaced puzzle from 80 cells and a rating, and from a row of pencil marks.
    let is_spaced_puzzle = letters.len() == 81
        && row.filled().all(|word| word.chars().count() * filled == 81)
        && !row.filled().all(|word| is_positional(word) && word.contains(|it| !is_blank(it)));
    let is_marks = words >= 6 && letters.len() > 12;
    let is_laid_out = letters.len() == 9 && (words < 9 || filled == 9 && words > 10);
    if !letters.is_empty()
        && (is_spaced_puzzle
            || is_laid_out
            || words < 9 && words == filled && !is_marks
            || words == 1)
    {
        row.words = letters;
    }
    row
}
