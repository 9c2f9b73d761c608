// What each entry downloads. It also prints the sizes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

/** A script, and every file that it or those refer to: imports, the worker and the module. */
function filesOf(script) {
  const files = new Set([script]);
  for (const file of files) {
    if (!file.endsWith(".js")) continue;
    for (const [, path] of readFileSync(new URL(file), "utf8").matchAll(/(?:from |new URL\()"(\.[^"]+)"/g)) {
      files.add(new URL(path, file).href);
    }
  }
  return [...files];
}

const MOST_KILOBYTES = { sudoku: 300, "sudoku/full": 500, queens: 300, magic: 300, games: 300 };

for (const [entry, most] of Object.entries(MOST_KILOBYTES)) {
  test(`bachet/${entry} has one module, and is at most ${most} kB gzipped`, (t) => {
    const files = filesOf(import.meta.resolve(`bachet/${entry}`));
    assert.equal(files.filter((file) => file.endsWith(".wasm")).length, 1);
    assert.equal(files.filter((file) => file.includes("/workers/")).length, 1);
    const kilobytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file))).length, 0) / 1000;
    t.diagnostic(`${kilobytes} kB`);
    assert.ok(kilobytes <= most);
  });
}
