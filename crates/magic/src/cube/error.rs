//! Why a cube was refused.

use super::{Class, MAX_DIMENSIONS};

/// A cube that the library cannot work with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are too few dimensions, or too many.
    #[error("a cube has from 3 to {MAX_DIMENSIONS} dimensions, not {dimensions}")]
    #[non_exhaustive]
    Dimensions {
        /// The number asked for.
        dimensions: usize,
    },
    /// There would be no cells, or too many.
    #[error("order {order} in {dimensions} dimensions is outside the limits of 1 to {limit} cells")]
    #[non_exhaustive]
    Cells {
        /// The order asked for.
        order: usize,
        /// The dimensions asked for.
        dimensions: usize,
        /// The most cells accepted.
        limit: u64,
    },
    /// The entries do not fill the cube.
    #[error("{entries} entries do not fill a cube of order {order} in {dimensions} dimensions")]
    #[non_exhaustive]
    EntryCount {
        /// The number of entries.
        entries: usize,
        /// The order given.
        order: usize,
        /// The dimensions given.
        dimensions: usize,
    },
    /// The cube asked for is proved not to exist.
    #[error("there is no normal {class} cube of order {order}: they begin at order {least}")]
    #[non_exhaustive]
    DoesNotExist {
        /// The class asked for.
        class: Class,
        /// The order asked for.
        order: usize,
        /// The least order above 1 that there is.
        least: usize,
    },
    /// The cube asked for may exist, but this library has no way to build it.
    #[error(
        "a {class} cube of order {order} in {dimensions} dimensions is not known to this library"
    )]
    #[non_exhaustive]
    NotKnown {
        /// The class asked for.
        class: Class,
        /// The order asked for.
        order: usize,
        /// The dimensions asked for.
        dimensions: usize,
    },
    /// The allocator has no room for the cube.
    #[error("there is not enough memory for a cube of {cells} cells")]
    #[non_exhaustive]
    OutOfMemory {
        /// The number of cells.
        cells: u64,
    },
}
