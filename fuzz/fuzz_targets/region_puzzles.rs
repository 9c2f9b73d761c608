//! Region puzzles: whatever is read must read back, and its hints must lead to its solution.

#![no_main]

use bachet::queens::Budget;
use bachet::queens::regions::{Game, Puzzle};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let budget = Budget::steps(2_000);
    let read = Puzzle::read_all(text).filter_map(Result::ok).map(|reading| reading.value);
    for puzzle in read.chain(serde_json::from_str(text)).take(3) {
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        let Ok(mut game) = Game::new(puzzle, &budget) else { continue };
        while let Ok(Some(step)) = game.hint(&budget) {
            game.apply(&step);
            let check = game.check();
            assert!(check.wrong_queens.is_empty() && check.wrong_crosses.is_empty(), "{step}");
        }
        let stored = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&stored).unwrap(), game);
    }
});
