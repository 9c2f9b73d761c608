// Magic squares. A fraction or a decimal is a string, such as "2 1/2", and so is a number beyond 2⁵³.

import { type Control, Engine, freshSeed, type Options } from "./engine.js";
import { Play, type StoredGame } from "./play.js";
import type * as types from "./types/magic.js";
import * as glue from "./wasm/magic.js";

export type { Control } from "./engine.js";
export type { Language, StoredGame } from "./play.js";
export type * from "./types/magic.js";

const engine = await Engine.load<types.Requests>(
  "magic",
  glue,
  new URL("./wasm/magic_bg.wasm", import.meta.url),
  () => new Worker(new URL("./workers/magic.js", import.meta.url), { type: "module" }),
);

type Rows = readonly (readonly (types.Entry | null)[])[];

/** Rows, in which a blank is null or a letter; or a report that has them; or text in any spelling of a table. */
export type AnySquare = Rows | { rows: Rows } | string;

/** Those options of a request, with its numbers as numbers or as text. */
type WithNumbers<Given, Keys extends string> = Omit<Given, Keys> & { [Key in Keys]?: types.Entry };

function text(square: AnySquare): string {
  return typeof square === "string" ? square : JSON.stringify("rows" in square ? square.rows : square);
}

/** A magic square of the numbers from 1 up. */
export function magic(order: number, options: Options<types.Make, "order"> & Control = {}): Promise<types.Square> {
  return engine.later("make", { ...options, order, seed: options.seed ?? freshSeed() });
}

/** The square of a text. */
export function read(square: string): types.Square {
  return engine.now("read", { square });
}

/** The same of a text that may also have titles or sums, with a note on all that was skipped. */
export function extract(text: string): types.Extracted {
  return engine.now("extract", { text });
}

/** A square as an SVG document. */
export function svg(square: AnySquare, options: Options<types.Draw, "square"> = {}): string {
  return engine.now("draw", { ...options, square: text(square) }).svg;
}

/** Which properties a square has, and why it lacks the others. */
export function check(square: AnySquare, options: Options<types.Check, "square"> = {}): types.Classification {
  return engine.now("check", { ...options, square: text(square) });
}

/** The famous square of that name. */
export function famous(name: string): types.Famous {
  return engine.now("show", { name });
}

/** What is known of each famous square. */
export function catalogue(): types.Label[] {
  return engine.now("famous", {});
}

type CompleteOptions = WithNumbers<Options<types.Complete, "puzzle">, "sum" | "start" | "step"> & Control;

function completing(puzzle: AnySquare, { sum, start, step, ...others }: CompleteOptions): types.Complete & Control {
  return { ...others, puzzle: text(puzzle), sum: sum?.toString(), start: start?.toString(), step: step?.toString() };
}

/** A magic square that has these clues, if there is any. */
export function complete(puzzle: AnySquare, options: CompleteOptions = {}): Promise<types.Square | null> {
  return engine.later("complete", completing(puzzle, options));
}

/** Each such square in turn. */
export function completions(puzzle: AnySquare, options: CompleteOptions = {}): AsyncGenerator<types.Square> {
  return engine.each("completions", completing(puzzle, options));
}

/** The number of squares of an order, apart from rotations and reflections. */
export async function count(order: number, options: Options<types.Count, "order"> & Control = {}): Promise<bigint> {
  return BigInt((await engine.later("count", { ...options, order })).count);
}

/** Each of those in turn. */
export function squares(order: number, options: Options<types.Count, "order"> & Control = {}): AsyncGenerator<types.Listed> {
  return engine.each("list", { ...options, order });
}

/** Makes a puzzle for a class. Its `seed` makes it again. */
export async function generateWorksheet(
  order: number,
  options: WithNumbers<Options<types.GenerateWorksheet, "order">, "start" | "step"> & Control = {},
): Promise<types.Worksheet & { seed: number }> {
  const { start, step, seed = freshSeed() } = options;
  const request = { ...options, order, start: start?.toString(), step: step?.toString(), seed };
  return { ...(await engine.later("worksheet", request)), seed };
}

/** A worksheet in play. A cell is named as `r1c3`. */
export class Game extends Play<types.WorksheetWriting, types.WorksheetCell> {
  /** Opens a worksheet, any square with blanks that has one completion, or a stored game. */
  constructor(puzzle: AnySquare | types.Worksheet | StoredGame) {
    super(engine, puzzle);
  }

  /** Enters a number, right or wrong. */
  enter(cell: string, number: types.Entry): void {
    this.write({ enter: [cell, String(number)] });
  }

  /** Erases the number of a cell, or else its notes. */
  erase(cell: string): void {
    this.write({ erase: cell });
  }

  /** Notes a number in a cell, or takes that note away. */
  toggleNote(cell: string, number: types.Entry): void {
    this.write({ toggle_note: [cell, String(number)] });
  }
}
