//! The library as its users see it, against published values and plain checkers.

mod completion;
mod covers;
mod pictures;
mod plain;
mod regions;
mod related;
mod searches;
#[cfg(feature = "serde")]
mod serde_forms;
mod text;
mod values;
