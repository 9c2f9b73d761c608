//! What the packages send: each request or move gets an error or a report in JSON, and never a panic.
//!
//! The first line names a subject and a request, and the rest is that request. For `play` in place of a request,
//! the second line is a puzzle, and each further one a move.

#![no_main]

use bachet_interface::{Budget, Error, Subject};
use libfuzzer_sys::fuzz_target;
use serde_json::Value;

const STEPS: u64 = 20;

fuzz_target!(|text: &str| {
    let Some((heading, body)) = text.split_once('\n') else { return };
    let Some((subject, name)) = heading.split_once(' ') else { return };
    let Ok(subject) = Subject::named(subject) else { return };
    let budget = Budget::steps(STEPS);
    let report = match name {
        "play" => play(subject, body, &budget),
        _ => subject.start(name, body).and_then(|mut job| job.run(&budget)),
    };
    match report {
        Ok(json) => assert!(serde_json::from_str::<Value>(&json).is_ok()),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});

fn play(subject: Subject, body: &str, budget: &Budget) -> Result<String, Error> {
    let mut lines = body.lines();
    let mut game = subject.open(lines.next().unwrap_or_default())?.run(budget)?;
    for line in lines {
        game.hint("en", budget)?;
        game.draw(r#"{"hint": "whole", "mistakes": true}"#)?;
        let before = game.stored()?;
        if game.make(line).is_err() {
            assert_eq!(game.stored()?, before);
        }
    }
    game.state("sv")
}
