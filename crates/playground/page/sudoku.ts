// A game of sudoku, of any size or variant.

import { type Difficulty, Game, type GameState, generate, read, type SudokuCell, type Variant } from "bachet/sudoku/full";

import type { Action, Subject, Task } from "./frame/activity.js";
import type { Fields } from "./frame/fields.js";
import { describeCell, Puzzle } from "./puzzle.js";

/** On a screen this narrow, a large grid is zoomed unless the visitor says otherwise. */
const PHONE = "(max-width: 36rem)";

class Sudoku extends Puzzle<Game, SudokuCell> {
  readonly #write = this.move((game, { cell }, key) => {
    const digit = game.state().keys.indexOf(key) + 1;
    if (digit === 0) throw new Error(`${key} is no digit of this puzzle`);
    if (this.fields.isOn("notes")) game.toggleNote(cell, digit);
    else if (this.fields.isOn("corners")) game.toggleCornerNote(cell, digit);
    else game.enter(cell, digit);
  });

  readonly actions: Record<string, Action> = {
    ...this.commonActions,
    key: this.#write,
    type: this.#write,
    erase: this.move((game, { cell }) => game.erase(cell)),
    fill: this.move((game) => game.fillNotes()),
    tidy: this.move((game) => game.tidyNotes()),
    paste: (_, task) => this.play(this.#pasted(), task),
  };

  constructor(fields: Fields) {
    super(fields);
    fields.set({ zoom: matchMedia(PHONE).matches });
  }

  protected async make({ control }: Task): Promise<Game> {
    const variant = this.fields.get<Variant | "">("variant") || undefined;
    const difficulty = this.fields.get<Difficulty>("difficulty");
    return Game.open(await generate({ ...control, layout: this.fields.get("size"), variant, difficulty }), control);
  }

  protected read(text: string): Game {
    return new Game(text);
  }

  protected name(cell: SudokuCell, { keys }: GameState<SudokuCell>): string {
    const symbol = (digit: number) => keys[digit - 1] ?? "";
    const notes = cell.notes.map((digit) => `note ${symbol(digit)}`);
    const corners = cell.corner_notes.map((digit) => `corner note ${symbol(digit)}`);
    return describeCell(cell, cell.digit === null ? null : symbol(cell.digit), [...notes, ...corners]);
  }

  /** A text shows its own size, but a bare line cannot show that its diagonals count. The menu says that. */
  #pasted(): Game {
    const text = this.fields.get("text");
    try {
      return new Game(text);
    } catch (error) {
      if (this.fields.get("size") !== "diagonal") throw error;
      const [diagonal, ...others] = read(text, { layout: "diagonal" });
      if (!diagonal || others.length > 0) throw error;
      return new Game(diagonal.grid);
    }
  }
}

export default { sudoku: Sudoku } satisfies Subject;
