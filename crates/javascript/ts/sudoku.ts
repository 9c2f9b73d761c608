// What a sudoku app needs, for any size or variant. A puzzle is one line of text, as `generate` gives it.

import { type Control, Engine, type Options } from "./engine.js";
import { type Generated, generateOn, type GenerateOptions, type Opening, proveOn, SudokuPlay } from "./sudoku-play.js";
import type * as types from "./types/sudoku.js";
import * as glue from "./wasm/sudoku.js";

export type { Control } from "./engine.js";
export type { Language, StoredGame } from "./play.js";
export type { Difficulty, Generated, GenerateOptions, Variant } from "./sudoku-play.js";
export type * from "./types/sudoku.js";

const engine = await Engine.load<types.Requests>(
  "sudoku",
  glue,
  new URL("./wasm/sudoku_bg.wasm", import.meta.url),
  () => new Worker(new URL("./workers/sudoku.js", import.meta.url), { type: "module" }),
);

/** Makes a puzzle that has one solution. Its `seed` makes it again. */
export function generate(options: GenerateOptions = {}): Promise<Generated> {
  return generateOn(engine, options);
}

/** A puzzle as an SVG document. */
export function svg(puzzle: string, options: Options<types.Draw, "puzzle"> = {}): string {
  return engine.now("draw", { ...options, puzzle }).svg;
}

/** The solution, with a proof that there is no other. */
export function solve(puzzle: string, control: Control = {}): Promise<types.Answer> {
  return engine.later("solve", { ...control, puzzle });
}

/** A sudoku in play. A cell is named as `r1c3`, and a digit counts from 1 in every alphabet. */
export class Game extends SudokuPlay {
  /** Opens a puzzle, or a stored game. It must have exactly one solution. */
  constructor(puzzle: Opening) {
    super(engine, puzzle);
  }

  /** The same without holding a frame, which the proof of a hard puzzle beyond 9×9 would. */
  static async open(puzzle: Opening, { signal }: Pick<Control, "signal"> = {}): Promise<Game> {
    return new Game(await proveOn(engine, puzzle, signal));
  }
}
