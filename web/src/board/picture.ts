// What the board shows. Each panel makes one of these, and knows nothing of the board's elements.

import type { Candidate, Cell, Grid, Link, StepInGrid } from "../engine/api.ts";
import { cellAt } from "../state/model.ts";

/** The ways to mark a cell. Each key is a CSS class, and its value is what a screen reader says. */
export const FLAGS = {
  clash: "clashes",
  mistake: "wrong",
  repair: "in the repair",
  house: "in the pattern's house",
  ruled: "in the step's rule",
  placed: "placed by this step",
  trying: "being tried",
  stuck: "has no digit left",
  found: "from the solution",
} as const;
export type Flag = keyof typeof FLAGS;

export type Picture = {
  grid: Grid;
  /** The digits to show in cells that have no given. */
  values?: number[];
  notes?: number[];
  flags?: Partial<Record<Flag, Cell[]>>;
  pattern?: Candidate[];
  removed?: Candidate[];
  links?: Link[];
  /** Whether the notes are digits that the search in Watch took back, shown struck out. */
  areNotesStruck?: boolean;
  isEditable?: boolean;
};

const MOST_RINGS = 4;

/** The cells of a step's houses and rules. */
export function placesOfStep(step: StepInGrid): Partial<Record<Flag, Cell[]>> {
  return { house: step.houseCells, ruled: step.rules.flatMap((it) => it.cells) };
}

/** The picture of a step. A single is shown without candidates, as a player would find it. */
export function pictureOfStep(grid: Grid, step: StepInGrid): Picture {
  const placed = new Map(step.placements.map(({ cell, digit }) => [cell, digit]));
  const flags = { ...placesOfStep(step), placed: [...placed.keys()] };
  const values = step.values.map((value, index) => placed.get(cellAt(grid.shape, index)) ?? value);
  if (!step.needsCandidates) return { grid, values, flags };
  const { notes, candidates, eliminations: removed, links } = step;
  // A rule's cells are shaded already, and rings round many candidates would hide them.
  const isCrowded = (cell: Cell) => candidates.filter((it) => it.cell === cell).length > MOST_RINGS;
  const pattern = candidates.filter((it) => !flags.ruled?.includes(it.cell) || !isCrowded(it.cell));
  return { grid, values, notes, flags, pattern, removed, links };
}

/** A puzzle's restrictions, as notes. */
export function restrictions({ allowed, shape }: Grid): number[] {
  return allowed.map((mask) => (mask === 2 ** shape.side - 1 ? 0 : mask));
}
