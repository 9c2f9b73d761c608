// All of sudoku, of any size or variant. A puzzle is text, in any format that bachet reads.

import { type Control, type Counted, Engine, freshSeed, type Options } from "./engine.js";
import { type Generated, generateOn, type GenerateOptions, type Opening, proveOn, SudokuPlay } from "./sudoku-play.js";
import type * as types from "./types/sudoku.js";
import * as glue from "./wasm/sudoku-full.js";

export type { Control } from "./engine.js";
export type { Language, StoredGame } from "./play.js";
export type { Difficulty, Generated, GenerateOptions, Variant } from "./sudoku-play.js";
export type * from "./types/sudoku.js";

const engine = await Engine.load<types.Requests>(
  "sudoku",
  glue,
  new URL("./wasm/sudoku-full_bg.wasm", import.meta.url),
  () => new Worker(new URL("./workers/sudoku-full.js", import.meta.url), { type: "module" }),
  "sudoku-full",
);

/** Makes a puzzle that has one solution. Its `seed` makes it again. */
export function generate(options: GenerateOptions = {}): Promise<Generated> {
  return generateOn(engine, options);
}

/** Every puzzle of a text. */
export function read(text: string, options: Options<types.Read, "text"> = {}): types.Grid[] {
  return engine.now("read", { ...options, text });
}

/** A puzzle in another format. */
export function write(puzzle: string, format: types.Write["format"]): string {
  return engine.now("write", { puzzle, format }).grid;
}

/** A puzzle as an SVG document. */
export function svg(puzzle: string, options: Options<types.Draw, "puzzle"> = {}): string {
  return engine.now("draw", { ...options, puzzle }).svg;
}

/** The least form of a classic puzzle, which is the same for all that are equivalent. */
export function canonical(puzzle: string): string {
  return engine.now("canonical", { puzzle }).grid;
}

/** An equivalent puzzle, chosen at random. */
export function shuffle(puzzle: string, seed: number = freshSeed()): string {
  return engine.now("shuffle", { puzzle, seed }).grid;
}

/** The solution, with a proof that there is no other. */
export function solve(puzzle: string, control: Control = {}): Promise<types.Answer> {
  return engine.later("solve", { ...control, puzzle });
}

/** The number of solutions, up to a limit. */
export async function count(
  puzzle: string,
  options: Options<types.Count, "puzzle"> & Control = {},
): Promise<Counted<types.Total>> {
  const total = await engine.later("count", { ...options, puzzle });
  return { ...total, count: BigInt(total.count ?? 0) };
}

/** Each solution in turn. */
export function solutions(puzzle: string, control: Control = {}): AsyncGenerator<types.Grid> {
  return engine.each("list", { ...control, puzzle });
}

/** Whether a puzzle needs every one of its clues. */
export async function isMinimal(puzzle: string, control: Control = {}): Promise<boolean> {
  return (await engine.later("minimal", { ...control, puzzle })).minimal === true;
}

/** A puzzle without the clues that it can spare. */
export async function minimise(puzzle: string, control: Control = {}): Promise<string> {
  return (await engine.later("minimise", { ...control, puzzle })).puzzle ?? puzzle;
}

/** The shortest way to the next digit. */
export function hint(puzzle: string, options: Options<types.FindHint, "puzzle"> & Control = {}): Promise<types.Hint> {
  return engine.later("hint", { ...options, puzzle });
}

/** All the steps of a puzzle. */
export function explain(
  puzzle: string,
  options: Options<types.Explain, "puzzle"> & Control = {},
): Promise<types.Explanation> {
  return engine.later("explain", { ...options, puzzle });
}

/** As much of a puzzle as logic fills in. */
export function deduce(puzzle: string, options: Options<types.Deduce, "puzzle"> & Control = {}): Promise<types.Deduced> {
  return engine.later("deduce", { ...options, puzzle });
}

/** How hard a puzzle is. */
export function rate(puzzle: string, options: Options<types.Rate, "puzzle"> & Control = {}): Promise<types.Rating> {
  return engine.later("rate", { ...options, puzzle });
}

/** A sudoku in play. A cell is named as `r1c3`, and a digit counts from 1 in every alphabet. */
export class Game extends SudokuPlay {
  /** Opens a puzzle, with any moves that its text shows, or a stored game. It must have exactly one solution. */
  constructor(puzzle: Opening) {
    super(engine, puzzle);
  }

  /** The same without holding a frame, which the proof of a hard puzzle beyond 9×9 would. */
  static async open(puzzle: Opening, { signal }: Pick<Control, "signal"> = {}): Promise<Game> {
    return new Game(await proveOn(engine, puzzle, signal));
  }
}
