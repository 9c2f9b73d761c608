//! Files in the shapes that programs print and people post.

use std::fs;

use crate::program::{Run, bachet, bachet_with_input, command, run};

const INPUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/inputs");
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn read(arguments: &str, file: &str) -> Run {
    run(command(arguments).arg(format!("{INPUTS}/{file}")), b"")
}

/// The name of a file, the exit status, how many results there are, and a part of stderr.
type Expectation = (&'static str, i32, usize, &'static str);

/// What is expected of most files.
const ONE_PLAIN_ANSWER: Expectation = ("", 0, 1, "");

const EXCEPTIONS: [Expectation; 18] = [
    ("magic-fraction-taken-as-title.txt", 2, 0, "row 1 has 4 cells"),
    ("magic-margin-totals.txt", 0, 1, "order 4: the last row and column are the totals"),
    ("magic-second-square-dropped.json", 2, 0, "two tables"),
    ("magic-sheet-starts-at-B2.csv", 0, 1, "read as 4 × 4"),
    ("queens-coordinate-pairs.txt", 2, 1, "pair of coordinates"),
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
        1,
        "(r1c9): expected a digit, but the spreadsheet has lost it, found \"#REF!",
    ),
    ("sudoku-second-section-dropped.sdk", 0, 2, ""),
];

#[test]
fn each_sample_is_read_or_refused_with_its_cause() {
    let files = Vec::from_iter(
        fs::read_dir(INPUTS)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap()),
    );
    assert!(files.len() > 50);
    for file in &files {
        let (arguments, answer_part) = match file.split_once('-').unwrap() {
            ("magic", "x-blanks.txt" | "sheet-starts-at-B2.csv") => ("magic complete", "rows"),
            ("magic", _) => ("magic check", r#""magic":true"#),
            ("queens", "hash-empty-cells.txt") => ("queens check", r#""solution":false,"size":4"#),
            ("queens", _) => ("queens check", r#""solution":true"#),
            _ => ("sudoku solve", r#""status":"unique""#),
        };
        let (_, status, results, said) =
            EXCEPTIONS.into_iter().find(|(name, ..)| name == file).unwrap_or(ONE_PLAIN_ANSWER);
        let run = read(&format!("{arguments} --json"), file);
        run.assert_fails(status, said);
        assert_eq!(run.stdout.lines().count(), results, "{file}: {run:?}");
        assert_eq!(run.stderr.is_empty(), said.is_empty(), "{file}: {run:?}");
        assert!(status != 0 || run.stdout.contains(answer_part), "{file}: {run:?}");
    }
}

#[test]
fn a_saved_game_keeps_its_moves_and_a_solution_is_not_the_puzzle() {
    let start = |file: &str| {
        let grid = read("sudoku show --format pencil-marks", file);
        let words =
            grid.answer().lines().nth(1).unwrap().split_whitespace().filter(|&word| word != "|");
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
                run.stdout.lines().map(|line| line.split(r#","line""#).next().unwrap().to_owned()),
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
        ("generate --count 3 --seed 1".into(), 3),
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

#[test]
fn a_slash_between_digits_is_a_fraction_unless_it_parts_a_square() {
    bachet_with_input("magic check -", "2 1/2 5\n5 1/2 2\n1 1/2 3").assert_fails(2, "1/2");
    assert_eq!(
        bachet_with_input("magic check - --json", "8 1 6/3 5 7/4 9 2").json()["magic"],
        true
    );
}

#[test]
fn a_matrix_of_r_is_read_behind_any_prompt() {
    for prompt in ["# ", "## ", "#> "] {
        let rows = ["     [,1] [,2] [,3]", "[1,] 8 1 6", "[2,] 3 5 7", "[3,] 4 9 2"];
        let printed = String::from_iter(rows.map(|row| format!("{prompt}{row}\n")));
        let file = format!("# [1] Andrews, 1917, 2 3\n{printed}");
        assert_eq!(bachet_with_input("magic check - --json", file).json()["magic"], true);
    }
}

#[test]
fn other_blanks_and_alphabets_give_their_solutions() {
    for (file, solution) in [
        (
            "hexadoku",
            "A12D97EB34608F5C637EA28D9FC51B408BFC4150A7D239E690546F3CE1B8DA72\
             B6D820FE5A3741C9E73FBC4A6819250DC5108976D24BFEA349A235D1C0EFB687\
             DCE51BA709F368242F63D4051E8CA79B7A09C82FB654ED31184BE3697D2AC0F5\
             5E810AC24B9673DF0497F6B38CAD521EFDC65E98237104BA32BA7D14F50E9C68",
        ),
        (
            "letters-a-p",
            "KNCPHGIEOJBLDAMFFDGJMCPOKANEBLHIIMAHLBNKGFDCOJPEELOBDFJAIPMHGNKC\
             NIBMKOEGPCLJFHDAOCKLJADHFEGIMBNPPFEABMCLDKHNJIGOJGHDPIFNBOAMLCEK\
             ABFNGPLDEIJOHKCMHPMCFJOINBKGAELDDKIEAHBCMLPFNOJGLOJGENKMAHCDPFIB\
             CANKODHFLMEPIGBJBEDFILMJHGOKCPANGJLONEAPCDIBKMFHMHPICKGBJNFAEDOL",
        ),
        (
            "secuso-link",
            "491687235873251469256394871564823917932716584187549623615932748329478156748165392",
        ),
        (
            "minus-one",
            "529863174438791625671245398862139457914578236753426819385617942296354781147982563",
        ),
        (
            "spaces-as-blanks",
            "321698745874512396695743182163279854589461237247835961752986413916324578438157629",
        ),
    ] {
        assert_eq!(read("sudoku solve", &format!("sudoku-{file}.txt")).answer(), solution);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_square_that_does_not_fit_in_memory_is_refused() {
    use crate::program::{PROGRAM, piped};

    let square = bachet("magic make 1500").stdout;
    let check = |text: &str, kilobytes: u32| {
        let script = format!("ulimit -v {kilobytes}; exec \"$0\" magic check - --threads 1");
        run(piped("sh").args(["-c", &script, PROGRAM]), text.as_bytes())
    };
    check(&square, 40_000).assert_fails(2, "memory");
    // A label keeps the text from being streamed, which needs less.
    let labelled = square.replacen('\n', "\nRow 2: ", 1);
    for kilobytes in [60_000, 80_000] {
        check(&labelled, kilobytes).assert_fails(2, "memory");
    }
}

#[test]
fn the_json_of_a_cube_is_read_in_a_code_fence_and_refused_where_it_is_broken() {
    for (print, results) in [("cube 3", 1), ("latin 3", 2)] {
        let json = bachet(&format!("magic {print} --json")).stdout;
        let fenced = bachet_with_input("magic check - --json", format!("```json\n{json}```\n"));
        assert_eq!(fenced.answer().lines().count(), results);
        bachet_with_input("magic check -", json.replace('}', ",}"))
            .assert_fails(2, "trailing comma");
    }
}
