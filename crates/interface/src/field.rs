//! The kinds of field that every subject has, each with its JSON.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use bachet_core::internal::{Named, excerpt};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A member of one of the libraries' enums, by its name. TypeScript has the union of the names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name<T>(pub T);

impl<T: Named + PartialEq> Name<T> {
    /// The name.
    pub fn as_str(self) -> &'static str {
        let position = T::MEMBERS.iter().position(|member| *member == self.0);
        position.map_or("", |position| T::NAMES[position])
    }
}

impl<T: Named + PartialEq> Serialize for Name<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.as_str())
    }
}

impl<'de, T: Named> Deserialize<'de> for Name<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        let unknown = || format!("expected {}, but found {:?}", T::ONE_OF, excerpt(&name));
        T::named(&name).map(Self).ok_or_else(|| D::Error::custom(unknown()))
    }
}

/// A value that goes as its text, which the library writes and reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map(Self).map_err(D::Error::custom)
    }
}

/// Each of some values as its text.
pub(crate) fn texts(values: impl IntoIterator<Item: Display>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// A whole number. JavaScript and jq read each number as a double, so one that they would round goes as a
/// string of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Integer {
    is_negative: bool,
    size: u128,
}

impl Integer {
    /// The largest size that is written as a number.
    pub const LARGEST_EXACT: u128 = 1 << f64::MANTISSA_DIGITS;
}

impl From<u128> for Integer {
    fn from(size: u128) -> Self {
        Self { is_negative: false, size }
    }
}

impl From<i128> for Integer {
    fn from(value: i128) -> Self {
        Self { is_negative: value < 0, size: value.unsigned_abs() }
    }
}

impl From<u64> for Integer {
    fn from(size: u64) -> Self {
        u128::from(size).into()
    }
}

impl Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_negative { "-" } else { "" }, self.size)
    }
}

impl Serialize for Integer {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.size > Self::LARGEST_EXACT {
            return to.collect_str(self);
        }
        let size = self.size as i64;
        to.serialize_i64(if self.is_negative { -size } else { size })
    }
}

/// A drawing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Picture {
    /// An SVG document, in which all text is escaped.
    pub svg: String,
}

impl Picture {
    /// The picture that one of the libraries' builders draws.
    pub fn of(svg: impl Display) -> Self {
        Self { svg: svg.to_string() }
    }
}

/// A booklet that has been written.
#[derive(Clone, Debug, Serialize)]
pub struct Printed {
    /// The path of its PDF.
    pub file: String,
    /// How many puzzles it has.
    pub puzzles: usize,
    /// How many pages they take, with their answers.
    pub pages: usize,
}

impl Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} puzzles on {} pages", self.file, self.puzzles, self.pages)
    }
}
