//! The words of an expression.

use crate::ParseError;
use crate::partizan::Dyadic;
use crate::partizan::compact::Compact;
use crate::source::Source;

const A_NUMBER: &str = "a number below 2^63 whose denominator is a power of 2, up to 2^64";

const MINUS: [char; 3] = ['-', '−', '–'];

/// The fractions that have a character of their own, in eighths.
const FRACTIONS: [(char, i128); 7] =
    [('⅛', 1), ('¼', 2), ('⅜', 3), ('½', 4), ('⅝', 5), ('¾', 6), ('⅞', 7)];

const ARROWS: [(char, i64); 6] = [('^', 1), ('↑', 1), ('⇑', 2), ('v', -1), ('↓', -1), ('⇓', -2)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Compact(Compact),
    Plus,
    Minus,
    PlusOrMinus,
    Tiny,
    Miny,
    OpenBrace,
    CloseBrace,
    OpenParenthesis,
    CloseParenthesis,
    Comma,
    Bars(usize),
    End,
}

/// The text that is still to be read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tokens<'a> {
    pub(super) source: Source<'a>,
    pub(super) rest: &'a str,
}

impl<'a> Tokens<'a> {
    /// The next token and its text. Where a value is due, a minus belongs to the number after it.
    pub(super) fn next(&mut self, value_is_due: bool) -> Result<(Token, &'a str), ParseError> {
        self.rest = self.rest.trim_start();
        let start = self.rest;
        let token = self.token(value_is_due)?;
        Ok((token, self.since(start)))
    }

    fn token(&mut self, value_is_due: bool) -> Result<Token, ParseError> {
        let start = *self;
        let is_negative = value_is_due && self.eat(MINUS);
        if let Some(number) = self.number()? {
            return self
                .infinitesimals(if is_negative { -number } else { number })
                .map(Token::Compact);
        }
        *self = start;
        let compact = self.infinitesimals(Dyadic::ZERO)?;
        if self.rest.len() < start.rest.len() {
            return Ok(Token::Compact(compact));
        }
        let word = self.eat_while(char::is_alphabetic);
        let Some(symbol) = word.chars().next().or_else(|| self.eat_one()) else {
            return Ok(Token::End);
        };
        Ok(match symbol {
            _ if word.eq_ignore_ascii_case("tiny") => Token::Tiny,
            _ if word.eq_ignore_ascii_case("miny") => Token::Miny,
            '+' if self.eat(MINUS) => Token::PlusOrMinus,
            '±' => Token::PlusOrMinus,
            '+' => Token::Plus,
            _ if MINUS.contains(&symbol) => Token::Minus,
            '{' => Token::OpenBrace,
            '}' => Token::CloseBrace,
            '(' => Token::OpenParenthesis,
            ')' => Token::CloseParenthesis,
            ',' => Token::Comma,
            '|' | '‖' => {
                self.eat_while(|symbol| symbol == '|' || symbol == '‖');
                Token::Bars(
                    self.since(start.rest).chars().map(|bar| 1 + usize::from(bar == '‖')).sum(),
                )
            }
            _ => {
                let expected = "part of a game such as {3|1}, -1/2, ^*, +-1 or Tiny(2)";
                return Err(self.source.unexpected(self.since(start.rest), expected));
            }
        })
    }

    fn number(&mut self) -> Result<Option<Dyadic>, ParseError> {
        let (start, whole) = (self.rest, self.digits());
        let number =
            if let Some(&(_, eighths)) = FRACTIONS.iter().find(|&&(sign, _)| self.eat([sign])) {
                let whole = if whole.is_empty() { Some(0) } else { whole.parse::<i64>().ok() };
                whole.and_then(|whole| Dyadic::new(8 * i128::from(whole) + eighths, 8))
            } else if whole.is_empty() {
                return Ok(None);
            } else if self.eat(['.']) {
                self.digits();
                return Err(self.source.unexpected(self.since(start), "a fraction, such as 1/2"));
            } else {
                let denominator = if self.eat(['/', '⁄']) { self.digits() } else { "1" };
                whole
                    .parse()
                    .ok()
                    .zip(denominator.parse().ok())
                    .and_then(|(above, below)| Dyadic::new(above, below))
            };
        number.map(Some).ok_or_else(|| self.source.unexpected(self.since(start), A_NUMBER))
    }

    /// Reads any ups and nimber that follow `number`.
    fn infinitesimals(&mut self, number: Dyadic) -> Result<Compact, ParseError> {
        let mut ups = 0;
        while let Some(&(_, more)) = ARROWS.iter().find(|&&(arrow, _)| self.eat([arrow])) {
            ups += more;
        }
        if ups.abs() == 1 {
            ups *= self.count::<i64>("a count of ups below 2^63")?;
        }
        let star = if self.eat(['*', '∗']) { self.count("a nimber below 2^64")? } else { 0 };
        Ok(Compact { number, ups, star })
    }

    /// The digits that follow, or else 1.
    fn count<T: core::str::FromStr + From<u8>>(
        &mut self,
        expected: &'static str,
    ) -> Result<T, ParseError> {
        match self.digits() {
            "" => Ok(T::from(1)),
            digits => digits.parse().map_err(|_| self.source.unexpected(digits, expected)),
        }
    }

    fn digits(&mut self) -> &'a str {
        self.eat_while(|symbol| symbol.is_ascii_digit())
    }

    fn eat<const N: usize>(&mut self, any_of: [char; N]) -> bool {
        self.rest.strip_prefix(any_of).map(|rest| self.rest = rest).is_some()
    }

    fn eat_one(&mut self) -> Option<char> {
        self.rest.chars().next().inspect(|symbol| self.rest = &self.rest[symbol.len_utf8()..])
    }

    fn eat_while(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        let start = self.rest;
        self.rest = start.trim_start_matches(fits);
        self.since(start)
    }

    fn since(&self, start: &'a str) -> &'a str {
        &start[..start.len() - self.rest.len()]
    }
}
