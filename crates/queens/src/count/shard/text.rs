//! The stored form of a record, as `docs/shard-format.md` defines it.

use alloc::format;
use core::fmt;
use core::str::FromStr;

use super::{ParseError, Record};

const FORMAT: &str = "bachet-queens-shard 1";
const SPLIT: &str = "split halves-1";

/// Above three times 28!, and so above any true subtotal; a million of them add up within 128 bits.
const MAX_WEIGHT_SCALE: u128 = 1 << 100;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = format!(
            "{FORMAT}\n{SPLIT}\nsize {}\nshard {}/{}\nstripes {}/{}\nthirds {}\n",
            self.size(),
            self.index() + 1,
            self.shards(),
            self.done,
            self.stripes(),
            self.thirds,
        );
        write!(f, "{body}crc32 {:08x}", crc32fast::hash(body.as_bytes()))
    }
}

impl FromStr for Record {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut lines = checked_lines(text)?;
        // A missing line reads as an empty one, where the checksum stands.
        let mut next = || lines.next().unwrap_or_else(|| (text.trim_end().lines().count(), ""));
        for expected in [FORMAT, SPLIT] {
            let (line, found) = next();
            if found != expected {
                let found = found.chars().take(80).collect();
                return Err(ParseError::Unsupported { line, found, expected });
            }
        }
        let blank = field(next(), "size ", "`size N`, up to 28", |size| {
            Self::new(size.parse().ok()?, 0, 1).ok()
        })?;
        let mut record = field(next(), "shard ", "`shard I/K`, with I from 1 to K", |shard| {
            let (number, shards) = fraction::<u32>(shard)?;
            Self::new(blank.size(), number.checked_sub(1)?, shards).ok()
        })?;
        record.done = field(next(), "stripes ", "`stripes D/S`, of this shard's S", |stripes| {
            let (done, stripes) = fraction(stripes)?;
            (done <= stripes && stripes == record.stripes()).then_some(done)
        })?;
        record.thirds = field(next(), "thirds ", "`thirds T`, for the stripes done", |thirds| {
            let most = if record.done == 0 { 0 } else { MAX_WEIGHT_SCALE };
            thirds.parse().ok().filter(|&thirds| thirds <= most)
        })?;
        match next() {
            (_, "") => Ok(record),
            (line, _) => Err(ParseError::Invalid { line, expected: "the checksum" }),
        }
    }
}

/// The numbered lines above the checksum, if it holds. What editors and file transfers add (a byte
/// order mark, carriage returns, blank lines, space around a line) is not part of the record.
fn checked_lines(text: &str) -> Result<impl Iterator<Item = (usize, &str)>, ParseError> {
    let text = text.trim_start_matches('\u{feff}').trim_end();
    let (body, last) = text.rsplit_once('\n').ok_or(ParseError::Damaged)?;
    let lines = (1..).zip(body.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let mut checksum = crc32fast::Hasher::new();
    for (_, line) in lines.clone() {
        checksum.update(line.as_bytes());
        checksum.update(b"\n");
    }
    let holds = last.trim() == format!("crc32 {:08x}", checksum.finalize());
    holds.then_some(lines).ok_or(ParseError::Damaged)
}

fn field<T>(
    (line, text): (usize, &str),
    key: &str,
    expected: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, ParseError> {
    text.strip_prefix(key).and_then(read).ok_or(ParseError::Invalid { line, expected })
}

fn fraction<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (part, whole) = text.split_once('/')?;
    Some((part.parse().ok()?, whole.parse().ok()?))
}
