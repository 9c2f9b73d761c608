// Runs the requests of one subject in its WebAssembly module: short ones at once, and long ones in a worker.

import type { Glue } from "./jobs.js";
import { node } from "./node.js";
import { type Control, Thread } from "./thread.js";

export type { Control };

/** The options of a request, less the fields that a function takes as arguments. A seed is fresh by default. */
export type Options<Request, Given extends keyof Request = never> = Omit<Request, Given | "seed"> &
  ("seed" extends keyof Request ? { seed?: number } : unknown);

/** A report with its count as a bigint. */
export type Counted<Report> = Omit<Report, "count"> & { count: bigint };

type Catalogue = Record<string, { request: unknown; report: unknown }>;
type Item<List> = List extends readonly (infer Each)[] ? Each : never;

const SEED_BITS = 48;

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** SEED_BITS);
}

/** A browser fetches them, and Node.js reads them. */
async function bytesAt(url: URL): Promise<BufferSource> {
  const files = url.protocol === "file:" ? node.process?.getBuiltinModule?.("node:fs") : undefined;
  if (files) return files.readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url.href}: status ${response.status}`);
  return response.arrayBuffer();
}

export class Engine<Requests extends Catalogue> {
  private constructor(
    readonly subject: string,
    readonly glue: Glue,
    private readonly thread: Thread,
  ) {}

  /** Starts the module at `url`. It is compiled once, for this thread and for the worker, which is named as the `entry`. */
  static async load<Requests extends Catalogue>(
    subject: string,
    glue: Glue,
    url: URL,
    newWorker: () => Worker,
    entry: string = subject,
  ): Promise<Engine<Requests>> {
    const module = await WebAssembly.compile(await bytesAt(url));
    await glue.default({ module_or_path: module });
    return new Engine(subject, glue, new Thread(entry, { subject, module }, glue, newWorker));
  }

  /** The report of a request that is always short. */
  now<Name extends keyof Requests & string>(name: Name, request: Requests[Name]["request"]): Requests[Name]["report"] {
    const job = new this.glue.Job(this.subject, name, JSON.stringify(request));
    try {
      return JSON.parse(job.run(Infinity) ?? "null") as Requests[Name]["report"];
    } finally {
      job.free();
    }
  }

  /** The report of one that may be long. */
  async later<Name extends keyof Requests & string>(
    name: Name,
    options: Requests[Name]["request"] & Control,
  ): Promise<Requests[Name]["report"]> {
    for await (const report of this.reports(name, options)) return report;
    throw new Error("a job always has a next report");
  }

  /** Each item of one that lists. */
  async *each<Name extends keyof Requests & string>(
    name: Name,
    options: Requests[Name]["request"] & Control,
  ): AsyncGenerator<Item<Requests[Name]["report"]>> {
    for await (const report of this.reports(name, options)) {
      const batch = report as Item<Requests[Name]["report"]>[];
      if (batch.length === 0) return;
      for (const item of batch) {
        options.signal?.throwIfAborted();
        yield item;
      }
    }
  }

  private reports(name: string, { signal, onProgress, ...request }: Control): AsyncGenerator<unknown> {
    return this.thread.reports(name, JSON.stringify(request), { signal, onProgress });
  }
}
