//! The serde form of a step, and its checks.
//!
//! A basic step has seven fields, and any other has its proof as an eighth. A positional format does not
//! store how many fields there are, so the reader tells from the technique, which comes first. A step
//! under other rules than the classic ones has the name of those rules before its technique. No rules
//! have the name of a technique, so the reader can tell which of the two it has.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use bachet_core::internal::Sort;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{named, next};
use crate::board::geometry::Geometry;
use crate::logic::basic::Basic;
use crate::logic::finder::QUAD;
use crate::logic::technique::Pattern;
use crate::proof::Proof;
use crate::{
    Candidate, CellSet, DigitSet, HouseKind, HouseSet, Rules, Step, SubsetKind, Technique,
};

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        StepForm::of(self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        const FIELDS: &[&str] = &[
            "layout",
            "technique",
            "houses",
            "cover",
            "cells",
            "digits",
            "placement",
            "eliminations",
            "proof",
        ];
        from.deserialize_struct("Step", FIELDS, Fields)?.check().map_err(Error::custom)
    }
}

struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = StepForm;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a step")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<StepForm, A::Error> {
        StepForm::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<StepForm, A::Error> {
        let first: String = next(&mut fields)?;
        let (layout, technique) = match named::<Technique>(&first) {
            Ok(technique) => (Rules::classic(), technique),
            Err(unknown) => (named(&first).or(Err(Error::custom(unknown)))?, next(&mut fields)?),
        };
        Ok(StepForm {
            layout,
            technique,
            houses: next(&mut fields)?,
            cover: next(&mut fields)?,
            cells: next(&mut fields)?,
            digits: next(&mut fields)?,
            placement: next(&mut fields)?,
            eliminations: next(&mut fields)?,
            proof: if technique.pattern() == Pattern::Proved { next(&mut fields)? } else { None },
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Step")]
struct StepForm {
    #[serde(default, skip_serializing_if = "Rules::is_classic")]
    layout: Rules,
    technique: Technique,
    houses: HouseSet,
    cover: HouseSet,
    cells: CellSet,
    digits: DigitSet,
    placement: Option<Candidate>,
    eliminations: Vec<Candidate>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    proof: Option<Proof>,
}

impl StepForm {
    fn of(step: &Step) -> Self {
        Self {
            layout: step.rules().clone(),
            technique: step.technique(),
            houses: step.houses(),
            cover: step.cover(),
            cells: step.cells(),
            digits: step.digits(),
            placement: step.placement(),
            eliminations: step.eliminations().to_vec(),
            proof: step.proof().cloned(),
        }
    }

    /// Only a grid can show that a step is sound. This checks all that the step shows by itself.
    fn check(self) -> Result<Step, &'static str> {
        let Self {
            layout: rules,
            technique,
            houses,
            cover,
            cells,
            digits,
            placement,
            mut eliminations,
            proof,
        } = self;
        eliminations.arrange();
        eliminations.dedup();
        let is_inside = (houses | cover).is_subset(rules.houses())
            && cells.is_subset(rules.cells())
            && digits.is_subset(rules.digits());
        if !is_inside
            || eliminations.iter().any(|gone| rules.admit(gone.cell, gone.digit.into()).is_err())
        {
            return Err("the step has a cell, a house or a digit that its grid lacks");
        }
        let pattern = Basic { technique, houses, cover, cells, digits };
        if let Some(proof) = &proof {
            check_proof(&rules, &pattern, proof, &eliminations)?;
        } else if !has_its_shape(&rules, &pattern) {
            return Err("the step's houses, cells and digits do not make its technique's pattern");
        }
        let (cleared, lost) = pattern.reach(&rules);
        let is_reached = |gone: &Candidate| {
            proof.is_some() || cleared.contains(gone.cell) && lost.contains(gone.digit)
        };
        if placement != pattern.placement()
            || placement.is_some() != eliminations.is_empty()
            || !eliminations.iter().all(is_reached)
        {
            return Err("the step's placement or eliminations do not follow from its pattern");
        }
        Ok(match placement {
            Some(placement) if technique == Technique::NakedSingle => {
                Step::placing(rules, placement, None)
            }
            Some(placement) if technique == Technique::HiddenSingle => {
                Step::placing(rules, placement, houses.first())
            }
            _ => Step::removing(rules, pattern, eliminations.into(), proof),
        })
    }
}

/// The step must be just what its proof makes, in a grid that has the candidates that it removes.
fn check_proof(
    rules: &Rules,
    pattern: &Basic<CellSet>,
    proof: &Proof,
    eliminations: &[Candidate],
) -> Result<(), &'static str> {
    if !proof.argument().is_well_formed(rules) {
        return Err("the parts of the step's proof do not fit together");
    }
    let proved = Step::proved(rules, pattern.technique, proof.clone(), |cells, digits, found| {
        found.extend(
            eliminations
                .iter()
                .copied()
                .filter(|gone| cells.contains(gone.cell) && digits.contains(gone.digit)),
        );
    });
    // Where to start looking for a chain is advice, and another release may have chosen another house.
    let has_a_start = matches!(proof, Proof::Chain(_))
        && pattern.houses.iter().all(|house| !(rules.cells_of(house) & pattern.cells).is_empty());
    let is_the_same = |proved: Step| {
        (has_a_start || proved.houses() == pattern.houses)
            && proved.cover() == pattern.cover
            && proved.cells() == pattern.cells
            && proved.digits() == pattern.digits
            && proved.eliminations() == eliminations
    };
    if proved.is_some_and(is_the_same) {
        Ok(())
    } else {
        Err("the step is not what its proof makes")
    }
}

/// Whether the houses, cells and digits of a basic step make the pattern of its technique.
fn has_its_shape(rules: &Rules, pattern: &Basic<CellSet>) -> bool {
    let Basic { technique, houses, cover, cells, digits } = *pattern;
    let are = |set: HouseSet, size, is_kind: fn(HouseKind) -> bool| {
        set.len() == size && set.iter().all(|house| is_kind(house.kind()))
    };
    // Locked candidates and fish have one digit, whose places in the base all lie in the cover.
    let covers = |size, is_base_kind, is_cover_kind| {
        are(houses, size, is_base_kind)
            && are(cover, size, is_cover_kind)
            && digits.len() == 1
            && cells.is_subset(rules.cells_of_any(houses) & rules.cells_of_any(cover))
            && (houses | cover).iter().all(|house| !(rules.cells_of(house) & cells).is_empty())
    };
    let is_row = |kind| kind == HouseKind::Row;
    let is_column = |kind| kind == HouseKind::Column;
    match technique.pattern() {
        Pattern::Subset(kind, size) => {
            let shared = rules.shared_houses(cells);
            let is_housed = match kind {
                SubsetKind::Naked => houses == shared && !shared.is_empty(),
                SubsetKind::Hidden => houses.len() == 1 && houses.is_subset(shared),
            };
            let is_large = size == QUAD && (QUAD..=rules.size() / 2).contains(&cells.len());
            is_housed
                && cover.is_empty()
                && cells.len() == digits.len()
                && (cells.len() == size || is_large)
        }
        Pattern::Pointing => covers(1, HouseKind::is_block, |kind| !kind.is_block()),
        Pattern::Claiming => covers(1, |kind| !kind.is_block(), HouseKind::is_block),
        Pattern::Fish(size) => covers(size, is_row, is_column) || covers(size, is_column, is_row),
        Pattern::Proved => false,
    }
}
