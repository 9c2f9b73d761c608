//! The TypeScript types of the requests and their reports.

use std::collections::BTreeMap;
use std::fmt::Write;

use bachet_core::internal::Named;
use ts_rs::{Config, TS, TypeVisitor};

use crate::field::{Integer, Name, Text};
use crate::job::Request;
use crate::play::{Advice, Drawing, GameState, Move, Playable};

/// A TypeScript module that is being written.
pub(crate) struct Declarations {
    config: Config,
    /// The declaration of each type, by its name.
    types: BTreeMap<String, String>,
    requests: String,
    game: String,
}

impl Declarations {
    pub(crate) fn new() -> Self {
        // A number that may be too large for a double is an `Integer`.
        let config = Config::new().with_large_int("number");
        Self { config, types: BTreeMap::new(), requests: String::new(), game: String::new() }
    }

    /// Declares a type and all that it rests on, and gives its name.
    fn add<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    pub(crate) fn add_request<R: Request<Report: TS> + TS>(&mut self, name: &str) {
        let (request, report) = (self.add::<R>(), self.add::<R::Report>());
        // Writing to a string cannot fail.
        let _ = writeln!(self.requests, "  {name:?}: {{ request: {request}; report: {report} }};");
    }

    pub(crate) fn add_game<G: Playable<Writing: TS, Cell: TS>>(&mut self) {
        let (change, state) = (self.add::<Move<G::Writing>>(), self.add::<GameState<G::Cell>>());
        let (advice, drawing) = (self.add::<Advice>(), self.add::<Drawing>());
        self.game = format!(
            "\nexport type Play = {{ move: {change}; state: {state}; advice: {advice}; drawing: {drawing} }};\n"
        );
    }

    pub(crate) fn finish(self) -> String {
        let Self { types, requests, game, .. } = self;
        let types = String::from_iter(types.into_values());
        format!(
            "// Made from the crate bachet-interface.\n\n{types}export type Requests = {{\n{requests}}};\n{game}"
        )
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only a type that has a name of its own has a path.
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}\n\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            if self.types.insert(T::ident(&self.config), declaration).is_some() {
                return;
            }
        }
        T::visit_dependencies(self);
    }
}

/// The items of an `impl TS` for a type that TypeScript writes in place, as the given text.
macro_rules! written_as {
    ($text:expr) => {
        type WithoutGenerics = String;
        type OptionInnerType = Self;

        fn name(_: &Config) -> String {
            $text.into()
        }

        fn inline(config: &Config) -> String {
            <Self as TS>::name(config)
        }
    };
}

impl<T: Named> TS for Name<T> {
    written_as!(Vec::from_iter(T::NAMES.iter().map(|name| format!("{name:?}"))).join(" | "));
}

impl<T> TS for Text<T> {
    written_as!("string");
}

impl TS for Integer {
    written_as!("number | string");
}
