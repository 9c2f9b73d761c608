//! Puts the functions of a module in an order that compresses well. What the module does stays the same.

use std::cmp::Reverse;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, FunctionBody, FunctionSectionReader, Operator, Parser, Payload, TypeRef,
};

use crate::likeness::alike_together;

/// The index of a function takes one byte below this, and two from here.
const SHORT_INDICES: usize = 128;

/// The most called functions come first, where their indices are short. After them, like follows like.
pub(crate) fn arranged(module: &[u8]) -> Result<Vec<u8>, Error> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body),
            _ => {}
        }
    }

    let calls = count_calls(&bodies, imported)?;
    let mut by_calls = Vec::from_iter(0..bodies.len());
    by_calls.sort_by_key(|&function| Reverse(calls[imported + function]));
    let (most_called, others) =
        by_calls.split_at(SHORT_INDICES.saturating_sub(imported).min(bodies.len()));
    let mut order = Vec::new();
    for group in [most_called, others] {
        let code = Vec::from_iter(group.iter().map(|&function| bodies[function].as_bytes()));
        order.extend(alike_together(&code).into_iter().map(|member| group[member]));
    }

    let mut arranged = Module::new();
    Arrangement::new(order, imported).parse_core_module(&mut arranged, Parser::new(0), module)?;
    Ok(arranged.finish())
}

/// For each index of a function, how many instructions call it.
fn count_calls(bodies: &[FunctionBody<'_>], imported: usize) -> Result<Vec<usize>, Error> {
    let mut calls = vec![0; imported + bodies.len()];
    for body in bodies {
        for operator in body.get_operators_reader()? {
            if let Operator::Call { function_index } = operator? {
                calls[function_index as usize] += 1;
            }
        }
    }
    Ok(calls)
}

struct Arrangement {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// The new index for each old one. The imported functions come before the module's own, and keep theirs.
    indices: Vec<u32>,
}

impl Arrangement {
    fn new(order: Vec<usize>, imported: usize) -> Self {
        let mut indices = Vec::from_iter((0..).take(imported + order.len()));
        for (new, old) in order.iter().enumerate() {
            indices[imported + old] = (imported + new) as u32;
        }
        Self { order, indices }
    }
}

impl Reencode for Arrangement {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        arranged: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &function in &self.order {
            arranged.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        arranged: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for function in self.order.clone() {
            self.parse_function_body(arranged, bodies[function].clone())?;
        }
        Ok(())
    }
}
