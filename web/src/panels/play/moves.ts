// What a move does to the game, and which notes the player sees.

import { selectedCell } from "../../board/cursor.ts";
import type { Cell, Game, Grid, Marks, StepInGrid } from "../../engine/api.ts";
import { quickEngine } from "../../engine/client.ts";
import { lookup } from "../../jobs.ts";
import { edited } from "../../state/history.ts";
import {
  bit,
  indexOf,
  isBlank,
  type Progress,
  type Puzzle,
  requireAllRulesRead,
} from "../../state/model.ts";
import { current, currentSheet, editGame } from "../../state/store.ts";
import { inspectGame } from "../inspect.ts";

/** Ask for these as soon as a game is shown, so that they are there for its first move. */
export const peersOf = lookup(
  (grid: Grid) => quickEngine.call("peers", grid),
  () => {},
);

/** Throws if there is nothing that a hint or a check could be right about. */
export function requirePlayable(): void {
  if (isBlank(currentSheet().grid)) throw new Error("the grid is blank; start a new puzzle");
  requireAllRulesRead(currentSheet());
}

function play(progress: Progress, cell: number): void {
  editGame(edited(current().game, progress, cell));
}

/** The entry also rubs its digit out of the notes of the cell's peers. */
function withEntry(progress: Progress, cell: number, digit: number): Progress {
  const peers = digit > 0 ? (peersOf(currentSheet().grid)?.[cell] ?? []) : [];
  const notes = progress.notes.map((mask, at) => (peers.includes(at) ? mask & ~bit(digit) : mask));
  return { ...progress, entries: progress.entries.with(cell, digit), notes };
}

/** A `digit` of 0 erases the entry, or the notes if there is none. */
export function write(cell: number, digit: number, isNote: boolean): void {
  const [progress, list] = [current().game.now, current().isAuto ? "struck" : "notes"] as const;
  if (currentSheet().grid.givens[cell]) return;
  const isFilled = Boolean(progress.entries[cell]);
  if (digit > 0 ? !isNote : isFilled) play(withEntry(progress, cell, digit), cell);
  else if (!isFilled) {
    const mask = digit ? (progress[list][cell] ?? 0) ^ bit(digit) : 0;
    play({ ...progress, [list]: progress[list].with(cell, mask) }, cell);
  }
}

/** Takes a hint's steps, as one move. */
export function applySteps(steps: StepInGrid[]): void {
  play(steps.reduce(withStep, current().game.now), selectedCell());
}

/**
 * A cell that loses a candidate gets all its remaining candidates as notes, since otherwise a player
 * with no notes there would see no change.
 */
function withStep(before: Progress, step: StepInGrid): Progress {
  const [{ placements, eliminations }, { shape }] = [step, currentSheet().grid];
  const [struck, notes] = [[...before.struck], [...before.notes]];
  const removedFrom = (cell: Cell) =>
    eliminations.reduce((mask, it) => (it.cell === cell ? mask | bit(it.digit) : mask), 0);
  for (const { cell, digit } of eliminations) {
    const index = indexOf(shape, cell);
    struck[index] = (struck[index] ?? 0) | bit(digit);
    if (!current().isAuto) notes[index] = (step.notes[index] ?? 0) & ~removedFrom(cell);
  }
  let progress = { ...before, struck, notes };
  for (const { cell, digit } of placements)
    progress = withEntry(progress, indexOf(shape, cell), digit);
  return progress;
}

export function visibleNotes({ game, isAuto }: Puzzle, candidates: number[]): number[] {
  const { notes, struck } = game.now;
  return isAuto ? candidates.map((mask, cell) => mask & ~(struck[cell] ?? 0)) : notes;
}

/** The entries and notes as Play shows them. */
export async function visibleMarks(puzzle: Puzzle): Promise<Marks> {
  const [{ entries }, { givens }] = [puzzle.game.now, puzzle.sheet.now.grid];
  const notes = visibleNotes(puzzle, (await inspectGame(puzzle)).candidates);
  return { entries, notes: notes.map((mask, cell) => (givens[cell] || entries[cell] ? 0 : mask)) };
}

/**
 * The game with the notes that the player sees, for a hint. The engine takes a missing note as a
 * removed candidate only if the notes are full. So a cell whose candidates were 1, 2 and 5, with
 * the 5 struck, is sent with every digit except 5.
 */
export async function gameForHint(puzzle: Puzzle): Promise<Game> {
  const [{ grid }, progress] = [puzzle.sheet.now, puzzle.game.now];
  const [{ candidates }, everyDigit] = [await inspectGame(puzzle), bit(grid.shape.side + 1) - 1];
  const notes = visibleNotes(puzzle, candidates).map((shown, cell) => {
    // A variant's automatic candidates lack some digits that the player never struck.
    if (puzzle.isAuto && grid.rules) return shown;
    const [struck, possible] = [progress.struck[cell] ?? 0, candidates[cell] ?? 0];
    return struck && (shown & possible) === (possible & ~struck) ? everyDigit & ~struck : shown;
  });
  return { grid, entries: progress.entries, notes };
}
