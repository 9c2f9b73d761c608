// N queens, their relatives, and region puzzles. A square is named as in chess, and ranks count from 1.

import { type Control, Engine, freshSeed, type Options } from "./engine.js";
import { Play, type StoredGame, type Tidying } from "./play.js";
import type * as types from "./types/queens.js";
import * as glue from "./wasm/queens.js";

export type { Control } from "./engine.js";
export type { Language, StoredGame } from "./play.js";
export type * from "./types/queens.js";

const engine = await Engine.load<types.Requests>(
  "queens",
  glue,
  new URL("./wasm/queens_bg.wasm", import.meta.url),
  () => new Worker(new URL("./workers/queens.js", import.meta.url), { type: "module" }),
);

/** The rank of each file's queen; or text, such as `8x8 b4 d5`, a diagram or FEN; or a size and some squares. */
export type AnyBoard = readonly number[] | string | types.Board;

function text(board: AnyBoard): string {
  if (typeof board === "string") return board;
  return "size" in board ? [`${board.size}x${board.size}`, ...board.squares].join(" ") : board.join(" ");
}

/** The number of solutions of n queens, or of another `problem`. */
export async function count(size: number, options: Options<types.Count, "size"> & Control = {}): Promise<bigint> {
  return BigInt((await engine.later("count", { ...options, size })).count);
}

/** One solution, if there is any. With a seed it is a random one. */
export async function solve(size: number, options: Options<types.Solve, "size"> & Control = {}): Promise<number[] | null> {
  return (await engine.later("solve", { ...options, size }))?.ranks ?? null;
}

/** Each solution in turn. */
export async function* solutions(size: number, options: Options<types.List, "size"> & Control = {}): AsyncGenerator<number[]> {
  for await (const { ranks } of engine.each("list", { ...options, size })) yield ranks;
}

type CompleteOptions = Options<types.Complete, "size" | "queens"> & Control;

/** A solution that has these queens, if there is any. */
export async function complete(size: number, queens: string[], options: CompleteOptions = {}): Promise<number[] | null> {
  return (await engine.later("complete", { ...options, size, queens }))?.ranks ?? null;
}

/** The number of such solutions. */
export async function countCompletions(size: number, queens: string[], options: CompleteOptions = {}): Promise<bigint> {
  return BigInt((await engine.later("count-completions", { ...options, size, queens })).count);
}

/** Every moment of a search, to show at any speed. */
export function watch(
  size: number,
  method: types.Method,
  options: Options<types.Watch, "size" | "method"> & Control = {},
): AsyncGenerator<types.Frame> {
  return engine.each("watch", { ...options, size, method, seed: options.seed ?? freshSeed() });
}

/** Whether a board is a solution, and which of its pieces attack each other. */
export function check(board: AnyBoard): types.Verdict {
  return engine.now("check", { board: text(board) });
}

/** A board as an SVG document. */
export function svg(board: AnyBoard, options: Options<types.Draw, "board"> = {}): string {
  return engine.now("draw", { ...options, board: text(board) }).svg;
}

/** The fewest pieces that attack or stand on every square. */
export function dominate(size: number, options: Options<types.Dominate, "size"> & Control = {}): Promise<types.Domination> {
  return engine.later("dominate", { ...options, size });
}

/** A Costas array, as the rank of each file's dot. */
export function costas(size: number): number[] {
  return engine.now("costas", { size }).ranks;
}

/** Twice as many dots as the board has ranks, of which no three lie on a line; if there are any. */
export function noThree(size: number, control: Control = {}): Promise<types.Board | null> {
  return engine.later("no-three", { ...control, size });
}

/** The largest two equal armies of queens that are at peace. */
export function peaceable(size: number, control: Control = {}): Promise<types.Armies> {
  return engine.later("peaceable", { ...control, size });
}

/** Makes a region puzzle that has one solution. Its `seed` makes it again. */
export async function generateRegions(
  size: number,
  options: Options<types.GenerateRegions, "size"> & Control = {},
): Promise<types.RegionPuzzle & { seed: number }> {
  const { seed = freshSeed() } = options;
  return { ...(await engine.later("regions", { ...options, size, seed })), seed };
}

/** A region puzzle in play: one queen in each row, column and region, and no two that touch. */
export class Game extends Play<types.RegionWriting, types.RegionSquare> {
  /** Opens a map of regions, or a stored game. It must have exactly one solution. */
  constructor(puzzle: string | types.RegionPuzzle | StoredGame) {
    super(engine, typeof puzzle === "object" && "regions" in puzzle ? puzzle.regions.join("\n") : puzzle);
  }

  /** Places a queen. To tidy is to cross out all that the queens rule out. */
  enter(square: string, { tidy }: Tidying = {}): void {
    this.write({ enter: square }, tidy);
  }

  /** Erases a queen or a cross. */
  erase(square: string): void {
    this.write({ erase: square });
  }

  /** Crosses a square out, or takes the cross away. */
  toggleNote(square: string): void {
    this.write({ toggle_note: square });
  }

  /** Crosses out all that the queens rule out. */
  fillNotes(): void {
    this.write("fill_notes");
  }
}
