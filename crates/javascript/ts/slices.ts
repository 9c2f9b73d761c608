// Work that goes a slice of time at once, so that its thread can do other things in between.

import { node } from "./node.js";

/** A third of a frame, since a search may run on a little before it looks at the clock. */
const SLICE_MILLISECONDS = 5;

/** When the present slice ends. All calls share it, so that many short ones in a row hold nothing up either. */
let sliceEnd = 0;

/** Lets the thread draw, and take input and messages. A timer would wait four milliseconds each time. */
function pause(): Promise<void> {
  return new Promise((resume) => {
    if (node.setImmediate) return node.setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

/** Calls `work` with the end of each slice, until it gives an answer. */
export async function inSlices<Answer>(work: (end: number) => Answer | undefined, signal?: AbortSignal): Promise<Answer> {
  for (;;) {
    if (performance.now() >= sliceEnd) {
      await pause();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    signal?.throwIfAborted();
    const answer = work(sliceEnd);
    if (answer !== undefined) return answer;
  }
}
