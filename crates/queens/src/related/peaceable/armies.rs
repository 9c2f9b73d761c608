//! Two armies at peace, and their check.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use bachet_core::internal::Sort;

use crate::board::size;
use crate::{Error, Square, Symmetry};

/// The largest board for peaceable armies. Each army then has well over a thousand million queens.
pub const MAX_SIZE: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    White,
    Black,
}

/// Two equal armies of queens, in which no queen attacks one of the other colour. It cannot be invalid,
/// though larger armies may fit on its board.
///
/// As text it is a diagram of `W`, `B` and `.`, with the top rank first. It is also read from a JSON object
/// with the keys `size`, `white` and `black`, of which the last two list squares.
///
/// ```
/// use bachet_queens::peaceable::Armies;
///
/// let armies = Armies::new(3, ["a1".parse()?], ["b3".parse()?])?;
/// assert_eq!(armies.to_string(), ". B .\n. . .\nW . .");
/// assert_eq!((armies.size(), armies.each()), (3, 1));
/// assert_eq!(armies.black().next(), "b3".parse().ok());
///
/// let error = "..B\n...\nW..".parse::<Armies>().unwrap_err();
/// assert!(error.to_string().ends_with("a1 and c3 attack each other"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Armies {
    size: usize,
    white: Army,
    black: Army,
}

/// Queens in order, as the longest stretches that they make up the files. A large pattern has only a few
/// of those on each file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Army(Vec<Stretch>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Stretch {
    lowest: Square,
    len: usize,
}

impl Army {
    pub(super) fn of(squares: impl IntoIterator<Item = Square>) -> Self {
        let mut squares = Vec::from_iter(squares);
        squares.arrange();
        let mut army = Self::default();
        squares.into_iter().for_each(|Square { file, rank }| army.push(file, rank..rank + 1));
        army
    }

    /// Adds queens that come after all the others.
    pub(super) fn push(&mut self, file: usize, ranks: Range<usize>) {
        match self.0.last_mut() {
            _ if ranks.is_empty() => {}
            Some(last) if last.lowest.file == file && last.ranks().end == ranks.start => {
                last.len += ranks.len();
            }
            _ => self.0.push(Stretch { lowest: Square::new(file, ranks.start), len: ranks.len() }),
        }
    }

    fn len(&self) -> usize {
        self.0.iter().map(|stretch| stretch.len).sum()
    }

    fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.0
            .iter()
            .flat_map(|stretch| stretch.ranks().map(|rank| Square::new(stretch.lowest.file, rank)))
    }

    fn contains(&self, square: Square) -> bool {
        let up_to_square = &self.0[..self.0.partition_point(|stretch| stretch.lowest <= square)];
        up_to_square.last().is_some_and(|last| {
            last.lowest.file == square.file && last.ranks().contains(&square.rank)
        })
    }

    /// Keeps the first `queens`.
    fn truncate(&mut self, mut queens: usize) {
        self.0.retain_mut(|stretch| {
            stretch.len = stretch.len.min(queens);
            queens -= stretch.len;
            stretch.len > 0
        });
    }
}

impl Stretch {
    fn ranks(self) -> Range<usize> {
        self.lowest.rank..self.lowest.rank + self.len
    }
}

impl Armies {
    /// Checks the squares of the white queens and of the black ones, which may come in any order.
    ///
    /// # Errors
    ///
    /// If a square is repeated or off the board, if a white and a black queen share a line, if one army is
    /// larger, or if the board is larger than [`MAX_SIZE`].
    pub fn new(
        size: usize,
        white: impl IntoIterator<Item = Square>,
        black: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Error> {
        size::within(size, MAX_SIZE)?;
        let on_board = |square: Square| square.on_board(size);
        let white: Vec<_> = white.into_iter().map(on_board).collect::<Result<_, _>>()?;
        let black: Vec<_> = black.into_iter().map(on_board).collect::<Result<_, _>>()?;
        let mut all = [&white[..], &black].concat();
        all.arrange();
        if let Some(&[square, _]) = all.array_windows().find(|[square, next]| square == next) {
            return Err(Error::Repeated { square });
        }

        // A line is its direction, and its number among those of that direction.
        let lines = |queen: Square| {
            [queen.file, queen.rank, queen.rising(size), queen.falling()].into_iter().enumerate()
        };
        let mut white_lines = BTreeMap::new();
        for &queen in &white {
            white_lines.extend(lines(queen).map(|line| (line, queen)));
        }
        for &second in &black {
            if let Some(&first) = lines(second).find_map(|line| white_lines.get(&line)) {
                return Err(Error::Attack { first, second });
            }
        }
        if white.len() != black.len() {
            return Err(Error::UnequalArmies { white: white.len(), black: black.len() });
        }
        Ok(Self::evened(size, Army::of(white), Army::of(black)))
    }

    /// Wraps two armies that are at peace, without the queens that one has more than the other.
    pub(super) fn evened(size: usize, mut white: Army, mut black: Army) -> Self {
        let each = white.len().min(black.len());
        white.truncate(each);
        black.truncate(each);
        Self { size, white, black }
    }

    /// The side of the board.
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many queens each army has.
    pub fn each(&self) -> usize {
        self.white.len()
    }

    /// The squares of the white queens, file by file.
    pub fn white(&self) -> impl Iterator<Item = Square> + Clone {
        self.white.squares()
    }

    /// The squares of the black queens, file by file.
    pub fn black(&self) -> impl Iterator<Item = Square> + Clone {
        self.black.squares()
    }

    pub(crate) fn colour_on(&self, square: Square) -> Option<Colour> {
        if self.white.contains(square) {
            return Some(Colour::White);
        }
        self.black.contains(square).then_some(Colour::Black)
    }

    /// Its images under the eight symmetries, with and without the exchange of colours.
    pub(super) fn images(&self) -> impl Iterator<Item = Self> {
        let size = self.size;
        Symmetry::ALL.into_iter().flat_map(move |symmetry| {
            let image =
                |army: &Army| Army::of(army.squares().map(|square| symmetry.image(square, size)));
            let (white, black) = (image(&self.white), image(&self.black));
            [Self { size, white: black.clone(), black: white.clone() }, Self { size, white, black }]
        })
    }
}
