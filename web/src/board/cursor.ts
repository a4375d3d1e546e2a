// The cursor: the selected cell, and the run of cells that was typed to reach it.
//
// While a puzzle is typed in, each key writes the selected cell and moves on. Backspace goes back
// through that run alone, so it never reaches a clue that was there before.

let cell = 0;
let runLength = 0;
/** Whether the last cell has been typed. The cursor still shows there, but writes no more. */
let hasEnded = false;

export const selectedCell = (): number => cell;
export const isPastTheEnd = (): boolean => hasEnded;

/** Selects a cell, and starts a new run. */
export function place(at: number): void {
  [cell, runLength, hasEnded] = [at, 0, false];
}

export function advance(cellCount: number): void {
  runLength++;
  hasEnded = cell === cellCount - 1;
  if (!hasEnded) cell++;
}

/** Goes back to the cell that was typed last, if the run has one. */
export function retreat(): void {
  if (runLength === 0) return;
  runLength--;
  if (!hasEnded) cell--;
  hasEnded = false;
}
