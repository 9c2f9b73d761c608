//! The search for the least form. In plain form:
//!
//! ```text
//! for each rearrangement of the grid, label the digits in the order that they appear; take the least
//! ```
//!
//! Here the form is built a row at a time, and only the ways to the least rows so far are kept.
//!
//! 1. A first row has no digit twice, so only the number of digits in each of its stacks matters.
//! 2. The second row orders the columns. A digit in it that the first row also has is least if that
//!    column comes as early as it can, so most of the order is forced, even in a full grid.
//! 3. The other rows are then sorted, band by band. Columns of a stack that have been blank so far are
//!    tied, and stay unordered until a row tells them apart.

use alloc::vec::Vec;

use bachet_core::internal::{Sort, set_bits};

use super::relabelled::{BANDS, Key, Least, Row, blanks};
use super::rows::Form;

pub(super) fn form(digits: &[u8; 81]) -> [u8; 81] {
    let upright: [Row; 9] = core::array::from_fn(|r| core::array::from_fn(|c| digits[9 * r + c]));
    let transposed = core::array::from_fn(|r| core::array::from_fn(|c| upright[c][r]));
    let grids = [upright, transposed];
    let profiles = grids.each_ref().map(|rows| rows.each_ref().map(|row| sorted(stack_loads(row))));
    let profile = profiles.into_iter().flatten().min().unwrap_or_default();

    let shape = Shape::of(profile);
    let mut least = [0; 9];
    least[0] = shape.labels.iter().fold(0, |key, &label| key << 4 | Key::from(label));
    let mut starts = Least::default();
    for (rows, profiles) in grids.iter().zip(profiles) {
        for first in (0..9).filter(|&row| profiles[row] == profile) {
            let mut search = Search::new(rows, first, &shape, &mut starts);
            for second in set_bits(BANDS[first / 3] & !(1 << first)) {
                search.blank_columns = blanks(&rows[first]) & blanks(&rows[second]);
                search.order_columns(second, 0, 0, Columns::UNORDERED, shape.first_new_label);
            }
        }
    }
    least[1] = starts.key;
    let mut forms = Vec::from_iter(starts.found.into_iter().map(|(rows, two, order)| {
        Form::begin(rows, two, core::array::from_fn(|at| order.column(at) as u8))
    }));
    let mut next = Least::default();
    for least in &mut least[2..] {
        forms.drain(..).for_each(|form| form.offer_rows(&mut next));
        *least = core::mem::replace(&mut next.key, Key::MAX);
        next.found.drain(..).for_each(|(form, row)| form.extend(row, &mut forms));
    }
    core::array::from_fn(|at| (least[at / 9] >> (4 * (8 - at % 9)) & 0xf) as u8)
}

/// A grid, its first two rows, and the order of its columns.
type Start<'a> = (&'a [Row; 9], [usize; 2], Columns);

fn stack_loads(row: &Row) -> [u8; 3] {
    [0, 3, 6].map(|at| row[at..at + 3].iter().map(|&digit| u8::from(digit != 0)).sum())
}

fn sorted(mut loads: [u8; 3]) -> [u8; 3] {
    loads.arrange();
    loads
}

/// The least first row: the emptiest stack first, and in each stack the open cells first.
struct Shape {
    loads: [u8; 3],
    labels: Row,
    /// The positions that have a digit.
    filled: u16,
    first_new_label: u8,
}

impl Shape {
    fn of(loads: [u8; 3]) -> Self {
        let mut shape = Self { loads, labels: [0; 9], filled: 0, first_new_label: 1 };
        for at in (0..9).filter(|at| at % 3 + usize::from(loads[at / 3]) >= 3) {
            shape.labels[at] = shape.first_new_label;
            shape.filled |= 1 << at;
            shape.first_new_label += 1;
        }
        shape
    }
}

/// A partial order of the columns, from both sides.
#[derive(Clone, Copy)]
struct Columns {
    /// A nibble for each position, with its column; and for each column, with its position.
    by_position: u64,
    by_column: u64,
    free_positions: u16,
    free_columns: u16,
}

impl Columns {
    const UNORDERED: Self =
        Self { by_position: 0, by_column: 0, free_positions: 0o777, free_columns: 0o777 };

    fn column(self, position: usize) -> usize {
        (self.by_position >> (4 * position) & 0xf) as usize
    }

    fn position(self, column: usize) -> usize {
        (self.by_column >> (4 * column) & 0xf) as usize
    }

    fn with(self, position: usize, column: usize) -> Self {
        Self {
            by_position: self.by_position | (column as u64) << (4 * position),
            by_column: self.by_column | (position as u64) << (4 * column),
            free_positions: self.free_positions & !(1 << position),
            free_columns: self.free_columns & !(1 << column),
        }
    }

    /// The free columns that `position` can take without parting a stack.
    fn columns_for(self, position: usize) -> u16 {
        within_stacks(position, self.free_positions, self.free_columns, |taken| self.column(taken))
    }

    /// The free positions that `column` can take without parting a stack.
    fn positions_for(self, column: usize) -> u16 {
        within_stacks(column, self.free_columns, self.free_positions, |taken| self.position(taken))
    }
}

/// The free `partners` that `at` may be matched with. Positions and columns both come in stacks of three.
/// Once one of a stack is matched, the other two must go to the same stack as it did. Until then they may go
/// to any stack that is wholly free.
#[inline]
fn within_stacks(at: usize, free: u16, partners: u16, partner: impl Fn(usize) -> usize) -> u16 {
    match set_bits(BANDS[at / 3] & !free).next() {
        Some(taken) => BANDS[partner(taken) / 3] & partners,
        None => (partners & partners >> 1 & partners >> 2 & 0o111) * 0o7,
    }
}

/// The forms that begin with one row.
struct Search<'a, 'b> {
    rows: &'a [Row; 9],
    first: usize,
    shape: &'a Shape,
    /// For each digit of the first row, its column.
    homes: [Option<u8>; 10],
    /// For each position, the columns that give the first row its shape, and the reverse.
    fitting_columns: [u16; 9],
    fitting_positions: [u16; 9],
    /// Those that are blank in the first two rows.
    blank_columns: u16,
    least: &'b mut Least<Start<'a>>,
}

impl<'a, 'b> Search<'a, 'b> {
    fn new(
        rows: &'a [Row; 9],
        first: usize,
        shape: &'a Shape,
        least: &'b mut Least<Start<'a>>,
    ) -> Self {
        let mut homes = [None; 10];
        let mut fitting_columns = [0; 9];
        let mut fitting_positions = [0; 9];
        let loads = stack_loads(&rows[first]);
        for (column, &digit) in rows[first].iter().enumerate() {
            homes[usize::from(digit)] = (digit != 0).then_some(column as u8);
            let stacks = (0..3).filter(|&stack| shape.loads[stack] == loads[column / 3]);
            fitting_positions[column] = stacks.map(|stack| BANDS[stack]).sum::<u16>()
                & if digit == 0 { !shape.filled } else { shape.filled };
            set_bits(fitting_positions[column]).for_each(|at| fitting_columns[at] |= 1 << column);
        }
        Self {
            rows,
            first,
            shape,
            homes,
            fitting_columns,
            fitting_positions,
            blank_columns: 0,
            least,
        }
    }

    /// Goes on with the `second` row from position `at`, where `key` has the cells before it.
    fn order_columns(&mut self, second: usize, at: usize, key: Key, order: Columns, new_label: u8) {
        if at == 9 {
            return self.least.offer(key, (self.rows, [self.first, second], order));
        }
        let is_free = order.free_positions >> at & 1 == 1;
        let choices = if is_free {
            order.columns_for(at) & self.fitting_columns[at]
        } else {
            1 << order.column(at)
        };
        // The blank columns of a stack are tied, so any order of them will do for now.
        let blank = choices & self.blank_columns;
        let repeats = blank & ((blank << 1 & 0o666) | (blank << 2 & 0o444));
        for column in set_bits(choices & !repeats) {
            let mut order = if is_free { order.with(at, column) } else { order };
            let digit = self.rows[second][column];
            let (label, new_label) = match self.homes[usize::from(digit)].map(usize::from) {
                Some(home) => {
                    if order.free_columns >> home & 1 == 1 {
                        let positions = order.positions_for(home) & self.fitting_positions[home];
                        order = order.with(positions.trailing_zeros() as usize, home);
                    }
                    (self.shape.labels[order.position(home)], new_label)
                }
                None if digit == 0 => (0, new_label),
                None => (new_label, new_label + 1),
            };
            let key = key << 4 | Key::from(label);
            if key <= self.least.key >> (4 * (8 - at)) {
                self.order_columns(second, at + 1, key, order, new_label);
            }
        }
    }
}
