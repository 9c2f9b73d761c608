//! Turning a file, or standard input, into text.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::Failure;

/// Opens `path`, or standard input for `-`. A byte order mark is dropped, and UTF-16 with one is
/// decoded; other bytes pass through as they are.
pub(crate) fn open(path: &Path) -> Result<impl BufRead + Send + use<>, Failure> {
    let bytes: Box<dyn Read + Send> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(|error| unreadable(path, &error))?)
    };
    Ok(BufReader::with_capacity(1 << 16, decoded(bytes)))
}

/// Reads all of `path`, and refuses to hold more than `limit` bytes.
pub(crate) fn read(path: &Path, limit: u64) -> Result<String, Failure> {
    let bytes = take(open(path)?, limit + 1).map_err(|error| unreadable(path, &error))?;
    if bytes.len() as u64 > limit {
        let path = path.display();
        return Err(Failure::bad_input(format!("{path} is over the limit of {limit} bytes")));
    }
    Ok(text(&bytes))
}

/// Reads at most `limit` bytes of `file`.
pub(crate) fn read_start(file: File, limit: u64) -> io::Result<String> {
    take(decoded(file), limit).map(|bytes| text(&bytes))
}

fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

fn take(reader: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A title in a legacy encoding is no reason to refuse the numbers below it.
fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// A wrong path is the user's to correct; any other failure may pass.
pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Failure {
    use io::ErrorKind::{IsADirectory, NotADirectory, NotFound};

    let message = format!("cannot read {}: {error}", path.display());
    match error.kind() {
        NotFound | IsADirectory | NotADirectory => Failure::bad_input(message),
        _ => Failure::retry(message),
    }
}
