//! Which properties a square has.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use bachet::magic::cube::{Class, Cube};
use bachet::magic::{DudeneyGroup, Language, LetterSquare, Property, RationalSquare};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::square::Entry;
use crate::error::Error;
use crate::field::{Integer, Name, Text};
use crate::job::{Job, Request};

/// Writes one line of a report in text.
fn line(f: &mut fmt::Formatter<'_>, name: &str, fact: Option<impl Display>) -> fmt::Result {
    fact.map_or(Ok(()), |fact| writeln!(f, "{name:24} {fact}"))
}

/// The name of each property, with the flaw that denies it. In JSON each is a key that says whether it holds,
/// and `flaws` has the reasons of those that do not.
#[derive(Clone, Debug)]
pub struct Verdicts(Vec<(&'static str, Option<String>)>);

impl Verdicts {
    fn new<Flaw: Display>(
        verdicts: impl IntoIterator<Item = (&'static str, Result<(), Flaw>)>,
    ) -> Self {
        let worded = |(name, verdict): (_, Result<(), Flaw>)| {
            (name, verdict.err().map(|flaw| flaw.to_string()))
        };
        Self(verdicts.into_iter().map(worded).collect())
    }
}

fn key(name: &str) -> String {
    name.replace('-', "_")
}

impl Serialize for Verdicts {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        struct Flaws<'a>(&'a Verdicts);

        impl Serialize for Flaws<'_> {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_map(
                    self.0.0.iter().filter_map(|(name, flaw)| Some((key(name), flaw.as_ref()?))),
                )
            }
        }

        let mut map = to.serialize_map(None)?;
        self.0
            .iter()
            .try_for_each(|(name, flaw)| map.serialize_entry(&key(name), &flaw.is_none()))?;
        map.serialize_entry("flaws", &Flaws(self))?;
        map.end()
    }
}

/// TypeScript sees only the verdicts on a square of numbers.
#[cfg(feature = "typescript")]
impl ts_rs::TS for Verdicts {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &ts_rs::Config) -> String {
        let names = Property::ALL.iter().map(|property| property.name()).chain([ALPHAMAGIC]);
        let verdicts = String::from_iter(names.map(|name| format!("{}: boolean, ", key(name))));
        format!("{{ {verdicts}flaws: Record<string, string>, }}")
    }

    fn inline(config: &ts_rs::Config) -> String {
        Self::name(config)
    }

    fn inline_flattened(config: &ts_rs::Config) -> String {
        Self::name(config)
    }
}

impl Display for Verdicts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, flaw)) in self.0.iter().enumerate() {
            write!(f, "{}{name:24} ", if index == 0 { "" } else { "\n" })?;
            match flaw {
                None => f.write_str("yes"),
                Some(flaw) => write!(f, "no: {flaw}"),
            }?;
        }
        Ok(())
    }
}

const ALPHAMAGIC: &str = "alphamagic";

/// What kind of square one is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Classification {
    /// How many rows it has.
    pub order: usize,
    /// The sum of each line, if it is magic.
    pub sum: Option<Entry>,
    /// The product of each line, if those are all the same.
    pub product: Option<Entry>,
    /// The group of a normal square of order 4.
    pub dudeney_group: Option<Name<DudeneyGroup>>,
    /// Whether it has each property.
    #[serde(flatten)]
    pub verdicts: Verdicts,
}

impl Classification {
    /// That of a `square` whose numbers are spelled in this `language`.
    pub fn of(square: &RationalSquare, language: Language) -> Self {
        let notation = square.notation();
        let product = square.magic_product().map(|product| product.to_string());
        let product = product.map(|text| match text.parse::<i128>() {
            Ok(whole) if notation.is_whole() => Entry::Whole(whole.into()),
            _ => Entry::Written(text.into()),
        });
        let verdicts =
            Property::ALL.iter().map(|&property| (property.name(), square.check(property)));
        Self {
            order: square.order(),
            sum: square.magic_sum().map(|sum| Entry::new(sum, notation)),
            product,
            dudeney_group: square.as_whole().and_then(|square| square.dudeney_group()).map(Name),
            verdicts: Verdicts::new(
                verdicts.chain([(ALPHAMAGIC, square.check_alphamagic(&language))]),
            ),
        }
    }
}

impl Display for Classification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        line(f, "order", Some(self.order))?;
        line(f, "sum", self.sum.as_ref())?;
        line(f, "product", self.product.as_ref())?;
        line(f, "dudeney-group", self.dudeney_group.map(|Name(group)| group.name()))?;
        self.verdicts.fmt(f)
    }
}

/// Finds which properties a square has.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// The square.
    pub square: Text<RationalSquare>,
    /// That in which an alphamagic square is spelled. By default English.
    pub language: Option<Name<Language>>,
}

impl Request for Check {
    type Report = Classification;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        Ok(Job::quick(move || {
            Ok(Classification::of(&self.square.0, self.language.unwrap_or_default().0))
        }))
    }
}

/// What kind of cube one is.
#[derive(Clone, Debug, Serialize)]
pub struct CubeClassification {
    /// How many cells it has along an edge.
    pub order: usize,
    /// From 3 up.
    pub dimensions: usize,
    /// The sum of each line, if it is magic.
    pub sum: Option<Integer>,
    /// Whether it has the numbers from 1 up, once each.
    pub normal: bool,
    /// Whether it is of each class.
    #[serde(flatten)]
    pub verdicts: Verdicts,
}

impl From<&Cube> for CubeClassification {
    fn from(cube: &Cube) -> Self {
        Self {
            order: cube.order(),
            dimensions: cube.dimensions(),
            sum: cube.magic_sum().map(Integer::from),
            normal: cube.is_normal(),
            verdicts: Verdicts::new(
                Class::ALL.iter().map(|&class| (class.name(), cube.check(class))),
            ),
        }
    }
}

impl Display for CubeClassification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        line(f, "order", Some(self.order))?;
        line(f, "dimensions", Some(self.dimensions))?;
        line(f, "sum", self.sum)?;
        line(f, "normal", Some(self.normal))?;
        self.verdicts.fmt(f)
    }
}

/// What kind of square of letters one is.
#[derive(Clone, Debug, Serialize)]
pub struct LetterClassification {
    /// How many rows it has.
    pub order: usize,
    /// Whether it is a word square, and whether it reads the same backwards too.
    #[serde(flatten)]
    pub verdicts: Verdicts,
}

impl From<&LetterSquare> for LetterClassification {
    fn from(square: &LetterSquare) -> Self {
        let verdicts =
            [("word-square", square.check_word_square()), ("templar", square.check_templar())];
        Self { order: square.order(), verdicts: Verdicts::new(verdicts) }
    }
}

impl Display for LetterClassification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        line(f, "order", Some(self.order))?;
        self.verdicts.fmt(f)
    }
}
