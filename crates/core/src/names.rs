//! The names of an enum's members: one list, for showing, parsing and storing them.

/// An enum that [`named_enum!`](crate::named_enum) has declared.
#[doc(hidden)]
pub trait Named: Copy + 'static {
    /// Every member, in the order of declaration.
    const MEMBERS: &'static [Self];
    /// Their names in code, files and commands.
    const NAMES: &'static [&'static str];
    /// The names, for a message that says what was expected.
    const ONE_OF: &'static str;

    /// The member with this name or alias, however it is [spelled](same_name).
    fn named(text: &str) -> Option<Self>;
}

/// Whether two names have the same letters and digits, with the letters A to Z in either case.
pub fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars()
            .filter(|symbol| symbol.is_alphanumeric())
            .map(|symbol| symbol.to_ascii_uppercase())
    }
    letters(a).eq(letters(b))
}

/// Declares an enum with [`Named`] and `Display`. A member is `Member = "name"`, then any
/// `| "alias"`, then `=> "words"` if it is not shown as its name. After `impl` come any of:
///
/// - `listed`: the public `ALL` and `name`.
/// - `parsed`: `FromStr`, which fails with the calling crate's `ParseError::unknown_name`.
/// - `stored`: serde, as the name in JSON and as the member's position in formats such as postcard.
///   So members may only ever be added at the end.
#[doc(hidden)]
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each library has its own `ParseError`")]
macro_rules! named_enum {
    ($(#[$meta:meta])* pub enum $type:ident $members:tt $(impl $($ability:ident),+;)?) => {
        $crate::named_enum!(@declare $(#[$meta])* $type $members);
        $($($crate::named_enum!(@$ability $type $members);)+)?
    };
    (@declare $(#[$meta:meta])* $type:ident {
        $($(#[$doc:meta])* $member:ident = $name:literal $(| $alias:literal)* $(=> $words:literal)?,)+
    }) => {
        $(#[$meta])*
        pub enum $type {
            $($(#[$doc])* $member,)+
        }

        #[doc(hidden)]
        impl $crate::internal::Named for $type {
            const MEMBERS: &'static [Self] = &[$(Self::$member),+];
            const NAMES: &'static [&'static str] = &[$($name),+];
            const ONE_OF: &'static str = concat!("one of:" $(, " ", $name)+);

            fn named(text: &str) -> Option<Self> {
                let spellings: &[&[&str]] = &[$(&[$name $(, $alias)*]),+];
                let is_spelling = |name: &&str| $crate::internal::same_name(text, name);
                let at = spellings.iter().position(|names| names.iter().any(is_spelling))?;
                Some(Self::MEMBERS[at])
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(match self {
                    $(Self::$member => [$($words,)? $name][0],)+
                })
            }
        }
    };
    (@listed $type:ident $members:tt) => {
        impl $type {
            /// Every variant, in the order of declaration.
            pub const ALL: &'static [Self] = <Self as $crate::internal::Named>::MEMBERS;

            /// The stable name that `Display`, `FromStr` and serde use.
            pub const fn name(self) -> &'static str {
                <Self as $crate::internal::Named>::NAMES[self as usize]
            }
        }
    };
    (@parsed $type:ident $members:tt) => {
        impl core::str::FromStr for $type {
            type Err = crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                use $crate::internal::Named;
                Self::named(text).ok_or_else(|| crate::ParseError::unknown_name(text, Self::ONE_OF))
            }
        }
    };
    (@stored $type:ident {
        $($(#[$doc:meta])* $member:ident = $name:literal $(| $alias:literal)* $(=> $words:literal)?,)+
    }) => {
        #[cfg(feature = "serde")]
        const _: () = {
            mod form {
                #[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
                #[allow(clippy::upper_case_acronyms)]
                pub(super) enum $type {
                    $(#[serde(rename = $name)] $member,)+
                }
            }
            $crate::stored_as! {
                $type:
                    |member, to| [$(form::$type::$member),+][*member as usize].serialize(to),
                    |stored: form::$type| Ok::<_, &str>([$($type::$member),+][stored as usize]);
            }
        };
    };
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::Named;

    named_enum! {
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[allow(unreachable_pub)]
        pub enum Turn {
            Half = "half-turn" | "180" => "half a turn",
            Quarter = "quarter-turn",
        }
    }

    #[test]
    fn a_name_is_read_however_it_is_spelled() {
        for spelling in ["half-turn", " Half Turn\n", "HALF_TURN", "180°"] {
            assert_eq!(Turn::named(spelling), Some(Turn::Half), "{spelling}");
        }
        assert_eq!((Turn::named("half"), Turn::named("")), (None, None));
        assert_eq!(Turn::ONE_OF, "one of: half-turn quarter-turn");
        assert_eq!(
            [Turn::Half.to_string(), Turn::Quarter.to_string()],
            ["half a turn", "quarter-turn"]
        );
    }
}
