//! Reading one number: whole, a fraction, a mixed number or a decimal.

use core::str::FromStr;

use bachet_core::internal::excerpt;

use super::error::{ParseError, ParseErrorKind};
use crate::grid::number::{MOST_PLACES, Style};
use crate::modular::wide_gcd;
use crate::{Error, MAX_DENOMINATOR, Number};

/// The fractions that have a character of their own.
const VULGAR_FRACTIONS: [(char, &str, &str); 18] = [
    ('½', "1", "2"),
    ('⅓', "1", "3"),
    ('⅔', "2", "3"),
    ('¼', "1", "4"),
    ('¾', "3", "4"),
    ('⅕', "1", "5"),
    ('⅖', "2", "5"),
    ('⅗', "3", "5"),
    ('⅘', "4", "5"),
    ('⅙', "1", "6"),
    ('⅚', "5", "6"),
    ('⅐', "1", "7"),
    ('⅛', "1", "8"),
    ('⅜', "3", "8"),
    ('⅝', "5", "8"),
    ('⅞', "7", "8"),
    ('⅑', "1", "9"),
    ('⅒', "1", "10"),
];

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// A number, as one word spells it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spelled {
    pub(super) number: Number,
    /// Whether its point or comma could mark thousands too, as in `1.250`.
    pub(super) is_doubtful: bool,
}

/// Why a word is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unread {
    /// It is not meant as one.
    Text,
    Huge,
    TooFine,
    DivisionByZero,
}

impl Unread {
    pub(super) fn cause(self, word: &str) -> ParseErrorKind {
        let found = excerpt(word);
        match self {
            Self::Text => ParseErrorKind::Unexpected { expected: "a number", found },
            Self::Huge => ParseErrorKind::OutOfRange { found },
            Self::TooFine => ParseErrorKind::Invalid(Error::Denominator),
            Self::DivisionByZero => {
                ParseErrorKind::Unexpected { expected: "a denominator other than 0", found }
            }
        }
    }
}

/// A number that stands alone has no others to show what its mark means. A point is then a decimal point, and
/// `1,250` is refused.
impl FromStr for Number {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = text.trim();
        let cause = match spelled(word) {
            Ok(Spelled { is_doubtful: true, .. }) if word.contains(',') => {
                ParseErrorKind::AmbiguousSeparator { found: excerpt(word) }
            }
            Ok(Spelled { number, .. }) => return Ok(number),
            Err(why) => why.cause(word),
        };
        Err(ParseError::new(1, 1, cause))
    }
}

#[inline]
pub(super) fn spelled(word: &str) -> Result<Spelled, Unread> {
    match word.parse::<i64>() {
        Ok(whole) => Ok(Spelled { number: whole.into(), is_doubtful: false }),
        Err(_) => signed(word),
    }
}

fn signed(word: &str) -> Result<Spelled, Unread> {
    // Textbooks put a negative number in brackets.
    let bracketed = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let word = bracketed.filter(|inner| inner.starts_with(MINUS_SIGNS)).unwrap_or(word);
    let (sign, magnitude) = match word.strip_prefix(MINUS_SIGNS) {
        Some(magnitude) => (-1, magnitude),
        None => (1, word.strip_prefix('+').unwrap_or(word)),
    };
    let Spelled { number, is_doubtful } = match parts_of_fraction(magnitude) {
        Some(parts) => Spelled { number: fraction(parts)?, is_doubtful: false },
        None => decimal(magnitude)?,
    };
    let number = Number::new(sign * number.numerator(), number.denominator(), number.style);
    Ok(Spelled { number, is_doubtful })
}

/// The whole part, which may be empty, the numerator and the denominator.
fn parts_of_fraction(text: &str) -> Option<[&str; 3]> {
    if let Some((before, denominator)) = text.split_once(['/', '⁄']) {
        let (whole, numerator) = before.split_once([' ', '\u{a0}']).unwrap_or(("", before));
        return Some([whole, numerator, denominator]);
    }
    if let Some((whole, command)) = text.split_once('\\') {
        let arguments = command.trim_start_matches(['d', 't']).strip_prefix("frac{")?;
        let (numerator, denominator) = arguments.strip_suffix('}')?.split_once("}{")?;
        return Some([whole, numerator, denominator]);
    }
    VULGAR_FRACTIONS.into_iter().find_map(|(symbol, numerator, denominator)| {
        Some([text.strip_suffix(symbol)?.trim_end(), numerator, denominator])
    })
}

fn fraction([whole, numerator, denominator]: [&str; 3]) -> Result<Number, Unread> {
    let (mut numerator, denominator) = (digits(numerator)?, digits(denominator)?);
    let mixed = !whole.is_empty();
    if mixed {
        let whole = digits(whole)?;
        // Nobody writes `0 1/2` or `2 3/2` for one number, so those are two.
        if whole == 0 || !(1..denominator).contains(&numerator) {
            return Err(Unread::Text);
        }
        let parts = whole.checked_mul(denominator).and_then(|parts| parts.checked_add(numerator));
        numerator = parts.ok_or(Unread::Huge)?;
    }
    if denominator == 0 {
        return Err(Unread::DivisionByZero);
    }
    let denominator = within_limit(denominator)?;
    let even_if_whole = numerator % i128::from(denominator) == 0;
    let style = Style::Fraction { over: Some(denominator as u32), mixed, even_if_whole };
    Ok(Number::new(numerator, denominator, style))
}

/// Reads `8`, `8.`, `.5`, `0,25` or `2.5e-01`.
fn decimal(text: &str) -> Result<Spelled, Unread> {
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, power)) => (mantissa, Some(power.parse::<i16>().or(Err(Unread::Text))?)),
        None => (text, None),
    };
    let (whole, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let starts_well = !whole.is_empty() || mantissa.starts_with('.') && !decimals.is_empty();
    if !starts_well || !is_digits(whole) || !is_digits(decimals) {
        return Err(Unread::Text);
    }
    let significant = decimals.trim_end_matches('0');
    let too_long = if significant.is_empty() { Unread::Huge } else { Unread::TooFine };
    let append =
        |number: i128, digit: u8| number.checked_mul(10)?.checked_add((digit - b'0').into());
    let numerator = whole.bytes().chain(significant.bytes()).try_fold(0, append).ok_or(too_long)?;
    // The value is the numerator times ten to this power.
    let power = i64::from(exponent.unwrap_or(0)) - significant.len() as i64;
    let scale = u32::try_from(power.abs()).ok().and_then(|power| 10_i128.checked_pow(power));
    let (numerator, denominator) = if power >= 0 {
        (scale.and_then(|scale| numerator.checked_mul(scale)).ok_or(Unread::Huge)?, 1)
    } else {
        let scale = scale.ok_or(Unread::TooFine)?;
        let common = wide_gcd(numerator, scale);
        (numerator / common, within_limit(scale / common)?)
    };
    let places = if exponent.is_some() { 0 } else { decimals.len().min(MOST_PLACES.into()) as u8 };
    let style = if mantissa == whole && denominator == 1 {
        Style::Whole
    } else {
        Style::Decimal { places, comma: mantissa.contains(',') }
    };
    let is_doubtful = places == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    Ok(Spelled { number: Number::new(numerator, denominator, style), is_doubtful })
}

fn digits(text: &str) -> Result<i128, Unread> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Unread::Text);
    }
    text.parse().or(Err(Unread::Huge))
}

fn within_limit(denominator: i128) -> Result<i64, Unread> {
    if denominator <= MAX_DENOMINATOR.into() {
        Ok(denominator as i64)
    } else {
        Err(Unread::TooFine)
    }
}
