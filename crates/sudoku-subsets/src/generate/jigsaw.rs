//! Random maps of regions.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::{Rng, Sort, seed_for};

use super::fill::fill;
use crate::board::rules::Blocks;
use crate::{Error, Rules};

/// A map is bent so many times. A bend after which it is hard to fill is taken back.
const BENDS: usize = 12;

/// How many positions a search for a full grid may take, for each cell, if the map is easy to fill.
const POSITIONS_PER_CELL: u64 = 4;

impl Rules {
    /// A random jigsaw of this size. Its regions are connected, and it can be filled.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Budget, Generator, Rules};
    ///
    /// let rules = Rules::random_jigsaw(7, 1612)?;
    /// let puzzle = Generator::with_rules(&rules).run(&Budget::unlimited())?;
    /// assert!(puzzle.solve().unique().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless the size is 4 to 25.
    pub fn random_jigsaw(size: usize, seed: u64) -> Result<Self, Error> {
        Self::check_size(size)?;
        let rng = &mut Rng::new(seed_for(seed, [size as u64]));
        let can_be_filled = |map: &Map, rng: &mut Rng| {
            fill(&map.rules(), POSITIONS_PER_CELL * map.regions.len() as u64, rng).found().is_some()
        };
        // Strips one cell high are the rows, which can always be filled.
        let mut starts = (2..=size.isqrt()).rev().map(|height| Map::in_strips(size, height));
        let mut map =
            starts.find(|map| can_be_filled(map, rng)).unwrap_or_else(|| Map::in_strips(size, 1));
        for _ in 0..BENDS {
            let mut bent = map.clone();
            (0..4 * size).for_each(|_| bent.trade(rng));
            if can_be_filled(&bent, rng) {
                map = bent;
            }
        }
        Ok(map.rules())
    }
}

#[derive(Clone)]
struct Map {
    size: usize,
    /// The region of each cell, in reading order.
    regions: Vec<u8>,
}

impl Map {
    /// Cuts the grid into strips, and those into regions, going right in one strip and left in the next.
    fn in_strips(size: usize, height: usize) -> Self {
        let mut order = Vec::from_iter(0..size * size);
        order.arrange_by_key(|cell| {
            let (strip, column) = (cell / size / height, cell % size);
            (strip, if strip % 2 == 0 { column } else { size - 1 - column })
        });
        let mut regions = vec![0; size * size];
        order.into_iter().enumerate().for_each(|(turn, cell)| regions[cell] = (turn / size) as u8);
        let map = Self { size, regions };
        if (0..size as u8).all(|region| map.is_connected(region)) {
            map
        } else {
            Self::in_strips(size, height - 1)
        }
    }

    /// The regions are numbered in the order that they appear.
    fn rules(&self) -> Rules {
        let mut seen = Vec::new();
        let renumbered = self.regions.iter().map(|region| {
            let number = seen.iter().position(|&earlier| earlier == region).unwrap_or(seen.len());
            if number == seen.len() {
                seen.push(region);
            }
            number as u8
        });
        Rules::of(Blocks::Regions(renumbered.collect()), false)
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let size = self.size;
        let column = cell % size;
        let across = [(column > 0).then(|| cell - 1), (column + 1 < size).then_some(cell + 1)];
        let down = [cell.checked_sub(size), (cell + size < size * size).then_some(cell + size)];
        across.into_iter().chain(down).flatten()
    }

    fn is_connected(&self, region: u8) -> bool {
        let mut reached = Vec::from_iter(self.regions.iter().position(|&own| own == region));
        let mut done = 0;
        while let Some(&cell) = reached.get(done) {
            for next in self.neighbours(cell) {
                if self.regions[next] == region && !reached.contains(&next) {
                    reached.push(next);
                }
            }
            done += 1;
        }
        reached.len() == self.size
    }

    /// Lets two neighbouring regions exchange a cell each, unless that cuts one in two.
    fn trade(&mut self, rng: &mut Rng) {
        let given = rng.index(self.regions.len());
        let own = self.regions[given];
        let borders_on = |cell: usize, region: u8| {
            self.neighbours(cell).any(|next| self.regions[next] == region)
        };
        let is_offered = |&cell: &usize| {
            self.regions[cell] != own
                && borders_on(cell, own)
                && borders_on(given, self.regions[cell])
        };
        let offers = Vec::from_iter((0..self.regions.len()).filter(is_offered));
        let Some(&taken) = offers.get(rng.index(offers.len())) else { return };
        self.regions.swap(given, taken);
        if !self.is_connected(own) || !self.is_connected(self.regions[given]) {
            self.regions.swap(given, taken);
        }
    }
}
