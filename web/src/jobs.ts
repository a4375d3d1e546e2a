// Requests to the engine that the page waits for: long jobs, and values that are looked up.

import { onEscape } from "./dom.ts";
import { Engine } from "./engine/client.ts";
import { report, say, unsay } from "./messages.ts";

/** How long a job runs before the page says that it is busy. */
export const SLOW_JOB_MS = 400;

const slowRunners = new Set<JobRunner>();

/** Does one job at a time in a worker of its own. A new job replaces the last. */
export class JobRunner {
  #engine = new Engine();
  #current: symbol | null = null;
  #label = "";

  /** Gives `null` if the job was cancelled or replaced, or if it failed. A failure is reported. */
  async run<T>(label: string, job: (engine: Engine) => Promise<T>): Promise<T | null> {
    this.cancel();
    const jobId = Symbol();
    [this.#current, this.#label] = [jobId, label];
    const timer = setTimeout(() => this.#current === jobId && this.#show(true), SLOW_JOB_MS);
    try {
      const result = await job(this.#engine);
      return this.#current === jobId ? result : null;
    } catch (error) {
      if (this.#current === jobId) report(error);
      return null;
    } finally {
      clearTimeout(timer);
      if (this.#current === jobId) this.#show(false);
    }
  }

  /** Does one job beside any others, and then ends its worker. */
  static runAlone<T>(label: string, job: (engine: Engine) => Promise<T>): Promise<T | null> {
    const runner = new JobRunner();
    return runner.run(label, job).finally(() => runner.#engine.close());
  }

  cancel(): void {
    this.#engine.cancel();
    this.#current = null;
    this.#show(false);
  }

  #show(isShown: boolean): void {
    if (isShown) slowRunners.add(this);
    else if (!slowRunners.delete(this)) return;
    const text = [...slowRunners].map((runner) => `${runner.#label}…`).join(" ");
    if (text) say("busy", text, { Cancel: cancelAll });
    else unsay("busy");
  }
}

function cancelAll(): void {
  for (const runner of [...slowRunners]) runner.cancel();
}

onEscape(cancelAll);

/**
 * Makes a slow function usable while drawing. The result gives `undefined` for a new key, and calls
 * `redraw` when the value has come. It remembers one key, and compares keys by identity.
 */
export function lookup<K, V>(
  find: (key: K) => Promise<V>,
  redraw: () => void,
): (key: K) => V | undefined {
  let latest: { key: K; value?: V } | undefined;
  return (key) => {
    if (latest?.key === key) return latest.value;
    const own: NonNullable<typeof latest> = { key };
    latest = own;
    find(key).then((value) => {
      own.value = value;
      if (latest === own) redraw();
    }, report);
    return undefined;
  };
}
