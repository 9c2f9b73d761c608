//! A board cut into regions.

use alloc::vec::Vec;
use core::fmt;

use super::board::Board;
use super::squares::Squares;
use super::{MAX_SIZE, Unit};
use crate::board::size;
use crate::find::search;
use crate::{Budget, Error, Square, Stopped};

/// The name of a region: a letter or a number, as the puzzle's author gave it.
///
/// ```
/// use bachet_queens::regions::Region;
///
/// assert_eq!(Region::letter('c').unwrap().to_string(), "C");
/// assert_eq!(Region::from(12).to_string(), "12");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(Name);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Name {
    Number(u8),
    Letter(char),
}

impl Region {
    /// The region with this letter, from A to Z in either case.
    pub fn letter(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(Name::Letter(letter.to_ascii_uppercase())))
    }

    /// The region with the letter that is `index` places after A.
    pub(super) fn nth_letter(index: u8) -> Self {
        Self(Name::Letter((b'A' + index).into()))
    }

    pub(crate) const fn is_letter(self) -> bool {
        matches!(self.0, Name::Letter(_))
    }
}

impl From<u8> for Region {
    fn from(number: u8) -> Self {
        Self(Name::Number(number))
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Name::Number(number) => number.fmt(f),
            Name::Letter(letter) => letter.fmt(f),
        }
    }
}

/// A board of n by n squares, cut into n regions. A region may be in several pieces.
///
/// As text it is a line for each rank, from the top, with a letter or a number for each square. Letters
/// and single digits need nothing between them.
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
    /// In order.
    names: Vec<Region>,
    /// For each square, rank by rank from the bottom, the place of its region in `names`.
    regions: Vec<u8>,
}

/// How many solutions a puzzle has. A solution is the square of each file's queen, from the left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Solutions {
    /// It is proved to have none.
    None,
    /// It is proved to have just this one.
    Unique(Vec<Square>),
    /// It has these two, and perhaps more.
    Multiple([Vec<Square>; 2]),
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
        let cells = |row: R| row.into_iter().take(MAX_SIZE + 1).map(Into::into).collect();
        let rows: Vec<Vec<Region>> = rows.into_iter().take(MAX_SIZE + 1).map(cells).collect();
        let size = rows.len();
        size::within(size, MAX_SIZE)?;
        if let Some(row) = rows.iter().position(|row| row.len() != size) {
            return Err(Error::NotSquare { row, cells: rows[row].len(), rows: size });
        }
        let mut names = rows.concat();
        names.sort_unstable();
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

    /// Finds a solution and looks for a second, so that a unique one is proved to be so. A step is one
    /// queen placed.
    ///
    /// ```
    /// use bachet_queens::Budget;
    /// use bachet_queens::regions::{Puzzle, Solutions};
    ///
    /// let puzzle: Puzzle = "AABB\nACBB\nCCBB\nCCDB".parse()?;
    /// assert!(matches!(puzzle.solve(&Budget::unlimited())?, Solutions::Unique(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is stopped.
    pub fn solve(&self, budget: &Budget) -> Result<Solutions, Stopped> {
        let (board, mut found) = (self.board(), Vec::new());
        board.search(board.start(), &mut found, &mut search::meter(budget))?;
        let by_file = |queens: Squares| sorted(&board, queens);
        Ok(match found[..] {
            [] => Solutions::None,
            [only] => Solutions::Unique(by_file(only)),
            [first, second, ..] => Solutions::Multiple([first, second].map(by_file)),
        })
    }

    pub(super) fn region_index(&self, Square { file, rank }: Square) -> usize {
        self.regions[rank * self.size() + file].into()
    }

    pub(super) fn board(&self) -> Board {
        let mut board = Board::blank(self.size());
        self.regions
            .iter()
            .enumerate()
            .for_each(|(square, &region)| board.set_region(square, Some(region)));
        board
    }

    /// The unit that a [`Board`] knows by this number.
    pub(super) fn unit(&self, unit: usize) -> Unit {
        match (unit / self.size(), unit % self.size()) {
            (0, region) => Unit::Region(self.names[region]),
            (1, rank) => Unit::Rank(rank),
            (_, file) => Unit::File(file),
        }
    }
}

/// The squares of a set, file by file.
pub(super) fn sorted(board: &Board, squares: Squares) -> Vec<Square> {
    let mut squares: Vec<Square> = squares.iter().map(|square| board.square(square)).collect();
    squares.sort_unstable();
    squares
}
