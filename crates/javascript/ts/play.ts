// What sudoku, region puzzles and worksheets have in common while they are played.

import { inSlices } from "./slices.js";
import type { Control } from "./thread.js";
import type { Advice, Drawing, GameState, Move } from "./types/sudoku.js";
import type * as glue from "./wasm/sudoku.js";

export type Language = "en" | "sv";

/** A game as `JSON.stringify` writes it, with all its moves. It opens in every later release. */
export interface StoredGame {
  moves: unknown;
}

export interface Tidying {
  /** Whether the notes are brought up to date in the same move. */
  tidy?: boolean;
}

/** A constructor proves that its puzzle has one solution, which mostly takes milliseconds. After this it gives up. */
const PATIENCE_MILLISECONDS = 2000;

interface Module {
  subject: string;
  glue: typeof glue;
}

function opener({ subject, glue }: Module, puzzle: string | object): glue.Opener {
  return new glue.Opener(subject, typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
}

function provedAtOnce(module: Module, puzzle: string | object): glue.Game {
  const opening = opener(module, puzzle);
  try {
    const game = opening.run(performance.now() + PATIENCE_MILLISECONDS);
    if (!game) throw new Error("it takes too long to prove that this puzzle has one solution");
    return game;
  } finally {
    opening.free();
  }
}

/** What a constructor takes without any search. */
export async function provedInSlices(module: Module, puzzle: string | object, signal?: AbortSignal): Promise<glue.Game> {
  const opening = opener(module, puzzle);
  try {
    return await inSlices((end) => opening.run(end), signal);
  } finally {
    opening.free();
  }
}

export abstract class Play<Writing, Cell> {
  /** The language of the hints and of the sentences in the `state`. */
  language: Language = "en";

  /** The garbage collector frees it. */
  readonly #game: glue.Game;

  protected constructor(module: Module, puzzle: string | object) {
    this.#game = puzzle instanceof module.glue.Game ? puzzle : provedAtOnce(module, puzzle);
  }

  /** All that an app shows: the cells, the conflicts, the mistakes, and whether the puzzle is solved. */
  state(): GameState<Cell> {
    return JSON.parse(this.#game.state(this.language)) as GameState<Cell>;
  }

  /** The game as an SVG document, with as much of the last hint as is asked for. */
  svg(drawing: Drawing = {}): string {
    return this.#game.draw(JSON.stringify(drawing));
  }

  /** Names a mistake if there is one, and otherwise finds the next step. The game keeps it until the next move. */
  async hint({ signal }: Pick<Control, "signal"> = {}): Promise<Advice> {
    return JSON.parse(await inSlices((end) => this.#game.hint(this.language, end), signal)) as Advice;
  }

  /** Does what the last hint says, as one move. */
  takeHint({ tidy = false }: Tidying = {}): void {
    this.#make({ take_hint: { tidy } });
  }

  /** Takes the last move back, if there is one. */
  undo(): void {
    this.#make("undo");
  }

  /** Makes that move again. */
  redo(): void {
    this.#make("redo");
  }

  /** Clears all that the player has written, as a move that can be undone. */
  restart(): void {
    this.#make("restart");
  }

  /** The puzzle as text for other programs, by default without what the player has entered. */
  text({ entries = false }: { entries?: boolean } = {}): string {
    return this.#game.text(entries);
  }

  /** The stored form, which the constructor takes back as it is or as its JSON. */
  toJSON(): StoredGame {
    return JSON.parse(this.#game.stored()) as StoredGame;
  }

  protected write(writing: Writing, tidy = false): void {
    this.#make({ write: { writing, tidy } });
  }

  #make(move: Move<Writing>): void {
    this.#game.make(JSON.stringify(move));
  }
}
