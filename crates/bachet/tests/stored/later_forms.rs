//! The serde forms, and the members of enums, that the second release added.

use bachet::queens::Budget;

use crate::fixture::{Fixture, parse};

const FOREVER: &Budget = &Budget::unlimited();

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[test]
fn queens() {
    use bachet::queens::regions::{Difficulty, Game, Mark, Puzzle};

    let mut file = Fixture::open("cec8271/queens.txt");
    file.holds(&[Mark::Empty, Mark::Cross, Mark::Queen]);
    file.holds::<Difficulty>(&parse("easy|medium|hard|expert"));
    let puzzle: Puzzle = "AABB\nACBB\nCCBB\nCCDB".parse().unwrap();
    file.holds(std::slice::from_ref(&puzzle));

    let fresh = Game::new(&puzzle).unwrap();
    let mut played = fresh.clone();
    played.enter("c1".parse().unwrap()).unwrap();
    played.toggle_note("a1".parse().unwrap()).unwrap();
    played.enter("d4".parse().unwrap()).unwrap();
    file.holds(&[fresh.clone(), played.clone()]);
    file.finish();

    // Games are equal whatever their moves, so those are checked apart.
    played.undo();
    let mut opened: Game = postcard::from_bytes(&postcard::to_allocvec(&played).unwrap()).unwrap();
    assert!(opened.can_redo() && opened.undo() && opened.undo());
    assert_eq!(opened, fresh);
}

#[test]
fn magic() {
    use bachet::magic::Method;
    use bachet::magic::cube::{Class, Cube};
    use bachet::magic::worksheet::Difficulty;

    let mut file = Fixture::open("cec8271/magic.txt");
    file.holds(&[Method::Bordered, Method::Random]);
    file.holds(&Class::ALL[..6]);
    file.holds::<Difficulty>(&parse("easy|medium|hard"));
    file.holds(&[Cube::new(2, 3, vec![1, -2, 3, 4, 5, 6, 7, i64::MAX]).unwrap()]);
    file.holds(&[Cube::new(2, 4, (1..=16).collect()).unwrap()]);
    file.finish();
}

#[test]
fn games() {
    use bachet::combinatorial_games::partizan::{
        Colour, Drawing, Dyadic, Expression, Outcome, Row, Side, Subtraction,
    };
    use bachet::combinatorial_games::{Board, Quotient, Verdict};

    let mut file = Fixture::open("cec8271/games.txt");
    file.holds(&[Side::Left, Side::Right]);
    file.holds(&[Outcome::Left, Outcome::Right, Outcome::First, Outcome::Second]);
    file.holds(&[Colour::Blue, Colour::Red, Colour::Green]);
    file.holds::<Board>(&parse("3x4|..#\n#.."));
    file.holds::<Dyadic>(&parse("0|-5/4|1000"));
    for text in ["{3||2|1}", "^*", "1/2+*3-{1|-1}", "{0,*|v}"] {
        file.holds::<Expression>(&[text.parse().unwrap()]);
    }
    file.holds::<Row>(&parse("T.F|TT..F.F"));
    let edges = [(0, 1, Colour::Blue), (1, 2, Colour::Red), (0, 2, Colour::Green)];
    file.holds(&[Drawing::new(edges).unwrap()]);
    file.holds(&[Subtraction::new([1, 3], [2]).unwrap()]);

    // That of 0.33, that of Kayles, and a partial one of Dawson's Kayles.
    let quotients = file.rest::<Quotient>();
    assert_eq!(Vec::from_iter(quotients.iter().map(Quotient::order)), [6, 40, 12]);
    assert_eq!(quotients[0].verdict(&[99, 50, 20]), Some(Verdict::Loss));
    assert_eq!(quotients[2].up_to_heap(), Some(12));
}

#[test]
fn sudoku_names_and_steps() {
    use bachet::sudoku_subsets::{Difficulty, Language, Scale, Step, Technique, Techniques};

    let mut file = Fixture::open("cec8271/sudoku.txt");
    file.holds::<Difficulty>(&parse("beginner|easy|medium|hard|expert|extreme"));
    file.holds(&[Language::English, Language::Swedish]);
    file.holds(&[Scale::Bank, Scale::Classic]);
    let classic = Techniques::EXPERT - Techniques::VARIANT;
    let proved = (classic | Techniques::EXOTIC) - Techniques::BASIC;
    file.holds::<Technique>(&Vec::from_iter(proved));
    file.holds(&[classic]);

    // Between them, the steps have every variant of every part of a proof.
    let steps = file.rest::<Step>();
    assert_eq!(Techniques::from_iter(steps.iter().map(Step::technique)), proved);
    assert!(steps.iter().all(|step| step.proof().is_some()));
}

/// A step with a proof has one more field than a basic one, and postcard stores no count of fields.
#[test]
fn a_path_of_basic_and_proved_steps_reads_back_from_postcard() {
    use bachet::sudoku_subsets::{Difficulty, Generator, Grid, Step, Technique, Techniques};

    let inkala =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let mut steps = inkala.parse::<Grid>().unwrap().deduce(Techniques::EXPERT).steps;
    // On a large grid a step also has its rules, and an almost locked set more lists.
    let mut generator =
        Generator::with_rules(&"16x16".parse().unwrap()).difficulty(Difficulty::Extreme);
    let large = generator.run(FOREVER).unwrap();
    steps.extend(large.deduce(Techniques::EXPERT).steps);
    let stuck = large.deduce(Techniques::BASIC).grid;
    steps.extend(stuck.steps(Techniques::from(Technique::AlsXz).with(Technique::AlsAic)));
    assert!(serde_json::to_string(&steps).unwrap().contains(r#"{"set":[["""#));
    assert!(steps.array_windows().any(|[a, b]| a.proof().is_none() && b.proof().is_some()));
    let stored = postcard::to_allocvec(&steps).unwrap();
    assert_eq!(postcard::from_bytes::<Vec<Step>>(&stored), Ok(steps));
}

#[test]
fn a_sudoku_game() {
    use bachet::sudoku_subsets::{Digit, Game};

    let mut file = Fixture::open("cec8271/sudoku-game.txt");
    let fresh = Game::new(&CLASSIC.parse().unwrap()).unwrap();
    let mut played = fresh.clone();
    let digit = |value| Digit::new(value).unwrap();
    played.enter("r1c3".parse().unwrap(), digit(2)).unwrap();
    played.toggle_note("r9c1".parse().unwrap(), digit(3)).unwrap();
    played.fill_notes();
    played.enter("r5c5".parse().unwrap(), digit(5)).unwrap();
    played.erase("r1c3".parse().unwrap()).unwrap();
    assert!(played.undo() && played.undo());
    file.holds(&[fresh, played]);
    file.finish();
}

/// These have the rules in fields of their own, and open as the one `Game`. The playground has kept their
/// JSON in the browser.
#[test]
fn sudoku_games_on_other_layouts() {
    use bachet::sudoku_subsets::{Digit, Game, Rules};

    let jigsaw = Rules::from_map("AAAB\nCABB\nCCDB\nCDDD").unwrap();
    let named = |name: &str| name.parse::<Rules>().unwrap();
    let puzzles = [
        (named("9x9"), CLASSIC),
        (named("4x4"), ".3....1..2.....4"),
        (named("6x6-diagonal"), ".36....1.........1............4...2."),
        (
            named("diagonal"),
            "..8....6.43..................2.3.5..6....8.....5.2.....8..9.............943..6..7",
        ),
        (jigsaw, ".......4..2..4.1"),
        (
            named("16x16"),
            "4.....DB.....F.....2.8.C.B.7...5C.G.5.139..E..8.....9..7.8D.4.2.\
             .E.1..C..2.6..7...8.......G..29...9...G.AD4....FA..F...4...5.G.B\
             3...1....G..A..E24A.3..96E..7.C.9..G....3.8...F.....A.F.....1D..\
             ....E5B....8....8..4.....5F..9E..F6D...8..9G...2...E.6..74..C...",
        ),
    ];
    let mut file = Fixture::open("cec8271/sudoku-layouts.txt");
    for (layout, givens) in puzzles {
        let puzzle = layout.read(givens).unwrap();
        let mut game = Game::new(&puzzle).unwrap();
        let [one, two, size] = [1, 2, layout.size() as u8].map(|value| Digit::new(value).unwrap());
        let open = Vec::from_iter(puzzle.open_cells());
        game.enter(open[0], size).unwrap();
        game.toggle_note(open[1], one).unwrap();
        game.toggle_note(open[1], size).unwrap();
        game.enter(open[open.len() - 1], two).unwrap();
        game.erase(open[0]).unwrap();
        assert!(game.undo() && game.undo());
        file.holds(&[game]);
    }
    file.finish();
}

#[test]
fn sudoku_games_on_other_layouts_in_bincode() {
    use bachet::sudoku_subsets::Game;
    use serde::{Deserialize, Serialize};

    /// The fields that the release wrote, in their order.
    #[derive(Serialize, Deserialize)]
    struct Written {
        blocks: Blocks,
        diagonals: bool,
        givens: String,
        solution: String,
        moves: Vec<Vec<Change>>,
        undone: u64,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Blocks {
        Boxes([usize; 2]),
        Regions(Vec<Vec<[u8; 2]>>),
    }

    #[derive(Serialize, Deserialize)]
    struct Change {
        cell: [u8; 2],
        entry: Option<u8>,
        notes: Vec<u8>,
    }

    #[derive(Deserialize)]
    struct Save(#[serde(deserialize_with = "Game::deserialize_layout_game")] Game, String);

    let lines = include_str!("fixtures/cec8271/sudoku-layouts.txt").lines();
    let stored = Vec::from_iter(lines.map(|line| line.split(' ').nth(1).unwrap()));
    assert_eq!(stored.len(), 6);
    for json in stored {
        let game: Game = serde_json::from_str(json).unwrap();
        let written: Written = serde_json::from_str(json).unwrap();
        let bytes = bincode::serialize(&(written, "what follows")).unwrap();
        let Save(opened, rest) = bincode::deserialize(&bytes).unwrap();
        assert_eq!((&opened, &*rest), (&game, "what follows"));
        assert_eq!(
            bincode::deserialize::<Game>(&bincode::serialize(&game).unwrap()).unwrap(),
            game
        );
    }
}

#[test]
fn a_stored_game_must_have_one_solution() {
    let stored = r#"{"blocks":{"boxes":[2,2]},"diagonals":false,"givens":"1.....2..3.....4","solution":"1243342143122134","moves":[[{"cell":[0,1],"entry":null,"notes":[4]}]],"undone":0}"#;
    for (right, wrong, cause) in [
        ("1.....2", ".......", "more than one solution"),
        ("[2,2]", "[9,9]", "4 to 25"),
        ("[0,1]", "[0,0]", "is a given"),
        ("[0,1]", "[0,7]", "outside"),
        ("[4]", "[5]", "1 to 4"),
        (":0}", ":2}", "more moves"),
    ] {
        let damaged =
            serde_json::from_str::<bachet::sudoku_subsets::Game>(&stored.replace(right, wrong));
        assert!(damaged.unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn magic_fractions_are_stored_by_position_too() {
    use bachet::magic::worksheet::{Advice, Game};
    use bachet::magic::{Assignment, Budget, RationalSquare};

    fn reopened<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
    }

    let assignment: Assignment = "2, 1/4, 1 1/2 / A, _, _ / _, _, _".parse().unwrap();
    let sheet = assignment.worksheet(&Budget::unlimited()).unwrap();
    let game = Game::new(&sheet);
    let square = assignment.answer(sheet.solution().clone()).square;
    assert_eq!(reopened::<Game>(&game), game);
    assert_eq!(reopened::<Advice>(&game.hint()), game.hint());
    assert_eq!(reopened::<RationalSquare>(&square), square);
}
