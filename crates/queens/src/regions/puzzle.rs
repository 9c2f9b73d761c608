//! A board cut into regions.

use alloc::vec::Vec;

use bachet_core::internal::Sort;

use super::board::{Board, Kind};
use super::{MAX_SIZE, Region, Unit};
use crate::board::size;
use crate::{Error, Square};

/// A board of n by n squares, cut into n regions. A region may be in several pieces.
///
/// As text it is a line for each rank, from the top, with the [name](Region) of each square's region.
/// Letters and single digits need nothing between them.
///
/// ```
/// use bachet_queens::Budget;
/// use bachet_queens::regions::{Puzzle, Solutions};
///
/// let puzzle: Puzzle = "AABB\nACBB\nCCBB\nCCDB".parse()?;
/// let Solutions::Unique(queens) = puzzle.solve(&Budget::unlimited())? else { unreachable!() };
/// assert_eq!(queens[0].to_string(), "a2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The names of the regions, sorted.
    names: Vec<Region>,
    /// For each square, rank by rank from the bottom, the place of its region in `names`.
    regions: Vec<u8>,
}

impl Puzzle {
    /// The puzzle with these regions, row by row from the top.
    ///
    /// # Errors
    ///
    /// If the rows make no square, or one larger than [`MAX_SIZE`], or there are not as many regions
    /// as rows.
    pub fn new<R: IntoIterator<Item: Into<Region>>>(
        rows: impl IntoIterator<Item = R>,
    ) -> Result<Self, Error> {
        // One more than the limit is taken, so that even an endless iterator is refused.
        let cells = |row: R| row.into_iter().take(MAX_SIZE + 1).map(Into::into).collect();
        let rows: Vec<Vec<Region>> = rows.into_iter().take(MAX_SIZE + 1).map(cells).collect();
        let size = rows.len();
        size::within(size, MAX_SIZE)?;
        if let Some(row) = rows.iter().position(|row| row.len() != size) {
            return Err(Error::NotSquare { row, cells: rows[row].len(), rows: size });
        }
        let mut names = rows.concat();
        names.arrange();
        names.dedup();
        if names.len() != size || size == 0 {
            return Err(Error::RegionCount { regions: names.len(), size });
        }
        let regions = rows
            .iter()
            .rev()
            .flatten()
            .map(|name| names.partition_point(|other| other < name) as u8);
        Ok(Self { regions: regions.collect(), names })
    }

    /// The side of the board, which is also the number of regions and of queens.
    pub fn size(&self) -> usize {
        self.names.len()
    }

    /// The regions, in order.
    pub fn regions(&self) -> &[Region] {
        &self.names
    }

    /// The region of `square`, if that is on the board.
    pub fn region(&self, square: Square) -> Option<Region> {
        square.on_board(self.size()).ok().map(|square| self.names[self.region_index(square)])
    }

    /// The region of each square, row by row from the top.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Region>> {
        self.regions
            .chunks(self.size())
            .rev()
            .map(|row| row.iter().map(|&region| self.names[usize::from(region)]))
    }

    /// The place in [`regions`](Self::regions) of the region of a square that is on the board.
    pub(super) fn region_index(&self, Square { file, rank }: Square) -> usize {
        self.regions[rank * self.size() + file].into()
    }

    pub(super) fn board(&self) -> Board {
        let mut board = Board::blank(self.size());
        for (square, &region) in self.regions.iter().enumerate() {
            board.set_region(square, Some(region));
        }
        board
    }

    /// The unit that a [`Board`] knows by this number.
    pub(super) fn unit(&self, unit: usize) -> Unit {
        let place = unit % self.size();
        match Kind::ALL[unit / self.size()] {
            Kind::Region => Unit::Region(self.names[place]),
            Kind::Rank => Unit::Rank(place),
            Kind::File => Unit::File(place),
        }
    }
}
