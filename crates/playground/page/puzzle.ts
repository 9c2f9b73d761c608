// A puzzle in play. The package's three kinds of `Game` take the same calls, so most of a panel is common.

import type { Advice, Drawing, GameState, Language } from "bachet/sudoku/full";

import type { Action, Activity, Place, Task, View } from "./frame/activity.js";
import type { Fields } from "./frame/fields.js";

type Stage = NonNullable<Drawing["hint"]>;

/** What this file needs of a `Game`. */
interface Playable<Square> {
  language: Language;
  state(): GameState<Square>;
  svg(drawing: Drawing): string;
  hint(control: Task["control"]): Promise<Advice>;
  takeHint(options: { tidy: boolean }): void;
  undo(): void;
  redo(): void;
  restart(): void;
  text(options?: { entries: boolean }): string;
}

/** What a screen reader says of a cell that holds a number or notes. */
export function describeCell(cell: { cell: string; is_given: boolean }, symbol: string | null, notes: string[]): string {
  const content = symbol === null ? ["empty", ...notes] : [cell.is_given ? `given ${symbol}` : symbol];
  return [cell.cell, ...content].join(", ");
}

export abstract class Puzzle<Game extends Playable<Square>, Square extends { cell: string }> implements Activity {
  abstract readonly actions: Record<string, Action>;
  #game?: Game;
  /** The hint on show, and how much of it has been given away. */
  #hint?: { advice: Advice; stage: Stage };
  #showsMistakes = false;

  constructor(protected readonly fields: Fields) {}

  /** Makes a game as the fields ask. */
  protected abstract make(task: Task): Promise<Game>;
  /** Opens a stored game, or a puzzle as text. */
  protected abstract read(text: string): Game;
  /** What a screen reader calls a square. */
  protected abstract name(square: Square, state: GameState<Square>): string;

  protected readonly commonActions: Record<string, Action> = {
    new: (_, task) => this.begin(task),
    undo: this.move((game) => game.undo()),
    redo: this.move((game) => game.redo()),
    restart: this.move((game) => game.restart()),
    hint: (_, task) => this.#pressHint(task),
    mistakes: () => void (this.#showsMistakes = true),
    translate: async (_, task) => {
      if (this.#hint) this.#hint.advice = await this.#current().hint(task.control);
    },
  };

  async begin(task: Task): Promise<void> {
    task.announce("Making a puzzle");
    await this.play(await this.make(task), task);
  }

  open(saved: string, task: Task): Promise<void> {
    return this.play(this.read(saved), task);
  }

  saved(): string | undefined {
    return this.#game && JSON.stringify(this.#game);
  }

  shared(): string | undefined {
    return this.fields.isOn("moves") ? this.saved() : this.#game?.text();
  }

  text(): string | undefined {
    return this.#game?.text({ entries: this.fields.isOn("moves") });
  }

  view(): View {
    if (!this.#game) return {};
    const game = this.#current();
    const state = game.state();
    const hint = this.#hint;
    const faults = this.#showsMistakes ? state.mistakes.map(({ text }) => text) : state.breaches.slice(0, 1);
    return {
      picture: game.svg({ hint: hint?.stage, mistakes: this.#showsMistakes }),
      cell: ({ row, column }) => {
        const square = state.rows[row]?.[column];
        return square && { name: this.name(square, state) + (state.conflicts.includes(square.cell) ? ", in conflict" : "") };
      },
      status: hint ? hint.advice[hint.stage] : faults.join("\n"),
      detail: state.instructions,
      language: game.language,
      isWrong: state.is_full && !state.is_solved,
      nextHint: hint && !state.is_solved ? (hint.stage === "whole" ? "Do it" : "Tell me more") : undefined,
      keys: state.keys,
      disabled: { undo: !state.can_undo, redo: !state.can_redo, hint: state.is_solved },
    };
  }

  protected play(game: Game, task: Task): Promise<void> {
    this.#game = game;
    return this.#afterMove(task);
  }

  /** An action that changes the game. It is given the chosen square, and the key that was pressed. */
  protected move(change: (game: Game, square: Square, key: string) => void): Action {
    return ({ cell, key }, task) => {
      change(this.#current(), this.#squareAt(cell), key);
      return this.#afterMove(task);
    };
  }

  #current(): Game {
    if (!this.#game) throw new Error("there is no puzzle yet; make a new one");
    this.#game.language = this.fields.get<Language>("language");
    return this.#game;
  }

  #squareAt({ row, column }: Place): Square {
    const square = this.#current().state().rows[row]?.[column];
    if (!square) throw new Error("choose a cell first");
    return square;
  }

  /** The hint may no longer hold. For a solved game, the hint is the sentence that says so. */
  async #afterMove(task: Task): Promise<void> {
    this.#hint = undefined;
    this.#showsMistakes = false;
    if (this.#current().state().is_solved) await this.#pressHint(task);
  }

  /** Three presses give a step away in stages, and the fourth takes it. A mistake is named at once. */
  async #pressHint(task: Task): Promise<void> {
    if (!this.#hint) {
      task.announce("Looking for a hint");
      const advice = await this.#current().hint(task.control);
      this.#hint = { advice, stage: advice.status === "step" ? "place" : "whole" };
    } else if (this.#hint.stage !== "whole") {
      this.#hint.stage = this.#hint.stage === "place" ? "technique" : "whole";
    } else {
      this.#current().takeHint({ tidy: this.fields.isOn("autocross") });
      await this.#afterMove(task);
    }
  }
}
