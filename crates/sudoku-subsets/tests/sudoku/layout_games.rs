//! Games on any layout, held against the 9×9 game where the two meet.

use std::collections::HashSet;
use std::mem::discriminant;

use bachet_core::internal::Rng;
use bachet_sudoku_subsets::layout::{
    Advice, Cell, Error, Game, Generator, Grid, Layout, Status, Unplayable,
};
use bachet_sudoku_subsets::{self as classic, Budget, Difficulty, Digit, Language, Phrases, Stage};

const FOREVER: &Budget = &Budget::unlimited();

fn made(layout: &Layout, difficulty: Difficulty, seed: u64) -> Grid {
    Generator::new(layout).difficulty(difficulty).seed(seed).run(FOREVER).unwrap().unwrap()
}

fn small_game() -> Game {
    Game::new(&Layout::boxes(2, 2).unwrap().read("1... ..2. .3.. ...4").unwrap(), FOREVER).unwrap()
}

/// Makes a move at random, and gives its kind, its cell and its digit, and whether it was allowed.
fn act(game: &mut Game, rng: &mut Rng) -> (usize, Cell, u8, bool) {
    let size = game.puzzle().layout().size();
    let [row, column, digit] = [0, 0, 1].map(|least| (least + rng.index(size)) as u8);
    let (kind, cell) = (rng.index(12), Cell { row, column });
    let is_allowed = match kind {
        0..=2 => game.enter(cell, digit).is_ok(),
        3..=6 => game.toggle_note(cell, digit).is_ok(),
        7 => game.erase(cell).is_ok(),
        8 => game.undo(),
        9 => game.redo(),
        _ => {
            [Game::fill_notes, Game::tidy_notes][kind - 10](game);
            true
        }
    };
    (kind, cell, digit, is_allowed)
}

#[test]
fn on_the_classic_layout_it_is_the_9x9_game() {
    let (layout, mut rng) = (Layout::boxes(3, 3).unwrap(), Rng::new(9));
    for (&difficulty, seed) in Difficulty::ALL.iter().zip(0..) {
        let puzzle =
            classic::Generator::new().difficulty(difficulty).seed(seed).run(FOREVER).unwrap();
        assert_eq!(made(&layout, difficulty, seed).digits(), puzzle.digits());
        let mut game = Game::new(&(&puzzle).into(), FOREVER).unwrap();
        let (mut hinted, mut twin) = (game.clone(), classic::Game::new(&puzzle).unwrap());
        let mut hinted_twin = twin.clone();
        for _ in 0..200 {
            let (kind, cell, digit, is_allowed) = act(&mut game, &mut rng);
            let (cell, digit) = (cell.to_string().parse().unwrap(), Digit::new(digit).unwrap());
            let twin_allows = match kind {
                0..=2 => twin.enter(cell, digit).is_ok(),
                3..=6 => twin.toggle_note(cell, digit).is_ok(),
                7 => twin.erase(cell).is_ok(),
                8 => twin.undo(),
                9 => twin.redo(),
                _ => {
                    [classic::Game::fill_notes, classic::Game::tidy_notes][kind - 10](&mut twin);
                    true
                }
            };
            assert_eq!((is_allowed, game.conflicts().len()), (twin_allows, twin.conflicts().len()));
            assert!(classic::Cell::all().all(|it| {
                let cell = Cell { row: it.row() as u8, column: it.column() as u8 };
                game.digit(cell) == twin.digit(it).map(Digit::get)
                    && game.notes(cell).eq(twin.notes(it).iter().map(Digit::get))
            }));
            assert_eq!(game.hint().to_string(), twin.hint().to_string());
        }
        while let classic::Advice::Step(step) = hinted_twin.hint() {
            let advice = hinted.hint();
            assert_eq!(
                hinted.svg().advice(&advice).to_string(),
                hinted_twin.svg().step(&step).to_string()
            );
            hinted.apply(&advice).unwrap();
            hinted_twin.apply(&step).unwrap();
        }
        assert!(hinted.is_solved());
    }
}

#[test]
fn any_play_can_be_stored_and_is_rescued_by_hints() {
    let jigsaw = Layout::from_map("AAAB\nCABB\nCCDB\nCDDD").unwrap();
    let layouts =
        ["4x4", "6x6-diagonal", "9x9", "diagonal", "12x12"].map(|name| name.parse().unwrap());
    let (mut rng, mut kinds) = (Rng::new(1), HashSet::new());
    for (layout, seed) in layouts.iter().chain([&jigsaw]).cycle().zip(0..24) {
        let mut game = Game::new(&made(layout, Difficulty::Hard, seed), FOREVER).unwrap();
        (0..60).for_each(|_| _ = act(&mut game, &mut rng));
        #[cfg(feature = "serde")]
        assert_eq!(
            serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(),
            game
        );
        while !game.is_solved() {
            let (advice, before) = (game.hint(), game.clone());
            assert!(!matches!(advice, Advice::Searched(..)));
            kinds.insert(discriminant(&advice));
            game.apply(&advice).unwrap();
            assert_ne!(game, before);
        }
        while game.undo() {}
        assert!(game.conflicts().is_empty() && game.can_redo() && game.hint().has_stages());
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn where_the_techniques_end_a_hint_gives_a_digit() {
    let hard = made(&Layout::boxes(3, 3).unwrap(), Difficulty::Extreme, 0);
    // As a jigsaw, the same houses have only the basic techniques.
    let boxes =
        hard.layout().houses().take(9).map(|house| Vec::from_iter(hard.layout().cells(house)));
    let layout = Layout::jigsaw(&Vec::from_iter(boxes)).unwrap();
    let mut game = Game::new(&Grid::new(&layout, hard.digits()).unwrap(), FOREVER).unwrap();
    let mut searches = 0;
    while !game.is_solved() {
        let advice = game.hint();
        assert!(matches!(advice, Advice::Step(_) | Advice::Searched(..)));
        searches += usize::from(advice.to_string().contains("a search shows"));
        game.apply(&advice).unwrap();
    }
    assert!(searches > 0);
}

#[test]
fn a_difficulty_bounds_the_techniques_and_the_givens() {
    let layout = "12x12".parse().unwrap();
    let givens = Vec::from_iter(Difficulty::ALL.iter().map(|&difficulty| {
        let puzzle = made(&layout, difficulty, 1);
        assert_eq!(puzzle.deduce(difficulty.techniques()).status, Status::Solved);
        puzzle.digits().iter().filter(|&&digit| digit != 0).count()
    }));
    assert!(givens[..3] == [80, 69, 62] && givens[3] < 62 && givens[3] == givens[5], "{givens:?}");
    assert_eq!(
        made(&"6x6".parse().unwrap(), Difficulty::Easy, 1).to_string(),
        ".6315.....2.63.2.......1.264..31456."
    );
}

#[test]
fn a_hint_is_given_away_in_stages() {
    let (game, swedish) = (small_game(), Phrases::new(Language::Swedish));
    let advice = game.hint();
    assert!(advice.reveal(Stage::Place, &swedish).to_string().starts_with("Titta på block"));
    let shows = |stage, class| {
        game.svg().advice(&advice).stage(stage).to_string().contains(&format!("class=\"{class}\""))
    };
    assert!(
        shows(Stage::Place, "house")
            && !shows(Stage::Place, "placement")
            && shows(Stage::Whole, "placement")
    );
}

#[test]
fn bad_moves_and_puzzles_are_refused() {
    let (mut game, cell) = (small_game(), Cell { row: 0, column: 1 });
    assert!(matches!(game.erase(Cell { row: 0, column: 0 }), Err(Error::Given { .. })));
    assert!(matches!(game.enter(Cell { row: 4, column: 0 }, 1), Err(Error::Outside { .. })));
    assert!(
        [0, 5, 255]
            .iter()
            .all(|&digit| matches!(game.toggle_note(cell, digit), Err(Error::Digit { .. })))
    );
    assert!(game.apply(&Advice::MissingNote(cell, 0)).is_err() && game == small_game());
    let start = |text| Game::new(&game.puzzle().layout().read(text).unwrap(), FOREVER);
    assert_eq!(start("1... .... .... ...."), Err(Unplayable::SeveralSolutions));
    assert_eq!(start("12.. ..3. ..4. ...."), Err(Unplayable::NoSolution));
}

#[cfg(feature = "serde")]
#[test]
fn the_stored_form_is_pinned_and_checked() {
    let stored = r#"{"blocks":{"boxes":[2,2]},"diagonals":false,"givens":"1.....2..3.....4","solution":"1243342143122134","moves":[[{"cell":[0,1],"entry":null,"notes":[4]}]],"undone":0}"#;
    let mut game = small_game();
    game.toggle_note(Cell { row: 0, column: 1 }, 4).unwrap();
    assert_eq!(serde_json::to_string(&game).unwrap(), stored);
    for (right, wrong, cause) in [
        ("[2,2]", "[9,9]", "4 to 25 rows"),
        ("1.....2", "2.....2", "agree with the givens"),
        ("2134", "213.", "must be full"),
        ("[0,1]", "[0,0]", "is a given"),
        ("[4]", "[40]", "1 to 4"),
        (":0}", ":2}", "more moves"),
    ] {
        let refusal =
            serde_json::from_str::<Game>(&stored.replace(right, wrong)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
