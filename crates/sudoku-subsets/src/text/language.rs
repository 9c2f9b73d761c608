//! The words that every sentence is made of.

mod table;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use core::fmt::{self, Display, Formatter, from_fn};

use bachet_core::internal::Named;
use bachet_core::named_enum;
pub(crate) use table::Key;
use table::{PHRASES, TECHNIQUES};

use crate::Technique;

named_enum! {
    /// A language that is built in. It is shown as, and read from, `en` or `sv`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Language {
        /// English, which `Display` speaks.
        #[default]
        English = "en" | "english",
        /// Swedish.
        Swedish = "sv" | "swedish" | "svenska",
    }
    impl listed, parsed;
}

/// The phrases that every sentence for a player is made of.
///
/// To add a language, list the [`entries`](Self::entries) of English, translate each text, and
/// [`set`](Self::set) it. A text may move, repeat or leave out its `{placeholders}`. A phrase that is
/// not set stays as it was, so a release that adds phrases breaks no translation.
///
/// ```
/// use bachet_sudoku_subsets::{Game, Advice, Language, Phrases, Stage};
///
/// let puzzle =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let Advice::Step(step) = Game::new(&puzzle)?.hint() else { panic!("nothing is wrong yet") };
///
/// let swedish = Phrases::new(Language::Swedish);
/// assert_eq!(
///     swedish.say(&step).to_string(),
///     "Dold singel: den enda platsen för 1 i block 9 är r9k7, så r9k7 är 1."
/// );
///
/// let mut german = Phrases::new(Language::English);
/// german.set("look-at", "Sieh dir {houses} an.")?;
/// german.set("box", "Block {number}")?;
/// assert_eq!(german.reveal(&step, Stage::Place).to_string(), "Sieh dir Block 9 an.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrases {
    base: Language,
    /// By the place of the key among the entries.
    replaced: BTreeMap<usize, String>,
}

pub(crate) static ENGLISH: Phrases = Phrases::new(Language::English);

/// What [`Phrases`] can put into words: a step, a hint, advice, a status, a contradiction, a mistake or
/// a slice of them, a technique, a difficulty, a level, a cell or a house; and their like in
/// [`layout`](crate::layout).
pub trait Worded: Sealed {}

/// Public only in name, so that no other crate can implement [`Worded`].
#[expect(unnameable_types, reason = "it seals a trait")]
pub trait Sealed {
    #[doc(hidden)]
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result;
}

impl<T: Sealed + ?Sized> Worded for T {}

/// Why a text was refused as a phrase.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PhraseError {
    /// No phrase has this key.
    #[error("no phrase has the key {key:?}")]
    #[non_exhaustive]
    UnknownKey {
        /// The key.
        key: String,
    },
    /// A `{` begins no placeholder that the English text has.
    #[error("the phrase {key} can have only the placeholders of {english:?}")]
    #[non_exhaustive]
    UnknownPlaceholder {
        /// The key.
        key: String,
        /// The English text.
        english: &'static str,
    },
}

impl Phrases {
    /// The phrases of a built-in language.
    pub const fn new(language: Language) -> Self {
        Self { base: language, replaced: BTreeMap::new() }
    }

    /// Every phrase, as its key and its text. A technique has two: `name.x-wing` is its name, and
    /// `one.x-wing` follows "Look for".
    pub fn entries(&self) -> impl Iterator<Item = (String, &str)> {
        keys().enumerate().map(|(at, key)| (key, self.text(at)))
    }

    /// Replaces one phrase.
    ///
    /// # Errors
    ///
    /// If there is no such key, or the text has a placeholder that the English one lacks.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), PhraseError> {
        let at = (keys().position(|it| it == key))
            .ok_or_else(|| PhraseError::UnknownKey { key: key.into() })?;
        let english = ENGLISH.text(at);
        if !placeholders(text).all(|name| placeholders(english).any(|it| it == name)) {
            return Err(PhraseError::UnknownPlaceholder { key: key.into(), english });
        }
        self.replaced.insert(at, text.into());
        Ok(())
    }

    /// `what`, in these words.
    pub fn say<'a>(&'a self, what: &'a (impl Worded + ?Sized)) -> impl Display + 'a {
        from_fn(move |f| what.write(self, f))
    }

    /// A phrase without placeholders.
    pub(crate) fn word(&self, key: Key) -> &str {
        self.text(key as usize)
    }

    pub(crate) fn name(&self, technique: Technique) -> &str {
        self.text(PHRASES.len() + 2 * technique as usize)
    }

    /// The technique with its article.
    pub(crate) fn one(&self, technique: Technique) -> &str {
        self.text(PHRASES.len() + 2 * technique as usize + 1)
    }

    /// Writes a phrase, with `values` for its placeholders.
    pub(crate) fn fill(
        &self,
        f: &mut Formatter<'_>,
        key: Key,
        values: &[(&str, &dyn Display)],
    ) -> fmt::Result {
        let mut rest = self.text(key as usize);
        while let Some((before, placeholder)) = cut(rest, b'{')
            && let Some((name, after)) = cut(placeholder, b'}')
        {
            if !before.is_empty() {
                f.write_str(before)?;
            }
            let value = values.iter().find(|(it, _)| it.bytes().eq(name.bytes()));
            debug_assert!(value.is_some(), "{key:?} is given no {name}");
            value.map_or(Ok(()), |(_, value)| write!(f, "{value}"))?;
            rest = after;
        }
        if rest.is_empty() { Ok(()) } else { f.write_str(rest) }
    }

    fn text(&self, at: usize) -> &str {
        let language = self.base as usize;
        match (self.replaced.get(&at), at.checked_sub(PHRASES.len())) {
            (Some(text), _) => text,
            (None, None) => PHRASES[at].1[language],
            (None, Some(at)) => TECHNIQUES[at / 2][language][at % 2],
        }
    }
}

const _: () = assert!(TECHNIQUES.len() == Technique::MEMBERS.len());

fn keys() -> impl Iterator<Item = String> {
    let techniques =
        Technique::NAMES.iter().flat_map(|name| [format!("name.{name}"), format!("one.{name}")]);
    PHRASES.iter().map(|&(key, _)| key.into()).chain(techniques)
}

/// `split_once`, without its set-up, which costs more than searching so short a text.
#[inline]
fn cut(text: &str, brace: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|it| it == brace)?;
    Some((&text[..at], &text[at + 1..]))
}

/// The name after each `{`, or none if it is not closed.
fn placeholders(text: &str) -> impl Iterator<Item = Option<&str>> {
    text.split('{').skip(1).map(|piece| piece.split_once('}').map(|(name, _)| name))
}

/// Writes a phrase, as `write!` writes a format: `say!(f, words, Key::Is, cell = …, digit)`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($f:expr, $words:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.fill($f, $key, &[$((stringify!($name), &say!(@value $name $($value)?))),*])
    };
}
pub(crate) use say;

macro_rules! display_in_english {
    ($($type:ty),+) => {$(
        impl Display for $type {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                self.write(&ENGLISH, f)
            }
        }
    )+};
}
pub(crate) use display_in_english;
