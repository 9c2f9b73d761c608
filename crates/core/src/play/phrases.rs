//! The phrases that every sentence for a player is made of.

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::fmt::{self, Debug, Display, Formatter, from_fn};
use core::marker::PhantomData;

use super::language::Language;
use super::stage::Stage;

/// A phrase as it is built in.
#[derive(Clone, Copy, Debug)]
pub struct Phrase {
    /// The name by which a translation replaces it. It never changes, and nor do its placeholders.
    pub key: &'static str,
    /// Its text in each language, in the order of [`Language::ALL`].
    pub texts: [&'static str; Language::ALL.len()],
}

/// The keys of one subject's phrases, as [`phrasebook!`](crate::phrasebook) declares them.
pub trait Phrasebook: Copy + Debug {
    /// The subject's one error.
    type Error: From<PhraseError>;

    /// The phrase of each key.
    const PHRASES: &'static [Phrase];
    /// Further phrases that code finds by their position, such as a name for each technique.
    const NAMES: &'static [Phrase] = &[];
    /// The keys of the phrases that end a list, in the order of [`Conjunction`].
    const CONJUNCTIONS: [Self; 2];

    /// The position of this key's phrase in [`PHRASES`](Self::PHRASES).
    fn position(self) -> usize;
}

/// What the [`Phrases`] with the keys `K` can put into words.
pub trait Worded<K> {
    /// Writes the whole of it.
    ///
    /// # Errors
    ///
    /// If the formatter fails.
    fn write(&self, phrases: &Phrases<K>, f: &mut Formatter<'_>) -> fmt::Result;

    /// Writes as much of a hint as `stage` gives away. What has nothing to hold back is written whole.
    ///
    /// # Errors
    ///
    /// If the formatter fails.
    fn write_stage(&self, _: Stage, phrases: &Phrases<K>, f: &mut Formatter<'_>) -> fmt::Result {
        self.write(phrases, f)
    }
}

impl<K, T: Worded<K> + ?Sized> Worded<K> for &T {
    fn write(&self, phrases: &Phrases<K>, f: &mut Formatter<'_>) -> fmt::Result {
        T::write(self, phrases, f)
    }

    fn write_stage(
        &self,
        stage: Stage,
        phrases: &Phrases<K>,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        T::write_stage(self, stage, phrases, f)
    }
}

/// The phrases that every sentence for a player is made of. Each library names it with its own keys, as
/// its `Phrases`, where there is an example.
///
/// To add a language, list the [`entries`](Self::entries) of English, translate each text, and
/// [`set`](Self::set) it. A text may move, repeat or leave out its `{placeholders}`. A phrase that is
/// not set stays as it was, so a release that adds phrases breaks no translation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrases<K> {
    base: Language,
    /// The texts that have been set, by the position of their phrase among the entries.
    replaced: BTreeMap<usize, Replacement>,
    keys: PhantomData<K>,
}

/// A phrase that the app has set.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Replacement {
    text: String,
    /// Its first letter in upper case. That is found when it is set, so that a program which sets no phrase
    /// does without Unicode's table of cases.
    capital: String,
}

/// Why a text was refused as a phrase. It is a cause in a library's `Error`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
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
        key: &'static str,
        /// The English text.
        english: &'static str,
    },
}

/// The word before the last item of a list.
#[derive(Clone, Copy, Debug)]
pub enum Conjunction {
    /// As in `1, 2 and 3`.
    And,
    /// As in `1, 2 or 3`.
    Or,
}

/// The phrases of English.
impl<K: Phrasebook> Default for Phrases<K> {
    fn default() -> Self {
        Self::new(Language::English)
    }
}

impl<K: Phrasebook> Phrases<K> {
    /// The phrases of a built-in language.
    pub const fn new(language: Language) -> Self {
        Self { base: language, replaced: BTreeMap::new(), keys: PhantomData }
    }

    /// Every phrase, as its key and its text.
    pub fn entries(&self) -> impl Iterator<Item = (String, &str)> {
        Self::built_in().map(|(position, phrase)| (phrase.key.into(), self.text(position, phrase)))
    }

    /// Replaces one phrase.
    ///
    /// # Errors
    ///
    /// If there is no such key, or the text has a placeholder that the English one lacks.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), K::Error> {
        let Some((position, phrase)) = Self::built_in().find(|(_, phrase)| phrase.key == key)
        else {
            return Err(PhraseError::UnknownKey { key: key.into() }.into());
        };
        let english = phrase.texts[Language::English as usize];
        if !placeholders(text).all(|name| placeholders(english).any(|known| known == name)) {
            return Err(PhraseError::UnknownPlaceholder { key: phrase.key, english }.into());
        }
        let capital = text.chars().take(1).flat_map(char::to_uppercase).collect();
        self.replaced.insert(position, Replacement { text: text.into(), capital });
        Ok(())
    }

    /// `what`, in these words.
    pub fn say<'a>(&'a self, what: &'a (impl Worded<K> + ?Sized)) -> impl Display + 'a {
        from_fn(move |f| what.write(self, f))
    }

    /// As much of a step, or of the advice that holds one, as `stage` gives away, in these words.
    pub fn reveal<'a>(&'a self, hint: &'a impl Worded<K>, stage: Stage) -> impl Display + 'a {
        from_fn(move |f| hint.write_stage(stage, self, f))
    }

    fn built_in() -> impl Iterator<Item = (usize, &'static Phrase)> {
        K::PHRASES.iter().chain(K::NAMES).enumerate()
    }

    fn text(&self, position: usize, phrase: &'static Phrase) -> &str {
        self.replaced.get(&position).map_or(phrase.texts[self.base as usize], |own| &own.text)
    }
}

/// These calls are for the bachet libraries alone.
#[doc(hidden)]
impl<K: Phrasebook> Phrases<K> {
    /// The text of a phrase, with its placeholders as they are.
    pub fn word(&self, key: K) -> &str {
        self.text(key.position(), &K::PHRASES[key.position()])
    }

    /// The text at this position in [`Phrasebook::NAMES`].
    pub fn name(&self, position: usize) -> &str {
        self.text(K::PHRASES.len() + position, &K::NAMES[position])
    }

    /// `words`, which begin as some phrase does, as they stand first in a sentence.
    pub fn capitalized(&self, words: &str) -> String {
        let mut letters = words.chars();
        let Some(first) = letters.next() else { return String::new() };
        let replacement = self.replaced.values().find(|own| own.text.starts_with(first));
        let capital = match replacement {
            Some(own) => own.capital.clone(),
            // No built-in phrase begins with any other letter than A to Z.
            None => first.to_ascii_uppercase().into(),
        };
        capital + letters.as_str()
    }

    /// Writes a phrase, with `values` for its placeholders. [`say!`](crate::say) calls it.
    pub fn fill(
        &self,
        f: &mut Formatter<'_>,
        key: K,
        values: &[(&str, &dyn Display)],
    ) -> fmt::Result {
        let mut rest = self.word(key);
        while let Some((before, placeholder)) = cut(rest, b'{')
            && let Some((name, after)) = cut(placeholder, b'}')
        {
            if !before.is_empty() {
                f.write_str(before)?;
            }
            let value = values.iter().find(|(known, _)| known.bytes().eq(name.bytes()));
            debug_assert!(value.is_some(), "{key:?} is given no {name}");
            if let Some((_, value)) = value {
                write!(f, "{value}")?;
            }
            rest = after;
        }
        if rest.is_empty() { Ok(()) } else { f.write_str(rest) }
    }

    /// The items as a list in prose: `a`, `a and b`, or `a, b and c`.
    pub fn list<I>(&self, items: I, conjunction: Conjunction) -> impl Display
    where
        I: ExactSizeIterator<Item: Display> + Clone,
    {
        let key = K::CONJUNCTIONS[conjunction as usize];
        from_fn(move |f| {
            let mut items = items.clone();
            while items.len() > 2
                && let Some(item) = items.next()
            {
                write!(f, "{item}, ")?;
            }
            match (items.next(), items.next()) {
                (Some(first), Some(last)) => crate::say!(f, self, key, first, last),
                (Some(only), None) => only.fmt(f),
                (None, _) => Ok(()),
            }
        })
    }
}

/// Does what `split_once` does, without its set-up, which costs more than searching so short a text.
#[inline]
fn cut(text: &str, brace: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == brace)?;
    Some((&text[..at], &text[at + 1..]))
}

/// The name after each `{`, or `None` where the brace is not closed.
fn placeholders(text: &str) -> impl Iterator<Item = Option<&str>> {
    text.split('{').skip(1).map(|piece| piece.split_once('}').map(|(name, _)| name))
}

/// Declares the enum of a subject's keys, and for each key its name, its English text and its Swedish
/// text. After the error may come `, with names NAMES` for [`Phrasebook::NAMES`]. The module
/// [`play`](crate::play) has an example.
#[doc(hidden)]
#[macro_export]
macro_rules! phrasebook {
    (
        pub enum $type:ident, refused as $error:ty $(, with names $names:ident)?;
        $($member:ident $key:literal: $english:literal, $swedish:literal;)+
    ) => {
        /// The keys of the phrases. The enum is public only in name, so no other crate can word things.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, unnameable_types)]
        pub enum $type { And, Or, $($member),+ }

        impl $crate::play::Phrasebook for $type {
            type Error = $error;

            const PHRASES: &'static [$crate::play::Phrase] = {
                use $crate::play::Phrase;
                &[
                    Phrase { key: "and", texts: ["{first} and {last}", "{first} och {last}"] },
                    Phrase { key: "or", texts: ["{first} or {last}", "{first} eller {last}"] },
                    $(Phrase { key: $key, texts: [$english, $swedish] }),+
                ]
            };
            $(const NAMES: &'static [$crate::play::Phrase] = $names;)?
            const CONJUNCTIONS: [Self; 2] = [Self::And, Self::Or];

            fn position(self) -> usize {
                self as usize
            }
        }
    };
}

/// Writes a phrase, as `write!` writes a format: `say!(f, phrases, Key::Is, cell = "r1c1", digit)`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($f:expr, $phrases:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $phrases.fill($f, $key, &[$((stringify!($name), &$crate::say!(@value $name $($value)?))),*])
    };
}

/// Implements `Display` for types that are [`Worded`]: `display_in_english!(Key: Step, Advice)`.
#[doc(hidden)]
#[macro_export]
macro_rules! display_in_english {
    ($key:ty: $($type:ty),+) => {$(
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::play::Worded::<$key>::write(self, &$crate::Phrases::default(), f)
            }
        }
    )+};
}
