//! Serde for a type that must go through its checks when it is read.

/// Implements `Serialize` and `Deserialize`, in a crate that depends on serde.
///
/// - `Type: |value, serializer| write, |form: Form| read;` where `read` gives a `Result` whose error
///   is `Display`. `write` need not build a `Form`, only something that reads as one.
/// - `Type => Form;` is short for the same with `Form::of(value)` and `form.check()`.
#[doc(hidden)]
#[macro_export]
macro_rules! stored_as {
    ($(
        $(#[$doc:meta])*
        $type:ty: |$value:ident, $to:ident| $write:expr, |$stored:ident: $form:ty| $read:expr;
    )+) => {$(
        $(#[$doc])*
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, $to: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                $write
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let $stored: $form = serde::Deserialize::deserialize(from)?;
                $read.map_err(serde::de::Error::custom)
            }
        }
    )+};
    ($($(#[$doc:meta])* $type:ty => $form:ty;)+) => {
        $crate::stored_as! {$(
            $(#[$doc])*
            $type: |value, to| <$form>::of(value).serialize(to), |form: $form| form.check();
        )+}
    };
}
