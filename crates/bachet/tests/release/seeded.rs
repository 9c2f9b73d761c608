//! Every result that a seed chooses.

use std::fmt::Display;

use bachet::queens::Budget;

use crate::fixture::Fixture;

const FOREVER: &Budget = &Budget::unlimited();
const SEEDS: [u64; 3] = [0, 1612, u64::MAX];

/// A short text as it is, and a long one by its start and its FNV-1a hash.
fn abridged(value: impl Display) -> String {
    let text = value.to_string();
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    if text.len() <= 120 { text } else { format!("{} ... {hash:016x}", &text[..60]) }
}

#[test]
fn queens() {
    use bachet::queens::mixed::Separation;
    use bachet::queens::{Completion, Diagonal, MinConflicts, Square};

    let mut file = Fixture::new("seeded-queens.txt");
    for seed in SEEDS {
        for size in [4, 8, 30, 100, 1000, 100_000] {
            let found = MinConflicts::new(size).unwrap().seed(seed).run(FOREVER).found();
            file.pin(format!("min-conflicts {size}, seed {seed}"), abridged(found.unwrap()));
        }
        let search = MinConflicts::starting_from([0; 20]).unwrap().seed(seed);
        file.pin(format!("repair, seed {seed}"), search.run(FOREVER).found().unwrap());
        let events: String = search.events().map(|event| format!("{event:?}")).collect();
        file.pin(format!("events, seed {seed}"), abridged(events));

        for size in [8, 12, 25, 40, 64, 65, 1000] {
            let given = [Square::new(1, 3), Square::new(3, 4)];
            let open = Completion::new(size).unwrap().queens(given).unwrap().seed(seed);
            let found = open.run(FOREVER).found().unwrap();
            file.pin(format!("complete {size}, seed {seed}"), abridged(found));

            let squares = (0..size).map(|file| Square::new(file, (file * 7 + 2) % size));
            let blocked = open.block(squares.filter(|it| !given.contains(it))).unwrap();
            let blocked = blocked.block_diagonals([Diagonal::Rising(Square::new(0, 0))]).unwrap();
            let found = blocked.run(FOREVER).found().map_or("none".into(), abridged);
            file.pin(format!("complete {size} with blocks, seed {seed}"), found);
        }
        for (piece, problem) in
            [("queens", Separation::queens(9, 2)), ("dragon kings", Separation::dragon_kings(8, 1))]
        {
            let found = problem.unwrap().seed(seed).run(FOREVER).found().unwrap();
            file.pin(format!("{piece} and pawns, seed {seed}"), found);
        }
    }
    file.check();
}

#[test]
fn magic() {
    use bachet::magic::{Completer, Estimator, Puzzle};

    let mut file = Fixture::new("seeded-magic.txt");
    for seed in SEEDS {
        for order in [3, 4, 5, 7, 10] {
            let mut puzzle = Puzzle::blank(order).unwrap();
            puzzle.set(0, 1, Some(1)).unwrap();
            let normal = Completer::new(&puzzle).unwrap();
            let any = Completer::with_sum(&puzzle, 600).unwrap();
            for (numbers, completer) in [("normal", normal), ("sum 600", any)] {
                let found = completer.seed(seed).run(FOREVER).found().unwrap();
                let entries = format!("{:?}", found.entries());
                file.pin(format!("complete {order}, {numbers}, seed {seed}"), abridged(entries));
            }
        }
        let found = Estimator::new(4).unwrap().seed(seed).sweeps(40).run(FOREVER).unwrap();
        let figures = format!("{} {}", found.count, found.standard_error);
        file.pin(format!("estimate, seed {seed}"), figures);
    }
    file.check();
}

#[test]
fn games() {
    use bachet::combinatorial_games::{Nim, Opponent};

    let mut file = Fixture::new("seeded-games.txt");
    for seed in SEEDS {
        for rate in [0.0, 0.3, 1.0] {
            for mut game in [Nim::new([10, 14, 21, 3]), Nim::default().capped()] {
                let mut opponent = Opponent::with_mistakes(rate).unwrap().seed(seed);
                let mut moves = Vec::new();
                while let Some(chosen) = opponent.choose(&game) {
                    moves.push((chosen.heap(), chosen.taken()));
                    game.play(chosen).unwrap();
                }
                file.pin(format!("mistakes {rate}, seed {seed}"), format!("{moves:?}"));
            }
        }
    }
    file.check();
}

#[test]
fn sudoku() {
    use bachet::sudoku_subsets::{Generator, Level, Techniques};

    let mut file = Fixture::new("seeded-sudoku.txt");
    let mut pin = |key: String, mut generator: Generator| {
        for _ in 0..2 {
            file.pin(&key, generator.run(FOREVER).unwrap());
        }
    };
    for seed in SEEDS {
        let seeded = || Generator::new().seed(seed);
        for name in ["none", "half-turn", "quarter-turn", "mirror", "diagonal"] {
            pin(format!("symmetry {name}, seed {seed}"), seeded().symmetry(name.parse().unwrap()));
        }
        for level in 1..=5 {
            pin(format!("level {level}, seed {seed}"), seeded().level(Level::new(level).unwrap()));
        }
    }
    for technique in Techniques::BASIC {
        pin(format!("needing {}", technique.name()), Generator::new().needing(technique));
    }
    file.check();
}
