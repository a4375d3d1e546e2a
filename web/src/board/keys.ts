// The keyboard. Its keys reach the grid from anywhere, unless the focused control has a use for them.

import { element, isInText } from "../dom.ts";
import type { Grid } from "../engine/api.ts";
import { selectCell, shown } from "./board.ts";
import { selectedCell } from "./cursor.ts";
import {
  awaitsSecondFigure,
  completeNumber,
  currentEditor,
  endNumber,
  erase,
  isTypingGivens,
  toggleNotes,
  travel,
  write,
  writeFirstFigure,
} from "./editing.ts";

/** The signs that printed and pasted puzzles have for a blank. */
const BLANKS = ["0", ".", " ", "-", "*", "_", "?", "X"];

const USES_ARROWS = "select, [type=range], [type=radio], [role=tab], .scrolling";
/** In these lists a typed character picks an option. In Solve's, that would clear the grid. */
const USES_CHARACTERS = "select:not(#solve-size, #spelling)";

function cellAfter(key: string, side: number): number | undefined {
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

/**
 * The key's character in capitals. A key in the row of figures gives its figure where the layout has
 * a sign there, as the French one does, and with Shift in a game, where that makes a note.
 */
function characterOf({ key, code, shiftKey }: KeyboardEvent): string {
  const figure = /^Digit(\d)$/.exec(code)?.[1];
  const isSign = isTypingGivens() && (shiftKey || key === "*");
  return figure && !isSign ? figure : key.toUpperCase();
}

/** The digit that a character stands for, or 0. If the grid is in numbers, A is 10. */
function digitOf(character: string, { symbols, shape }: Grid): number {
  if (symbols.length > 0) return symbols.indexOf(character) + 1;
  const digit = character.length === 1 ? Number.parseInt(character, 36) : 0;
  return digit <= shape.side ? digit : 0;
}

/** Writes or erases as the key asks. Returns whether the key was handled. */
function type(event: KeyboardEvent, grid: Grid): boolean {
  const character = characterOf(event);
  const digit = digitOf(character, grid);
  // On a keyboard where figures need Shift, such as the French one, Shift does not mean a note.
  const isShifted = event.shiftKey && !/^\d$/.test(event.key);
  const hasTwoFigures = grid.shape.side > 9 && grid.symbols.length === 0;
  const number = /^\d$/.test(character) ? 10 + Number(character) : Number.POSITIVE_INFINITY;

  if (hasTwoFigures && awaitsSecondFigure() && number <= grid.shape.side)
    completeNumber(number, isShifted);
  else if (hasTwoFigures && digit === 1) writeFirstFigure(isShifted);
  else if (hasTwoFigures && [" ", ","].includes(character)) endNumber();
  else if (digit > 0) write(digit, isShifted);
  else if (BLANKS.includes(character)) write(0);
  else if (character === "BACKSPACE" || character === "DELETE") erase(character === "BACKSPACE");
  else if (character === "ENTER" && !isTypingGivens()) toggleNotes();
  else return false;
  return true;
}

/** Returns whether the key was handled. */
function press(event: KeyboardEvent, target: Element, grid: Grid): boolean {
  const isOnBoard = element("board").contains(target);
  const cell = cellAfter(event.key, grid.shape.side);
  if (cell !== undefined) {
    const isForBoard = isOnBoard || (currentEditor() !== null && !target.matches(USES_ARROWS));
    if (isForBoard) selectCell(cell);
    return isForBoard;
  }
  const pressesControl =
    [" ", "Enter"].includes(event.key) && !isOnBoard && target !== document.body;
  if (!currentEditor() || pressesControl || target.matches(USES_CHARACTERS)) return false;
  return type(event, grid);
}

/** Returns whether the key was handled. */
function pressShortcut({ key, shiftKey }: KeyboardEvent): boolean {
  const letter = key.toLowerCase();
  if (letter !== "z" && letter !== "y") return false;
  travel(letter === "y" || shiftKey ? "future" : "past");
  return true;
}

document.addEventListener("keydown", (event) => {
  const [grid, { target }] = [shown()?.grid, event];
  if (!grid || !(target instanceof Element) || isInText(event) || event.altKey) return;
  if (target.closest("dialog")) return;
  const isShortcut = event.ctrlKey || event.metaKey;
  if (isShortcut ? pressShortcut(event) : press(event, target, grid)) event.preventDefault();
});
