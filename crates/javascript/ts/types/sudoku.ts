// Made from the crate bachet-interface.

/**
 * A hint for a game, in three stages.
 */
export type Advice = { 
/**
 * What it is about.
 */
status: AdviceKind, 
/**
 * Where to look.
 */
place: string, 
/**
 * What to look for there.
 */
technique: string, 
/**
 * The whole of it.
 */
whole: string, };

/**
 * What a hint is about.
 */
export type AdviceKind = "mistake" | "step" | "solved";

/**
 * The solution of a puzzle.
 */
export type Answer = { 
/**
 * How many solutions there are.
 */
status: Status, 
/**
 * The solution, if there is exactly one.
 */
solution: string | null, 
/**
 * The same. No reader takes a `solution` for a puzzle, so another command needs this.
 */
grid?: string, };

/**
 * A digit in a cell.
 */
export type Candidate = { 
/**
 * Such as `r5c3`.
 */
cell: string, 
/**
 * From 1.
 */
digit: number, };

/**
 * Finds the least form of a classic puzzle, which is the same for all that are equivalent.
 */
export type Canonicalise = { 
/**
 * The puzzle.
 */
puzzle: GridText, };

/**
 * Counts the solutions of a puzzle.
 */
export type Count = { 
/**
 * The puzzle.
 */
puzzle: GridText, 
/**
 * The count stops at so many, which is a million by default.
 */
limit?: number, };

/**
 * Fills in all that logic can, without guessing.
 */
export type Deduce = { 
/**
 * The puzzle as it stands.
 */
puzzle: GridText, 
/**
 * Those that logic may use. By default `expert`.
 */
techniques?: string, };

/**
 * As much of a puzzle as logic fills in.
 */
export type Deduced = { 
/**
 * How it ends.
 */
status: Progress, 
/**
 * The grid that it leads to.
 */
grid: string, };

/**
 * Draws a puzzle.
 */
export type Draw = { 
/**
 * The puzzle.
 */
puzzle: GridText, 
/**
 * Whether to draw the pencil marks. By default they are left out.
 */
candidates?: boolean, 
/**
 * Whether to number the rows and the columns, as is the default.
 */
labels?: boolean, };

/**
 * How to draw a game.
 */
export type Drawing = { 
/**
 * How much of the last hint to show. By default none is shown, and none is after a move.
 */
hint?: "place" | "technique" | "whole", 
/**
 * Whether to shade the mistakes.
 */
mistakes?: boolean, };

/**
 * Explains a puzzle, from each digit to the next.
 */
export type Explain = { 
/**
 * The puzzle as it stands.
 */
puzzle: GridText, 
/**
 * Those that logic may use. By default `expert`.
 */
techniques?: string, 
/**
 * By default English.
 */
language?: "en" | "sv", };

/**
 * All the steps of a puzzle.
 */
export type Explanation = { 
/**
 * How they end.
 */
status: Progress, 
/**
 * The grid that they lead to.
 */
grid: string, 
/**
 * The steps in order.
 */
steps: Array<Step>, };

/**
 * Finds the shortest way to the next digit.
 */
export type FindHint = { 
/**
 * The puzzle as it stands.
 */
puzzle: GridText, 
/**
 * Those that logic may use, such as `singles,x-wing`. By default `expert`.
 */
techniques?: string, 
/**
 * How much to give away. By default the whole.
 */
stage?: "place" | "technique" | "whole", 
/**
 * By default English.
 */
language?: "en" | "sv", };

/**
 * All that an app shows of a game.
 */
export type GameState<Cell> = { 
/**
 * The cells, row by row from the top.
 */
rows: Array<Array<Cell>>, 
/**
 * What the player may write: the digits of a sudoku, or the unused numbers of a worksheet.
 */
keys: Array<string>, 
/**
 * What the player is to do, in a few sentences.
 */
instructions: string, 
/**
 * The cells that break a rule, which the player can see without help.
 */
conflicts: Array<string>, 
/**
 * A sentence for each broken rule that has a name, such as a cage.
 */
breaches: Array<string>, 
/**
 * What differs from the solution.
 */
mistakes: Array<Mistake>, 
/**
 * Whether the player has entered as much as the solution has, be it right or not.
 */
is_full: boolean, 
/**
 * Whether it is full and right.
 */
is_solved: boolean, 
/**
 * Whether there is a move to take back.
 */
can_undo: boolean, 
/**
 * Whether there is one to make again.
 */
can_redo: boolean, };

/**
 * Makes puzzles that have one solution.
 */
export type Generate = { 
/**
 * Such as `6x6`, `16x16`, `diagonal` or `jigsaw`. By default the classic grid.
 */
layout?: string, 
/**
 * The variant. `anti-knight` and `windoku` may be added to another.
 */
variant?: Array<"killer" | "thermo" | "kropki" | "arrow" | "anti-knight" | "windoku">, 
/**
 * The difficulty. Give at most one of this, `level` and `needing`.
 */
difficulty?: "beginner" | "easy" | "medium" | "hard" | "expert" | "extreme", 
/**
 * The level, from 1 to 5.
 */
level?: number, 
/**
 * The hardest technique that each puzzle needs.
 */
needing?: "naked-single" | "hidden-single" | "marked-cell" | "last-cell" | "cage-combination" | "thermometer" | "kropki-pair" | "xv-pair" | "whisper" | "banned-neighbour" | "renban" | "arrow-sum" | "little-killer-sum" | "sandwich" | "pointing" | "claiming" | "naked-pair" | "hidden-pair" | "rule-of-45" | "combination-fit" | "naked-triple" | "cage-overlap" | "innies-and-outies" | "hidden-triple" | "naked-quad" | "hidden-quad" | "x-wing" | "swordfish" | "jellyfish" | "skyscraper" | "two-string-kite" | "turbot-fish" | "empty-rectangle" | "xy-wing" | "w-wing" | "xyz-wing" | "remote-pair" | "unique-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "bug-plus-one" | "simple-colouring" | "multi-colouring" | "finned-fish" | "sashimi-fish" | "x-chain" | "xy-chain" | "sue-de-coq" | "continuous-loop" | "aic" | "grouped-loop" | "grouped-aic" | "als-xz" | "als-xy-wing" | "als-chain" | "death-blossom" | "als-aic" | "franken-fish" | "mutant-fish" | "template" | "forcing-chain" | "forcing-net" | "nested-net", 
/**
 * The least and the greatest number of givens.
 */
clues?: [number, number], 
/**
 * The least and the greatest rating by Sudoku Explainer.
 */
rating?: [number, number], 
/**
 * The pattern of the givens, and of a killer's cages.
 */
symmetry?: "none" | "half-turn" | "quarter-turn" | "mirror" | "diagonal", 
/**
 * The same seed and options give the same puzzles.
 */
seed: number, };

/**
 * A grid that has been read.
 */
export type Grid = { 
/**
 * A text that keeps all of it: one line, unless it has placed digits or marks of its own.
 */
grid: string, 
/**
 * The name of its rules, such as `9x9` or `6x6-diagonal`.
 */
rules: string, 
/**
 * Its digits, with 0 for an open cell.
 */
rows: Array<Array<number>>, };

/**
 * A grid that goes as its text.
 */
export type GridText = string;

/**
 * The shortest way to the next digit, or why there is none.
 */
export type Hint = { 
/**
 * Whether there is a step.
 */
status: Progress, 
/**
 * As much of the way as was asked for, in words.
 */
text: string, 
/**
 * The first step.
 */
step: Step | null, 
/**
 * All the steps, of which the last places the digit.
 */
steps?: Array<Step>, 
/**
 * The cell that they are heading for.
 */
cell?: string, };

/**
 * Lists the solutions of a puzzle.
 */
export type List = { 
/**
 * The puzzle.
 */
puzzle: GridText, };

/**
 * Whether a puzzle needs every one of its clues.
 */
export type Minimality = { 
/**
 * How many solutions it has.
 */
status: Status, 
/**
 * The verdict, if it has exactly one.
 */
minimal: boolean | null, };

/**
 * Takes away the clues that a puzzle can do without.
 */
export type Minimise = { 
/**
 * The puzzle, which must have exactly one solution.
 */
puzzle: GridText, };

/**
 * A puzzle without the clues that it can spare.
 */
export type Minimised = { 
/**
 * How many solutions it has.
 */
status: Status, 
/**
 * What is left of it, if it has exactly one.
 */
puzzle: string | null, };

/**
 * Something that the player has written, and that differs from the solution.
 */
export type Mistake = { 
/**
 * Such as `wrong-digit` or `missing-mark`.
 */
kind: string, 
/**
 * Where it is.
 */
cell: string, 
/**
 * A sentence for the player.
 */
text: string, };

/**
 * One action of the player, which one `undo` takes back.
 */
export type Move<Writing> = { "write": { writing: Writing, tidy: boolean, } } | { "take_hint": { tidy: boolean, } } | "undo" | "redo" | "restart";

/**
 * A drawing.
 */
export type Picture = { 
/**
 * An SVG document, in which all text is escaped.
 */
svg: string, };

/**
 * How far logic has come.
 */
export type Progress = "step" | "solved" | "stuck" | "contradiction" | "mistake";

/**
 * A puzzle that has been made.
 */
export type Puzzle = { 
/**
 * Its text, which names any rules beyond the classic ones.
 */
puzzle: string, 
/**
 * Its solution.
 */
solution: string | null, 
/**
 * From 1 to 5, if the basic techniques solve it.
 */
level: number | null, 
/**
 * The word for a menu.
 */
difficulty: "beginner" | "easy" | "medium" | "hard" | "expert" | "extreme" | null, };

/**
 * Rates a puzzle.
 */
export type Rate = { 
/**
 * The puzzle as it stands.
 */
puzzle: GridText, 
/**
 * The scale of Explainer's ratings. By default that of the Sudoku Exchange bank.
 */
scale?: "bank" | "classic", };

/**
 * How hard a puzzle is. All is null unless it has exactly one solution.
 */
export type Rating = { 
/**
 * From 1 to 5, if the basic techniques solve it.
 */
level: number | null, 
/**
 * Sudoku Explainer's rating of the hardest step, on the classic grid.
 */
se: number | null, 
/**
 * The name of the level.
 */
label: string | null, 
/**
 * Explainer's rating of the hardest step before the first digit.
 */
ep: number | null, 
/**
 * Explainer's rating of the first step.
 */
ed: number | null, 
/**
 * The word for a menu.
 */
difficulty: "beginner" | "easy" | "medium" | "hard" | "expert" | "extreme" | null, 
/**
 * The points that decide the difficulty.
 */
score: number | null, 
/**
 * The part of those that comes from the length of the way.
 */
work: number | null, 
/**
 * How many steps use each technique.
 */
techniques: Record<string, number> | null, };

/**
 * Reads every puzzle of a text.
 */
export type Read = { 
/**
 * In any format.
 */
text: string, 
/**
 * The rules, where the text does not show them.
 */
layout?: string, };

/**
 * Rearranges and relabels a puzzle, which leaves its logic as it is.
 */
export type Shuffle = { 
/**
 * The puzzle.
 */
puzzle: GridText, 
/**
 * Chooses the rearrangement.
 */
seed: number, };

/**
 * Solves a puzzle, and proves that there is no other solution.
 */
export type Solve = { 
/**
 * The puzzle.
 */
puzzle: GridText, };

/**
 * How many solutions a puzzle has.
 */
export type Status = "unique" | "none" | "multiple" | "unknown";

/**
 * One step of logic. It has the keys of the library's stored form, and its words.
 */
export type Step = { 
/**
 * The name of the rules, unless they are the classic ones.
 */
layout?: string, 
/**
 * The way of reasoning.
 */
technique: "naked-single" | "hidden-single" | "marked-cell" | "last-cell" | "cage-combination" | "thermometer" | "kropki-pair" | "xv-pair" | "whisper" | "banned-neighbour" | "renban" | "arrow-sum" | "little-killer-sum" | "sandwich" | "pointing" | "claiming" | "naked-pair" | "hidden-pair" | "rule-of-45" | "combination-fit" | "naked-triple" | "cage-overlap" | "innies-and-outies" | "hidden-triple" | "naked-quad" | "hidden-quad" | "x-wing" | "swordfish" | "jellyfish" | "skyscraper" | "two-string-kite" | "turbot-fish" | "empty-rectangle" | "xy-wing" | "w-wing" | "xyz-wing" | "remote-pair" | "unique-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "bug-plus-one" | "simple-colouring" | "multi-colouring" | "finned-fish" | "sashimi-fish" | "x-chain" | "xy-chain" | "sue-de-coq" | "continuous-loop" | "aic" | "grouped-loop" | "grouped-aic" | "als-xz" | "als-xy-wing" | "als-chain" | "death-blossom" | "als-aic" | "franken-fish" | "mutant-fish" | "template" | "forcing-chain" | "forcing-net" | "nested-net", 
/**
 * The houses of the pattern, such as `row 5`.
 */
houses: Array<string>, 
/**
 * The houses that a fish or locked candidates clear.
 */
cover: Array<string>, 
/**
 * The cells of the pattern.
 */
cells: Array<string>, 
/**
 * Its digits.
 */
digits: Array<number>, 
/**
 * The digit that the step places, if any.
 */
placement: Candidate | null, 
/**
 * The candidates that it removes.
 */
eliminations: Array<Candidate>, 
/**
 * Beyond the basic techniques, the links, sets or branches from which it can be checked.
 */
proof?: unknown, 
/**
 * Its sentence.
 */
text: string, 
/**
 * A chain, a net or a fish in the shorthand of the forums.
 */
notation?: string, };

/**
 * One cell of a sudoku in play.
 */
export type SudokuCell = { 
/**
 * Such as `r5c3`.
 */
cell: string, 
/**
 * The digit that is given or entered, from 1. Its symbol is among the `keys`.
 */
digit: number | null, 
/**
 * Whether the puzzle began with that digit.
 */
is_given: boolean, 
/**
 * The centre notes, which say what the cell may be.
 */
notes: Array<number>, 
/**
 * The corner notes, which say where a digit may go.
 */
corner_notes: Array<number>, };

/**
 * What a player writes on a sudoku.
 */
export type SudokuWriting = { "enter": [string, number] } | { "erase": string } | { "toggle_note": [string, number] } | { "toggle_corner_note": [string, number] } | "fill_notes" | "tidy_notes";

/**
 * Tests whether a puzzle needs every one of its clues.
 */
export type TestMinimal = { 
/**
 * The puzzle, which must have exactly one solution.
 */
puzzle: GridText, };

/**
 * A number of solutions.
 */
export type Total = { 
/**
 * How many were found, unless the search was stopped.
 */
count: number | string | null, 
/**
 * Whether those are all. Otherwise the limit was met.
 */
exact: boolean, };

/**
 * Writes a puzzle in another format.
 */
export type Write = { 
/**
 * The puzzle.
 */
puzzle: GridText, 
/**
 * The format.
 */
format: "line" | "grid" | "pencil-marks" | "f-puzzles" | "sudokupad", };

/**
 * A grid as text.
 */
export type Written = { 
/**
 * The text.
 */
grid: string, };

export type Requests = {
  "read": { request: Read; report: Array<Grid> };
  "write": { request: Write; report: Written };
  "draw": { request: Draw; report: Picture };
  "canonical": { request: Canonicalise; report: Grid };
  "shuffle": { request: Shuffle; report: Grid };
  "solve": { request: Solve; report: Answer };
  "count": { request: Count; report: Total };
  "list": { request: List; report: Array<Grid> };
  "minimal": { request: TestMinimal; report: Minimality };
  "minimise": { request: Minimise; report: Minimised };
  "hint": { request: FindHint; report: Hint };
  "explain": { request: Explain; report: Explanation };
  "deduce": { request: Deduce; report: Deduced };
  "rate": { request: Rate; report: Rating };
  "generate": { request: Generate; report: Puzzle };
};

export type Play = { move: Move<SudokuWriting>; state: GameState<SudokuCell>; advice: Advice; drawing: Drawing };
