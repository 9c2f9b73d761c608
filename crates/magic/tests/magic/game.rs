//! A worksheet in play.

use std::collections::HashSet;

use bachet_core::internal::Rng;
use bachet_magic::worksheet::{
    Advice, Difficulty, Game, Generator, Language, MAX_NOTES, Mistake, Phrases, Stage, Step,
    Worksheet,
};
use bachet_magic::{Budget, Cell, Completer, Error};

use crate::puzzle;
use crate::rules::{clues_from, of_order_four};

const FOREVER: &Budget = &Budget::unlimited();
const CENTRE: Cell = Cell::new(1, 1);

fn game_of(completer: &Completer) -> Game {
    Game::new(&Worksheet::new(completer, FOREVER).unwrap())
}

/// Its solution is 8 1 6 / 3 5 7 / 4 9 2.
fn lo_shu() -> Game {
    game_of(&Completer::new(&puzzle("8 1 _ / _ _ _ / _ _ _")).unwrap())
}

/// Its solution is 23 63 34 / 51 40 29 / 46 17 57, and the player is told neither the numbers nor the sum.
fn untold() -> Game {
    game_of(&Completer::with_any_sum(&puzzle("_ 63 34 / 51 _ 29 / 46 17 _"), 1..=99).unwrap())
}

fn cells(order: usize) -> impl Iterator<Item = Cell> {
    (0..order * order).map(move |index| Cell::new(index / order, index % order))
}

/// All that the player sees: each cell's number and notes.
fn view(game: &Game) -> Vec<(Option<i64>, Vec<i64>)> {
    cells(game.puzzle().order())
        .map(|cell| (game.number(cell), game.notes(cell).to_vec()))
        .collect()
}

/// Does one thing that a player might, in any cell. On a clue it is refused, and changes nothing.
fn act_at_random(game: &mut Game, rng: &mut Rng) {
    let order = game.puzzle().order();
    let cell = Cell::new(rng.index(order), rng.index(order));
    let number = rng.below(12) as i64;
    let before = game.clone();
    let result = match rng.index(8) {
        0 | 1 => game.enter(cell, number),
        2 | 3 => game.toggle_note(cell, number),
        4 => game.set_notes(cell, [number + 1, number, number]),
        5 => game.erase(cell),
        6 => game.as_one_move(|game| {
            game.enter(cell, number)?;
            game.erase(cell)?;
            game.toggle_note(cell, number)
        }),
        _ => {
            game.restart();
            Ok(())
        }
    };
    assert!(result.is_ok() || *game == before);
}

/// Hints of every kind, from worksheets of order 4 under told and untold rules.
fn many_steps() -> Vec<Step> {
    let squares = of_order_four();
    let mut rng = Rng::new(1612);
    let mut steps = Vec::new();
    for case in 0..300 {
        let clues = clues_from(&squares[rng.index(squares.len())], 5, false, &mut rng);
        let completer = if case % 2 == 0 {
            Completer::new(&clues)
        } else {
            Completer::with_any_sum(&clues, 1..=16)
        };
        let Ok(sheet) = Worksheet::new(&completer.unwrap(), FOREVER) else { continue };
        let mut game = Game::new(&sheet);
        while let Advice::Step(step) = game.hint() {
            game.apply(&step).unwrap();
            steps.push(step);
        }
        assert!(game.is_solved() && game.conflicts().is_empty());
    }
    let kinds =
        HashSet::<_>::from_iter(steps.iter().map(|step| std::mem::discriminant(&step.reason)));
    assert_eq!(kinds.len(), 5);
    steps
}

#[test]
fn each_action_is_one_move_to_undo_and_redo() {
    let mut rng = Rng::new(1514);
    let mut game = lo_shu();
    let mut views = vec![view(&game)];
    for _ in 0..300 {
        let before = game.clone();
        act_at_random(&mut game, &mut rng);
        if game != before {
            views.push(view(&game));
        }
    }
    assert!(views.len() > 100);
    for earlier in views.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!(&view(&game), earlier);
    }
    assert!(!game.can_undo() && !game.undo());
    for later in &views[1..] {
        assert!(game.redo());
        assert_eq!(&view(&game), later);
    }
    assert!(!game.can_redo() && !game.redo());
}

#[test]
fn the_hints_lead_to_the_solution_from_any_mess() {
    let mut rng = Rng::new(1533);
    for (seed, &difficulty) in (0..12).zip(Difficulty::ALL.iter().cycle()) {
        let mut game =
            Game::new(&Generator::new(4, difficulty).unwrap().seed(seed).run(FOREVER).unwrap());
        for _ in 0..30 {
            act_at_random(&mut game, &mut rng);
            assert!(game.conflicts().is_empty() || !game.mistakes().is_empty());
        }
        loop {
            match game.hint() {
                Advice::Mistake(mistake) => game.erase(mistake.cell()).unwrap(),
                Advice::Step(step) => game.apply(&step).unwrap(),
                Advice::Solved => break,
            }
        }
        assert!(game.is_solved());
    }
}

#[test]
fn what_a_worksheet_already_has_is_the_first_move() {
    let mut sheet = lo_shu().worksheet().clone();
    sheet.set(CENTRE, Some(4)).unwrap();
    let mut game = Game::new(&sheet);
    assert_eq!(game.worksheet(), &sheet);
    assert!(game.undo());
    assert_eq!(game.worksheet(), lo_shu().worksheet());
}

#[test]
fn conflicts_follow_from_the_instructions_alone() {
    let conflicts = |mut game: Game, entries: &[(usize, usize, i64)]| {
        for &(row, column, number) in entries {
            game.enter(Cell::new(row, column), number).unwrap();
        }
        Vec::from_iter(game.conflicts().iter().map(Cell::to_string)).join(" ")
    };
    assert_eq!(conflicts(lo_shu(), &[(1, 1, 4)]), "");
    assert_eq!(conflicts(lo_shu(), &[(1, 1, 1)]), "r1c2 r2c2");
    assert_eq!(conflicts(lo_shu(), &[(1, 1, i64::MIN)]), "r2c2");
    assert_eq!(conflicts(lo_shu(), &[(0, 2, 7)]), "r1c1 r1c2 r1c3");
    // A 25 gives row 1 and column 1 the same sum, and a 40 then gives the middle lines another.
    assert_eq!(conflicts(untold(), &[(0, 0, 25)]), "");
    assert_eq!(
        conflicts(untold(), &[(0, 0, 25), (1, 1, 40)]),
        "r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2"
    );
    assert_eq!(conflicts(untold(), &[(0, 0, 23), (1, 1, 40)]), "");
}

#[test]
fn wrong_entries_come_before_wrong_notes() {
    let mut game = lo_shu();
    game.set_notes(Cell::new(0, 2), [2, 3]).unwrap();
    game.set_notes(Cell::new(1, 0), [3, 4]).unwrap();
    // These notes lack the 7, but only because the player has put that in the centre.
    game.set_notes(Cell::new(1, 2), [2, 9]).unwrap();
    game.enter(CENTRE, 7).unwrap();
    assert_eq!(
        Vec::from_iter(game.mistakes().iter().map(Mistake::to_string)),
        ["The 7 in r2c2 is wrong.", "The notes in r1c3 leave out the right number."]
    );
    assert!(matches!(
        game.hint(),
        Advice::Mistake(Mistake::WrongNumber { placed: 7, solution: 5, .. })
    ));
}

#[test]
fn what_no_player_can_write_is_refused() {
    let mut game = lo_shu();
    let outside = Cell::new(0, usize::MAX);
    assert!(matches!(game.enter(Cell::new(0, 0), 8), Err(Error::IsClue { .. })));
    assert!(matches!(game.erase(outside), Err(Error::CellOutside { .. })));
    assert!(matches!(game.set_notes(CENTRE, 0..), Err(Error::TooManyNotes { max: MAX_NOTES, .. })));
    assert!(game.number(outside).is_none() && game.notes(outside).is_empty());
    assert!(!game.can_undo());
    game.enter(CENTRE, 5).unwrap();
    assert!(matches!(game.toggle_note(CENTRE, 5), Err(Error::Filled { .. })));
    assert!(matches!(Phrases::default().set("row", "{cell}"), Err(Error::Phrase(_))));
}

#[test]
fn every_stage_says_more_in_each_language_and_only_the_last_gives_the_number() {
    let english = Phrases::new(Language::English);
    let swedish = Phrases::new(Language::Swedish);
    for step in many_steps() {
        let mut other_number = step.clone();
        other_number.value += 100;
        for words in [&english, &swedish] {
            let told = |step: &Step| {
                [Stage::Place, Stage::Technique, Stage::Whole]
                    .map(|stage| words.reveal(step, stage).to_string())
            };
            let [place, technique, whole] = told(&step);
            assert!(technique.starts_with(&place) && technique.len() > place.len());
            assert!(whole.contains(&words.say(&step.cell).to_string()) && !whole.contains('{'));
            assert_eq!(told(&other_number)[..2], [place, technique]);
        }
        assert_eq!(english.say(&step).to_string(), step.to_string());
    }
    for ((key, in_english), (_, in_swedish)) in english.entries().zip(swedish.entries()) {
        assert_ne!(in_english, in_swedish, "{key}");
        assert!(!in_swedish.starts_with(['å', 'ä', 'ö']), "{key} would get no capital");
        assert_eq!(Phrases::default().set(&key, in_swedish), Ok(()));
    }
}

#[test]
fn a_picture_shows_notes_and_conflicts() {
    let mut game = lo_shu();
    game.set_notes(Cell::new(2, 2), 1..=12).unwrap();
    game.enter(CENTRE, 8).unwrap();
    let picture = game.svg().to_string();
    let drawn = |class: &str| picture.matches(&format!(r#"class="{class}""#)).count();
    assert_eq!(
        ["note", "entry", "entry conflict", "entry written conflict"].map(drawn),
        [12, 1, 1, 1]
    );
}

#[cfg(feature = "serde")]
mod stored {
    use super::*;

    const STORED: &str = r#"{"puzzle":[[8,1,null],[null,null,null],[null,null,null]],"numbers":{"listed":[2,3,4,5,6,7,9]},"sum":15,"moves":[[{"cell":{"row":1,"column":1},"entry":null,"notes":[4,5]}],[{"cell":{"row":1,"column":1},"entry":4,"notes":[4,5]}]],"undone":1}"#;

    #[test]
    fn the_forms_are_pinned() {
        let mut game = lo_shu();
        assert_eq!(
            serde_json::to_string(&game.hint()).unwrap(),
            r#"{"step":{"cell":{"row":0,"column":2},"value":6,"reason":{"last-blank":{"line":{"row":0},"sum":15}},"letter":null,"notation":{"denominator":1,"style":"whole"}}}"#
        );
        game.set_notes(CENTRE, [4, 5]).unwrap();
        game.enter(CENTRE, 4).unwrap();
        assert_eq!(
            serde_json::to_string(&game.hint()).unwrap(),
            r#"{"mistake":{"wrong-number":{"cell":{"row":1,"column":1},"placed":4,"solution":5,"notation":{"denominator":1,"style":"whole"}}}}"#
        );
        game.undo();
        assert_eq!(serde_json::to_string(&game).unwrap(), STORED);
        assert_eq!(serde_json::from_str::<Game>(STORED).unwrap(), game);
    }

    #[test]
    fn games_under_every_rule_open_as_they_were() {
        let mut rng = Rng::new(7);
        let series =
            Generator::new(5, Difficulty::Hard).unwrap().series(7, -3).unwrap().run(FOREVER);
        let games = [
            lo_shu(),
            untold(),
            Game::new(&series.unwrap()),
            game_of(&Completer::with_any_sum(&puzzle("8 1 _ / _ _ _ / _ _ _"), 1..=9).unwrap()),
            game_of(
                &Completer::with_sum(&puzzle("_ 20 11 / 14 14 _ / 17 8 17"), 42)
                    .unwrap()
                    .repeats(true),
            ),
            game_of(&Completer::with_sum(&puzzle("_ _ _ / 3 _ _ / _ _ 2"), 15).unwrap()),
        ];
        for mut game in games {
            for _ in 0..20 {
                act_at_random(&mut game, &mut rng);
            }
            game.undo();
            let stored = serde_json::to_string(&game).unwrap();
            assert_eq!(serde_json::from_str::<Game>(&stored).unwrap(), game);
        }
    }

    #[test]
    fn hints_read_back() {
        let hints =
            Vec::from_iter(many_steps().into_iter().map(Advice::Step).chain([Advice::Solved]));
        let stored = serde_json::to_string(&hints).unwrap();
        assert_eq!(serde_json::from_str::<Vec<Advice>>(&stored).unwrap(), hints);
    }

    #[test]
    fn a_damaged_game_is_refused_with_the_cause() {
        let with_one_clue =
            r#"[8,null,null],[null,null,null],[null,null,null]],"numbers":{"listed":[1,"#;
        for (right, wrong, cause) in [
            (
                r#"[8,1,null],[null,null,null],[null,null,null]],"numbers":{"listed":["#,
                with_one_clue,
                "more than one",
            ),
            ("[8,1,", "[1,8,", "no completion"),
            (r#""sum":15"#, r#""sum":16"#, "no completion"),
            ("[2,3,", "[3,", "6 entries"),
            (r#""row":1"#, r#""row":0"#, "holds a clue"),
            (r#""column":1"#, r#""column":3"#, "outside"),
            (r#""entry":4"#, r#""entry":null"#, "must change something"),
            (r#""undone":1"#, r#""undone":3"#, "more moves"),
        ] {
            let error = serde_json::from_str::<Game>(&STORED.replace(right, wrong)).unwrap_err();
            assert!(error.to_string().contains(cause), "{cause}: {error}");
        }
    }
}
