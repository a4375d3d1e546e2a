// The controls for the grid to type in: its size and boxes, how its digits are spelled, and Clear.

import { selectCell } from "../../board/board.ts";
import { element, onClick, select } from "../../dom.ts";
import type { Grid, Shape } from "../../engine/api.ts";
import { quickEngine } from "../../engine/client.ts";
import { lookup } from "../../jobs.ts";
import { report } from "../../messages.ts";
import { edited, isSame, startingAt } from "../../state/history.ts";
import { blankSheet, noProgress, sheetOf } from "../../state/model.ts";
import { branch, current, currentSheet, editSheet } from "../../state/store.ts";
import { chooseShape, chosenShape, fillSizes } from "../choices.ts";

const [sizes, spelling] = [select("solve-size"), select("spelling")];
const spellingsOf = lookup(
  (side: number) => quickEngine.call("spellings", { side, boxRows: 1 }),
  () => drawGridChoices(currentSheet().grid),
);

export function drawGridChoices({ shape, symbols }: Grid): void {
  chooseShape(sizes, shape);
  const spellings = shape.side > 9 ? spellingsOf(shape.side) : undefined;
  element("spellings").hidden = shape.side <= 9;
  if (!spellings) return;
  const names = spellings.map((it) => `${it[0] ?? 1} to ${it.at(-1) ?? shape.side}`);
  if (spelling.textContent !== names.join(""))
    spelling.replaceChildren(...names.map((name) => new Option(name)));
  spelling.selectedIndex = spellings.findIndex((it) => isSame(it, symbols));
}

function editGrid(changes: Partial<Grid>): void {
  const sheet = currentSheet();
  editSheet(edited(current().sheet, { ...sheet, grid: { ...sheet.grid, ...changes } }, 0));
}

/** The puzzle stays among the recent ones, and Undo brings its givens back too. */
function clear(shape: Shape, symbols: string[] = []): void {
  const blank = sheetOf({ ...blankSheet(shape).grid, symbols });
  const sheet = edited(current().sheet, blank, 0);
  if (sheet !== current().sheet) branch({ sheet, game: startingAt(noProgress(shape)) });
}

sizes.addEventListener("change", () => {
  const [shape, { grid }] = [chosenShape(sizes), currentSheet()];
  // Whoever changes only the boxes has typed the puzzle into the wrong ones.
  if (shape.side === grid.shape.side && !grid.rules) editGrid({ shape });
  else clear(shape);
});
spelling.addEventListener("change", () =>
  editGrid({
    symbols: spellingsOf(currentSheet().grid.shape.side)?.[spelling.selectedIndex] ?? [],
  }),
);
onClick("clear", () => {
  clear(currentSheet().grid.shape, currentSheet().grid.symbols);
  selectCell(0);
});
fillSizes(sizes).catch(report);
