//! Magic squares whose entries' names are magic in length too.

mod spelling;

use alloc::vec::Vec;
use core::iter::FusedIterator;

use bachet_core::internal::Meter;
pub use spelling::{Language, Spelling};

use crate::classify::consensus;
use crate::{Budget, Cell, Error, Flaw, Line, Outcome, Property, Square, Stopped};

/// The greatest entry that an [`AlphamagicSearch`] can be asked to try.
pub const MAX_ALPHAMAGIC_ENTRY: i64 = 100_000;

fn letters(spelling: &dyn Spelling, number: i64) -> Option<i64> {
    Some(spelling.spell(number)?.chars().filter(|letter| letter.is_alphabetic()).count() as i64)
}

impl Square {
    /// The number of letters in each entry's name. Spaces and hyphens do not count.
    ///
    /// # Errors
    ///
    /// If the spelling has no name for an entry.
    pub fn letter_counts(&self, spelling: &dyn Spelling) -> Result<Self, Flaw> {
        let counts = Cell::all(self.order()).map(|cell| {
            letters(spelling, self[cell]).ok_or(Flaw::Unnamed { cell, value: self[cell] })
        });
        Ok(Self::filled(self.order(), counts.collect::<Result<Vec<_>, _>>()?))
    }

    /// Checks that this square is magic, and that its [letter counts](Self::letter_counts) are.
    ///
    /// ```
    /// use bachet_magic::{Language, Square};
    ///
    /// let square: Square = "5 22 18 / 28 15 2 / 12 8 25".parse()?;
    /// assert!(square.check_alphamagic(&Language::English).is_ok());
    /// assert!(square.check_alphamagic(&Language::Swedish).is_err());
    /// # Ok::<(), bachet_magic::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first flaw, in the numbers or in their names.
    pub fn check_alphamagic(&self, spelling: &dyn Spelling) -> Result<(), Flaw> {
        self.check(Property::Magic)?;
        // Line by line, so that a large square fails before many of its numbers are spelled.
        let mut unnamed = None;
        let mut count = |cell: Cell| {
            let count = letters(spelling, self[cell]);
            unnamed = unnamed.or(count.is_none().then_some(cell));
            i128::from(count.unwrap_or(0))
        };
        let order = self.order();
        let verdict =
            consensus(Line::main(order).map(|it| (it, it.cells(order).map(&mut count).sum())));
        match (unnamed, verdict) {
            (Some(cell), _) => Err(Flaw::Unnamed { cell, value: self[cell] }),
            (_, Err((line, found, expected))) => Err(Flaw::Letters { line, found, expected }),
            _ => Ok(()),
        }
    }
}

/// A search for alphamagic squares of order 3 with distinct positive entries.
///
/// Squares come in standard form, by rising sum. A step tries one offset from a centre, or one pair
/// of offsets.
///
/// ```
/// use bachet_magic::{AlphamagicSearch, Budget, Language};
///
/// let search = AlphamagicSearch::new(&Language::English, 30)?.distinct_counts(true);
/// let square = search.run(&Budget::unlimited()).found().unwrap();
/// assert_eq!(square.to_string(), " 5 22 18\n28 15  2\n12  8 25");
/// # Ok::<(), bachet_magic::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlphamagicSearch {
    /// The letters in the name of each number from 0.
    letters: Vec<Option<i64>>,
    distinct_counts: bool,
}

impl AlphamagicSearch {
    /// A search among the numbers from 1 to `largest` that `spelling` can name.
    ///
    /// # Errors
    ///
    /// If `largest` is below 1 or above [`MAX_ALPHAMAGIC_ENTRY`].
    pub fn new(spelling: &dyn Spelling, largest: i64) -> Result<Self, Error> {
        if !(1..=MAX_ALPHAMAGIC_ENTRY).contains(&largest) {
            return Err(Error::ValueOutOfRange {
                value: largest,
                min: 1,
                max: MAX_ALPHAMAGIC_ENTRY,
            });
        }
        let named = (1..=largest).map(|number| letters(spelling, number));
        Ok(Self { letters: [None].into_iter().chain(named).collect(), distinct_counts: false })
    }

    /// Whether the nine letter counts must differ too. By default they may repeat.
    #[must_use]
    pub fn distinct_counts(self, distinct_counts: bool) -> Self {
        Self { distinct_counts, ..self }
    }

    /// Finds a square with the least sum.
    pub fn run(&self, budget: &Budget) -> Outcome<Square> {
        self.solutions(budget).next().transpose().into()
    }

    /// Lists every square. The budget covers the whole list.
    pub fn solutions(&self, budget: &Budget) -> AlphamagicSquares {
        let (search, meter) = (self.clone(), Meter::new(budget));
        AlphamagicSquares { search, meter, centre: 0, offsets: Vec::new(), larger: 0, smaller: 0 }
    }

    /// Whether the numbers `offset` either side of `centre` balance it in letters.
    fn balances(&self, centre: usize, offset: usize) -> bool {
        let count = |number: Option<usize>| *self.letters.get(number?)?;
        match [centre.checked_sub(offset), Some(centre), Some(centre + offset)].map(count) {
            [Some(below), Some(middle), Some(above)] => below + above == 2 * middle,
            _ => false,
        }
    }

    /// Every magic square of order 3 has this form, as Lucas showed.
    fn square(&self, centre: usize, a: usize, b: usize) -> Option<Square> {
        // With a = 2b, entries repeat.
        if a == 2 * b || !self.balances(centre, a + b) || !self.balances(centre, a - b) {
            return None;
        }
        let c = centre;
        let entries = [c - a, c + a - b, c + b, c + a + b, c, c - a - b, c - b, c - a + b, c + a];
        let counts = Square::filled(3, entries.map(|at| self.letters[at].unwrap_or_default()));
        let wanted =
            counts.is(Property::Magic) && (!self.distinct_counts || counts.is(Property::Distinct));
        wanted.then(|| Square::filled(3, entries.map(|entry| entry as i64)))
    }
}

/// The iterator of [`AlphamagicSearch::solutions`]. It ends after an `Err`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AlphamagicSquares {
    search: AlphamagicSearch,
    meter: Meter,
    centre: usize,
    /// The offsets that balance the centre; `larger` and `smaller` index the next pair to try.
    offsets: Vec<usize>,
    larger: usize,
    smaller: usize,
}

impl AlphamagicSquares {
    fn advance(&mut self) -> Result<Option<Square>, Stopped> {
        let end = self.search.letters.len();
        while self.centre < end {
            if self.larger >= self.offsets.len() {
                self.centre += 1;
                let reach = self.centre.min(end - self.centre);
                self.meter.spend(reach as u64)?;
                self.offsets =
                    (1..reach).filter(|&by| self.search.balances(self.centre, by)).collect();
                (self.larger, self.smaller) = (0, 0);
            } else if self.smaller == self.larger {
                (self.larger, self.smaller) = (self.larger + 1, 0);
            } else {
                self.meter.tick()?;
                let (a, b) = (self.offsets[self.larger], self.offsets[self.smaller]);
                self.smaller += 1;
                if let Some(square) = self.search.square(self.centre, a, b) {
                    return Ok(Some(square));
                }
            }
        }
        Ok(None)
    }
}

impl Iterator for AlphamagicSquares {
    type Item = Result<Square, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().inspect_err(|_| self.centre = usize::MAX).transpose()
    }
}

impl FusedIterator for AlphamagicSquares {}
