// The keyboard and the keypad.

import { element, isInText, make, onClick, setEnabled } from "../dom.ts";
import type { Grid } from "../engine/api.ts";
import { digitsOf, spell } from "../state/model.ts";
import { selectCell, selectedCell, shown } from "./board.ts";

/** How the current panel handles the user's input. */
export type Editor = {
  /** A `digit` of 0 erases. */
  write(cell: number, digit: number, isNote: boolean): void;
  history: { now: unknown; canUndo: boolean; canRedo: boolean; undo(): void; redo(): void };
  hasNotes: boolean;
  /** Whether writing moves on to the next cell, for copying a puzzle in. */
  advances: boolean;
};

/** How soon after a 1 a second figure must be typed for the two to make one number, such as 12. */
const SECOND_FIGURE_MS = 900;

let editor: Editor | null = null;
let isNoting = false;
/** A 1 just typed, which may yet become 10 to 16, with the editor's state before and after it. */
let pendingOne: { cell: number; at: number; before: unknown; after: unknown } | null = null;

export function setEditor(next: Editor | null, grid: Grid): void {
  editor = next;
  element("keypad").hidden = !next;
  element("notes").hidden = !next?.hasNotes;
  setEnabled("undo", Boolean(next?.history.canUndo));
  setEnabled("redo", Boolean(next?.history.canRedo));
  const digits = digitsOf(2 ** grid.shape.side - 1);
  const keys = element("digits");
  if (keys.textContent === digits.map((digit) => spell(grid, digit)).join("")) return;
  keys.style.setProperty(
    "--keys",
    `${digits.length > 9 ? Math.ceil(digits.length / 2) : digits.length}`,
  );
  keys.replaceChildren(
    ...digits.map((digit) => {
      // Tab skips the keypad's digits, since a keyboard user can type them directly.
      const key = make("button", { type: "button", tabindex: "-1" }, spell(grid, digit));
      key.addEventListener("click", () => write(digit));
      return key;
    }),
  );
}

function isNote(isShifted: boolean): boolean {
  return Boolean(editor?.hasNotes) && isNoting !== isShifted;
}

function write(digit: number, isShifted = false): void {
  editor?.write(selectedCell(), digit, isNote(isShifted));
  if (editor?.advances) step(1);
}

function step(by: number): void {
  const last = (shown()?.grid.givens.length ?? 1) - 1;
  selectCell(Math.min(Math.max(selectedCell() + by, 0), last), true);
}

/**
 * Erases the selected cell. With `goesBack`, while a puzzle is being typed in, an empty cell erases
 * the previous cell instead, like Backspace in text.
 */
function erase(goesBack: boolean): void {
  if (goesBack && editor?.advances && !shown()?.grid.givens[selectedCell()]) step(-1);
  editor?.write(selectedCell(), 0, false);
}

function toggleNotes(): void {
  isNoting = !isNoting;
  element("notes").setAttribute("aria-pressed", `${isNoting}`);
}

function move(key: string, side: number): number | undefined {
  const [row, column] = [Math.floor(selectedCell() / side), selectedCell() % side];
  const targets: Record<string, [number, number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, side - 1],
    PageUp: [0, column],
    PageDown: [side - 1, column],
  };
  const [toRow, toColumn] = targets[key]?.map((at) => Math.min(Math.max(at, 0), side - 1)) ?? [];
  return toRow === undefined ? undefined : toRow * side + (toColumn ?? 0);
}

/** Writes or erases as the key asks. Returns whether the key was handled. */
function type(event: KeyboardEvent, grid: Grid): boolean {
  const figure = /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
  // On a keyboard where digits need Shift, such as the French one, Shift does not mean a note.
  const isShifted = event.shiftKey && !/^\d$/.test(event.key);
  const key = figure ?? event.key.toUpperCase();
  const digit = secondFigure(event, figure, grid) ?? digitOf(key, grid);
  const before = editor?.history.now;
  if (digit >= 1 && digit <= grid.shape.side) write(digit, isShifted);
  else if (["0", ".", " "].includes(key)) write(0);
  else if (key === "BACKSPACE" || key === "DELETE") erase(key === "BACKSPACE");
  else return false;
  const mayBeFirstFigure = digit === 1 && grid.symbols.length === 0 && !isNote(isShifted);
  const after = editor?.history.now;
  pendingOne = mayBeFirstFigure
    ? { cell: selectedCell(), at: event.timeStamp, before, after }
    : null;
  return true;
}

/** The digit that a key stands for, or 0. If the puzzle has no symbols of its own, A is 10. */
function digitOf(key: string, { symbols }: Grid): number {
  if (symbols.length > 0) return symbols.indexOf(key) + 1;
  return (key.length === 1 && Number.parseInt(key, 36)) || 0;
}

/** If this figure completes a number, as 2 after 1 makes 12, undoes the 1 and gives the number. */
function secondFigure(event: KeyboardEvent, figure: string | undefined, grid: Grid): number | null {
  const number = 10 + Number(figure);
  if (pendingOne?.cell !== selectedCell() || pendingOne.after !== editor?.history.now) return null;
  if (event.timeStamp - pendingOne.at > SECOND_FIGURE_MS || !(number <= grid.shape.side))
    return null;
  if (pendingOne.before !== pendingOne.after) editor?.history.undo();
  return number;
}

element("board").addEventListener("keydown", (event) => {
  const grid = shown()?.grid;
  if (!grid || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = move(event.key, grid.shape.side);
  if (target !== undefined) selectCell(target, true);
  else if (event.key === "Enter" && editor?.hasNotes) toggleNotes();
  else if (!editor || !type(event, grid)) return;
  event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (isInText(event) || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) editor?.history.redo();
  else editor?.history.undo();
});

// In a large grid on a phone the notes are too small to read, so the keypad shows them too.
element("board").addEventListener("drawn", () => {
  const { grid, values, notes } = shown() ?? {};
  const isFilled = grid?.givens[selectedCell()] || values?.[selectedCell()];
  const noted = digitsOf(isFilled ? 0 : (notes?.[selectedCell()] ?? 0));
  for (const [nth, key] of [...element("digits").children].entries()) {
    key.classList.toggle("noted", noted.includes(nth + 1));
  }
});

// The cell keeps the focus, so that typing and arrows go on working after a click on the keypad.
element("keypad").addEventListener("mousedown", (event) => event.preventDefault());
onClick("erase", () => erase(true));
onClick("notes", toggleNotes);
onClick("undo", () => editor?.history.undo());
onClick("redo", () => editor?.history.redo());
