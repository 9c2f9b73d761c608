// What Node.js has and a browser lacks. None of it is imported, so that no bundler looks for it.

/** One end of the line between two threads. */
export interface NodePort {
  postMessage(message: unknown): void;
  on<Value>(event: "message" | "error", listener: (value: Value) => void): void;
}

export interface NodeWorker extends NodePort {
  /** Keeps the process alive, or lets it end. */
  ref(): void;
  unref(): void;
  terminate(): void;
}

interface Modules {
  "node:fs": { readFileSync(path: URL): BufferSource };
  "node:worker_threads": {
    Worker: new (script: URL, options: { execArgv: string[] }) => NodeWorker;
    parentPort: NodePort | null;
  };
}

export const node = globalThis as {
  process?: { getBuiltinModule?<Name extends keyof Modules>(name: Name): Modules[Name] };
  setImmediate?: (callback: () => void) => void;
};
