//! Files in the shapes that programs print and people post.

use std::fs;

use crate::program::{PROGRAM, Run, bachet, bachet_with_input, command, piped, run};

const INPUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/inputs");
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn read(arguments: &str, file: &str) -> Run {
    run(command(arguments).arg(format!("{INPUTS}/{file}")), b"")
}

/// The files that are not one plain answer: the status, how many results, and a part of stderr.
const EXCEPTIONS: [(&str, i32, usize, &str); 18] = [
    ("magic-fraction-taken-as-title.txt", 2, 0, r#"expected a whole number, found "1/2""#),
    ("magic-margin-totals.txt", 0, 1, "order 4: the last row and column are the totals"),
    ("magic-second-square-dropped.json", 2, 0, "two tables"),
    ("magic-sheet-starts-at-B2.csv", 0, 1, "read as 4 × 4"),
    ("queens-coordinate-pairs.txt", 2, 0, "pair of coordinates"),
    ("queens-data-lines-taken-as-title.txt", 0, 3, ""),
    ("queens-leetcode-two-boards.json", 0, 2, ""),
    ("queens-nested-json-list.json", 0, 2, ""),
    ("queens-numbered-lines.txt", 0, 2, ""),
    ("queens-own-diagrams.txt", 0, 4, ""),
    ("queens-own-json.jsonl", 0, 4, ""),
    ("queens-size-line-first.txt", 0, 1, "read as the size"),
    ("queens-uppercase-piece-letter.txt", 0, 1, "read QA2 as a piece"),
    ("sudoku-hodoku-three-grids.txt", 0, 1, "three grids as one game"),
    ("sudoku-json-array-one-line.json", 0, 3, ""),
    ("sudoku-json-objects-one-line.json", 0, 2, ""),
    (
        "sudoku-lost-cell.csv",
        2,
        0,
        "(r1c9): expected a digit, but the spreadsheet has lost it, found \"#REF!",
    ),
    ("sudoku-second-section-dropped.sdk", 0, 2, ""),
];

#[test]
fn each_sample_is_read_or_refused_with_its_cause() {
    let files = Vec::from_iter(
        fs::read_dir(INPUTS).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()),
    );
    assert!(files.len() > 50);
    for file in &files {
        let (arguments, is_right) = match file.split_once('-').unwrap() {
            ("magic", "x-blanks.txt" | "sheet-starts-at-B2.csv") => ("magic complete", "rows"),
            ("magic", _) => ("magic check", r#""magic":true"#),
            ("queens", "hash-empty-cells.txt") => ("queens check", r#""solution":false,"size":4"#),
            ("queens", _) => ("queens check", r#""solution":true"#),
            _ => ("sudoku solve", r#""status":"unique""#),
        };
        let (_, status, results, said) =
            EXCEPTIONS.into_iter().find(|it| it.0 == file).unwrap_or(("", 0, 1, ""));
        let run = read(&format!("{arguments} --json"), file);
        run.assert_fails(status, said);
        assert_eq!(
            (run.stdout.lines().count(), run.stderr.is_empty()),
            (results, said.is_empty()),
            "{file}: {run:?}"
        );
        assert!(results == 0 || run.stdout.contains(is_right), "{file}: {run:?}");
    }
}

#[test]
fn a_saved_game_keeps_its_moves_and_a_solution_is_not_the_puzzle() {
    let start = |file: &str| {
        let grid = read("sudoku show --format pencil-marks", file);
        let words =
            grid.answer().lines().nth(1).unwrap().split_whitespace().filter(|&it| it != "|");
        Vec::from_iter(words.take(5)).join(" ")
    };
    assert_eq!(start("sudoku-saved.ss"), "5 3 u4 (6) 7");
    assert_eq!(start("sudoku-hodoku-three-grids.txt"), "5 3 u4 26 7");
    assert_eq!(start("sudoku-saved.opensudoku"), "u8 u9 u2 6 u7");
    assert_eq!(start("sudoku-s9b.txt"), "u8 u9 u2 6 157");
    assert_eq!(read("sudoku show", "sudoku-solution-column-first.csv").answer(), EASY);
    assert_eq!(
        read("sudoku show", "sudoku-json-clues-and-solution.json").answer().matches('.').count(),
        57
    );
}

#[test]
fn a_puzzle_may_be_the_argument() {
    assert_eq!(bachet(&format!("sudoku show {EASY}")).answer(), EASY);
    bachet(&format!("sudoku show {}", &EASY[1..])).assert_fails(2, "found 80");
    bachet("sudoku show 2026-12-25.txt").assert_fails(2, "cannot read");
}

#[test]
fn whatever_the_program_prints_it_reads() {
    let round_trip = |print: &str, forms: &[&str], read: &str, results: usize| {
        let read = |form: &str| {
            bachet_with_input(
                &format!("{read} - --json"),
                bachet(&format!("{print} {form}")).answer(),
            )
        };
        let without_lines = |run: Run| {
            assert_eq!((run.status, &run.stderr[..]), (0, ""), "{print}: {run:?}");
            Vec::from_iter(
                run.stdout.lines().map(|it| it.split(r#","line""#).next().unwrap().to_owned()),
            )
        };
        let expected = without_lines(read(""));
        assert_eq!(expected.len(), results, "{print}");
        for form in forms.iter().chain(&["--json"]) {
            assert_eq!(without_lines(read(form)), expected, "{print} {form}");
        }
    };
    let boards = ["--format squares", "--format diagram"];
    for (print, results) in [
        ("list 1", 1),
        ("list 4", 2),
        ("list 6", 4),
        ("list 10 --limit 3", 3),
        ("solve 30", 1),
        ("solve 500", 1),
    ] {
        round_trip(&format!("queens {print}"), &boards, "queens check", results);
    }
    round_trip("queens dominate 8", &[], "queens check", 1);
    for (print, results) in [
        ("make 1", 1),
        ("make 300", 1),
        ("make 4 --start -9", 1),
        ("show durer", 1),
        ("show sator", 1),
    ] {
        round_trip(&format!("magic {print}"), &["--csv"], "magic check", results);
    }
    round_trip("magic list 4", &[], "magic check", 880);
    round_trip(
        "magic alphamagic --max 60 --all",
        &["--csv"],
        "magic check",
        bachet("magic alphamagic --max 60 --all --json").answer().lines().count(),
    );
    let grids = [
        "--format grid",
        "--format pencil-marks",
        "--format grid --json",
        "--format pencil-marks --json",
    ];
    for (print, results) in [
        ("generate --count 3".into(), 3),
        (format!("solve {EASY}"), 1),
        (format!("deduce {EASY}"), 1),
    ] {
        round_trip(&format!("sudoku {print}"), &grids, "sudoku show", results);
    }
}

#[test]
fn deep_brackets_are_refused_and_skipped_cells_are_reported() {
    for subject in ["queens check", "magic check", "magic complete", "sudoku solve"] {
        let deep = format!("{}1,2", "[".repeat(100_000));
        bachet_with_input(&format!("{subject} -"), deep)
            .assert_fails(2, "nested past the limit of 32");
    }
    let noted = bachet_with_input("magic check -", "8 1 6\n3 5 7\n4 9 2\nSums: 15 15 15");
    noted.assert_fails(0, "line 4: skipped as a title");
}

#[cfg(target_os = "linux")]
#[test]
fn a_square_that_does_not_fit_in_memory_is_refused() {
    let square = bachet("magic make 1500").stdout;
    for kilobytes in [40_000, 60_000, 80_000] {
        let script = format!("ulimit -v {kilobytes}; exec \"$0\" magic check - --threads 1");
        run(piped("sh").args(["-c", &script, PROGRAM]), square.as_bytes())
            .assert_fails(2, "memory");
    }
}
