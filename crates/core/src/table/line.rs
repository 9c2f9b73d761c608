//! What is left of a line without its comment and its markup.

use super::Grammar;
use super::number::is_lost;

/// Also the marks that editors leave unseen.
#[inline]
pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Tabs stay, since they may be all that there is of a spreadsheet's row.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|letter| letter != '\t' && is_space(letter))
}

pub(super) fn content<'a>(line: &'a str, grammar: &Grammar) -> &'a str {
    let line = without_r_labels(trim(line));
    if line.starts_with("```") || line.starts_with("\"#") && !is_lost(&line[1..]) {
        return &line[..0];
    }
    match comment(line).filter(|_| !(grammar.draws_hashes)(line)) {
        Some(start) => trim(&line[..start]),
        None => line,
    }
}

/// A spreadsheet quotes a line that it holds in one cell.
pub(super) fn unquoted(line: &str) -> &str {
    let inner = line.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.filter(|it| !it.contains('"')).unwrap_or(line)
}

/// R prints `[,1] [,2] …` over a matrix, `[1,]` before each row and `[1]` before a vector. Its
/// notebooks put `#>` or `##` before those.
fn without_r_labels(line: &str) -> &str {
    let printed = line.strip_prefix("#>").or(line.strip_prefix("##")).unwrap_or(line).trim_start();
    let index = printed.strip_prefix('[').map(|it| it.trim_start_matches(char::is_numeric));
    let rest = index.and_then(|it| it.strip_prefix(",] ").or(it.strip_prefix("] ")));
    if printed.starts_with("[,1]") {
        return &line[..0];
    }
    rest.filter(|rest| !rest.contains('[')).unwrap_or(line)
}

fn comment(line: &str) -> Option<usize> {
    let mut is_quoted = false;
    let mut marks = line.bytes().enumerate().filter(|it| matches!(it.1, b'"' | b'#' | b'%' | b'/'));
    let found = marks.find(|&(at, mark)| {
        let (before, rest) = line.split_at(at);
        let stands_apart = before.is_empty() || before.ends_with(is_space);
        is_quoted ^= mark == b'"';
        match mark {
            _ if is_quoted => false,
            b'%' => stands_apart,
            b'/' => stands_apart && rest.starts_with("//"),
            // A spreadsheet fills a cell that is too narrow with these.
            b'#' if before.ends_with([',', ';', '|', '#']) => {
                rest.starts_with("# ") && !before.ends_with('#')
            }
            _ => mark == b'#' && !is_lost(rest),
        }
    });
    found.map(|(at, _)| at)
}

pub(super) fn is_latex(line: &str) -> bool {
    if !line.contains('\\') {
        return false;
    }
    let is_marked = line.contains("\\begin{") || line.contains("\\end{") || line.contains("\\\\");
    line.starts_with('\\') || is_marked && !line.starts_with(['{', '['])
}

/// The rows on a line of LaTeX, without the commands around them.
pub(super) fn latex_rows(line: &str) -> impl Iterator<Item = &str> {
    const COMMANDS: [&str; 6] = ["begin", "hline", "cline", "toprule", "midrule", "bottomrule"];
    line.split("\\\\").map(|row| {
        let row = row.split_once("\\end{").map_or(row, |(row, _)| row);
        let mut row = row.rfind("\\begin{").map_or(row, |start| &row[start..]).trim();
        while let Some(rest) =
            COMMANDS.iter().find_map(|it| row.strip_prefix('\\')?.strip_prefix(it))
        {
            // Its arguments end at the first character that is outside all their brackets.
            let mut depth = 0;
            let is_argument = |letter| {
                depth += i64::from("{[".contains(letter)) - i64::from("}]".contains(letter));
                depth > 0 || "}]".contains(letter)
            };
            row = rest.trim_start_matches(is_argument).trim();
        }
        row
    })
}
