//! Puzzles by clues, rating and difficulty.

use std::collections::HashSet;

use bachet_sudoku_subsets::{
    Budget, Difficulty, Error, Generator, Grid, Level, Rater, Status, Stopped, Symmetry, Technique,
    Techniques,
};

fn make(mut generator: Generator, count: usize) -> impl Iterator<Item = Grid> {
    (0..count).map(move |_| generator.run(&Budget::steps(100_000)).unwrap())
}

fn tenths(puzzle: &Grid) -> u8 {
    Rater::new(puzzle).run(&Budget::unlimited()).unwrap().unwrap().hardest.tenths()
}

fn solves(techniques: Techniques, puzzle: &Grid) -> bool {
    puzzle.deduce(techniques).status == Status::Solved
}

#[test]
fn clues_are_met_with_any_other_option() {
    for count in [23, 30, 45, 81] {
        let puzzle = make(Generator::new().clues(count..=count).unwrap(), 1).next().unwrap();
        assert_eq!((puzzle.givens().len(), puzzle.count_solutions(2)), (count, 1));
    }
    let level = Level::new(4).unwrap();
    let order = Generator::new().level(level).symmetry(Symmetry::HalfTurn).clues(36..46).unwrap();
    for puzzle in make(order, 4) {
        assert!((36..46).contains(&puzzle.givens().len()) && puzzle.level() == Some(level));
        let digits = puzzle.digits();
        assert!((0..81).all(|at| (digits[at] == 0) == (digits[80 - at] == 0)));
    }
}

#[test]
fn ratings_are_met() {
    for (least, most) in [(12, 12), (26, 38), (40, 45), (72, 72), (80, 119)] {
        let order = Generator::new().rating(f64::from(least) / 10.0..=f64::from(most) / 10.0);
        assert!(make(order.unwrap(), 2).all(|puzzle| (least..=most).contains(&tenths(&puzzle))));
    }
}

#[test]
fn advanced_techniques_can_be_needed() {
    for technique in [Technique::Skyscraper, Technique::XyWing, Technique::UniqueRectangle] {
        let puzzle = make(Generator::new().needing(technique), 1).next().unwrap();
        let steps = puzzle.deduce(Techniques::EXPERT).steps;
        assert_eq!(steps.iter().map(|step| step.technique()).max(), Some(technique));
    }
}

#[test]
fn difficulties_are_graded_unrelated_and_pinned() {
    let (mut solutions, mut easier, mut firsts) = (HashSet::new(), Techniques::EMPTY, Vec::new());
    let clues = [40..=45, 36..=39, 28..=35, 24..=32, 17..=32, 17..=32];
    for (&difficulty, clues) in Difficulty::ALL.iter().zip(clues) {
        let puzzles = Vec::from_iter(make(Generator::new().seed(1612).difficulty(difficulty), 2));
        for puzzle in &puzzles {
            assert!(solves(difficulty.techniques(), puzzle) && !solves(easier, puzzle));
            assert!(clues.contains(&puzzle.givens().len()));
            assert!(difficulty < Difficulty::Extreme || tenths(puzzle) >= 80);
            assert!(solutions.insert(puzzle.solve().unique().unwrap().canonical()));
        }
        easier = difficulty.techniques();
        firsts.push(puzzles[0].to_string());
    }
    assert_eq!(
        firsts,
        [
            ".496.......6.8.3.52.83.47..98...3.1.4.1859.73.6.241....3.197.6....4..529.94.281..",
            "82.6..41..96.....515.28...6.6914..........96..7289....247.615...3..28197..87..6..",
            "5...29...674..5..9.9.7.4.....39....4..9......42.8.36..3...9..41...4.87238....1.5.",
            "13.48......8396.1.....5.8.7..5..43......35.9896...8.4.3.7.2..6....5...8..8...15..",
            "..6....3..8.97.1..7..3.6........752..5...2.46....3....2..86.7....1...4......5..1.",
            "..9..6.2....4...1..1..9.8.68...3..7...6...3..7.......2.8.3.9..5...81..3...5...4.."
        ]
    );
}

#[test]
fn an_order_that_cannot_be_met_is_refused_or_stops() {
    let refusals = [
        Generator::new().clues(..17),
        Generator::new().clues(82..),
        Generator::new().rating(12.5..),
        Generator::new().rating(7.2..=6.5),
        Generator::new().rating(f64::NAN..),
    ];
    assert!(refusals.iter().all(|it| matches!(it, Err(Error::ImpossibleOrder { .. }))));
    let mut contradictory = Generator::new().difficulty(Difficulty::Easy).rating(8.0..).unwrap();
    assert_eq!(contradictory.run(&Budget::steps(50)), Err(Stopped::OutOfBudget));
}
