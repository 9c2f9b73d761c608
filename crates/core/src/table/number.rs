//! Whole numbers and missing ones, as spreadsheets and programs write them.

use core::iter;

/// Why a word is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotWhole {
    /// It does not fit in an `i64`.
    Huge,
    /// It is a fraction, or its separators could mean two things.
    Fraction,
    /// It is no number at all.
    Text,
}

/// Reads `8`, `+8`, `−8`, `8.`, `8.0`, `8,0` or `8.000e+00`.
///
/// # Errors
///
/// If `text` is anything else.
#[inline]
pub fn whole_number(text: &str) -> Result<i64, NotWhole> {
    text.parse().or_else(|_| decimal(text))
}

fn decimal(text: &str) -> Result<i64, NotWhole> {
    let (sign, text) = match text.strip_prefix(['-', '−', '–']) {
        Some(magnitude) => (-1, magnitude),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    if !text.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        return Err(NotWhole::Text);
    }
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, power)) => (mantissa, Some(power.parse::<u8>().or(Err(NotWhole::Text))?)),
        None => (text, None),
    };
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
        return Err(NotWhole::Text);
    }
    // 1.000 is one in some countries, and a thousand in others.
    let is_ambiguous = fraction.len() == 3 && exponent.is_none() && whole != "0";
    let fraction = fraction.trim_end_matches('0');
    // The exponent moves the point so many places to the right.
    let places = exponent.map_or(0, usize::from);
    if is_ambiguous || fraction.len() > places {
        return Err(NotWhole::Fraction);
    }
    let zeros = iter::repeat_n(b'0', places - fraction.len());
    let mut digits = whole.bytes().chain(fraction.bytes()).chain(zeros);
    let append = |number: i64, digit: u8| {
        number.checked_mul(10)?.checked_add(sign * i64::from(digit - b'0'))
    };
    digits.try_fold(0, append).ok_or(NotWhole::Huge)
}

/// The 8 of `8x8`.
pub fn side_of_square(word: &str) -> Option<usize> {
    let (height, width) = word.split_once(['x', 'X', '×'])?;
    if height == width { height.parse().ok() } else { None }
}

/// Whether `word` is how some program leaves a cell empty.
pub fn is_missing(word: &str) -> bool {
    ["", "null", "none", "nil", "nan", "na"].iter().any(|blank| blank.eq_ignore_ascii_case(word))
}

/// Whether `text` starts with what stands where a number was lost, such as `#REF!`.
pub(super) fn is_lost(text: &str) -> bool {
    let code = text
        .strip_prefix('#')
        .map(|code| code.trim_start_matches(|symbol| matches!(symbol, 'A'..='Z' | '/' | '0')));
    code.is_some_and(|rest| rest.starts_with(['!', '?']) && rest.len() + 1 < text.len())
        || text.starts_with("#N/A")
        || text.eq_ignore_ascii_case("inf")
}

/// Whether `word` is a date of this century, such as `2024-05-01` or `1.5.2024`.
#[inline]
pub(super) fn is_date(word: &str) -> bool {
    ("1.5.2024".len()..="2024-05-01".len()).contains(&word.len()) && has_date_parts(word)
}

fn has_date_parts(word: &str) -> bool {
    let mut parts = word.split(['-', '/', '.']);
    let [Some(first), Some(month), Some(last), None] = core::array::from_fn(|_| parts.next())
    else {
        return false;
    };
    let (year, day) = if first.len() == 4 { (first, last) } else { (last, first) };
    matches!([year, month, day].map(str::parse::<u16>), [Ok(2000..2100), Ok(1..=31), Ok(1..=31)])
}
