//! A file of lines, each a key and what the release gave for it.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub(crate) struct Fixture {
    path: PathBuf,
    lines: Vec<(String, String)>,
}

impl Fixture {
    pub(crate) fn new(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/fixtures");
        Self { path: folder.join(name), lines: Vec::new() }
    }

    pub(crate) fn pin(&mut self, key: impl Into<String>, value: impl Display) {
        self.lines.push((key.into(), value.to_string().replace('\n', " / ")));
    }

    /// Asserts that the file has exactly the lines that were pinned.
    pub(crate) fn check(self) {
        let lines = Vec::from_iter(self.lines.iter().map(|(key, value)| format!("{key}: {value}")));
        if env::var_os("BACHET_RECORD").is_some() {
            fs::write(&self.path, lines.join("\n") + "\n").unwrap();
        }
        let recorded = fs::read_to_string(&self.path).unwrap();
        for (today, release) in lines.iter().zip(recorded.lines()) {
            assert_eq!(today, release, "left is today's, and right the release's");
        }
        assert_eq!(lines.len(), recorded.lines().count());
    }
}
