// The keypad under the grid.

import { element, make, onClick, setEnabled } from "../dom.ts";
import { bit, digitsOf, spell } from "../state/model.ts";
import { onDrawn } from "./board.ts";
import { selectedCell } from "./cursor.ts";
import { currentEditor, erase, isTypingGivens, toggleNotes, travel, write } from "./editing.ts";
import type { Picture } from "./picture.ts";

const keys = element("digits");

function build(symbols: string[]): void {
  const inRow = symbols.length > 9 ? Math.ceil(symbols.length / 2) : symbols.length;
  keys.style.setProperty("--keys", `${inRow}`);
  const key = (symbol: string, nth: number) => {
    // Tab skips the keypad's digits, since a keyboard user can type them directly.
    const made = make("button", { type: "button", tabindex: "-1", "aria-label": symbol }, symbol);
    made.addEventListener("click", () => write(nth + 1));
    return made;
  };
  keys.replaceChildren(...symbols.map(key));
}

function draw({ grid, values, notes }: Picture): void {
  const editor = currentEditor();
  element("keypad").hidden = !editor;
  if (!editor) return;
  setEnabled("undo", editor.history().past.length > 0);
  setEnabled("redo", editor.history().future.length > 0);
  const symbols = digitsOf(2 ** grid.shape.side - 1).map((digit) => spell(grid, digit));
  if (keys.textContent !== symbols.join("")) build(symbols);

  const onBoard = grid.givens.map((given, cell) => given || values?.[cell]);
  const noted = onBoard[selectedCell()] ? 0 : (notes?.[selectedCell()] ?? 0);
  for (const [nth, key] of [...keys.children].entries()) {
    // In a large grid on a phone the notes are too small to read, so the keypad shows them too.
    key.classList.toggle("noted", Boolean(noted & bit(nth + 1)));
    const left = Math.max(grid.shape.side - onBoard.filter((it) => it === nth + 1).length, 0);
    key.setAttribute("data-left", isTypingGivens() ? "" : `${left}`);
    key.setAttribute("aria-description", isTypingGivens() ? "" : `${left} left`);
  }
}

onDrawn(draw);
// The cell keeps the focus, so that typing and arrows go on working after a click on the keypad.
element("keypad").addEventListener("mousedown", (event) => event.preventDefault());
onClick("blank", () => write(0));
onClick("erase", () => erase(false));
onClick("notes", toggleNotes);
onClick("undo", () => travel("past"));
onClick("redo", () => travel("future"));
