//! Reading JSON.

use core::fmt;
use core::marker::PhantomData;

use serde::Deserializer as _;
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, MapAccess, Visitor};

use crate::error::Error;

/// Reads a struct from an object. `serde_json::from_str` would also take its fields from an array, and the code
/// for that would be in every WebAssembly module.
pub(crate) fn from_object<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    let mut reader = serde_json::Deserializer::from_str(json);
    let value = reader.deserialize_map(Object(PhantomData))?;
    reader.end()?;
    Ok(value)
}

struct Object<T>(PhantomData<T>);

impl<'de, T: DeserializeOwned> Visitor<'de> for Object<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields))
    }
}
