// The package as its users have it: installed, and imported by name.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as games from "bachet/games";
import * as magic from "bachet/magic";
import * as queens from "bachet/queens";
import * as sudoku from "bachet/sudoku";
import * as full from "bachet/sudoku/full";

const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

async function followHints(game) {
  while ((await game.hint()).status !== "solved") game.takeHint();
  return game.state();
}

test("sudoku is solved, counted, explained and rated", async () => {
  assert.equal((await full.solve(EASY)).solution, SOLVED);
  assert.equal((await full.solve(".".repeat(81))).status, "multiple");
  assert.deepEqual(await full.count(".".repeat(16)), { count: 288n, exact: true });
  assert.equal((await all(full.solutions(".".repeat(16)))).length, 288);
  assert.deepEqual((await full.hint(EASY)).step.placement, { cell: "r9c7", digit: 1 });
  assert.equal((await full.explain(EASY)).steps.length, 51);
  assert.equal((await full.deduce(EASY, { techniques: "locked" })).status, "stuck");
  assert.equal((await full.rate(EASY)).difficulty, "beginner");
  assert.equal(await full.isMinimal(EASY), false);
  assert.equal(await full.isMinimal(await full.minimise(EASY)), true);
  assert.equal(full.canonical(full.shuffle(EASY)), full.canonical(EASY));
  assert.equal(full.read(full.write(EASY, "sudokupad"))[0].grid, EASY);
  assert.match(full.svg(EASY), /^<svg/);
});

test("the small entry solves and draws a line, and names the entry that reads other formats", async () => {
  assert.equal((await sudoku.solve(EASY)).solution, SOLVED);
  assert.equal(sudoku.svg(EASY), full.svg(EASY));
  const ruled = full.write(EASY, "grid");
  assert.equal(new full.Game(ruled).text(), EASY);
  assert.throws(() => new sudoku.Game(ruled), /bachet\/sudoku\/full/);
  await assert.rejects(sudoku.solve(ruled), /bachet\/sudoku\/full/);
  assert.throws(() => new sudoku.Game("55" + EASY.slice(2)), ({ message }) => !message.includes("full"));
});

test("both entries make the same puzzles and give the same hints, and each opens the other's games", async () => {
  for (const order of [{ difficulty: "extreme" }, { layout: "12x12" }, { layout: "6x6-jigsaw", variant: "thermo" }]) {
    const made = await sudoku.generate({ ...order, seed: 1 });
    assert.deepEqual(await full.generate({ ...order, seed: 1 }), made);
    const games = [new sudoku.Game(made), new full.Game(made)];
    while (!games[0].state().is_solved) {
      assert.deepEqual(await games[0].hint(), await games[1].hint());
      for (const game of games) game.takeHint();
    }
    assert.deepEqual(new full.Game(games[0].toJSON()).state(), new sudoku.Game(games[1].toJSON()).state());
  }
});

test("the small entry opens the games that a release stored", () => {
  const fixtures = `${process.env.BACHET_DOCS}/../crates/bachet/tests/stored/fixtures/cec8271`;
  for (const file of ["sudoku-game.txt", "sudoku-layouts.txt"]) {
    const stored = [...readFileSync(`${fixtures}/${file}`, "utf8").matchAll(/^Game: (\S+)/gm)];
    assert.ok(stored.length > 0);
    for (const [, json] of stored) {
      const { moves, undone } = JSON.parse(json);
      const again = new sudoku.Game(json).toJSON();
      assert.deepEqual([again.moves.length, again.undone], [moves.length, undone]);
    }
  }
});

test("a game is opened in slices too, from a puzzle or its stored form, until a signal stops that", async () => {
  const game = await sudoku.Game.open(EASY);
  game.enter("r1c3", 1);
  const reopened = await sudoku.Game.open(JSON.stringify(game));
  assert.deepEqual(reopened.state(), game.state());
  assert.equal(reopened.state().mistakes.length, 1);
  await assert.rejects(sudoku.Game.open(".".repeat(81)), /solution/);
  await assert.rejects(full.Game.open(EASY, { signal: AbortSignal.abort(new Error("enough")) }), /enough/);
});

test("a long report comes whole", async () => {
  const ranks = await queens.solve(100_000);
  assert.ok(ranks.length === 100_000 && queens.check(ranks).solution);
  const square = await magic.magic(301);
  assert.deepEqual(square, magic.read(square.rows.map((row) => row.join(" ")).join("\n")));
  assert.equal(magic.check(square).sum, (301 * (301 ** 2 + 1)) / 2);
});

test("a seed makes the same killer again, and its game is stored with its moves", async () => {
  const made = await sudoku.generate({ difficulty: "hard", variant: "killer" });
  assert.deepEqual(await sudoku.generate({ difficulty: "hard", variant: "killer", seed: made.seed }), made);

  const game = new sudoku.Game(made);
  const wrong = (Number(made.solution[2]) % 9) + 1;
  game.enter("r1c3", wrong);
  game.toggleCornerNote("r9c9", 5);
  game.language = "sv";
  assert.equal((await game.hint()).whole, `Siffran ${wrong} i r1k3 är fel.`);
  assert.match(game.svg({ hint: "whole" }), /class="highlight"/);

  const reopened = new sudoku.Game(JSON.stringify(game));
  assert.deepEqual(reopened.state().rows[8][8].corner_notes, [5]);
  reopened.undo();
  reopened.undo();
  assert.equal(reopened.state().can_undo, false);
  assert.ok((await followHints(new sudoku.Game(game.toJSON()))).is_solved);
});

test("queens and their relatives have the published values", async () => {
  assert.equal(await queens.count(12), 14200n);
  assert.equal(await queens.count(8, { problem: "costas" }), 444n);
  assert.equal(await queens.solve(3), null);
  assert.ok(queens.check(await queens.solve(200, { seed: 1 })).solution);
  assert.equal((await all(queens.solutions(8, { fundamental: true }))).length, 12);
  assert.deepEqual(await queens.complete(4, ["a3"]), [3, 1, 4, 2]);
  assert.equal(await queens.countCompletions(8, ["b4", "d5"]), 2n);
  assert.deepEqual(queens.check({ size: 4, squares: ["a1", "c3"] }).conflicts, [["a1", "c3"]]);
  assert.equal((await queens.dominate(8)).number, 5);
  assert.equal((await queens.peaceable(8)).armies, 9);
  assert.equal((await queens.noThree(10)).squares.length, 20);
  assert.equal(new Set(queens.costas(30)).size, 30);
  assert.match(queens.svg([2, 4, 1, 3]), /^<svg/);

  const frames = await all(queens.watch(4, "backtracking"));
  assert.deepEqual(frames.find((frame) => frame.is_solved).board.squares, ["a2", "b4", "c1", "d3"]);
  assert.ok((await followHints(new queens.Game(await queens.generateRegions(7)))).is_solved);
});

test("magic squares are built, checked and completed", async () => {
  const loShu = await magic.magic(3);
  assert.deepEqual(loShu.rows, [[8, 1, 6], [3, 5, 7], [4, 9, 2]]);
  assert.deepEqual(magic.read("8 1 6 / 3 5 7 / 4 9 2"), loShu);
  assert.deepEqual(await magic.complete([[8, null, null], [null, null, 7], [null, null, null]]), loShu);
  assert.equal((await all(magic.completions("_ _ _ / _ _ _ / _ _ _", { start: 2 }))).length, 8);
  assert.equal(await magic.count(4), 880n);
  assert.equal((await all(magic.squares(4, { kind: "panmagic" }))).length, 48);
  assert.ok(magic.catalogue().every(({ name }) => magic.famous(name).name === name));
  assert.equal(magic.check(magic.famous("durer")).associative, true);
  assert.match(magic.svg(loShu, { flaw: "panmagic" }), /class="highlight"/);

  for (const numbers of [undefined, "fractions", "negative"]) {
    const sheet = await magic.generateWorksheet(4, { numbers, letters: true });
    const { rows } = await followHints(new magic.Game(sheet));
    assert.deepEqual(rows.map((row) => row.map((cell) => cell.number)), sheet.solution);
  }
});

test("games have values, winners and moves", async () => {
  assert.equal(await games.evaluate("+-1 + +-1"), "0");
  assert.equal((await games.describe("{3|-1}")).temperature, "2");
  assert.equal((await games.describe("over + under")).outcome, "draw");
  assert.equal(await games.compare("^", "*"), "||");
  assert.deepEqual(await games.options("{1, 3|0}"), { left: ["3"], right: ["0"] });
  assert.match(await games.thermograph("{3|-1}"), /^<svg/);

  const board = { game: "domineering", position: "2x3" };
  assert.equal((await games.solvePosition(board)).value, "{2|-1/2}");
  assert.equal((await games.outcome(board)).outcome, "first");
  const { leaves } = await games.winningMove(board, "left");
  assert.equal(await games.winningMove({ ...board, position: leaves }, "right"), null);
  assert.equal(games.moves(board, "right").length, 4);
  assert.match(games.svg(board), /^<svg/);

  const heaps = { heaps: [3, 4, 5], play: "normal" };
  assert.deepEqual(games.nim(heaps).moves, [games.nimMove(heaps)]);
  assert.match(games.nimSvg(heaps), /^<svg/);
  assert.equal((await games.solve({ rules: "kayles", heaps: [5], play: "normal" })).value, 4);
  assert.deepEqual(await games.values("kayles", 6), [0, 1, 2, 3, 1, 4]);
  assert.equal((await games.period("kayles")).period, 12);
});

test("bad input is an error with our message", async () => {
  await assert.rejects(sudoku.solve("55" + EASY.slice(2)), /r1c2/);
  await assert.rejects(sudoku.generate({ difficulty: "evil" }), /one of: beginner/);
  await assert.rejects(games.evaluate("{1|"), /unbalanced/);
  assert.throws(() => new sudoku.Game(".".repeat(81)), /solution/);
  assert.throws(() => new sudoku.Game(EASY).enter("r1c1", 4), /r1c1/);
  assert.throws(() => new sudoku.Game(EASY).takeHint(), /no hint/);
});

test("long work lets timers run, tells its progress, and stops on a signal", async () => {
  const controller = new AbortController();
  let steps = 0;
  let ticks = 0;
  const timer = setInterval(() => ++ticks >= 5 && steps > 0 && controller.abort(new Error("enough")), 1);
  const control = { signal: controller.signal, onProgress: (done) => (steps = done) };
  await assert.rejects(full.count(".".repeat(81), { ...control, limit: 2 ** 50 }), /enough/);
  clearInterval(timer);

  await assert.rejects(all(queens.solutions(20, { signal: AbortSignal.timeout(30) })), { name: "TimeoutError" });
});

test("a short job is not kept waiting by an endless one", async () => {
  const controller = new AbortController();
  const endless = queens.count(24, { signal: controller.signal });
  assert.equal(await queens.count(8), 92n);
  controller.abort(new Error("enough"));
  await assert.rejects(endless, /enough/);
  assert.equal(await queens.count(9), 352n);
});

test("an error in onProgress fails the call", async () => {
  await assert.rejects(queens.count(24, { onProgress: () => assert.fail("mine") }), /mine/);
});

test("a process waits for its work, and then ends although a list is unfinished", () => {
  const script = `
    import { count, solutions } from "bachet/queens";
    console.log(await count(13), (await solutions(4).next()).value.length);`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], { timeout: 60_000 });
  assert.equal(printed.toString(), "73712n 4\n");
});

test("loopy games too long for one slice are added and compared", async () => {
  assert.equal(await games.evaluate("500 + over"), "500over");
  assert.equal(await games.compare("300 + over", "300 + under"), ">");
});
