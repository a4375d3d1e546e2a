// Notices to the user, and long jobs with their busy message and Cancel button.

import { element, onClick, onEscape, sentence } from "./dom.ts";
import { Cancelled, Engine } from "./engine/client.ts";

/** How long a job runs before the page says that it is busy. */
export const SLOW_JOB_MS = 400;

export function notify(text: string): void {
  element("notice-text").textContent = text;
  element("notice").hidden = text === "";
}

export function report(error: unknown): void {
  if (error instanceof Cancelled) return;
  notify(sentence(error instanceof Error ? error.message : `${error}`));
}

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
      report(error);
      return null;
    } finally {
      clearTimeout(timer);
      if (this.#current === jobId) this.#show(false);
    }
  }

  cancel(): void {
    this.#engine.cancel();
    this.#current = null;
    this.#show(false);
  }

  #show(isShown: boolean): void {
    if (isShown) slowRunners.add(this);
    else slowRunners.delete(this);
    element("busy").hidden = slowRunners.size === 0;
    element("busy-text").textContent = [...slowRunners]
      .map((runner) => `${runner.#label}…`)
      .join(" ");
  }
}

function cancelAll(): void {
  for (const runner of [...slowRunners]) runner.cancel();
}

/** A toast's button vanishes with it, so the focus goes back to the grid. */
function onToastClick(id: string, act: () => void): void {
  onClick(id, () => {
    act();
    element("board").querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  });
}

onToastClick("cancel", cancelAll);
onToastClick("notice-close", () => notify(""));
onEscape(() => {
  cancelAll();
  notify("");
});
