//! Makes a worksheet of each difficulty, and works through it as a pupil would.

use bachet_magic::Budget;
use bachet_magic::worksheet::{Difficulty, Generator};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for &difficulty in Difficulty::ALL {
        let mut sheet = Generator::new(4, difficulty)?.seed(1514).run(&Budget::unlimited())?;
        println!("{difficulty}: {}\n\n{}\n", sheet.instructions(), sheet.puzzle());
        while let Some(step) = sheet.hint() {
            println!("{step}");
            sheet.set(step.cell, Some(step.value))?;
        }
        println!("\n{}\n", sheet.entries());
    }
    Ok(())
}
