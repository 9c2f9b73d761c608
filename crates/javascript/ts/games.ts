// Combinatorial games. A value is its expression, such as "{3|1} + ^*", and heaps count from 1.

import { type Control, Engine, freshSeed, type Options } from "./engine.js";
import type * as types from "./types/games.js";
import * as glue from "./wasm/games.js";

export type { Control } from "./engine.js";
export type * from "./types/games.js";

const engine = await Engine.load<types.Requests>(
  "games",
  glue,
  new URL("./wasm/games_bg.wasm", import.meta.url),
  () => new Worker(new URL("./workers/games.js", import.meta.url), { type: "module" }),
);

export type RuleSet = types.Position["game"];
export type Side = types.FindWinningMove["starter"];

/** The canonical form of a game. */
export async function evaluate(expression: string, control: Control = {}): Promise<string> {
  return (await engine.later("evaluate", { ...control, expression })).value;
}

/** The same, with who wins, its temperature and its other figures. */
export function describe(expression: string, control: Control = {}): Promise<types.Description> {
  return engine.later("describe", { ...control, expression });
}

/** How one game stands to another, where greater is better for Left. */
export async function compare(first: string, second: string, control: Control = {}): Promise<types.Relation> {
  return (await engine.later("compare", { ...control, first, second })).relation;
}

/** The options of a game's canonical form. */
export function options(expression: string, control: Control = {}): Promise<types.Options> {
  return engine.later("options", { ...control, expression });
}

/** The thermograph of a game, as an SVG document. */
export async function thermograph(expression: string, control: Control = {}): Promise<string> {
  return (await engine.later("thermograph", { ...control, expression })).svg;
}

/** The value of a position, and all its winning moves. */
export function solvePosition(position: types.Position, control: Control = {}): Promise<types.PositionSolution> {
  return engine.later("solve-position", { ...control, ...position });
}

/** Only who wins, which reaches much larger boards. */
export function outcome(position: types.Position, control: Control = {}): Promise<types.Decision> {
  return engine.later("outcome", { ...control, ...position });
}

/** A move by which the `starter` wins, if there is any. */
export async function winningMove(position: types.Position, starter: Side, control: Control = {}): Promise<types.Played | null> {
  const { left_moves, right_moves } = await engine.later("winning-move", { ...control, position, starter });
  return (left_moves ?? right_moves)?.[0] ?? null;
}

/** All the moves of the `starter`, those that look best first. */
export function moves(position: types.Position, starter: Side): types.Choice[] {
  return engine.now("moves", { position, starter });
}

/** A position as an SVG document. */
export function svg(position: types.Position): string {
  return engine.now("draw-position", position).svg;
}

/** Who wins a position of Nim, and why. */
export function nim(position: types.SolveNim): types.NimSolution {
  return engine.now("nim", position);
}

/** The computer's move in Nim, unless the game is over. */
export function nimMove(position: types.SolveNim, options: Options<types.ChooseNimMove, "position"> = {}): types.HeapMove | null {
  return engine.now("nim-move", { ...options, position, seed: options.seed ?? freshSeed() });
}

/** A position of Nim as an SVG document. */
export function nimSvg(position: types.SolveNim, options: Options<types.DrawNim, "position"> = {}): string {
  return engine.now("draw-nim", { ...options, position }).svg;
}

/** Who wins a position of a game of taking and splitting heaps, and how. */
export function solve(position: types.SolveHeaps, control: Control = {}): Promise<types.HeapSolution> {
  return engine.later("solve", { ...control, ...position });
}

/** The Grundy values of the first heaps of such a game. */
export async function values(rules: string, count: number, control: Control = {}): Promise<number[]> {
  return (await engine.later("values", { ...control, rules, count })).values;
}

/** How those repeat, with a proof. There is no period if it is proved that they never do. */
export function period(rules: string, control: Control = {}): Promise<types.Period | null> {
  return engine.later("period", { ...control, rules });
}
