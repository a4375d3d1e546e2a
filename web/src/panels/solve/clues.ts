// A card for setters: the clues that a variant can spare, or those that contradict each other.
// The search may take seconds, so it runs only while the card is open.

import { byId, capitalised, element, make, sentence, setText } from "../../dom.ts";
import type { ClueList, Grid, Verdict } from "../../engine/api.ts";
import { JobRunner } from "../../jobs.ts";

const card = byId("clues", HTMLDetailsElement);
const runner = new JobRunner();
/** The grid that the card is about, and the one for which a search was started. */
let subject: Grid | null = null;
let searched: Grid | null = null;

/** Offers the card if the grid has rules or restrictions, and one solution or none. */
export function drawClues(grid: Grid, verdict: Verdict | null | undefined): void {
  const hasMoreThanGivens = Boolean(grid.rules) || grid.allowed.length > 0;
  if (!verdict || verdict.status === "multiple" || !hasMoreThanGivens) {
    hideClues();
    return;
  }
  [subject, card.hidden] = [grid, false];
  const isSound = verdict.status === "unique";
  setText(element("clues-heading"), isSound ? "Clues to spare" : "Clues that contradict");
  void search();
}

export function hideClues(): void {
  if (searched) runner.cancel();
  [subject, searched, card.hidden] = [null, null, true];
}

async function search(): Promise<void> {
  const grid = subject;
  if (!grid || !card.open || grid === searched) return;
  searched = grid;
  show([make("p", {}, "Searching…")]);
  const lists = await runner.run("Testing each clue", (engine) => engine.call("clues", grid));
  if (searched !== grid) return;
  show(lists?.length ? lists.flatMap(nodesOf) : [make("p", {}, "The search was not finished.")]);
}

function nodesOf({ lead, clues }: ClueList): HTMLElement[] {
  if (clues.length === 0) return [make("p", {}, sentence(lead))];
  const items = clues.map((clue) => make("li", {}, clue));
  return [make("p", {}, `${capitalised(lead)}:`), make("ul", {}, ...items)];
}

function show(nodes: HTMLElement[]): void {
  element("clues-text").replaceChildren(...nodes);
}

card.addEventListener("toggle", () => {
  // Opening the card again repeats a search that was cancelled.
  runner.cancel();
  searched = null;
  void search();
});
