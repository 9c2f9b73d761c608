//! The serde form of a step, and its checks.
//!
//! A basic step has seven fields, and any other has its proof as an eighth. Positional formats store no
//! count of fields, so the technique, which comes first, says whether to read on.

use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::logic::technique::Pattern;
use crate::proof::{Proof, Reach};
use crate::{Candidate, CellSet, DigitSet, HouseKind, HouseSet, Step, SubsetKind, Technique};

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        StepForm::of(self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        const FIELDS: &[&str] = &[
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
        fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
            fields: &mut A,
        ) -> Result<T, A::Error> {
            fields.next_element()?.ok_or_else(|| Error::custom("the step has too few fields"))
        }
        let technique: Technique = next(&mut fields)?;
        Ok(StepForm {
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
        let Step { technique, houses, cover, cells, digits, placement, .. } = *step;
        let eliminations = step.eliminations.to_vec();
        Self {
            technique,
            houses,
            cover,
            cells,
            digits,
            placement,
            eliminations,
            proof: step.proof().cloned(),
        }
    }

    /// Only a grid can show that a step is sound. This checks all that the step shows by itself.
    fn check(self) -> Result<Step, &'static str> {
        let Self { technique, houses, cover, cells, digits, placement, mut eliminations, proof } =
            self;
        eliminations.sort_unstable();
        eliminations.dedup();
        let eliminations = eliminations.into();
        let step =
            Step { technique, houses, cover, cells, digits, placement, eliminations, proof: None };
        if let Some(proof) = proof {
            return with_proof(&step, proof);
        }
        if !has_its_pattern(&step) {
            return Err("the step's houses, cells and digits do not make its technique's pattern");
        }
        if !has_its_effect(&step) {
            return Err("the step's placement or eliminations do not follow from its pattern");
        }
        Ok(step)
    }
}

/// The step must be just what its proof makes, in a grid that has the candidates that it removes.
fn with_proof(step: &Step, proof: Proof) -> Result<Step, &'static str> {
    if !proof.argument().is_well_formed() {
        return Err("the parts of the step's proof do not fit together");
    }
    let removed = step
        .eliminations
        .iter()
        .fold(Reach::default(), |all, it| all | Reach::of(it.cell.into(), it.digit));
    let proved = Step::proved(step.technique, proof, removed);
    proved
        .filter(|it| Step { proof: None, ..it.clone() } == *step)
        .ok_or("the step is not what its proof makes")
}

fn has_its_pattern(step: &Step) -> bool {
    use HouseKind::{Box, Column, Row};

    let Step { houses, cover, cells, digits, .. } = *step;
    let are =
        |set: HouseSet, kind, size| set.len() == size && set.iter().all(|it| it.kind() == kind);
    let covers = |size, kinds: [(HouseKind, HouseKind); 2]| {
        kinds.iter().any(|&(base, over)| are(houses, base, size) && are(cover, over, size))
            && (digits.len() == 1 && cells.is_subset(houses.cells() & cover.cells()))
            && (houses | cover).iter().all(|house| !(house.cells() & cells).is_empty())
    };
    match step.technique.pattern() {
        Pattern::Subset(kind, size) => {
            let shared = cells.shared_houses();
            let is_housed = match kind {
                SubsetKind::Naked => houses == shared && !shared.is_empty(),
                SubsetKind::Hidden => houses.len() == 1 && houses.is_subset(shared),
            };
            is_housed && cover.is_empty() && cells.len() == size && digits.len() == size
        }
        Pattern::Pointing => covers(1, [(Box, Row), (Box, Column)]),
        Pattern::Claiming => covers(1, [(Row, Box), (Column, Box)]),
        Pattern::Fish(size) => covers(size, [(Row, Column), (Column, Row)]),
        Pattern::Proved => false,
    }
}

fn has_its_effect(step: &Step) -> bool {
    let is_single = matches!(step.technique.pattern(), Pattern::Subset(_, 1));
    let within = |(cells, digits): (CellSet, DigitSet), it: &Candidate| {
        cells.contains(it.cell) && digits.contains(it.digit)
    };
    is_single == step.eliminations.is_empty()
        && is_single == step.placement.is_some()
        && step.placement.iter().all(|it| within((step.cells, step.digits), it))
        && step.eliminations.iter().all(|it| within(step.reach(), it))
}
