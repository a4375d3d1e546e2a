// The grid's elements, and which cell is selected.

import { element, make } from "../dom.ts";
import type { Candidate, Shape } from "../engine/api.ts";
import { bit, cellAt, digitsOf, spell } from "../state/model.ts";
import { arrows, gridLines, notesAcross } from "./lines.ts";
import { FLAGS, type Flag, type Picture } from "./picture.ts";
import { rulesOn, showRules } from "./rules.ts";

const board = element("board");
const overlay = document.querySelector("#overlay");

let cells: HTMLElement[] = [];
let builtShape = "";
let selected = 0;
let picture: Picture | null = null;

export function selectedCell(): number {
  return selected;
}

export function shown(): Picture | null {
  return picture;
}

export function selectCell(cell: number, takesFocus: boolean): void {
  selected = cell;
  if (picture) show(picture);
  if (takesFocus) cells[cell]?.focus({ preventScroll: true });
}

export function show(next: Picture): void {
  picture = next;
  const { shape } = next.grid;
  if (builtShape !== JSON.stringify(shape)) build(shape);
  showRules(next.grid, () => picture && show(picture));
  board.setAttribute("aria-readonly", `${!next.isEditable}`);
  for (const [index, cell] of cells.entries()) drawCell(cell, index, next);
  overlay?.replaceChildren(...gridLines(shape), ...arrows(shape, next.links ?? []));
  board.dispatchEvent(new Event("drawn"));
}

function build(shape: Shape): void {
  const { side } = shape;
  const hadFocus = board.contains(document.activeElement);
  builtShape = JSON.stringify(shape);
  selected = 0;
  cells = Array.from({ length: side ** 2 }, (_, index) => {
    const cell = make("div", { role: "gridcell" });
    cell.addEventListener("focus", () => selected !== index && selectCell(index, false));
    return cell;
  });
  const row = (nth: number) =>
    make("div", { role: "row" }, ...cells.slice(nth * side, (nth + 1) * side));
  board.replaceChildren(...Array.from({ length: side }, (_, nth) => row(nth)));
  board.setAttribute("aria-label", `Sudoku grid, ${side} by ${side}`);
  const sizes = { side, across: notesAcross(shape), down: Math.ceil(side / notesAcross(shape)) };
  for (const [name, value] of Object.entries(sizes))
    board.style.setProperty(`--${name}`, `${value}`);
  for (const id of ["row-numbers", "column-numbers"]) {
    element(id).replaceChildren(
      ...Array.from({ length: side }, (_, nth) => make("span", {}, `${nth + 1}`)),
    );
  }
  overlay?.setAttribute("viewBox", `0 0 ${side} ${side}`);
  if (hadFocus) queueMicrotask(() => cells[0]?.focus());
}

function drawCell(cell: HTMLElement, index: number, picture: Picture): void {
  const { grid, values, notes, flags = {} } = picture;
  const name = cellAt(grid.shape, index);
  const valueAt = (at: number) => grid.givens[at] || values?.[at] || 0;
  const [value, isGiven] = [valueAt(index), Boolean(grid.givens[index])];
  const maskIn = (list: Candidate[] = []) =>
    list.reduce((mask, it) => (it.cell === name ? mask | bit(it.digit) : mask), 0);
  const mask = value ? 0 : (notes?.[index] ?? 0);
  const [pattern, removed] = [
    maskIn(picture.pattern),
    picture.areNotesStruck ? mask : maskIn(picture.removed),
  ];
  const cellFlags = (Object.keys(FLAGS) as Flag[]).filter((flag) => flags[flag]?.includes(name));

  const hasSelectedDigit = picture.isEditable && value && value === valueAt(selected);
  cell.className = [isGiven ? "given" : "", hasSelectedDigit ? "twin" : "", ...cellFlags]
    .join(" ")
    .trim();
  cell.tabIndex = index === selected ? 0 : -1;
  cell.setAttribute("aria-selected", `${index === selected}`);
  if (rulesOn(index)) cell.setAttribute("aria-description", rulesOn(index));
  else cell.removeAttribute("aria-description");

  const named = (what: string, digits: number) =>
    digits & mask
      ? [
          `${what} ${digitsOf(digits & mask)
            .map((it) => spell(grid, it))
            .join(" ")}`,
        ]
      : [];
  const label = [
    `Row ${Math.floor(index / grid.shape.side) + 1}, column ${(index % grid.shape.side) + 1}`,
    value ? `${isGiven ? "given " : ""}${spell(grid, value)}` : "empty",
    ...(picture.areNotesStruck
      ? named("taken back", mask)
      : [
          ...named("notes", mask),
          ...named("in the pattern", pattern),
          ...named("removed", removed),
        ]),
    ...cellFlags.map((flag) => FLAGS[flag]),
  ].join(", ");
  // The label describes everything in the cell, so if it is unchanged the contents are too.
  if (cell.getAttribute("aria-label") === label) return;
  cell.setAttribute("aria-label", label);

  const note = (digit: number) => {
    const kind = removed & bit(digit) ? "removed" : pattern & bit(digit) ? "pattern" : "";
    return mask & bit(digit) ? make("span", { class: kind }, spell(grid, digit)) : make("span");
  };
  const all = digitsOf(2 ** grid.shape.side - 1);
  if (mask)
    cell.replaceChildren(make("span", { class: "notes" }, ...all.flatMap((it) => [note(it), " "])));
  else cell.replaceChildren(value ? spell(grid, value) : "");
}
