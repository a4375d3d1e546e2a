// The engine in a worker. WebAssembly cannot be interrupted, so cancelling ends the worker.

import { type Api, NOT_DOWNLOADED, type Reply, type Request } from "./api.ts";

export class Cancelled extends Error {}
/** The engine did not load, or it crashed. */
export class EngineFailure extends Error {}

type Pending = { resolve: (value: never) => void; reject: (error: Error) => void };

export class Engine {
  #worker: Worker | null = null;
  #pending = new Map<number, Pending>();
  #nextId = 0;

  call<N extends keyof Api>(
    name: N,
    ...parameters: Parameters<Api[N]>
  ): Promise<ReturnType<Api[N]>> {
    const request: Request = { id: this.#nextId++, name, parameters };
    this.#worker ??= this.#start();
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#pending.set(request.id, { resolve, reject }));
  }

  /** Rejects every pending call with `Cancelled`. */
  cancel(): void {
    if (this.#pending.size > 0) this.close();
  }

  /** Ends the worker, even if it is idle. */
  close(): void {
    this.#fail(new Cancelled());
  }

  #fail(error: Error): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#pending.values()) reject(error);
    this.#pending.clear();
  }

  #start(): Worker {
    const worker = new Worker(new URL(ENGINE_WORKER, import.meta.url), { type: "module" });
    worker.onerror = () => this.#fail(new EngineFailure(NOT_DOWNLOADED));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.isFatal) return this.#fail(new EngineFailure(data.error));
      const pending = this.#pending.get(data.id);
      this.#pending.delete(data.id);
      if (data.error === undefined) pending?.resolve(data.value as never);
      else pending?.reject(new Error(data.error));
    };
    return worker;
  }
}

/** A shared worker for requests that do no search, and so never keep each other waiting. */
export const quickEngine = new Engine();
