//! Any text as the name of a layout, a map of regions, and a grid: what is accepted reads back.

#![no_main]

use std::sync::LazyLock;

use bachet::sudoku_subsets::Techniques;
use bachet::sudoku_subsets::layout::Layout;

static LAYOUTS: LazyLock<[Layout; 3]> =
    LazyLock::new(|| ["4x4", "6x6-diagonal", "12x12"].map(|name| name.parse().unwrap()));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let named = text.parse().into_iter().chain(Layout::from_map(text));
    for layout in named.chain(LAYOUTS.iter().cloned()) {
        for grid in layout.read_all(text).flatten().map(|reading| reading.value) {
            assert_eq!(layout.read(&grid.to_string()).unwrap(), grid);
            if let Ok(step) = grid.hint(Techniques::BASIC) {
                assert!(grid.svg().step(&step).to_string().contains("<title>"));
            }
        }
    }
});
