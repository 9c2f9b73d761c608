//! Cutting a line without brackets into rows of words.

use super::line::{is_space, trim};
use super::{Fault, Grammar, Row, Token, Word, whole_number};

fn is_pipe(letter: char) -> bool {
    matches!(letter, '|' | '¦' | '─'..='╿')
}

/// The rows of a line: none if it is a rule, and several if `/` or `;` parts them.
pub(super) fn rows<'a>(
    line: &'a Word,
    grammar: &'a Grammar,
) -> impl Iterator<Item = Result<Row, Fault>> + 'a {
    let mark = row_mark(line, grammar);
    let parts = line.splitn(if mark.is_some() { usize::MAX } else { 1 }, mark.unwrap_or('/'));
    let parts = parts.map(trim).filter(|part| !part.is_empty());
    let order = parts.clone().count();
    let rows = parts.zip(1..).filter(|(part, _)| !is_rule(part, grammar));
    rows.map(move |(part, number)| {
        let mut row = row(&line.part(part), grammar)?;
        if order > 1 && number == order {
            // A whole square on one line may have its name after it.
            let is_long = row.words.len() == order + 1;
            row.words.pop_if(|name| is_long && name.chars().all(char::is_alphabetic));
            row.is_last = row.words.len() == order;
        }
        Ok(row)
    })
}

/// What parts the rows of a line. Beside a single word, these marks are a part of a fraction or of
/// `#N/A`, or stand between cells.
fn row_mark(line: &str, grammar: &Grammar) -> Option<char> {
    let is_row = |part: &str| {
        let first = part.split_once([' ', ',']).map(|(first, _)| unquoted(first));
        first.is_some_and(|it| (grammar.token)(it) == Token::Cell) && whole_number(part).is_err()
    };
    ['/', ';'].into_iter().filter(|&mark| line.contains(mark)).find(|&mark| {
        let mut parts = line.split_terminator(mark).map(str::trim);
        let is_spaced = mark == '/' && line.matches(" / ").count() == line.matches('/').count();
        is_spaced || parts.clone().nth(1).is_some() && !line.contains('#') && parts.all(is_row)
    })
}

/// Whether a line is drawn in dashes, perhaps with corners, and cannot be a row of blanks.
fn is_rule(line: &str, grammar: &Grammar) -> bool {
    let is_dash = |it| {
        matches!(it, '-' | '=' | '–' | '—' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍')
    };
    let is_drawn = |it| is_dash(it) || is_pipe(it) || is_space(it) || "+:.*'!".contains(it);
    let is_blank =
        |word: &str| word.bytes().all(|it| it == b'-') && (grammar.token)(word) == Token::Cell;
    let line = line.trim_end_matches([',', ';']);
    line.chars().all(is_drawn)
        && line.matches(is_dash).count() > line.matches(['.', '*']).count()
        && !line.split(['|', ' ', '\t']).all(|word| word.is_empty() || is_blank(word))
}

fn row(line: &Word, grammar: &Grammar) -> Result<Row, Fault> {
    let (label, cells) = labelled(line).map_or((None, &**line), |(it, cells)| (Some(it), cells));
    let mut row = Row { label: label.map(|label| line.part(label)), ..Row::default() };
    for field in fields(cells) {
        let words = field.split(|it| is_space(it) || it == ':' || it == '=');
        let before = row.words.len();
        for word in words.filter(|it| !it.is_empty()).map(unquoted).filter(|it| !it.is_empty()) {
            row.push(line.part(word), grammar)?;
        }
        if row.words.len() == before {
            row.push(line.part(&field[..0]), grammar)?;
        }
    }
    row.words.shrink_to_fit();
    Ok(row)
}

/// Parts `Row 1: 8 1 6` or `q = 2 4 1 3` at its one mark.
fn labelled(line: &str) -> Option<(&str, &str)> {
    // What is longer is the table itself, with a remark after it.
    const LONGEST_LABEL: usize = 64;
    let at = line.bytes().take(LONGEST_LABEL).position(|it| it == b':' || it == b'=')?;
    let (label, cells) = (line[..at].trim(), &line[at + 1..]);
    let is_name = label.contains(char::is_alphabetic) || label.parse::<u32>().is_ok();
    let is_alone = !cells.contains([':', '=']) && !label.contains([',', '|', '\t']);
    (is_name && is_alone && !cells.trim().is_empty()).then_some((label, trim(cells)))
}

/// The fields between a line's strongest delimiter, of which there is one at least.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    // MATLAB and Markdown put these at the ends of rows that something else parts.
    let line = line.strip_suffix(';').filter(|it| !it.contains(';')).unwrap_or(line);
    let framed = line.trim().strip_prefix(is_pipe).map(|it| it.strip_suffix(is_pipe).unwrap_or(it));
    let is_in = |text: &str, mark| {
        text.contains(mark) && text.split('"').step_by(2).any(|unquoted| unquoted.contains(mark))
    };
    let inner = ['&', '|', ';', '\t', ',', ']'].into_iter().find(|&mark| is_in(line.trim(), mark));
    let is_piped = framed.is_some() || !line.is_ascii() && line.contains(is_pipe);
    let delimiter = if is_piped { '|' } else { inner.unwrap_or('\t') };
    let mut is_quoted = false;
    let most = if is_piped || inner.is_some() || line.contains('\t') { usize::MAX } else { 1 };
    let fields = framed.unwrap_or(line).splitn(most, move |letter| {
        is_quoted ^= letter == '"';
        !is_quoted && (letter == delimiter || is_piped && is_pipe(letter))
    });
    fields.map(move |field| match delimiter {
        '|' | '&' => without_emphasis(field.trim()),
        _ => field.trim().trim_matches('"'),
    })
}

/// Also without a comma, which may come together with a stronger delimiter.
fn unquoted(word: &str) -> &str {
    word.trim_matches(|it| matches!(it, '"' | '\'' | '`' | '$' | '[' | ']' | ','))
}

/// Markdown's `**5**` and LaTeX's `\textbf{5}`.
fn without_emphasis(field: &str) -> &str {
    let bold = field.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
    let argument = field.strip_prefix('\\').and_then(|it| it.strip_suffix('}')?.split_once('{'));
    bold.filter(|it| !it.contains('*')).or(argument.map(|(_, it)| it)).unwrap_or(field)
}
