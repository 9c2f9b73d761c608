//! `bachet queens`, apart from counting.

use std::io::Read;

use serde_json::json;

use crate::program::{bachet, bachet_with_input, command};

#[test]
fn list_prints_every_solution_in_each_format() {
    assert_eq!(bachet("queens list 4").answer(), "2 4 1 3\n3 1 4 2");
    assert_eq!(bachet("queens list 8").answer().lines().count(), 92);
    assert_eq!(bachet("queens list 8 --fundamental").answer().lines().count(), 12);
    assert_eq!(bachet("queens list 4 --limit 1 --format squares").answer(), "a2 b4 c1 d3");
    assert_eq!(bachet("queens list 4 --limit 1 --json").json(), json!({"ranks": [2, 4, 1, 3]}));
    assert_eq!(bachet("queens list 4 --format diagram").answer().split("\n\n").count(), 2);
}

#[test]
fn list_says_why_it_fell_short() {
    bachet("queens list 3").assert_fails(1, "a 3x3 board has no solution");
    bachet("queens list 33").assert_fails(2, "the limit is 32");
    bachet("queens list 8 --budget 500").assert_fails(3, "budget");
}

#[test]
fn solve_gives_the_staircase_or_a_seeded_solution() {
    assert_eq!(bachet("queens solve 8").answer(), "2 4 6 8 3 1 7 5");
    let seeded = bachet("queens solve 500 --method min-conflicts --seed 7");
    assert_eq!(seeded.answer(), bachet("queens solve 500 --seed 7").answer());
    assert_ne!(seeded.answer(), bachet("queens solve 500 --seed 8").answer());
    let report = bachet_with_input("queens check - --json", seeded.stdout).json();
    assert_eq!((&report["solution"], &report["size"]), (&json!(true), &json!(500)));
}

#[test]
fn solve_tells_its_failures_apart() {
    bachet("queens solve 3").assert_fails(1, "no solution");
    bachet("queens solve 2 --method min-conflicts").assert_fails(1, "no solution");
    bachet("queens solve 100000001 --method min-conflicts").assert_fails(2, "the limit is");
    bachet("queens solve 100 --method min-conflicts --budget 5").assert_fails(3, "budget");
}

#[test]
fn the_staircase_streams_until_the_reader_leaves() {
    let mut child = command("queens solve 4000000000").spawn().unwrap();
    let mut start = [0; 6];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert_eq!(&start, b"2 4 6 ");
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn complete_finds_lists_and_counts() {
    let all = bachet("queens complete 8 b4 d5 --all");
    assert_eq!(all.answer().lines().count(), 2);
    let one = bachet("queens complete 8 b4,d5");
    assert!(all.answer().lines().any(|line| line == one.answer()));
    assert_eq!(bachet("queens complete 8 b4 d5 --count").answer(), "2");
    assert_eq!(bachet("queens complete 6 a1 --count").answer(), "0");
    assert_eq!(bachet("queens complete 8 --block a1,h1 --count").answer(), "84");
    let diagonals = "queens complete 8 --block-rising a1 --block-falling a8 --count";
    assert_eq!(bachet(diagonals).answer(), "12");
}

#[test]
fn complete_tells_its_failures_apart() {
    bachet("queens complete 6 a1").assert_fails(1, "cannot be completed");
    bachet("queens complete 8 b4 d6").assert_fails(2, "b4 and d6 attack each other");
    bachet("queens complete 8 b9").assert_fails(2, "b9 is off the 8x8 board");
    bachet("queens complete 8 4b").assert_fails(2, "a square such as b4");
    bachet("queens complete 8 b4 --block b4").assert_fails(2, "b4 is blocked");
    bachet("queens complete 20 --count --budget 100").assert_fails(3, "budget");
}

#[test]
fn dominate_gives_the_number_and_a_witness() {
    let answer = bachet("queens dominate 8 --json").json();
    assert_eq!((&answer["number"], answer["squares"].as_array().unwrap().len()), (&json!(5), 5));
    assert_eq!(bachet("queens dominate 3").answer(), "1: b2");
    assert_eq!(bachet("queens dominate 6 --independent --json").json()["number"], 4);
    assert_eq!(bachet("queens dominate 8 --piece king --json").json()["number"], 9);
    bachet("queens dominate 33").assert_fails(2, "the limit is 32");
}

#[test]
fn dominate_out_of_budget_gives_bounds_and_no_number() {
    let run = bachet("queens dominate 16 --budget 1000 --json");
    run.assert_fails(3, "budget");
    let answer: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert!(answer["number"].is_null());
    assert_eq!(answer["bounds"][1], answer["squares"].as_array().unwrap().len());
}

#[test]
fn check_reports_solutions_and_conflicts() {
    let check = |text: &str| bachet_with_input("queens check -", text);
    assert_eq!(check("2 4 1 3").answer(), "a solution of size 4; symmetry: quarter-turn");
    assert_eq!(
        check("8x8 b4 d5 f7").answer(),
        "not a solution; size: 8, pieces: 3, conflicts: 1 d5-f7"
    );
    assert_eq!(
        bachet_with_input("queens check - --json", "a1 b2").json(),
        json!({
            "solution": false, "size": 2, "pieces": 2, "conflict_count": 1,
            "conflicts": [["a1", "b2"]], "symmetry": null, "toroidal": false,
        })
    );
    check("2 4 x 3").assert_fails(2, "line 1, column 5");
    check("\n").assert_fails(2, "holds no board");
}

#[test]
fn check_reads_what_the_other_commands_print() {
    for (arguments, boards) in [
        ("list 6", 4),
        ("list 6 --format squares", 4),
        ("solve 30 --format diagram", 1),
        ("complete 30 b4 --format squares", 1),
    ] {
        let printed = bachet(&format!("queens {arguments}")).stdout;
        let report = bachet_with_input("queens check -", printed);
        let solved = report.answer().lines().filter(|line| line.starts_with("a solution"));
        assert_eq!(solved.count(), boards, "{arguments}");
    }
}

#[test]
fn pictures_replace_the_text() {
    for (arguments, pieces) in [("solve 8", 8), ("complete 8 b4 d5", 8), ("dominate 8", 5)] {
        let picture = bachet(&format!("queens {arguments} --svg"));
        assert!(picture.answer().starts_with("<svg") && picture.answer().ends_with("</svg>"));
        assert_eq!(picture.answer().matches(r#"class="piece queen""#).count(), pieces);
    }
    bachet("queens solve 10001 --svg").assert_fails(2, "too large to draw");
    bachet("queens complete 10001 --format diagram").assert_fails(2, "too large to draw");
    let marked = bachet_with_input("queens check - --svg", "8x8 b4 d5 f7");
    assert_eq!(marked.answer().matches("piece queen conflict").count(), 2);
}

#[test]
fn a_region_puzzle_is_made_solved_and_explained() {
    let made = bachet("queens regions make 9 --seed 7 --difficulty hard");
    assert_eq!(made.answer().lines().map(str::len).collect::<Vec<_>>(), [9; 9]);
    let on_it =
        |command: &str| bachet_with_input(&format!("queens regions {command}"), &made.stdout);
    assert_eq!(on_it("solve -").answer().split(' ').count(), 9);
    assert!(on_it("explain -").answer().ends_with("Solved. The puzzle is hard."));
    assert_eq!(on_it("explain - --json").json()["difficulty"], "hard");
    assert!(on_it("solve - --svg").answer().starts_with("<svg"));

    let json = bachet("queens regions make 9 --seed 7 --difficulty hard --json");
    assert_eq!(
        bachet_with_input("queens regions solve -", json.stdout).answer(),
        on_it("solve -").answer()
    );
}

#[test]
fn region_puzzles_without_one_solution_are_told_apart() {
    let several = "AAAA\nBBBB\nCCCC\nDDDD\n";
    let both = bachet_with_input("queens regions solve -", format!("AB\nAB\n\n{several}"));
    assert_eq!(both.answer(), "none\nmultiple");
    bachet_with_input("queens regions explain -", several)
        .assert_fails(1, "more than one solution");
    bachet_with_input("queens regions solve -", "AA\nAA").assert_fails(2, "needs 2 regions");
    bachet("queens regions make 3").assert_fails(2, "4 to 16");
}
