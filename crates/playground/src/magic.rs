//! The panels of the magic tab.

mod inspector;
mod sheet;

pub(crate) use self::inspector::Inspector;
pub(crate) use self::sheet::Sheet;
