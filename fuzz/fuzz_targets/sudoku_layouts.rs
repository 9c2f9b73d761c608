//! Any text as a line, the name of rules, a map of regions, and a grid on given rules: what is accepted reads back.

#![no_main]

use std::sync::LazyLock;

use bachet::sudoku_subsets::{Format, Grid, Rules, Techniques};

static GIVEN: LazyLock<[Rules; 3]> =
    LazyLock::new(|| ["4x4", "6x6-diagonal", "12x12"].map(|name| name.parse().unwrap()));

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(grid) = Grid::from_line(text) {
        assert_eq!(Grid::from_line(&grid.to_string()).unwrap().digits(), grid.digits());
    }
    let named = text.parse().into_iter().chain(Rules::from_map(text));
    for rules in named.chain(GIVEN.iter().cloned()) {
        assert_eq!(rules.to_string().parse::<Rules>().unwrap(), rules);
        if let Ok(grid) = rules.read(text) {
            assert_eq!(
                grid.display(Format::PencilMarks).to_string().parse::<Grid>().unwrap(),
                grid
            );
            assert_eq!(Grid::from_line(&grid.to_string()).ok(), grid.to_string().parse().ok());
            if let Some(step) = grid.hint(Techniques::BASIC).step() {
                assert!(grid.svg().step(&step).to_string().contains("<title>"));
            }
        }
    }
});
