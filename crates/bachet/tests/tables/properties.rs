//! A random board, square and puzzle, in every spelling.

use bachet::magic::{Puzzle, Square};
use bachet::queens::{self, Budget, Placement};
use bachet::sudoku_subsets::{self as sudoku, Generator};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::spellings::{Cells, spellings};

/// A table of one subject, and that subject's reader, which gives each table's cells or its error.
#[derive(Clone, Debug)]
struct Case {
    cells: Cells,
    blank: &'static str,
    read: fn(&str) -> Vec<Result<Cells, String>>,
}

fn cells(order: usize, cell: impl Fn(usize, usize) -> Option<String>) -> Cells {
    (0..order).map(|row| (0..order).map(|column| cell(row, column)).collect()).collect()
}

fn shown<T>(
    read: impl Iterator<Item = Result<T, impl ToString>>,
    show: impl Fn(T) -> Cells,
) -> Vec<Result<Cells, String>> {
    read.map(|it| it.map(&show).map_err(|error| error.to_string())).collect()
}

fn of_board(board: &Placement, queen: &str) -> Cells {
    let square = |row, file| queens::Square::new(file, board.size() - 1 - row);
    cells(board.size(), |row, file| board.get(square(row, file)).map(|_| queen.into()))
}

fn of_matrix(board: &Placement) -> Cells {
    let ones = of_board(board, "1");
    cells(board.size(), |row, file| ones[row][file].clone().or(Some("0".into())))
}

fn of_puzzle(puzzle: &Puzzle) -> Cells {
    cells(puzzle.order(), |row, column| puzzle.get(row, column).map(|it| it.to_string()))
}

fn of_grid(grid: &sudoku::Grid) -> Cells {
    let digits = grid.digits();
    cells(9, |row, column| {
        Some(digits[9 * row + column]).filter(|&it| it > 0).map(|it| it.to_string())
    })
}

/// A queen on each rank and file, drawn as letters or as ones.
fn boards() -> impl Strategy<Value = Case> {
    let ranks = (4..13_usize).prop_flat_map(|size| Just(Vec::from_iter(0..size)).prop_shuffle());
    (ranks, any::<bool>()).prop_map(|(ranks, is_matrix)| {
        let squares = ranks.iter().enumerate().map(|(file, &rank)| queens::Square::new(file, rank));
        let board = Placement::queens(ranks.len(), squares).unwrap();
        if is_matrix {
            Case {
                cells: of_matrix(&board),
                blank: "0",
                read: |text| shown(Placement::parse_all(text), |it| of_matrix(&it)),
            }
        } else {
            Case {
                cells: of_board(&board, "Q"),
                blank: ".",
                read: |text| shown(Placement::parse_all(text), |it| of_board(&it, "Q")),
            }
        }
    })
}

/// Any numbers, with blanks or without.
fn squares() -> impl Strategy<Value = Case> {
    let entry = prop_oneof![3 => -9..99_i64, 1 => any::<i64>()];
    let entries = prop::collection::vec((entry, prop::bool::weighted(0.3)), 64);
    (3..9_usize, entries, any::<bool>()).prop_map(|(order, entries, has_blanks)| {
        // A full diagonal leaves no margin in doubt.
        let cells = cells(order, |row, column| {
            let (entry, is_blank) = entries[order * row + column];
            (row == column || !(has_blanks && is_blank)).then(|| entry.to_string())
        });
        let read: fn(&str) -> _ = match has_blanks {
            true => |text| shown(Puzzle::read_all(text), |it| of_puzzle(&it.value)),
            false => |text| shown(Square::read_all(text), |it| of_puzzle(&Puzzle::from(&it.value))),
        };
        Case { cells, blank: "_", read }
    })
}

fn sudokus() -> impl Strategy<Value = Case> {
    (any::<u64>(), prop::sample::select(&[".", "0", "-", "_"][..])).prop_map(|(seed, blank)| {
        let puzzle = Generator::new().seed(seed).run(&Budget::unlimited()).unwrap();
        Case {
            cells: of_grid(&puzzle),
            blank,
            read: |text| shown(sudoku::read_all(text), |it| of_grid(&it.grid)),
        }
    })
}

fn cases() -> impl Strategy<Value = Case> {
    prop_oneof![boards(), squares(), sudokus()]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1612), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_spelling_reads_back_alone_and_twice_over(case in cases()) {
        for text in spellings(&case.cells, case.blank) {
            let Case { cells, read, .. } = &case;
            let mut once = read(&text);
            prop_assert_eq!(&once, &[Ok(cells.clone())], "{}", text);
            once.push(Ok(cells.clone()));
            prop_assert_eq!(&read(&format!("{text}\n\n{text}\n")), &once, "twice: {}", text);
        }
    }

    #[test]
    fn a_damaged_cell_is_an_error_or_another_table_and_never_a_smaller_one(
        case in cases(),
        (row, column) in (0..99_usize, 0..99_usize),
        damage in prop::sample::select(&["#REF!", "five", "l", "?!", "2.5", "1/2", "7 7", "", "77", "é"][..]),
    ) {
        let (order, mut cells) = (case.cells.len(), case.cells.clone());
        let was = cells[row % order][column % order].replace(damage.into());
        prop_assume!(was.as_deref().unwrap_or("") != damage);
        for text in spellings(&cells, case.blank) {
            let read = (case.read)(&text);
            let is_refused = read.iter().any(Result::is_err);
            let is_another = matches!(&read[..], [Ok(other)] if other.len() >= order && (*other != case.cells || damage.is_empty()));
            prop_assert!(is_refused || is_another, "{text}\nread as {read:?}");
        }
    }
}
