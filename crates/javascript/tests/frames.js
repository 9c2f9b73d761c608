// A benchmark: how long each kind of work holds the event loop, and how fast the two entries for sudoku are.
// Run it with `node tests/frames.js`.

import * as games from "bachet/games";
import * as magic from "bachet/magic";
import * as queens from "bachet/queens";
import * as small from "bachet/sudoku";
import * as sudoku from "bachet/sudoku/full";

const HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const MILLISECONDS = 1000;

const killer = await sudoku.generate({ difficulty: "extreme", variant: "killer", seed: 1 });
const large = await sudoku.generate({ difficulty: "expert", layout: "16x16", seed: 1 });
const extreme = await sudoku.generate({ difficulty: "extreme", layout: "16x16", seed: 1 });

for (const [name, puzzle] of Object.entries({ "the hardest sudoku": HARDEST, "an extreme killer": killer, "an extreme 16×16": extreme })) {
  const start = performance.now();
  new sudoku.Game(puzzle);
  console.log(`Open ${name}: ${(performance.now() - start).toFixed(1)} ms`);
}

for (const difficulty of ["easy", "hard", "expert", "extreme"]) {
  const PUZZLES = 30;
  const best = [Infinity, Infinity];
  for (let round = 0; round < 3; round++) {
    for (const [index, { generate }] of [small, sudoku].entries()) {
      const start = performance.now();
      for (let seed = 0; seed < PUZZLES; seed++) await generate({ difficulty, seed });
      best[index] = Math.min(best[index], (performance.now() - start) / PUZZLES);
    }
  }
  console.log(`Make one ${difficulty} sudoku: ${best[0].toFixed(1)} ms, and ${best[1].toFixed(1)} ms with the full entry`);
}

/** A game's hints are found on the caller's own thread. */
async function followHints(puzzle, control) {
  const game = await sudoku.Game.open(puzzle, control);
  while ((await game.hint(control)).status !== "solved") game.takeHint();
}

const work = {
  "Follow the hints of the hardest sudoku": (control) => followHints(HARDEST, control),
  "Follow those of an extreme killer": (control) => followHints(killer, control),
  "Follow those of an expert 16×16": (control) => followHints(large, control),
  "Open an extreme 16×16 in slices": (control) => sudoku.Game.open(extreme, control),
  "Make an extreme sudoku": (control) => sudoku.generate({ difficulty: "extreme", ...control }),
  "Make a hard killer": (control) => sudoku.generate({ difficulty: "hard", variant: "killer", ...control }),
  "Make an expert killer": (control) => sudoku.generate({ difficulty: "expert", variant: "killer", ...control }),
  "Make a hard 16×16": (control) => sudoku.generate({ difficulty: "hard", layout: "16x16", ...control }),
  "Make an easy 25×25": (control) => sudoku.generate({ difficulty: "easy", layout: "25x25", ...control }),
  "Make a 12×12 jigsaw": (control) => sudoku.generate({ layout: "12x12-jigsaw", ...control }),
  "Find a hint in the hardest sudoku": (control) => sudoku.hint(HARDEST, control),
  "Rate it": (control) => sudoku.rate(HARDEST, control),
  "Place a million queens": (control) => queens.solve(1_000_000, control),
  "Count 16 queens": (control) => queens.count(16, control),
  "Make an expert region puzzle": (control) => queens.generateRegions(12, { difficulty: "expert", ...control }),
  "Count the magic squares of order 5": (control) => magic.count(5, control),
  "Build a square of order 1,000": (control) => magic.magic(1000, control),
  "Make a hard worksheet": (control) => magic.generateWorksheet(6, { difficulty: "hard", ...control }),
  "Evaluate 5×5 Domineering": (control) => games.evaluate('domineering("5x5")', control),
  "Find who wins 8×8 Domineering": (control) => games.outcome({ game: "domineering", position: "8x8" }, control),
};

for (const [name, start] of Object.entries(work)) {
  const signal = AbortSignal.timeout(MILLISECONDS);
  const holds = [];
  let last = performance.now();
  const tick = () => {
    holds.push(performance.now() - last);
    last = performance.now();
    if (!signal.aborted) setTimeout(tick);
  };
  setTimeout(tick);
  try {
    for (;;) await start({ signal });
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  const long = holds.filter((hold) => hold > 16).length;
  console.log(`${name}: longest ${Math.max(...holds).toFixed(1)} ms; ${long} over 16 ms`);
}
