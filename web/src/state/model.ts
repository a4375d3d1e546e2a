// A puzzle with its game, and helpers for its cells and digits.

import type { Cell, Grid, Marks, Shape, Sheet } from "../engine/api.ts";
import { type History, isSame, startingAt } from "./history.ts";

/** What the player has written. `struck` are the candidates that the player has ruled out. */
export type Progress = Marks & { struck: number[] };

/** All that the page keeps of one puzzle. Solve edits its `sheet`, and Play its `game`. */
export type Puzzle = {
  id: string;
  /** When it last became the current puzzle, in milliseconds since 1970. */
  openedAt: number;
  sheet: History<Sheet>;
  game: History<Progress>;
  /** Whether the notes shown are the candidates less those struck. */
  isAuto: boolean;
  isSolved: boolean;
  /** A repair that the user has not confirmed, with the givens that it led to. */
  repair: { text: string; givens: number[] } | null;
};

export const MODES = ["solve", "play", "watch", "download"] as const;
export type Mode = (typeof MODES)[number];

export const CLASSIC: Shape = { side: 9, boxRows: 3 };

export function zeros(shape: Shape): number[] {
  return new Array<number>(shape.side ** 2).fill(0);
}

export function sheetOf(grid: Grid, label = ""): Sheet {
  return { grid, label, prose: "", warnings: [] };
}

export function blankSheet(shape: Shape): Sheet {
  return sheetOf({ shape, givens: zeros(shape), allowed: [], symbols: [], rules: "" });
}

export function noProgress(shape: Shape): Progress {
  return { entries: zeros(shape), notes: zeros(shape), struck: zeros(shape) };
}

export function newId(): string {
  return randomSeed().toString(36);
}

export function newPuzzle(sheet: Sheet, progress = noProgress(sheet.grid.shape)): Puzzle {
  const histories = { sheet: startingAt(sheet), game: startingAt(progress) };
  return {
    id: newId(),
    openedAt: Date.now(),
    ...histories,
    isAuto: false,
    isSolved: false,
    repair: null,
  };
}

export function isStarted({ game }: Puzzle): boolean {
  return Object.values(game.now).some((cells) => cells.some(Boolean));
}

/** The words of the unconfirmed repair, if the givens are as it left them. */
export function unconfirmedRepair({ repair, sheet }: Puzzle): string | undefined {
  return repair && isSame(repair.givens, sheet.now.grid.givens) ? repair.text : undefined;
}

export function cellsToGo({ sheet, game }: Puzzle): number {
  return sheet.now.grid.givens.filter((given, cell) => !given && !game.now.entries[cell]).length;
}

export function isBlank(grid: Grid): boolean {
  return !grid.rules && grid.allowed.length === 0 && grid.givens.every((value) => value === 0);
}

export const UNREAD_RULES =
  "No verdict: the setter’s words or drawings may hold rules that were not read.";

/** Throws if some of the puzzle's rules may not have been read, since a verdict could be wrong. */
export function requireAllRulesRead(sheet: Sheet): void {
  if (sheet.warnings.length > 0) throw new Error(UNREAD_RULES);
}

export function spell(grid: Grid, digit: number): string {
  return grid.symbols[digit - 1] ?? `${digit}`;
}

export function bit(digit: number): number {
  return 1 << (digit - 1);
}

export function digitsOf(mask: number): number[] {
  return Array.from({ length: 16 }, (_, nth) => nth + 1).filter((digit) => mask & bit(digit));
}

/** The engine's name for a cell, such as `r1c2`, from the cell's index in reading order. */
export function cellAt({ side }: Shape, index: number): Cell {
  return `r${Math.floor(index / side) + 1}c${(index % side) + 1}`;
}

export function indexOf({ side }: Shape, cell: Cell): number {
  const [row = 1, column = 1] = cell.slice(1).split("c").map(Number);
  return (row - 1) * side + column - 1;
}

/** A seed of 48 bits, which is small enough to pass through JSON exactly. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}
