// Sudoku.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, write } from "bachet/sudoku/full";
import { MARKUP, PUZZLE } from "./samples.js";
import { PHONE, panel, reload, visit } from "./visit.js";

async function pasted(t, text, device) {
  const page = await visit(t, "Sudoku", device);
  const sudoku = panel(page, "Sudoku");
  await sudoku.paste(text);
  await sudoku.press("Play it");
  await sudoku.idle();
  return { page, sudoku };
}

test("a sudoku is played by keyboard, hinted in two languages, and kept over a reload", async (t) => {
  const page = await visit(t, "Sudoku");
  const sudoku = panel(page, "Sudoku");
  await sudoku.paste(PUZZLE);
  await sudoku.press("Play it");
  await sudoku.press("r1c1, given 5");
  for (const key of ["ArrowRight", "ArrowRight", "5"]) await page.keyboard.press(key);
  await sudoku.button("r1c3, 5, in conflict").waitFor();
  await page.keyboard.press("h");
  await sudoku.says("The 5 in r1c3 is wrong.");
  for (const key of "un24n") await page.keyboard.press(key);

  await sudoku.press("Hint");
  await sudoku.says("Look at box 9.");
  assert.deepEqual([await sudoku.drawn(".house"), await sudoku.drawn(".placement")], [9, 0]);
  await sudoku.press("Tell me more");
  await sudoku.says("Look for a hidden single");
  await sudoku.choose("Language of hints", "Svenska");
  await sudoku.press("Tell me more");
  await sudoku.says("Dold singel: den enda platsen för 1 i block 9");
  assert.equal(await sudoku.drawn(".placement"), 1);
  await sudoku.press("Do it");

  await reload(page);
  await sudoku.button("r1c3, empty, note 2, note 4").waitFor();
  await sudoku.button("r9c7, 1").waitFor();
  await sudoku.press("Undo");
  await sudoku.button("r9c7, empty").waitFor();
  await sudoku.followHints();
  await sudoku.says("Löst.");
});

test("sudoku of other sizes are made, and played by touch", async (t) => {
  const sudoku = panel(await visit(t, "Sudoku", PHONE), "Sudoku");
  await sudoku.choose("Size", "16×16");
  await sudoku.choose("Difficulty", "Hard");
  await sudoku.press("New game");
  await sudoku.button("G").waitFor();
  await sudoku.root.getByRole("button", { name: /empty$/ }).first().tap();
  await sudoku.press("G");
  assert.equal(await sudoku.root.locator("svg .placed").textContent(), "G");
  await sudoku.choose("Size", "4×4");
  await sudoku.press("New game");
  await sudoku.refuses("so small a grid");
  await sudoku.choose("Difficulty", "Beginner");
  await sudoku.press("New game");
  await sudoku.button("G").waitFor({ state: "detached" });
  await sudoku.followHints();
  await sudoku.says("Solved.");
});

test("a hint that takes a long search is found in slices", async (t) => {
  const sudoku = panel(await visit(t, "Sudoku"), "Sudoku");
  // Arto Inkala's puzzle of 2012, whose first step is a nested net.
  await sudoku.paste("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
  await sudoku.press("Play it");
  await sudoku.button("r1c1, given 8").waitFor();
  await sudoku.press("Hint");
  await sudoku.says("Look at");
  await sudoku.press("Tell me more");
  await sudoku.says("Look for a nested net");
});

test("bad input gets the library's message, stays text, and loses nothing", async (t) => {
  const page = await visit(t, "Sudoku");
  const sudoku = panel(page, "Sudoku");
  const before = await sudoku.picture();
  for (const [text, cause] of [
    [PUZZLE.replace("53", "55"), "r1c2"],
    ["1" + ".".repeat(80), "more than one solution"],
    [MARKUP, "line 1"],
    ["1".repeat(20_000), "16384 at most"],
  ]) {
    await sudoku.paste(text);
    await sudoku.press("Play it");
    await sudoku.refuses(cause);
    assert.equal(await sudoku.box.inputValue(), text);
    assert.equal(await sudoku.picture(), before);
  }
});

test("keys work after a press on the pad or a button, and so does Ctrl+Z", async (t) => {
  const { page, sudoku } = await pasted(t, PUZZLE);
  await sudoku.press("r1c3, empty");
  await sudoku.press("1");
  await page.keyboard.press("2");
  await sudoku.button("r1c3, 2").waitFor();
  await page.keyboard.press("Control+z");
  await sudoku.button("r1c3, 1").waitFor();
  await sudoku.press("Erase");
  await page.keyboard.press("4");
  await sudoku.button("r1c3, 4").waitFor();
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+Shift+Z");
  await sudoku.box.press("7");
  await sudoku.button("r1c3, 4").waitFor();
});

test("a cell has notes of both kinds", async (t) => {
  const { page, sudoku } = await pasted(t, PUZZLE);
  await sudoku.press("r1c3, empty");
  for (const key of "n12k4") await page.keyboard.press(key);
  await sudoku.button("r1c3, empty, note 1, note 2, corner note 4").waitFor();
  assert.equal(await sudoku.drawn(".corner-note"), 1);
  await sudoku.press("Fill notes");
  await sudoku.button("r1c4, empty, note 2, note 6").waitFor();
  await sudoku.press("Restart");
  await sudoku.button("r1c3, empty").waitFor();
});

test("a full grid with a wrong digit says so, and shows it when asked", async (t) => {
  const { sudoku } = await pasted(t, ".234341221434321");
  await sudoku.press("2");
  await sudoku.root.getByText("something is wrong").waitFor();
  assert.equal(await sudoku.drawn(".highlight"), 0);
  await sudoku.press("Show me");
  await sudoku.says("The 2 in r1c1 is wrong.");
  assert.equal(await sudoku.drawn(".highlight"), 1);
  await sudoku.press("1");
  await sudoku.says("Solved.");
  assert.equal(await sudoku.root.getByText("something is wrong").count(), 0);
});

test("a 16×16 line opens while 9×9 is chosen, and a phone zooms it", async (t) => {
  const { puzzle } = await generate({ layout: "16x16", difficulty: "beginner", seed: 1 });
  const { page, sudoku } = await pasted(t, puzzle, PHONE);
  await sudoku.press("Fill notes");
  const cell = () => sudoku.cells("r16c16").boundingBox();
  const noteSize = await sudoku.root.locator("svg .mark").first().evaluate((note) => note.getAttribute("font-size") * note.getScreenCTM().a);
  assert.ok((await cell()).width >= 44 && noteSize >= 10, `notes of ${noteSize} px`);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await sudoku.root.getByLabel("Zoom").uncheck();
  assert.ok((await cell()).x < PHONE.viewport.width);
});

test("a grid is copied as text, and pasted with its moves and marks", async (t) => {
  const { sudoku } = await pasted(t, PUZZLE);
  await sudoku.press("r1c3, empty");
  await sudoku.press("4");
  assert.equal(await sudoku.text(), PUZZLE);
  await sudoku.tick("With my moves");
  const played = await sudoku.text();

  const copy = (await pasted(t, played.replace("268", "68 "))).sudoku;
  await copy.button("r1c3, 4").waitFor();
  await copy.button("r1c1, given 5").waitFor();
  await copy.button("r1c6, empty, note 6, note 8").waitFor();
  assert.equal(await copy.text(), PUZZLE);
});

test("a bare line is read as diagonal if the menu says so", async (t) => {
  const line = "..8....6.43..................2.3.5..6....8.....5.2.....8..9.............943..6..7";
  const { sudoku } = await pasted(t, line);
  await sudoku.refuses("more than one solution");
  await sudoku.choose("Size", "9×9 diagonal");
  await sudoku.press("Play it");
  assert.equal(await sudoku.text(), `${line}@diagonal`);
});

test("each variant is made and hinted, and a killer is solved by its hints", async (t) => {
  const sudoku = panel(await visit(t, "Sudoku"), "Sudoku");
  await sudoku.choose("Difficulty", "Easy");
  const variants = { Killer: ".cage", Thermo: ".thermo", Kropki: ".white-dot", Arrow: ".arrow", "Anti-knight": ".given", Windoku: ".extra-house" };
  for (const [variant, mark] of Object.entries(variants)) {
    await sudoku.choose("Variant", variant);
    await sudoku.press("New game");
    await sudoku.idle();
    assert.ok((await sudoku.drawn(mark)) > 0 && (await sudoku.drawn(".placed")) === 0, variant);
    if (variant === "Anti-knight") await sudoku.root.getByText(/knight's move|knight’s move/).waitFor();
    await sudoku.press("Hint");
    await sudoku.says("Look at");
  }
  await sudoku.choose("Size", "6×6");
  await sudoku.choose("Variant", "Killer");
  await sudoku.press("New game");
  await sudoku.followHints();
  await sudoku.says("Solved.");
});

test("a link from f-puzzles opens with its cages", async (t) => {
  const { puzzle } = await generate({ layout: "6x6", variant: "killer", seed: 1 });
  const [, packed] = write(puzzle, "sudokupad").split("fpuzzles");
  const { sudoku } = await pasted(t, `https://f-puzzles.com/?load=${packed}`);
  assert.equal(await sudoku.text(), puzzle);
  assert.ok((await sudoku.drawn(".cage")) > 0);
});
