// What the page loads, how it fails, and how it is laid out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE, address, failedStart, panel, settled, site, visit } from "./visit.js";

const fetched = (page) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname));

test("a view loads only its own subject, and the first is under 600 KB gzipped", async (t) => {
  const page = await visit(t, "Sudoku");
  const modules = async () => (await fetched(page)).filter((path) => path.endsWith(".wasm"));
  assert.deepEqual(await modules(), ["/bachet/wasm/sudoku-full_bg.wasm"]);
  const files = ["/index.html", ...(await fetched(page))];
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(site + path)).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 600_000);

  await page.getByRole("tab", { name: "Sudoku" }).press("ArrowLeft");
  await settled(page);
  assert.deepEqual((await modules()).slice(1), ["/bachet/wasm/games_bg.wasm"]);
});

test("long work goes to a worker, and is done on the page if there can be none", async (t) => {
  const page = await visit(t, "Sudoku");
  assert.deepEqual(page.workers().map((worker) => new URL(worker.url()).pathname), ["/bachet/workers/sudoku-full.js"]);

  await page.route("**/workers/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "not a script" }));
  await page.getByRole("tab", { name: "Magic" }).click();
  await panel(page, "Worksheet").cells("r4c4").waitFor();
});

test("the modules are built with simd128", () => {
  const module = new WebAssembly.Module(readFileSync(`${site}/bachet/wasm/sudoku-full_bg.wasm`));
  const [features] = WebAssembly.Module.customSections(module, "target_features");
  assert.match(Buffer.from(features).toString(), /simd128/);
});

test("the server has only the files of the site", async () => {
  for (const path of ["main.ts", "bachet", "bachet/..%2f..%2fCACHEDIR.TAG"]) {
    assert.equal((await fetch(address + path)).status, 404, path);
  }
});

test("a page that cannot start says why", async (t) => {
  for (const [spoil, cause] of [
    [(page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "damaged" })), "CompileError"],
    [(page) => page.route("**/bachet/sudoku-full.js", (route) => route.abort()), "sudoku.js"],
    [(page) => page.addInitScript(() => delete globalThis.WebAssembly), "WebAssembly is not defined"],
  ]) {
    const notice = await failedStart(t, spoil);
    await notice.filter({ hasText: new RegExp(`could not start.*(${cause})`) }).waitFor();
  }
  const fromFile = await failedStart(t, () => {}, pathToFileURL(`${site}/index.html`).href);
  await fromFile.filter({ hasText: "open the page from a web server" }).waitFor();
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name}, each tab fits the width and each control has a name`, async (t) => {
    const page = await visit(t, "Sudoku", device);
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await settled(page);
      assert.ok(await page.evaluate((width) => document.documentElement.scrollWidth <= width, device.viewport.width));
      const tree = await page.locator("body").ariaSnapshot();
      assert.match(tree, /- button "/);
      assert.doesNotMatch(tree, /- (button|combobox|textbox|checkbox|spinbutton|tab|img)\b(?! ")/);
    }
  });
}

test("a printed page has one picture and its instructions, without the controls", async (t) => {
  const page = await visit(t, "Magic");
  const sheet = panel(page, "Worksheet");
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await sheet.press("Print");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.title(), "printed");
  assert.equal(await page.locator("svg:visible").count(), 1);
  assert.equal(await page.locator(":is(button, select, input):visible").count(), 0);
  assert.ok(await sheet.root.getByText("Use the numbers 1 to 16.").isVisible());
});
