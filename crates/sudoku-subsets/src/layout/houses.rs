//! Which cells must differ.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::Error;

/// A cell, by its row and column from 0. It is shown as `r12c3`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub column: u8,
}

/// Cells that hold every digit once, by their number from 0. It is shown as `region 3`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// A box, in reading order.
    Box(usize),
    /// A region of a jigsaw.
    Region(usize),
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// The diagonal from the top left, and then that from the top right.
    Diagonal(usize),
}

/// The size of a grid, and its houses. Cloning it is cheap.
///
/// It is read from a name: a size such as `6x6` or `16x16`, with boxes as near to square as can be and
/// never higher than wide; `diagonal`, which is 9×9; or both, as in `6x6-diagonal`.
///
/// ```
/// use bachet_sudoku_subsets::layout::{House, Layout};
///
/// let layout: Layout = "6x6-diagonal".parse()?;
/// assert_eq!(layout, Layout::boxes(2, 3)?.with_diagonals());
/// assert_eq!((layout.houses().count(), layout.cells(House::Box(0)).count()), (20, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Arc<Houses>);

#[derive(Debug, PartialEq, Eq)]
struct Houses {
    size: usize,
    /// The boxes or regions come first, since patterns are easiest to see there.
    units: Vec<Unit>,
    /// For each cell, the others of its houses.
    peers: Vec<Vec<usize>>,
}

/// A house as the searches see it: a cell is its index in reading order, and a set of the house's cells
/// is a mask of their positions.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Unit {
    pub(super) house: House,
    pub(super) cells: Vec<usize>,
    /// The other units that share several cells with this one, and the positions of those here.
    pub(super) crossings: Vec<(usize, u32)>,
}

impl Layout {
    /// The fewest rows.
    pub const MIN_SIZE: usize = 4;
    /// The most rows.
    pub const MAX_SIZE: usize = 25;

    /// The layout with boxes of this height and width, whose product is the size.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] unless the size is 4 to 25.
    pub fn boxes(height: usize, width: usize) -> Result<Self, Error> {
        let size = checked(height.saturating_mul(width))?;
        let cells = |index: usize| {
            let (top, left) = (index / height * height, index % height * width);
            (0..size).map(|at| (top + at / width) * size + left + at % width).collect()
        };
        Ok(Self::with_lines(size, (0..size).map(|index| (House::Box(index), cells(index)))))
    }

    /// The layout with these regions in place of boxes. Their number is the size. They need not be
    /// connected, and not every layout can be filled.
    ///
    /// ```
    /// use bachet_sudoku_subsets::layout::{Cell, Layout};
    ///
    /// let map = ["AAAB", "CABB", "CCDB", "CDDD"];
    /// let cells = (0..4).flat_map(|row| (0..4).map(move |column| Cell { row, column }));
    /// let letter = |cell: &Cell| map[usize::from(cell.row)].as_bytes()[usize::from(cell.column)];
    /// let mut regions = b"ABCD".map(|name| Vec::from_iter(cells.clone().filter(|it| letter(it) == name)));
    /// assert_eq!(Layout::jigsaw(&regions)?.size(), 4);
    ///
    /// regions[3][0] = Cell { row: 0, column: 0 };
    /// let refusal = Layout::jigsaw(&regions).unwrap_err();
    /// assert_eq!(refusal.to_string(), "r1c1 is in both region 1 and region 4");
    /// # Ok::<(), bachet_sudoku_subsets::layout::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are not 4 to 25 regions, or one has the wrong size, leaves the grid or overlaps another.
    pub fn jigsaw(regions: &[impl AsRef<[Cell]>]) -> Result<Self, Error> {
        let size = checked(regions.len())?;
        let mut owners = vec![None; size * size];
        for (region, cells) in regions.iter().map(AsRef::as_ref).enumerate() {
            if cells.len() != size {
                return Err(Error::RegionSize { region, cells: cells.len(), size });
            }
            for &cell in cells {
                let index = index_in(size, cell).ok_or(Error::Outside { cell, size })?;
                if let Some(other) = owners[index].replace(region) {
                    return Err(Error::Overlap { cell, regions: [other, region] });
                }
            }
        }
        let cells = |region| (0..size * size).filter(|&at| owners[at] == Some(region)).collect();
        Ok(Self::with_lines(size, (0..size).map(|region| (House::Region(region), cells(region)))))
    }

    /// This layout, with the two long diagonals as houses too.
    #[must_use]
    pub fn with_diagonals(&self) -> Self {
        let size = self.size();
        let others = self.units().iter().take(3 * size).map(|it| (it.house, it.cells.clone()));
        let falling = (House::Diagonal(0), (0..size).map(|at| at * (size + 1)).collect());
        let rising = (House::Diagonal(1), (1..=size).map(|at| at * (size - 1)).collect());
        Self::of(size, &Vec::from_iter(others.chain([falling, rising])))
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.0.size
    }

    /// Every house: the boxes or regions, the rows, the columns, and any diagonals.
    pub fn houses(&self) -> impl Iterator<Item = House> {
        self.units().iter().map(|unit| unit.house)
    }

    /// The cells of `house` in reading order. A house that this layout lacks has none.
    pub fn cells(&self, house: House) -> impl Iterator<Item = Cell> {
        let unit = self.units().iter().filter(move |unit| unit.house == house);
        unit.flat_map(|unit| &unit.cells).map(|&index| self.cell(index))
    }

    /// The height and width of the boxes, unless this is a jigsaw.
    pub(super) fn box_shape(&self) -> Option<[usize; 2]> {
        let first = Some(&self.units()[0]).filter(|unit| unit.house == House::Box(0))?;
        let width = first.cells.iter().take_while(|&&cell| cell < self.size()).count();
        Some([self.size() / width, width])
    }

    pub(super) fn has_diagonals(&self) -> bool {
        self.units().len() > 3 * self.size()
    }

    pub(super) fn is_classic(&self) -> bool {
        self.box_shape() == Some([3, 3]) && !self.has_diagonals()
    }

    pub(super) fn units(&self) -> &[Unit] {
        &self.0.units
    }

    pub(super) fn peers(&self, index: usize) -> &[usize] {
        &self.0.peers[index]
    }

    pub(super) fn area(&self) -> usize {
        self.0.peers.len()
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell { row: (index / self.size()) as u8, column: (index % self.size()) as u8 }
    }

    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        index_in(self.size(), cell)
    }

    fn with_lines(size: usize, blocks: impl Iterator<Item = (House, Vec<usize>)>) -> Self {
        let line = |start: usize, stride: usize| (0..size).map(|at| start + at * stride).collect();
        let rows = (0..size).map(|row| (House::Row(row), line(row * size, 1)));
        let columns = (0..size).map(|column| (House::Column(column), line(column, size)));
        Self::of(size, &Vec::from_iter(blocks.chain(rows).chain(columns)))
    }

    fn of(size: usize, houses: &[(House, Vec<usize>)]) -> Self {
        let mut peers = vec![Vec::new(); size * size];
        for (_, cells) in houses {
            for &cell in cells {
                peers[cell].extend(cells.iter().filter(|&&other| other != cell));
            }
        }
        for peers in &mut peers {
            peers.sort_unstable();
            peers.dedup();
        }
        let unit = |(house, cells): &(House, Vec<usize>)| {
            let shared = |others: &[usize]| {
                let positions = (0..size).filter(|&at| others.binary_search(&cells[at]).is_ok());
                positions.fold(0u32, |mask, at| mask | 1 << at)
            };
            let crossings = houses.iter().map(|(_, others)| shared(others)).enumerate();
            let crossings =
                crossings.filter(|(_, mask)| (2..size as u32).contains(&mask.count_ones()));
            Unit { house: *house, cells: cells.clone(), crossings: crossings.collect() }
        };
        Self(Arc::new(Houses { size, units: houses.iter().map(unit).collect(), peers }))
    }
}

fn checked(size: usize) -> Result<usize, Error> {
    (Layout::MIN_SIZE..=Layout::MAX_SIZE)
        .contains(&size)
        .then_some(size)
        .ok_or(Error::Size { size })
}

fn index_in(size: usize, cell: Cell) -> Option<usize> {
    let (row, column) = (usize::from(cell.row), usize::from(cell.column));
    (row < size && column < size).then_some(row * size + column)
}
