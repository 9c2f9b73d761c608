//! The interface as a package uses it: requests by name, in JSON. The packages' own tests check each answer.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bachet::sudoku_subsets::Step;
use bachet_interface::{Budget, Error, Subject};
use serde_json::{Value, json};

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// The first reports of a request, and how often the work was paused on the way.
fn reports(
    subject: &str,
    name: &str,
    request: &Value,
    slice: &Budget,
    calls: usize,
) -> (Vec<Value>, usize) {
    let mut job = Subject::named(subject).unwrap().start(name, &request.to_string()).unwrap();
    let (mut reports, mut pauses) = (Vec::new(), 0);
    while reports.len() < calls {
        match job.run(slice) {
            Ok(report) => reports.push(report.parse().unwrap()),
            Err(error) if error.is_pause() && pauses < 1_000_000 => pauses += 1,
            Err(error) => panic!("{subject} {name}: {error}"),
        }
    }
    (reports, pauses)
}

#[test]
fn every_long_request_reaches_the_same_report_in_small_slices() {
    let board = json!({ "game": "clobber", "position": "2x4" });
    let requests = [
        ("sudoku", "solve", json!({ "puzzle": HARD })),
        ("sudoku", "count", json!({ "puzzle": ".".repeat(16) })),
        ("sudoku", "minimise", json!({ "puzzle": EASY })),
        ("sudoku", "hint", json!({ "puzzle": HARD })),
        ("sudoku", "generate", json!({ "difficulty": "expert", "seed": 1 })),
        ("queens", "count", json!({ "size": 12 })),
        ("queens", "count", json!({ "size": 8, "problem": "costas" })),
        ("queens", "solve", json!({ "size": 100, "seed": 1 })),
        ("queens", "complete", json!({ "size": 30, "queens": ["b4"] })),
        ("queens", "dominate", json!({ "size": 8 })),
        ("queens", "peaceable", json!({ "size": 7 })),
        ("queens", "no-three", json!({ "size": 22 })),
        ("queens", "regions", json!({ "size": 8, "seed": 1 })),
        ("magic", "count", json!({ "order": 4 })),
        ("magic", "make", json!({ "order": 6, "method": "random", "seed": 1 })),
        ("games", "describe", json!({ "expression": "+-1 + +-2 + {3|^} + domineering(\"3x3\")" })),
        ("games", "solve-position", board.clone()),
        ("games", "outcome", board),
        ("games", "period", json!({ "rules": "kayles" })),
    ];
    for (subject, name, request) in requests {
        let (whole, _) = reports(subject, name, &request, &Budget::unlimited(), 1);
        let (sliced, pauses) = reports(subject, name, &request, &Budget::steps(2), 1);
        assert!(sliced == whole && pauses > 0, "{subject} {name}: {pauses} pauses, {sliced:?}");
    }
}

/// One worksheet seldom takes more than a step, so it is stopped by a condition.
#[test]
fn a_worksheet_is_the_same_in_slices() {
    let request = json!({ "order": 7, "difficulty": "hard", "seed": 1 });
    let asked = AtomicU32::new(0);
    let slice = Budget::unlimited().stop_when(move || asked.fetch_add(1, Relaxed) % 3 == 2);
    let (whole, _) = reports("magic", "worksheet", &request, &Budget::unlimited(), 1);
    let (sliced, pauses) = reports("magic", "worksheet", &request, &slice, 1);
    assert!(sliced == whole && pauses > 10, "{pauses} pauses, {sliced:?}");
}

#[test]
fn a_list_in_slices_loses_nothing_and_ends_with_an_empty_batch() {
    for (subject, request, length) in [
        ("queens", json!({ "size": 8 }), 92),
        ("sudoku", json!({ "puzzle": ".".repeat(16) }), 288),
        ("magic", json!({ "order": 4, "kind": "panmagic" }), 48),
    ] {
        let (batches, _) = reports(subject, "list", &request, &Budget::steps(3), 300);
        let mut items = Vec::from_iter(batches.iter().flat_map(|batch| batch.as_array().unwrap()));
        items.sort_by_key(|item| item.to_string());
        items.dedup();
        assert_eq!((items.len(), &batches[299]), (length, &json!([])), "{subject}");
    }
}

#[test]
fn each_step_is_also_the_stored_form_of_the_library() {
    let order = json!({ "variant": ["killer"], "layout": "6x6", "seed": 1 });
    let (made, _) = reports("sudoku", "generate", &order, &Budget::unlimited(), 1);
    let chains =
        "000100060908000000004087190007902003003000200800706500052840900000000801080001000";
    for puzzle in [made[0]["puzzle"].clone(), chains.into()] {
        let (explained, _) =
            reports("sudoku", "explain", &json!({ "puzzle": puzzle }), &Budget::unlimited(), 1);
        let steps = explained[0]["steps"].as_array().unwrap();
        assert!(steps.iter().any(|step| step.get("proof").is_some()));
        for step in steps {
            let stored: Step = serde_json::from_str(&step.to_string()).unwrap();
            assert_eq!(step["text"], stored.to_string());
        }
    }
}

#[test]
fn a_bad_request_names_its_fault() {
    let refusal = |subject, name, request: Value| match Subject::named(subject)
        .unwrap()
        .start(name, &request.to_string())
    {
        Err(Error::BadInput(message)) => message,
        other => panic!("{other:?}"),
    };
    assert!(
        refusal("sudoku", "generate", json!({ "difficulty": "evil", "seed": 1 }))
            .ends_with(r#"extreme, but found "evil""#)
    );
    assert!(
        refusal("sudoku", "generate", json!({ "colour": 1 })).starts_with("unknown field `colour`")
    );
    assert!(
        refusal("sudoku", "generate", json!({ "level": 1, "difficulty": "easy", "seed": 1 }))
            .contains("only one")
    );
    assert!(refusal("queens", "solve", json!({ "size": 10_000_001 })).contains("at most 10000000"));
    assert!(refusal("magic", "make", json!({ "order": 3001, "seed": 0 })).contains("at most 3000"));
    assert!(refusal("games", "guess", json!({})).contains("no request"));
}

/// The JavaScript package is built without running any Rust, so it has a copy of the types.
#[test]
#[cfg(feature = "typescript")]
fn the_typescript_types_are_those_of_the_requests() {
    use std::path::Path;
    use std::{env, fs};

    for subject in ["queens", "magic", "games", "sudoku"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("../javascript/ts/types/{subject}.ts"));
        let types = Subject::typescript(subject).unwrap();
        if env::var_os("BACHET_UPDATE").is_some() {
            fs::write(&path, &types).unwrap();
        }
        assert!(fs::read_to_string(&path).unwrap() == types, "run this test with BACHET_UPDATE=1");
    }
}
