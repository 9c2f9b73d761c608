// A long report goes to the caller in parts, since to parse it at once would hold a frame.

import { inSlices } from "./slices.js";

/** Some items of a list, as JSON; or else the report, which then has such lists empty. */
export interface Part {
  json: string;
  /** The key of the list and its whole length, and the index of the first of the items. */
  within?: { key: string; length: number; start: number };
}

/** Parsing about so many characters takes a fraction of a millisecond. */
const PART_LENGTH = 50_000;

export function* partsOf(json: string): Generator<Part, void> {
  if (json.length <= PART_LENGTH) return yield { json };
  const report = JSON.parse(json) as Record<string, unknown>;
  const count = Math.ceil(json.length / PART_LENGTH);
  for (const [key, list] of Object.entries(report)) {
    if (!Array.isArray(list)) continue;
    const step = Math.ceil(list.length / count);
    for (let start = 0; start < list.length; start += step) {
      yield { json: JSON.stringify(list.slice(start, start + step)), within: { key, length: list.length, start } };
    }
    report[key] = [];
  }
  yield { json: JSON.stringify(report) };
}

/** The report whose parts `next` gives. */
export async function assembled(next: () => Promise<Part>): Promise<unknown> {
  const lists: Record<string, unknown[]> = {};
  for (;;) {
    const { json, within } = await next();
    if (!within) {
      const report: unknown = JSON.parse(json);
      return Object.keys(lists).length === 0 ? report : Object.assign(report as object, lists);
    }
    // Messages that follow closely are all taken in one turn of the event loop, unless something pauses.
    const items = await inSlices(() => JSON.parse(json) as unknown[]);
    // A list that grew would be copied again and again.
    const list = (lists[within.key] ??= new Array<unknown>(within.length));
    items.forEach((item, index) => (list[within.start + index] = item));
  }
}
