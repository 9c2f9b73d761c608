//! A search that is stopped keeps its place, so slices of one step reach the answer of one long call.

use std::fmt::Debug;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bachet_sudoku_subsets::{
    Budget, CancelToken, Deducer, Difficulty, Error, Game, GameOpener, Generator, Grader, Grid,
    Rater, Scale, Stopped, Technique, Techniques,
};

use crate::samples::*;

/// A puzzle that needs forcing chains, and one that is rated 9.1.
const FORCED: &str =
    "....48.....9.2...3.416.......5.7.1.41....26......3..9.7.35.....6......1.9.......7";
const RATED_NINE: &str =
    "038000200000006007600200008090607100000090000007501060900005001200300000001000740";

/// Runs `search` one step at a time, and gives its answer. One call must give the same answer, and must
/// need exactly as many steps as there were slices.
#[track_caller]
fn sliced<S: Clone, T: PartialEq + Debug>(
    search: S,
    run: impl Fn(&mut S, &Budget) -> Result<T, Stopped>,
) -> T {
    const MOST_SLICES: u64 = 1_000_000;
    let mut in_slices = search.clone();
    let try_slice = |slices| Some((slices, run(&mut in_slices, &Budget::steps(1)).ok()?));
    let (slices, answer) = (1..MOST_SLICES).find_map(try_slice).expect("it gets there");
    assert_eq!(run(&mut in_slices, &Budget::steps(0)).as_ref(), Ok(&answer), "it is remembered");

    assert!(slices > 1, "the search is long enough to be stopped");
    let mut at_once = search;
    assert_eq!(run(&mut at_once, &Budget::steps(slices - 1)), Err(Stopped::OutOfBudget));
    assert_eq!(run(&mut at_once, &Budget::steps(1)).as_ref(), Ok(&answer));
    answer
}

fn stuck(puzzle: &Grid) -> Grid {
    puzzle.deduce(Techniques::BASIC).grid
}

fn extreme(layout: &str) -> Grid {
    let mut generator = Generator::with_rules(&parse(layout)).difficulty(Difficulty::Extreme);
    generator.run(&Budget::unlimited()).unwrap()
}

#[test]
fn a_path_goes_on_through_nested_nets_and_on_any_layout() {
    for (puzzle, hardest) in
        [(grid(INKALA), Technique::NestedNet), (extreme("diagonal"), Technique::AlsXz)]
    {
        let path = sliced(Deducer::new(&puzzle, Techniques::EXPERT), Deducer::run);
        assert_eq!(path, puzzle.deduce(Techniques::EXPERT));
        assert!(path.steps.iter().any(|step| step.technique() >= hardest));
    }
}

#[test]
fn a_hint_and_a_list_of_steps_go_on_in_every_family() {
    let grid = stuck(&grid(FORCED));
    let all = (Techniques::EXPERT | Techniques::EXOTIC).without(Technique::NestedNet);
    let steps = sliced(Deducer::new(&grid, all), Deducer::steps);
    assert_eq!(steps, Vec::from_iter(grid.steps(all)));

    for names in ["chains", "als", "mutant-fish,forcing-net", "forcing-chain", "nested-net"] {
        let techniques = parse(names);
        let hint = sliced(Deducer::new(&grid, techniques), Deducer::hint);
        assert_eq!(hint, grid.hint(techniques), "{names}");
    }
}

#[test]
fn a_count_of_layouts_goes_on() {
    let mut grid = Grid::EMPTY;
    // The 9 of row 1 keeps to box 1.
    for column in 4..=9 {
        grid.eliminate(parse(&format!("r1c{column}")), parse("9"));
    }
    let hint = sliced(Deducer::new(&grid, Technique::Template.into()), Deducer::hint);
    assert_eq!(hint.step().unwrap().eliminations().len(), 6);
}

#[test]
fn the_three_searches_of_a_deducer_do_not_disturb_each_other() {
    let grid = stuck(&grid(FORCED));
    let techniques = Techniques::BASIC | Techniques::CHAINS | Technique::ForcingChain.into();
    let mut deducer = Deducer::new(&grid, techniques);
    let slice = &Budget::steps(50);
    let answers = loop {
        if let (Ok(hint), Ok(steps), Ok(path)) =
            (deducer.hint(slice), deducer.steps(slice), deducer.run(slice))
        {
            break (hint, steps, path);
        }
    };
    assert_eq!(
        answers,
        (grid.hint(techniques), grid.steps(techniques).collect(), grid.deduce(techniques))
    );
}

#[test]
fn a_deducer_goes_on_after_it_is_cancelled() {
    let grid = stuck(&grid(FORCED));
    let mut deducer = Deducer::new(&grid, Techniques::EXPERT);
    let token = CancelToken::new();
    let budget = Budget::unlimited().cancelled_by(&token).on_progress(move |_| token.cancel());
    assert_eq!(deducer.run(&budget), Err(Stopped::Cancelled));
    assert_eq!(deducer.run(&Budget::unlimited()), Ok(grid.deduce(Techniques::EXPERT)));
}

#[test]
fn a_rating_goes_on_inside_nested_searches() {
    for (puzzle, rating) in [(RATED_NINE, "9.1"), (INKALA, "10.7")] {
        let ratings = sliced(Rater::new(&grid(puzzle)).scale(Scale::Classic), Rater::run);
        assert_eq!(ratings.unwrap().hardest.to_string(), rating);
    }
}

#[test]
fn a_difficulty_goes_on() {
    for puzzle in [grid(FORCED), extreme("diagonal")] {
        assert_eq!(sliced(Grader::new(&puzzle), Grader::run), puzzle.grade());
        assert_eq!(puzzle.difficulty(), Some(Difficulty::Extreme));
    }
}

#[test]
fn a_clock_that_stops_every_slice_at_its_second_look_changes_no_route() {
    for puzzle in [grid(FORCED), extreme("diagonal")] {
        let mut deducer = Deducer::new(&puzzle, Techniques::EXPERT);
        let slice = |_| {
            let looks = AtomicU32::new(0);
            deducer
                .explain(&Budget::unlimited().stop_when(move || looks.fetch_add(1, Relaxed) > 0))
                .ok()
        };
        assert_eq!((0..1_000_000).find_map(slice), Some(puzzle.explain(Techniques::EXPERT)));
    }
}

#[test]
fn a_game_is_opened_in_slices_from_its_puzzle_or_its_stored_form() {
    let run = |opener: &mut GameOpener, budget: &Budget| match opener.run(budget) {
        Err(Error::Stopped(why)) => Err(why),
        answer => Ok(answer),
    };
    let mut game = Game::new(&grid(INKALA)).unwrap();
    assert_eq!(sliced(GameOpener::new(&grid(INKALA)), run).as_ref(), Ok(&game));
    assert_eq!(sliced(GameOpener::new(&Grid::EMPTY), run), Err(Error::MultipleSolutions));

    game.fill_notes();
    #[cfg(feature = "serde")]
    {
        let opener: GameOpener = serde_json::from_value(serde_json::json!(game)).unwrap();
        assert_eq!(sliced(opener, run), Ok(game));
    }
}
