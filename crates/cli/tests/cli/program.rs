//! Starting the program and reading what it printed.

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_bachet");

/// What one run left behind.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    /// The output of a run that must have succeeded, without its last newline.
    #[track_caller]
    pub(crate) fn answer(&self) -> &str {
        assert_eq!(self.status, 0, "{self:?}");
        self.stdout.trim_end_matches('\n')
    }

    /// The one JSON value that a successful run printed.
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(self.answer()).expect("one JSON value")
    }

    /// Asserts the exit status, and that the message names the cause.
    #[track_caller]
    pub(crate) fn assert_fails(&self, status: i32, cause: &str) {
        assert_eq!(self.status, status, "{self:?}");
        assert!(self.stderr.contains(cause), "expected {cause:?} in {self:?}");
    }
}

/// The program with `arguments`, which are split at white space.
pub(crate) fn command(arguments: &str) -> Command {
    let mut command = piped(PROGRAM);
    command.args(arguments.split_whitespace());
    command
}

/// A command whose streams [`run`] can use.
pub(crate) fn piped(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub(crate) fn bachet(arguments: &str) -> Run {
    bachet_with_input(arguments, "")
}

pub(crate) fn bachet_with_input(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(&mut command(arguments), input.as_ref())
}

pub(crate) fn run(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().expect("the program starts");
    let mut stdin = child.stdin.take().expect("stdin is piped");
    let output = std::thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().expect("the program ends")
    });
    Run {
        status: output.status.code().expect("no signal ended the program"),
        stdout: String::from_utf8(output.stdout).expect("stdout is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("stderr is UTF-8"),
    }
}
