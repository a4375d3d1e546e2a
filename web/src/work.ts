// Messages to the user, and work that may take long.

import { element, onClick, onEscape, sentence } from "./dom.ts";
import { Cancelled, Engine } from "./engine/client.ts";

/** Work that is over sooner shows nothing. */
export const PATIENCE_MS = 400;

export function notify(text: string): void {
  element("notice-text").textContent = text;
  element("notice").hidden = text === "";
}

export function report(error: unknown): void {
  if (error instanceof Cancelled) return;
  notify(sentence(error instanceof Error ? error.message : `${error}`));
}

const shown = new Set<Lane>();

/** Does one job at a time in a worker of its own. A new job replaces the last. */
export class Lane {
  #engine = new Engine();
  #current: symbol | null = null;
  #label = "";

  /** Gives `null` if the job failed, which is reported, or was cancelled or replaced. */
  async run<T>(label: string, job: (engine: Engine) => Promise<T>): Promise<T | null> {
    this.cancel();
    const ticket = Symbol();
    [this.#current, this.#label] = [ticket, label];
    const timer = setTimeout(() => this.#current === ticket && this.#show(true), PATIENCE_MS);
    try {
      const result = await job(this.#engine);
      return this.#current === ticket ? result : null;
    } catch (error) {
      report(error);
      return null;
    } finally {
      clearTimeout(timer);
      if (this.#current === ticket) this.#show(false);
    }
  }

  cancel(): void {
    this.#engine.cancel();
    this.#current = null;
    this.#show(false);
  }

  #show(isShown: boolean): void {
    if (isShown) shown.add(this);
    else shown.delete(this);
    element("busy").hidden = shown.size === 0;
    element("busy-text").textContent = [...shown].map((lane) => `${lane.#label}…`).join(" ");
  }
}

function cancelAll(): void {
  for (const lane of [...shown]) lane.cancel();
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
