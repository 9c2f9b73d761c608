//! `Grid::from_line`, which the stored forms rest on.

use bachet_sudoku_subsets::{
    Alphabet, Budget, Generator, Grid, MAX_LINE_BYTES, ParseErrorKind, Rules, Variant,
};

use crate::layouts::jigsaw;
use crate::samples::*;

fn assert_reads_back(grid: &Grid) {
    let line = grid.to_string();
    assert_eq!(Grid::from_line(&line).as_ref(), Ok(grid), "{line}");
    assert_eq!(line.parse().as_ref(), Ok(grid), "{line}");
}

#[test]
fn a_line_reads_back_in_every_size_and_alphabet_with_few_givens_or_many() {
    let named = ["4x4", "6x6-diagonal", "boxes-4x2", "9x9", "10x10", "12x12", "16x16", "25x25"];
    for rules in named.map(parse::<Rules>).into_iter().chain([jigsaw(7, 1), jigsaw(10, 1)]) {
        let size = rules.size();
        let full = Grid::empty(&rules).solutions(&Budget::unlimited()).next().unwrap().unwrap();
        for &alphabet in Alphabet::ALL {
            // The first few cells show too little for a reader to tell the alphabet.
            for givens in [0, 1, 9, size, size * size / 2, size * size] {
                let mut digits = full.digits();
                digits[givens..].fill(0);
                assert_reads_back(
                    &Grid::with_rules(&rules.with_alphabet(alphabet), &digits).unwrap(),
                );
            }
        }
    }
}

#[test]
fn the_line_of_every_variant_reads_back() {
    for &variant in Variant::ALL {
        assert_reads_back(&Generator::new().variant(variant).run(&Budget::unlimited()).unwrap());
    }
}

#[test]
fn a_line_may_have_zeros_for_blanks_and_an_end() {
    assert_eq!(Grid::from_line(&format!(" {}\r\n", EASY.replace('.', "0"))), Ok(grid(EASY)));
}

#[test]
fn what_is_no_line_is_refused() {
    let cause = |text: &str| Grid::from_line(text).unwrap_err().kind;
    assert!(matches!(cause(""), ParseErrorKind::CellCount { found: 0, size: 9, .. }));
    assert!(matches!(cause(&EASY[1..]), ParseErrorKind::CellCount { found: 80, size: 9, .. }));
    assert!(matches!(cause(&format!("{EASY}@6x6")), ParseErrorKind::CellCount { size: 6, .. }));
    assert!(matches!(cause(&EASY.replacen('.', "?", 1)), ParseErrorKind::Stray { found: '?', .. }));
    assert!(matches!(cause(&EASY.replacen('.', "5", 1)), ParseErrorKind::Invalid(_)));
    assert_eq!(cause(&".".repeat(MAX_LINE_BYTES + 1)), ParseErrorKind::LineTooLong);
}
