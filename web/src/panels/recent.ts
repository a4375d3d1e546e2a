// The list of recent puzzles and games.

import { element, make, setText } from "../dom.ts";
import { cellsToGo, isBlank, isStarted, type Puzzle } from "../state/model.ts";
import { recentPuzzle, recentPuzzles } from "../state/recent.ts";
import { current, returnTo } from "../state/store.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

let drawn: Puzzle[] = [];

export function draw(): void {
  const others = recentPuzzles().filter(
    ({ id, sheet }) => id !== current().id && !isBlank(sheet.now.grid),
  );
  if (others.length === drawn.length && others.every((it, nth) => it === drawn[nth])) return;
  drawn = others;
  element("recent").hidden = others.length === 0;
  setText(element("recent-count"), `${others.length}`);
  element("recent-list").replaceChildren(...others.map(offer));
}

function offer(puzzle: Puzzle): HTMLElement {
  const { grid, label } = puzzle.sheet.now;
  const name = `${label || (isStarted(puzzle) ? "Game" : "Puzzle")}, ${grid.shape.side}×${grid.shape.side}`;
  const details = make("small", {}, `${progressOf(puzzle)} · ${WHEN.format(puzzle.openedAt)}`);
  const made = make("button", { type: "button" }, make("span", {}, name), " ", details);
  made.addEventListener("click", () => returnTo(recentPuzzle(puzzle.id) ?? puzzle));
  return made;
}

function progressOf(puzzle: Puzzle): string {
  if (isStarted(puzzle)) return puzzle.isSolved ? "Solved" : `${cellsToGo(puzzle)} to go`;
  const givens = puzzle.sheet.now.grid.givens.filter(Boolean).length;
  return `${givens} ${givens === 1 ? "given" : "givens"}`;
}
