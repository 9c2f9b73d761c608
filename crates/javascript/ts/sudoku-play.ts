// What the two entries for sudoku share. Each has an engine of its own.

import { type Control, type Engine, freshSeed, type Options } from "./engine.js";
import { Play, provedInSlices, type StoredGame, type Tidying } from "./play.js";
import type * as types from "./types/sudoku.js";

type SudokuEngine = Engine<types.Requests>;

export type Difficulty = NonNullable<types.Generate["difficulty"]>;
export type Variant = NonNullable<types.Generate["variant"]>[number];
export type GenerateOptions = Options<types.Generate, "variant"> & { variant?: Variant | Variant[] } & Control;
export type Generated = types.Puzzle & { seed: number };

/** A puzzle as text, or one that has been made, or a stored game. */
export type Opening = string | types.Puzzle | StoredGame;

export async function generateOn(engine: SudokuEngine, options: GenerateOptions): Promise<Generated> {
  const { variant = [], seed = freshSeed() } = options;
  return { ...(await engine.later("generate", { ...options, variant: [variant].flat(), seed })), seed };
}

function unwrapped(puzzle: Opening): string | StoredGame {
  return typeof puzzle === "object" && "puzzle" in puzzle ? puzzle.puzzle : puzzle;
}

/** Gives what the constructor takes at once. It goes as an `Opening`, since no user should see its type. */
export async function proveOn(engine: SudokuEngine, puzzle: Opening, signal?: AbortSignal): Promise<Opening> {
  return (await provedInSlices(engine, unwrapped(puzzle), signal)) as unknown as Opening;
}

export abstract class SudokuPlay extends Play<types.SudokuWriting, types.SudokuCell> {
  protected constructor(engine: SudokuEngine, puzzle: Opening) {
    super(engine, unwrapped(puzzle));
  }

  /** Enters a digit, right or wrong. To tidy is to take it out of the notes of the cells that see it. */
  enter(cell: string, digit: number, { tidy }: Tidying = {}): void {
    this.write({ enter: [cell, digit] }, tidy);
  }

  /** Erases the digit of a cell, or else its notes. */
  erase(cell: string): void {
    this.write({ erase: cell });
  }

  /** Notes in the centre of a cell that it may be this digit, or takes that note away. */
  toggleNote(cell: string, digit: number): void {
    this.write({ toggle_note: [cell, digit] });
  }

  /** The same in a corner. Such notes need not be complete, so they are never a mistake. */
  toggleCornerNote(cell: string, digit: number): void {
    this.write({ toggle_corner_note: [cell, digit] });
  }

  /** Writes the candidates in each cell that has no notes. */
  fillNotes(): void {
    this.write("fill_notes");
  }

  /** Takes away each note that a digit rules out. */
  tidyNotes(): void {
    this.write("tidy_notes");
  }
}
