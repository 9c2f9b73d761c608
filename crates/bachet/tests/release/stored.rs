//! Every serde form, in JSON and in postcard, which knows fields and variants only by position.
//!
//! Each value is written as the release wrote it, and that reads back as the value.

use std::any::type_name;
use std::fmt::Debug;
use std::str::FromStr;

use bachet::queens::Budget;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::fixture::Fixture;

#[track_caller]
fn store<T: Serialize + DeserializeOwned + PartialEq + Debug>(file: &mut Fixture, values: &[T]) {
    let path = type_name::<T>().split('<').next().unwrap();
    for value in values {
        let (json, bytes) = (serde_json::to_string(value), postcard::to_allocvec(value));
        let (json, bytes) = (json.unwrap(), bytes.unwrap());
        assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
        // Something follows, so that a form which has grown cannot mistake the end for its own.
        let followed = [&bytes[..], &[1, 2, 3]].concat();
        let (read, rest) = postcard::take_from_bytes::<T>(&followed).unwrap();
        assert_eq!((&read, rest), (value, &[1, 2, 3][..]));
        let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        file.pin(path.rsplit("::").next().unwrap(), format!("{json} {hex}"));
    }
}

/// The values that are written between bars.
fn parse<T: FromStr<Err: Debug>>(texts: &str) -> Vec<T> {
    texts.split('|').map(|text| text.parse().unwrap()).collect()
}

#[test]
fn queens() {
    use bachet::queens::Event::{Move, Place, Solved, TakeBack, Try};
    use bachet::queens::SymmetryClass::{Asymmetric, Full, HalfTurn, QuarterTurn};
    use bachet::queens::{Piece, Placement, Solution, Square, Symmetry, latin};

    let mut fixture = Fixture::new("stored-queens.txt");
    let file = &mut fixture;
    store::<Square>(file, &parse("a1|ab12"));
    store::<Solution>(file, &parse("1|2 4 1 3"));
    store::<Placement>(file, &parse("3x3|8x8 b4 Dc3 Ph8"));
    store::<latin::LatinSquare>(file, &parse("1 2\n2 ."));
    store(file, &Piece::ALL[..8]);
    store(file, &Symmetry::ALL);
    store(file, &[Asymmetric, HalfTurn, QuarterTurn, Full]);
    let (from, to) = (Square::new(0, 1), Square::new(2, 3));
    store(file, &[Try(from), Place(from), TakeBack(from), Move(from, to), Solved]);
    fixture.check();
}

#[test]
fn magic() {
    use bachet::magic::{
        DudeneyGroup, Kind, Language, Method, Property, Puzzle, Square, Symmetry, catalogue,
    };

    let mut fixture = Fixture::new("stored-magic.txt");
    let file = &mut fixture;
    store::<Square>(file, &parse("8 1 6 / 3 5 7 / 4 9 2|-9223372036854775807 0 / 300 -1"));
    store::<Puzzle>(file, &parse("1 _ / _ -4"));
    store(file, &[catalogue::sator()]);
    store(file, &DudeneyGroup::ALL[..12]);
    store(file, &Kind::ALL[..6]);
    store(file, &Language::ALL[..2]);
    store(file, &Method::ALL[..14]);
    store(file, &Property::ALL[..15]);
    store(file, &Symmetry::ALL[..8]);
    fixture.check();
}

#[test]
fn games() {
    use bachet::combinatorial_games::{
        Convention, HeapGame, Nim, Nimber, Player, Race, Rules, Summand, Verdict,
    };

    let mut fixture = Fixture::new("stored-games.txt");
    let (file, budget) = (&mut fixture, &Budget::unlimited());
    store::<Rules>(file, &parse("nim|squares|grundys-game|0.77|4.07|1,3,4|1,4 up to 8"));
    store(file, &[Convention::Normal, Convention::Misere]);
    store(file, &[Verdict::Loss, Verdict::Win]);
    store(file, &[Player::First, Player::Second]);
    store(file, &[Nimber(6), Nimber(u64::MAX)]);
    store(file, &[Summand::Left(1u8), Summand::Right(2u8)]);

    let (mut nim, mut race) = (Nim::default().capped(), Race::default());
    nim.take(3, 2).unwrap();
    race.add(7).unwrap();
    store(file, &[Nim::new([u64::MAX]).convention(Convention::Normal), nim]);
    store(file, &[Race::default().convention(Convention::Misere), race]);

    let kayles = Rules::kayles();
    let mut game = HeapGame::new(&kayles, [9], Convention::Misere).unwrap();
    store(file, &[game.leave(0, &[3, 4]).unwrap()]);
    store(file, &[game]);
    store(file, &[kayles.period(budget).unwrap().found().unwrap()]);
    store(file, &[kayles.genera(6, budget).unwrap().last().unwrap().unwrap()]);
    fixture.check();
}

#[test]
fn sudoku() {
    use bachet::sudoku_subsets::{
        Candidate, Cell, Digit, DigitSet, Generator, Grid, House, Level, Symmetry, Technique,
        Techniques,
    };

    let mut fixture = Fixture::new("stored-sudoku.txt");
    let file = &mut fixture;
    let (cell, digit) = (Cell::new(0, 2).unwrap(), Digit::new(4).unwrap());
    store(file, &[cell]);
    store(file, &[digit]);
    store(file, &[Candidate { cell, digit }]);
    store(file, &[cell.peers()]);
    store(file, &[cell.houses()]);
    store::<DigitSet>(file, &parse("159"));
    store::<House>(file, &parse("row 1|column 5|box 9"));
    store::<Level>(file, &parse("1|5"));
    store::<Symmetry>(file, &parse("none|half-turn|quarter-turn|mirror|diagonal"));
    store::<Technique>(file, &Vec::from_iter(Techniques::BASIC));
    store(file, &[Techniques::EMPTY, Techniques::LOCKED]);

    let mut grid: Grid =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
            .parse()
            .unwrap();
    grid.place(cell, digit).unwrap();
    grid.eliminate(Cell::new(0, 3).unwrap(), Digit::new(2).unwrap());
    store(file, &[Grid::EMPTY, grid]);

    for technique in Techniques::BASIC {
        let mut puzzles = Generator::new();
        let step = std::iter::repeat_with(|| puzzles.run(&Budget::unlimited()).unwrap())
            .find_map(|puzzle| puzzle.steps(technique.into()).next());
        store(file, &[step.unwrap()]);
    }
    fixture.check();
}
