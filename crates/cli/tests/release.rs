//! Holds today's program to what the first release printed. `.ci/record-release` fills in the
//! fixture's results, by running this same test on that release.
//!
//! A case is `$ ARGUMENTS`, with `<<< INPUT` if there is any; then what was printed; then
//! `? STATUS`. The cases run in order, in one folder.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;

/// Keys that must stay, but hold words for people, pictures or timings.
const UNPROMISED: [&str; 5] = ["text", "flaws", "svg", "core_hours", "samples"];

fn run(case: &str, folder: &Path) -> (String, String) {
    let (arguments, input) = case.split_once(" <<< ").unwrap_or((case, ""));
    let mut child = Command::new(env!("CARGO_BIN_EXE_bachet"))
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.replace("\\n", "\n").as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), output.status.code().unwrap().to_string())
}

/// Keys may be added, and `null` may become an answer.
fn keeps(today: &Value, release: &Value) -> bool {
    match (today, release) {
        (_, Value::Null) => true,
        (Value::Object(today), Value::Object(release)) => release.iter().all(|(key, was)| {
            let is_timed = key == "standard_error" && release.contains_key("core_hours");
            let may_change = is_timed || UNPROMISED.contains(&&**key);
            today.get(key).is_some_and(|is| may_change || keeps(is, was))
        }),
        (Value::Array(today), Value::Array(release)) => {
            today.len() == release.len()
                && today.iter().zip(release).all(|(is, was)| keeps(is, was))
        }
        _ => today == release,
    }
}

fn same_line(today: &str, release: &str) -> bool {
    match (serde_json::from_str(today), serde_json::from_str(release)) {
        (Ok(today), Ok(release @ Value::Object(_))) => keeps(&today, &release),
        _ => today == release,
    }
}

#[test]
fn commands_give_the_results_keys_and_statuses_of_the_release() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release.txt");
    let (fixture, folder) = (fs::read_to_string(&path).unwrap(), tempfile::tempdir().unwrap());
    let cases = fixture.split("$ ").skip(1).map(|case| case.split_once('\n').unwrap());
    if env::var_os("BACHET_RECORD").is_some() {
        let record = |(case, _)| {
            let (printed, status) = run(case, folder.path());
            format!("$ {case}\n{printed}? {status}\n")
        };
        return fs::write(path, cases.map(record).collect::<String>()).unwrap();
    }
    for (case, expected) in cases {
        let (release, release_status) = expected.trim_end().rsplit_once("? ").unwrap();
        let (today, status) = run(case, folder.path());
        let is_kept = today.lines().count() == release.lines().count()
            && today.lines().zip(release.lines()).all(|(is, was)| same_line(is, was));
        assert!(is_kept, "`{case}` printed\n{today}but the release printed\n{release}");
        assert_eq!(status, release_status, "the status of `{case}`");
    }
}
