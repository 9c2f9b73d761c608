// The caller's side of a subject's worker, which is started by the first long call.

import { type Answer, type Glue, type Order, type Setup, takeOrders } from "./jobs.js";
import { node, type NodeWorker } from "./node.js";
import { assembled, type Part } from "./parts.js";

/** What every long call takes, beside its own options. */
export interface Control {
  /** Stops the work. The call then fails with the signal's reason. */
  signal?: AbortSignal;
  /** Is told every few milliseconds how many steps the work has taken. */
  onProgress?: (steps: number) => void;
}

type Send = (order: Order) => void;

/** Ends the job of a list that was left unfinished, once nothing can ask for its next item. */
const abandoned = new FinalizationRegistry<{ id: number; send: Send }>(({ id, send }) => send({ id, drop: true }));

export class Thread {
  #send?: Promise<Send>;
  #nodeWorker?: NodeWorker;
  /** For each job whose report is awaited, what takes its answers. */
  readonly #listeners = new Map<number, (answer: Answer) => void>();
  #lastId = 0;

  /** Each entry spells out its own `newWorker`, since that is how a bundler finds the worker's script. */
  constructor(
    private readonly entry: string,
    private readonly setup: Setup,
    private readonly glue: Glue,
    private readonly newWorker: () => Worker,
  ) {}

  /** Each report of a job in turn. The job ends when the caller leaves the loop. */
  async *reports(name: string, request: string, control: Control): AsyncGenerator<unknown> {
    const id = ++this.#lastId;
    const send = await (this.#send ??= this.#connect());
    const lifetime = {};
    abandoned.register(lifetime, { id, send }, lifetime);
    const nextPart = (): Promise<Part> => {
      control.signal?.throwIfAborted();
      send({ id, name, request });
      return this.#answer(id, control);
    };
    try {
      for (;;) yield await assembled(nextPart);
    } finally {
      abandoned.unregister(lifetime);
      send({ id, drop: true });
    }
  }

  async #answer(id: number, { signal, onProgress }: Control): Promise<Part> {
    const listening = new AbortController();
    this.#nodeWorker?.ref();
    try {
      return await new Promise((resolve, reject: (reason: Error) => void) => {
        signal?.addEventListener("abort", () => reject(signal.reason as Error), { signal: listening.signal });
        this.#listeners.set(id, (answer) => {
          try {
            if ("part" in answer) resolve(answer.part);
            else if ("error" in answer) reject(new Error(answer.error));
            else onProgress?.(answer.steps);
          } catch (error) {
            reject(error as Error);
          }
        });
      });
    } finally {
      listening.abort();
      this.#listeners.delete(id);
      if (this.#listeners.size === 0) this.#nodeWorker?.unref();
    }
  }

  /** A page may be unable to have a worker, as when it takes the package from another site. It then works in slices. */
  async #connect(): Promise<Send> {
    // Without a worker, an answer might come before its listener, so it waits a moment.
    const tell = (answer: Answer): void => queueMicrotask(() => this.#listeners.get(answer.id)?.(answer));
    try {
      return await this.#startWorker(tell);
    } catch {
      return takeOrders(this.setup.subject, this.glue, tell);
    }
  }

  #startWorker(tell: (answer: Answer) => void): Promise<Send> {
    return new Promise((resolve, reject) => {
      const threads = node.process?.getBuiltinModule?.("node:worker_threads");
      const here = import.meta.url;
      // The flags of the process are left behind, since some are refused for a worker.
      const worker = threads
        ? new threads.Worker(new URL(`workers/${this.entry}.js`, here), { execArgv: [] })
        : this.newWorker();
      let state: "starting" | "ready" | "failed" = "starting";
      const refuse = (id: number): void => tell({ id, error: "the worker has failed" });
      const receive = (message: Answer | "ready"): void => {
        if (message !== "ready") return tell(message);
        state = "ready";
        this.#nodeWorker?.unref();
        resolve((order) => (state === "failed" ? refuse(order.id) : worker.postMessage(order)));
      };
      const fail = (): void => {
        reject(new Error("the worker did not start"));
        // One that has worked before is replaced at the next call.
        if (state === "ready") this.#send = undefined;
        state = "failed";
        worker.terminate();
        for (const id of this.#listeners.keys()) refuse(id);
      };
      if ("ref" in worker) {
        this.#nodeWorker = worker;
        worker.on("message", receive);
        worker.on("error", fail);
      } else {
        worker.onmessage = ({ data }: MessageEvent<Answer | "ready">) => receive(data);
        worker.onerror = fail;
      }
      worker.postMessage(this.setup);
    });
  }
}
