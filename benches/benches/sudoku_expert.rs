//! Rating hard puzzles, and each expert hint on the way through them, on one thread. The puzzles are
//! generated; if `BACHET_CORPORA` names the folder of the public sets, those are timed too.

mod sets;

use std::time::{Duration, Instant};

use bachet::sudoku_subsets::{Budget, Grid, Rater, Scale, Techniques};

use self::sets::Givens;

fn grids(puzzles: &[Givens]) -> impl Iterator<Item = Grid> {
    puzzles.iter().map(|&givens| Grid::new(givens).expect("the givens are valid"))
}

fn rate(grid: &Grid, scale: Scale) -> (String, Duration) {
    let started = Instant::now();
    let ratings =
        Rater::new(grid).scale(scale).run(&Budget::unlimited()).expect("nothing stops it");
    (ratings.expect("it has one solution").hardest.to_string(), started.elapsed())
}

fn ratings(name: &str, puzzles: &[Givens]) {
    let round = || grids(puzzles).map(|grid| rate(&grid, Scale::Bank).1).sum::<Duration>();
    let mut rounds = [(); 5].map(|()| round());
    rounds.sort();
    println!("{name}: {} ratings in {:.3?}", puzzles.len(), rounds[2]);
}

fn hints(name: &str, puzzles: &[Givens]) {
    let (mut all, mut advanced) = (Vec::new(), Vec::new());
    for mut grid in grids(puzzles) {
        while !grid.is_solved() {
            let started = Instant::now();
            let step = grid.hint(Techniques::EXPERT).step().expect("expert logic is never stuck");
            all.push(started.elapsed());
            advanced.extend(step.proof().and(all.last()));
            grid.apply(&step).expect("the step is this grid's");
        }
    }
    for (which, mut times) in [("hints", all), ("of them beyond basic", advanced)] {
        times.sort();
        let (count, mean) = (times.len(), times.iter().sum::<Duration>() / times.len() as u32);
        let (most, longest) = (times[count * 99 / 100], times[count - 1]);
        println!(
            "{name}: {count} {which}: mean {mean:.1?}, 99% within {most:.1?}, longest {longest:.1?}"
        );
    }
}

fn main() {
    let own = sets::generated(1000, |puzzle| puzzle.level().is_none());
    ratings("generated", &own);
    hints("generated", &own);
    if let Some(diabolical) = sets::public(&["bank/diabolical-every4th.txt"]) {
        ratings("diabolical", &diabolical[..1000]);
        hints("diabolical", &diabolical);
    }
    if let Some(extreme) = sets::public(&["classic/extreme.txt"]) {
        hints("extreme", &extreme);
        for (rating, time) in grids(&extreme).map(|grid| rate(&grid, Scale::Classic)) {
            println!("extreme: {rating} in {time:.2?}");
        }
    }
}
