// The repairs on offer, and the request to compare the chosen one with the paper.

import { selectCell } from "../../board/board.ts";
import { travel } from "../../board/editing.ts";
import { element, make, onClick, sentence, setText } from "../../dom.ts";
import type { Cell, OfferedRepair } from "../../engine/api.ts";
import { edited, stepped } from "../../state/history.ts";
import { cellAt, indexOf, unconfirmedRepair } from "../../state/model.ts";
import { current, currentSheet, editSheet, on, update } from "../../state/store.ts";

export class Repairs {
  #offered: OfferedRepair[] = [];
  #previewed: OfferedRepair | null = null;
  #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    onClick("repairs-toggle", () => setUnfolded(!isUnfolded()));
    onClick("repair-confirm", () => update({ repair: null }));
    onClick("repair-reject", () => {
      travel("past");
      setUnfolded(true);
    });
    on("change", () => setUnfolded(false));
    on("open", () => setUnfolded(true));
  }

  /** Fills in the two cards, and gives the cells to mark on the board. */
  draw(repairs: OfferedRepair[]): Cell[] {
    if (repairs !== this.#offered) {
      [this.#offered, this.#previewed] = [repairs, null];
      element("repair-list").replaceChildren(...repairs.map((it) => this.#offer(it)));
    }
    const count = repairs.length;
    for (const id of ["repairs", "repairs-toggle"]) element(id).hidden = count === 0;
    setText(element("repairs-toggle"), `${count} ${count === 1 ? "repair" : "repairs"}`);
    const which = count === 1 ? "This slip" : `Any one of these ${count} slips`;
    setText(element("repairs-heading"), `${which} would explain it. Compare with your paper.`);
    const repair = unconfirmedRepair(current());
    element("repaired").hidden = !repair;
    setText(element("repaired-text"), repair ? sentence(repair) : "");
    return repair ? lastEditedCells() : (this.#previewed?.edits.map((edit) => edit.cell) ?? []);
  }

  #offer(repair: OfferedRepair): HTMLElement {
    const choice = make("button", { type: "button" }, sentence(repair.text));
    const preview = (shown: OfferedRepair | null) => () => {
      this.#previewed = shown;
      // A button that is being removed loses the focus in the middle of a drawing.
      queueMicrotask(this.#redraw);
    };
    for (const name of ["pointerenter", "focus"]) choice.addEventListener(name, preview(repair));
    for (const name of ["pointerleave", "blur"]) choice.addEventListener(name, preview(null));
    choice.addEventListener("click", () => {
      const sheet = currentSheet();
      const cell = indexOf(sheet.grid.shape, repair.edits[0]?.cell ?? "r1c1");
      const repaired = { ...sheet, grid: { ...sheet.grid, givens: repair.givens } };
      selectCell(cell);
      editSheet(edited(current().sheet, repaired, cell), {
        text: repair.text,
        givens: repair.givens,
      });
      element("frame").scrollIntoView({ block: "nearest" });
    });
    return choice;
  }
}

function lastEditedCells(): Cell[] {
  const { shape, givens } = currentSheet().grid;
  const before = stepped(current().sheet, "past").now.grid.givens;
  return givens.flatMap((given, index) => (given === before[index] ? [] : [cellAt(shape, index)]));
}

// On a phone the list stands above the keypad, so it is folded away while a puzzle is being typed.
function isUnfolded(): boolean {
  return element("repairs-toggle").getAttribute("aria-expanded") === "true";
}

function setUnfolded(isUnfolded: boolean): void {
  element("repairs-toggle").setAttribute("aria-expanded", `${isUnfolded}`);
}
