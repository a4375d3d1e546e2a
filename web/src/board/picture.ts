// What the board shows. Each panel makes one of these, and knows nothing of the board's elements.

import type { Candidate, Cell, Grid, Link, StepInGrid } from "../engine/api.ts";
import { cellAt } from "../state/model.ts";

/** Each has a shape or a sign on the board as well as a colour, and words for a screen reader. */
export const FLAGS = {
  clash: "clashes",
  mistake: "wrong",
  repair: "would be repaired",
  house: "in the pattern's house",
  placed: "placed by this step",
  trying: "being tried",
  found: "from the solution",
} as const;
export type Flag = keyof typeof FLAGS;

export type Picture = {
  grid: Grid;
  /** The digits beside the givens. */
  values?: number[];
  notes?: number[];
  flags?: Partial<Record<Flag, Cell[]>>;
  pattern?: Candidate[];
  removed?: Candidate[];
  links?: Link[];
  /** Whether the notes are digits that were taken back. */
  areNotesStruck?: boolean;
  isEditable?: boolean;
};

/** A single is shown as it is found, without candidates. */
export function pictureOfStep(grid: Grid, step: StepInGrid): Picture {
  const placed = new Map(step.placements.map(({ cell, digit }) => [cell, digit]));
  const flags = { house: step.houseCells, placed: [...placed.keys()] };
  const values = step.values.map((value, index) => placed.get(cellAt(grid.shape, index)) ?? value);
  if (step.isSingle) return { grid, values, flags };
  const { notes, candidates: pattern, eliminations: removed, links } = step;
  return { grid, values, notes, flags, pattern, removed, links };
}

/** A puzzle's restrictions, as notes. */
export function restrictions({ allowed, shape }: Grid): number[] {
  return allowed.map((mask) => (mask === 2 ** shape.side - 1 ? 0 : mask));
}
