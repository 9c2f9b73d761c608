//! The search for the least form. In plain form:
//!
//! ```text
//! rearrangements.map(|it| label the digits of it(grid) in the order that they appear).min()
//! ```
//!
//! Here the form is built a row at a time, and a branch ends at the first cell that is greater than in
//! the least so far.
//!
//! 1. A first row has no digit twice, so only the number of digits in each of its stacks matters.
//! 2. The second row orders the columns. A digit in it that the first row also has is least if that
//!    column comes as early as it can, so most of the order is forced, even in a full grid.
//! 3. With the columns in order, the other rows are only to be sorted, band by band.

use crate::board::set::ones;

type Row = [u8; 9];

/// A relabelled row, a nibble to a cell, so that rows compare as numbers.
type Key = u64;

pub(super) fn form(digits: &[u8; 81]) -> [u8; 81] {
    let upright: [Row; 9] = core::array::from_fn(|r| core::array::from_fn(|c| digits[9 * r + c]));
    let transposed = core::array::from_fn(|r| core::array::from_fn(|c| upright[c][r]));
    let grids = [upright, transposed];
    let profiles = grids.each_ref().map(|rows| rows.each_ref().map(|row| sorted(stack_loads(row))));
    let profile = profiles.into_iter().flatten().min().unwrap_or_default();

    let shape = Shape::of(profile);
    let mut least = [Key::MAX; 9];
    least[0] = shape.labels.iter().fold(0, |key, &label| key << 4 | Key::from(label));
    for (rows, profiles) in grids.iter().zip(profiles) {
        let blank_columns = (0..9)
            .filter(|&column| rows.iter().all(|row| row[column] == 0))
            .fold(0, |set, column| set | 1 << column);
        for first in (0..9).filter(|&row| profiles[row] == profile) {
            let mut search = Search::new(rows, first, &shape, blank_columns, &mut least);
            for second in ones(BANDS[first / 3] & !(1 << first)) {
                search.order_columns(second, 0, 0, Columns::UNORDERED, shape.first_new_label);
            }
        }
    }
    core::array::from_fn(|at| (least[at / 9] >> (4 * (8 - at % 9)) & 0xf) as u8)
}

/// The rows of each band, or the columns of each stack.
const BANDS: [u16; 3] = [0o007, 0o070, 0o700];

fn stack_loads(row: &Row) -> [u8; 3] {
    [0, 3, 6].map(|at| row[at..at + 3].iter().map(|&digit| u8::from(digit != 0)).sum())
}

fn sorted(mut loads: [u8; 3]) -> [u8; 3] {
    loads.sort_unstable();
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
        within_stacks(position, self.free_positions, self.free_columns, |it| self.column(it))
    }

    /// The free positions that `column` can take without parting a stack.
    fn positions_for(self, column: usize) -> u16 {
        within_stacks(column, self.free_columns, self.free_positions, |it| self.position(it))
    }
}

/// If one of `at`'s three has a partner, the rest of the partner's three; else every untouched three.
#[inline]
fn within_stacks(at: usize, free: u16, partners: u16, partner: impl Fn(usize) -> usize) -> u16 {
    match ones(BANDS[at / 3] & !free).next() {
        Some(taken) => BANDS[partner(taken) / 3] & partners,
        None => (partners & partners >> 1 & partners >> 2 & 0o111) * 0o7,
    }
}

/// The forms that begin with one row.
struct Search<'a> {
    rows: &'a [Row; 9],
    first: usize,
    shape: &'a Shape,
    /// For each digit of the first row, its column.
    homes: [Option<u8>; 10],
    /// For each position, the columns that give the first row its shape, and the reverse.
    fitting_columns: [u16; 9],
    fitting_positions: [u16; 9],
    blank_columns: u16,
    least: &'a mut [Key; 9],
}

impl<'a> Search<'a> {
    fn new(
        rows: &'a [Row; 9],
        first: usize,
        shape: &'a Shape,
        blank_columns: u16,
        least: &'a mut [Key; 9],
    ) -> Self {
        let (mut homes, mut fitting_columns, mut fitting_positions) = ([None; 10], [0; 9], [0; 9]);
        let loads = stack_loads(&rows[first]);
        for (column, &digit) in rows[first].iter().enumerate() {
            homes[usize::from(digit)] = (digit != 0).then_some(column as u8);
            let stacks = (0..3).filter(|&stack| shape.loads[stack] == loads[column / 3]);
            fitting_positions[column] = stacks.map(|stack| BANDS[stack]).sum::<u16>()
                & if digit == 0 { !shape.filled } else { shape.filled };
            ones(fitting_positions[column]).for_each(|at| fitting_columns[at] |= 1 << column);
        }
        Self { rows, first, shape, homes, fitting_columns, fitting_positions, blank_columns, least }
    }

    /// Goes on with the `second` row from position `at`, where `key` has the cells before it.
    fn order_columns(&mut self, second: usize, at: usize, key: Key, order: Columns, new_label: u8) {
        if at == 9 {
            return self.begin_rows(second, order);
        }
        let is_free = order.free_positions >> at & 1 == 1;
        let choices = match is_free {
            true => order.columns_for(at) & self.fitting_columns[at],
            false => 1 << order.column(at),
        };
        // Two blank columns of a stack give the same forms.
        let blank = choices & self.blank_columns;
        let repeats = blank & ((blank << 1 & 0o666) | (blank << 2 & 0o444));
        for column in ones(choices & !repeats) {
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
            if key <= self.least[1] >> (4 * (8 - at)) {
                self.order_columns(second, at + 1, key, order, new_label);
            }
        }
    }

    fn begin_rows(&mut self, second: usize, order: Columns) {
        let columns = core::array::from_fn(|at| order.column(at));
        let mut labels = Labels { of_digit: [0; 10], used: 0 };
        labels.key(&self.rows[self.first], &columns);
        let key = labels.key(&self.rows[second], &columns);
        if self.admit(1, key) {
            self.order_rows(2, 0o777 & !(1 << self.first | 1 << second), &columns, labels);
        }
    }

    fn order_rows(&mut self, depth: usize, left: u16, columns: &[usize; 9], labels: Labels) {
        let begun = BANDS.into_iter().find(|&band| ![0, band].contains(&(left & band)));
        let mut bands_with_a_blank_row = 0;
        for row in ones(left & begun.unwrap_or(left)) {
            let mut labels = labels;
            let key = labels.key(&self.rows[row], columns);
            // Two blank rows of a band give the same forms.
            if key == 0 && bands_with_a_blank_row >> row & 1 == 1 {
                continue;
            }
            bands_with_a_blank_row |= if key == 0 { BANDS[row / 3] } else { 0 };
            if self.admit(depth, key) {
                self.order_rows(depth + 1, left & !(1 << row), columns, labels);
            }
        }
    }

    /// Whether a form with this row can be the least. If the row is less, all below it is forgotten.
    fn admit(&mut self, depth: usize, key: Key) -> bool {
        if key < self.least[depth] {
            self.least[depth..].fill(Key::MAX);
            self.least[depth] = key;
        }
        key == self.least[depth]
    }
}

/// New names for the digits, in the order that they appear.
#[derive(Clone, Copy)]
struct Labels {
    of_digit: [u8; 10],
    used: u8,
}

impl Labels {
    fn key(&mut self, row: &Row, columns: &[usize; 9]) -> Key {
        columns.iter().fold(0, |key, &column| {
            let digit = usize::from(row[column]);
            let is_new = u8::from((digit != 0) & (self.of_digit[digit] == 0));
            self.used += is_new;
            self.of_digit[digit] += is_new * self.used;
            key << 4 | Key::from(self.of_digit[digit])
        })
    }
}
