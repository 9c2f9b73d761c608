//! The size of a grid, and which of its cells must differ.

pub(crate) mod admission;
mod blocks;
mod compile;
mod leftovers;
pub(crate) mod primitives;
mod tables;
mod variant;

use alloc::sync::Arc;
use alloc::vec::Vec;

pub(crate) use self::blocks::Blocks;
use self::primitives::Primitives;
use self::tables::Tables;
use super::classic::Classic;
use super::geometry::{Crossing, Geometry, Seat};
use super::literal::{Literal, Unit};
use super::simd::house_lanes::AnyAtlas;
use crate::{Alphabet, Cell, CellSet, Constraint, Digit, DigitSet, Error, House, HouseSet};

/// What a sudoku is played on: its size, its houses, any [constraints](Self::with_constraints), and the
/// symbols of its digits. Cloning is cheap.
///
/// It is shown as, and read from, a name of these parts with `-` between them:
///
/// | Part | Means |
/// |---|---|
/// | `6x6`, `16x16` | The size. Without one it is 9×9, or that of the jigsaw's map |
/// | `boxes-3x2` | The height and width of a box. By default it is as near to square as can be, and no higher than wide |
/// | `jigsaw-AAABCABBCCDBCDDD` | Regions in place of boxes, with a letter for each cell |
/// | `diagonal` | The two long diagonals are houses too |
/// | `digits`, `hex`, `letters`, `numbers` | The [`Alphabet`] |
///
/// Each [`Constraint`] follows after a `+`, as in `6x6+anti-king+cage7.r1c1r1c2`. `windoku` stands for its extra houses.
///
/// ```
/// use bachet_sudoku_subsets::{Cell, Rules};
///
/// let rules: Rules = "6x6-diagonal".parse()?;
/// assert_eq!(rules, Rules::boxes(2, 3)?.with_diagonals());
/// assert_eq!((rules.houses().len(), rules.peers(Cell::new(0, 0)?).len()), (20, 16));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The classic grid needs none.
    tables: Option<Arc<Tables>>,
    alphabet: Alphabet,
}

static CLASSIC_BOXES: Blocks = Blocks::Boxes { height: 3, width: 3 };

impl Rules {
    /// The fewest rows.
    pub const MIN_SIZE: usize = 4;
    /// The most rows.
    pub const MAX_SIZE: usize = super::MAX_SIZE;

    /// Nine rows, nine columns, and nine boxes of 3×3. This is the default.
    pub const fn classic() -> Self {
        Self { tables: None, alphabet: Alphabet::FromOne }
    }

    /// Boxes of this height and width, whose product is the size.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless the size is 4 to 25.
    pub fn boxes(height: usize, width: usize) -> Result<Self, Error> {
        Self::check_size(height.saturating_mul(width))?;
        Ok(Self::of(Blocks::Boxes { height, width }, false))
    }

    /// These regions in place of boxes. Their number is the size. They need not be connected, and not
    /// every map can be filled. [`from_map`](Self::from_map) reads them from text.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Cell, Rules};
    ///
    /// let row = |row| (0..4).map(|column| Cell::new(row, column)).collect::<Result<Vec<_>, _>>();
    /// assert_eq!(Rules::jigsaw([row(0)?, row(1)?, row(2)?, row(3)?])?.size(), 4);
    /// let refusal = Rules::jigsaw([row(0)?, row(1)?, row(2)?, row(0)?]).unwrap_err();
    /// assert_eq!(refusal.to_string(), "r1c1 is in both region 1 and region 4");
    /// # Ok::<(), bachet_sudoku_subsets::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are not 4 to 25 regions, or one has the wrong size, leaves the grid or overlaps another.
    pub fn jigsaw(
        regions: impl IntoIterator<Item: IntoIterator<Item = Cell>>,
    ) -> Result<Self, Error> {
        let regions = regions.into_iter().take(Self::MAX_SIZE + 1).map(CellSet::from_iter);
        let regions = Vec::from_iter(regions);
        let size = Self::check_size(regions.len())?;
        let mut map = alloc::vec![0; size * size];
        for (region, &cells) in regions.iter().enumerate() {
            if cells.len() != size {
                return Err(Error::RegionSize { region, cells: cells.len(), size });
            }
            if let Some(cell) = (cells - CellSet::square(size)).first() {
                return Err(Error::Outside { cell, size });
            }
            for cell in cells {
                if let Some(other) = regions[..region].iter().position(|other| other.contains(cell))
                {
                    return Err(Error::Overlap { cell, regions: [other, region] });
                }
                map[cell.row() * size + cell.column()] = region as u8;
            }
        }
        Ok(Self::of(Blocks::Regions(map), false))
    }

    /// These rules, with the two long diagonals as houses too.
    #[must_use]
    pub fn with_diagonals(&self) -> Self {
        Self::constrained(self.blocks().clone(), true, self.constraints().to_vec())
            .with_alphabet(self.alphabet)
    }

    /// These rules, written in `alphabet`. Up to 9×9 the digits are always `1` to `9`.
    #[must_use]
    pub fn with_alphabet(&self, alphabet: Alphabet) -> Self {
        Self {
            alphabet: if self.size() > 9 { alphabet } else { Alphabet::FromOne },
            ..self.clone()
        }
    }

    /// Whether these are the [`classic`](Self::classic) rules.
    #[inline]
    pub const fn is_classic(&self) -> bool {
        self.tables.is_none()
    }

    /// Whether the diagonals are houses.
    pub fn has_diagonals(&self) -> bool {
        self.tables.as_ref().is_some_and(|tables| tables.has_diagonals)
    }

    /// How the digits are written.
    pub const fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.tables.as_ref().map_or(9, |tables| tables.size)
    }

    /// The digits, from 1 to the size.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::first_digits(self.size())
    }

    /// Every cell.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.tables.as_ref().map_or(CellSet::ALL, |tables| tables.cells)
    }

    /// Every house.
    pub fn houses(&self) -> HouseSet {
        self.house_list().iter().copied().collect()
    }

    /// The cells of `house`. One that these rules lack has none.
    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet {
        match &self.tables {
            Some(tables) => tables.house_cells.get(self.slot(house)).copied().unwrap_or_default(),
            None => house.cells(),
        }
    }

    /// The houses that hold `cell`. One outside the grid has none.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        Geometry::houses_of(self, cell)
    }

    /// The other cells that cannot have the same digit as `cell`: those that share a house with it, a cage,
    /// a thermometer or a renban, and those that a knight or a king forbids.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        match &self.tables {
            Some(tables) => tables.peers.get(cell.index()).copied().unwrap_or_default(),
            None => cell.peers(),
        }
    }

    pub(crate) fn blocks(&self) -> &Blocks {
        self.tables.as_ref().map_or(&CLASSIC_BOXES, |tables| &tables.blocks)
    }

    pub(crate) fn atlas(&self) -> AnyAtlas {
        match &self.tables {
            Some(tables) => tables.atlas.clone(),
            None => Tables::new(CLASSIC_BOXES.clone(), false, Vec::new()).atlas,
        }
    }

    /// The primitives, for a search that keeps them at hand.
    pub(crate) fn shared_primitives(&self) -> Option<Arc<Primitives>> {
        self.tables.as_ref()?.primitives.clone()
    }

    /// Whether the two differ in their alphabet at most.
    #[inline]
    pub(crate) fn has_houses_of(&self, other: &Self) -> bool {
        self.tables == other.tables
    }

    /// Refuses a cell or a digit that the grid lacks.
    pub(crate) fn admit(&self, cell: Cell, digits: DigitSet) -> Result<(), Error> {
        let size = self.size();
        if cell.row().max(cell.column()) >= size {
            return Err(Error::Outside { cell, size });
        }
        match (digits - self.digits()).first() {
            Some(digit) => Error::check_range("digit", digit.get().into(), 1, size).map(drop),
            None => Ok(()),
        }
    }

    pub(crate) fn check_size(size: usize) -> Result<usize, Error> {
        Error::check_range("grid's size", size, Self::MIN_SIZE, Self::MAX_SIZE)
    }

    /// The usual boxes for this size, unless it is prime.
    pub(crate) fn usual_boxes(size: usize) -> Option<Blocks> {
        Self::check_size(size).ok()?;
        let height = (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height))?;
        Some(Blocks::Boxes { height, width: size / height })
    }

    /// The rules of blocks that are known to be valid.
    pub(crate) fn of(blocks: Blocks, has_diagonals: bool) -> Self {
        Self::constrained(blocks, has_diagonals, Vec::new())
    }

    /// The same with constraints that are known to be valid.
    pub(crate) fn constrained(
        blocks: Blocks,
        has_diagonals: bool,
        constraints: Vec<Constraint>,
    ) -> Self {
        let is_classic = blocks == CLASSIC_BOXES && !has_diagonals && constraints.is_empty();
        let tables =
            (!is_classic).then(|| Arc::new(Tables::new(blocks, has_diagonals, constraints)));
        Self { tables, alphabet: Alphabet::FromOne }
    }
}

impl From<Classic> for Rules {
    #[inline]
    fn from(_: Classic) -> Self {
        Self::classic()
    }
}

/// A cell or a house that the rules lack has no seats or peers, so a foreign step can do no harm.
impl Geometry for Rules {
    type Cells = CellSet;
    type Planes = Vec<CellSet>;

    fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    #[inline]
    fn size(&self) -> usize {
        self.size()
    }

    #[inline]
    fn cells(&self) -> CellSet {
        self.cells()
    }

    fn planes(&self, cells: impl FnMut(Digit) -> CellSet) -> Vec<CellSet> {
        self.each_digit().map(cells).collect()
    }

    #[inline]
    fn house_list(&self) -> &[House] {
        self.tables.as_ref().map_or(Classic.house_list(), |tables| &tables.houses)
    }

    #[inline]
    fn slot(&self, house: House) -> usize {
        self.tables.as_ref().map_or(house.rank(), |tables| tables.slots[house.rank()].into())
    }

    #[inline]
    fn cells_of(&self, house: House) -> CellSet {
        self.cells_of(house)
    }

    #[inline]
    fn members(&self, house: House) -> &[Cell] {
        self.tables
            .as_ref()
            .map_or_else(|| Classic.members(house), |tables| &tables.members[self.slot(house)])
    }

    #[inline]
    fn peers(&self, cell: Cell) -> CellSet {
        self.peers(cell)
    }

    #[inline]
    fn seats(&self, cell: Cell) -> &[Seat] {
        match &self.tables {
            Some(tables) => tables.seats.get(cell.index()).map_or(&[], |seats| seats),
            None if cell.index() < Classic.span() => Classic.seats(cell),
            None => &[],
        }
    }

    #[inline]
    fn crossings(&self) -> &[Crossing] {
        self.tables.as_ref().map_or(Classic.crossings(), |tables| &tables.crossings)
    }

    #[inline]
    fn primitives(&self) -> Option<&Primitives> {
        self.tables.as_ref()?.primitives.as_deref()
    }

    /// The classic grid has the order of [`Classic`], so that its steps are the same on either geometry.
    #[inline]
    fn sort_key(&self, cells: CellSet) -> [u32; Self::MAX_SIZE] {
        if !self.is_classic() {
            return cells.0;
        }
        let bands = Classic.sort_key(cells.into());
        core::array::from_fn(|band| bands.get(band).copied().unwrap_or(0))
    }

    #[inline]
    fn member(&self, unit: Unit, at: usize) -> Literal {
        match &self.tables {
            Some(tables) => tables.literals[unit.index() * tables.size + at],
            None => Classic.member(unit, at),
        }
    }
}
