// "In this file": the puzzles of the last input. It shows the one on the board, if that is among them.

import { element, select, sentence } from "../dom.ts";
import type { PuzzleRecord } from "../engine/api.ts";
import { isSame } from "../state/history.ts";
import { isStarted, zeros } from "../state/model.ts";
import { forget, recentPuzzles } from "../state/recent.ts";
import { current, currentSheet, open, setMode } from "../state/store.ts";

const LONGEST_LABEL = 200;
const list = select("record");

let records: PuzzleRecord[] = [];
/** The record that was chosen last. `newId` is its puzzle's id, unless that was a recent one. */
let chosen: { nth: number; newId?: string | undefined } = { nth: -1 };

/** Lists the records, and opens the first that is readable. */
export function openRecords(read: PuzzleRecord[]): void {
  records = read;
  const option = (record: PuzzleRecord, nth: number) => {
    const name = "error" in record ? sentence(record.error) : record.sheet.label.slice(0, 60);
    const made = new Option(`${nth + 1}. ${name || "Puzzle"}`, `${nth}`);
    return Object.assign(made, { disabled: "error" in record });
  };
  const none = Object.assign(new Option("Choose a puzzle", "-1"), { disabled: true });
  list.replaceChildren(none, ...records.map(option));
  element("records").hidden = records.length < 2;
  chosen = { nth: -1 };
  choose(records.findIndex((record) => "sheet" in record));
}

function choose(nth: number): void {
  const record = records[nth];
  if (!record || "error" in record) return;
  const { sheet, marks } = record;
  // Looking through a file must not push everything else out of the recent puzzles.
  const last = current();
  const wasOnlySeen = last.id === chosen.newId && !isStarted(last) && last.sheet.past.length === 0;
  if (wasOnlySeen) forget(last.id);
  const known = new Set(recentPuzzles().map((it) => it.id));
  chosen = { nth };
  const progress = marks ? { ...marks, struck: zeros(sheet.grid.shape) } : undefined;
  open({ ...sheet, label: sheet.label.slice(0, LONGEST_LABEL) }, progress);
  if (!known.has(current().id)) chosen.newId = current().id;
  setMode(marks ? "play" : "solve");
}

export function draw(): void {
  const isOnBoard = (record?: PuzzleRecord) =>
    record !== undefined && "sheet" in record && isSame(record.sheet.grid, currentSheet().grid);
  list.value = `${isOnBoard(records[chosen.nth]) ? chosen.nth : records.findIndex(isOnBoard)}`;
}

list.addEventListener("change", () => choose(Number(list.value)));
