// The dialog that lays a picture's reading over the straightened picture, for the user to correct.

import { byId, element, input, make, sentence } from "../dom.ts";
import type { Scanned } from "../engine/api.ts";
import { sheetOf } from "../state/model.ts";
import { openRecords } from "./file-list.ts";

/** What one cell is read as. Its digit is 0 if it is empty. */
type Read = { digit: number; isEntry: boolean; isDoubtful: boolean };

const dialog = byId("scan-dialog", HTMLDialogElement);
const isEntry = input("scan-is-entry");

let scanned: Scanned | undefined;
let cells: Read[] = [];
let chosen = 0;

export function showScan(next: Scanned): void {
  scanned = next;
  const { grid, marks, doubtful, pixels } = next;
  cells = grid.givens.map((given, index) => ({
    digit: given || (marks.entries[index] ?? 0),
    // In a game that has been started, a digit that was missed is most likely an entry.
    isEntry: given === 0 && marks.entries.some(Boolean),
    isDoubtful: doubtful.includes(index),
  }));

  const canvas = byId("scan-picture", HTMLCanvasElement);
  canvas.width = canvas.height = Math.sqrt(pixels.length / 4);
  canvas
    .getContext("2d")
    ?.putImageData(new ImageData(new Uint8ClampedArray(pixels), canvas.width), 0, 0);
  dialog.style.setProperty("--side", `${grid.shape.side}`);
  element("scan-cells").replaceChildren(...cells.map((_, index) => cellControl(index)));
  const digits = Array.from({ length: grid.shape.side }, (_, index) => index + 1);
  element("scan-digits").replaceChildren(...[...digits, 0].map(digitButton));

  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  choose(doubtful[0] ?? 0);
  if (doubtful.length === 0) element("scan-use").focus();
}

function cellControl(index: number): HTMLElement {
  const radio = make("input", { type: "radio", name: "scan-cell", id: `scan-cell-${index}` });
  radio.addEventListener("change", () => choose(index));
  return make("label", {}, radio, make("span", { "aria-hidden": "true" }));
}

function digitButton(digit: number): HTMLElement {
  const button = make("button", { type: "button" }, digit ? `${digit}` : "Empty");
  button.addEventListener("click", () => write(digit));
  return button;
}

function choose(index: number): void {
  chosen = index;
  draw();
  input(`scan-cell-${index}`).focus({ preventScroll: true });
}

/** After a doubtful cell the next one is chosen, so that each takes one tap. */
function write(digit: number): void {
  const wasDoubtful = cells[chosen]?.isDoubtful;
  cells[chosen] = { digit, isEntry: isEntry.checked, isDoubtful: false };
  const next = cells.findIndex((cell) => cell.isDoubtful);
  choose(wasDoubtful && next >= 0 ? next : chosen);
}

function draw(): void {
  if (!scanned) return;
  const { side } = scanned.grid.shape;
  for (const [index, cell] of cells.entries()) {
    const radio = input(`scan-cell-${index}`);
    const content = cell.digit ? `${cell.isEntry ? "entry" : "given"} ${cell.digit}` : "empty";
    const place = `Row ${Math.floor(index / side) + 1}, column ${(index % side) + 1}`;
    radio.setAttribute("aria-label", `${place}, ${content}${cell.isDoubtful ? ", doubtful" : ""}`);
    radio.checked = index === chosen;
    radio.classList.toggle("is-entry", cell.isEntry);
    radio.classList.toggle("is-doubtful", cell.isDoubtful);
    radio.nextElementSibling?.replaceChildren(cell.digit ? `${cell.digit}` : "");
  }
  isEntry.checked = cells[chosen]?.isEntry ?? false;
  element("scan-advice").textContent = advice(scanned);
}

function advice({ distrust, hasOtherGrids }: Scanned): string {
  const doubts = cells.filter((cell) => cell.isDoubtful).length;
  const parts = [
    distrust ? `${distrust}; compare every cell` : "",
    doubts > 0
      ? `${doubts === 1 ? "the yellow cell is" : `${doubts} yellow cells are`} doubtful: tap the right digit`
      : "to correct a cell, choose it and tap its digit",
    hasOtherGrids ? "of the picture’s grids, this is the largest and most central" : "",
  ];
  return parts.filter(Boolean).map(sentence).join(" ");
}

isEntry.addEventListener("change", () => {
  const cell = cells[chosen];
  if (cell) cell.isEntry = isEntry.checked;
  draw();
});

element("scan-cells").addEventListener("keydown", (event) => {
  const side = scanned?.grid.shape.side ?? 0;
  const rows: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
  const row = rows[event.key];
  if (row) choose((chosen + row * side + cells.length) % cells.length);
  else if (/^\d$/.test(event.key) && Number(event.key) <= side) write(Number(event.key));
  else if (["Backspace", "Delete", "."].includes(event.key)) write(0);
  else return;
  event.preventDefault();
});

dialog.addEventListener("close", () => {
  if (dialog.returnValue !== "use" || !scanned) return;
  const givens = cells.map((cell) => (cell.isEntry ? 0 : cell.digit));
  const entries = cells.map((cell) => (cell.isEntry ? cell.digit : 0));
  const marks = entries.some(Boolean) ? { ...scanned.marks, entries } : null;
  openRecords([{ sheet: sheetOf({ ...scanned.grid, givens }), marks }]);
});
