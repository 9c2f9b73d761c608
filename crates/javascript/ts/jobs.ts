// The worker's side: it does the long jobs of one subject, by turns, and answers each order with messages.

import { node } from "./node.js";
import { type Part, partsOf } from "./parts.js";
import { inSlices } from "./slices.js";

export type Glue = typeof import("./wasm/sudoku.js");

/** The first message to a worker. It answers with any message once it is ready. */
export interface Setup {
  subject: string;
  module: WebAssembly.Module;
}

/** Asks for the next part of a report of the job with this `id`, and starts that job if need be; or ends it. */
export type Order = { id: number; name: string; request: string } | { id: number; drop: true };

export type Answer = { id: number } & ({ part: Part } | { error: string } | { steps: number });

interface Running {
  job: InstanceType<Glue["Job"]>;
  dropped: AbortController;
  /** What is left of its last report. */
  parts?: Generator<Part, void>;
}

/** Gives the function that takes orders. Their answers go to `tell`. */
export function takeOrders(subject: string, glue: Glue, tell: (answer: Answer) => void): (order: Order) => void {
  const running = new Map<number, Running>();

  async function nextPart(id: number, name: string, request: string): Promise<Part> {
    const own = running.get(id) ?? { job: new glue.Job(subject, name, request), dropped: new AbortController() };
    running.set(id, own);
    const slice = (end: number): string | undefined => {
      const report = own.job.run(end);
      if (report === undefined) tell({ id, steps: own.job.steps() });
      return report;
    };
    for (;;) {
      const part = own.parts?.next().value;
      if (part) return part;
      own.parts = partsOf(await inSlices(slice, own.dropped.signal));
    }
  }

  return (order) => {
    const { id } = order;
    if ("drop" in order) {
      const own = running.get(id);
      running.delete(id);
      own?.dropped.abort();
      own?.job.free();
      return;
    }
    nextPart(id, order.name, order.request).then(
      (part) => tell({ id, part }),
      (error: Error) => tell({ id, error: error.message }),
    );
  };
}

/** Makes this thread the worker of the subject whose `glue` this is. */
export function serve(glue: Glue): void {
  const parent = node.process?.getBuiltinModule?.("node:worker_threads").parentPort;
  const tell = (message: Answer | "ready"): void => (parent ? parent.postMessage(message) : postMessage(message));
  let take: ((order: Order) => void) | undefined;
  const receive = (message: Setup | Order): void => {
    if (!("module" in message)) return take?.(message);
    glue.initSync({ module: message.module });
    take = takeOrders(message.subject, glue, tell);
    tell("ready");
  };
  if (parent) parent.on("message", receive);
  else onmessage = ({ data }: MessageEvent<Setup | Order>) => receive(data);
}
