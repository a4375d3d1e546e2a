// What shows in a grid at once, with no search: its clashes and its candidates.

import type { Grid, Inspection } from "../engine/api.ts";
import { quickEngine } from "../engine/client.ts";
import { noProgress, type Puzzle } from "../state/model.ts";

export function inspectGivens(grid: Grid): Promise<Inspection> {
  return quickEngine.call("inspect", { grid, ...noProgress(grid.shape) });
}

export function inspectGame({ sheet, game }: Puzzle): Promise<Inspection> {
  return quickEngine.call("inspect", { grid: sheet.now.grid, ...game.now });
}
