// Tells whether a stored value is whole, so that damage gives a message and not a broken page.

import type { Sheet } from "../engine/api.ts";
import { type History, isObject, withChanges } from "./history.ts";
import type { Progress, Puzzle } from "./model.ts";

export function isInteger(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

function isList(value: unknown, lengths: number[], isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && lengths.includes(value.length) && value.every(isItem);
}

const isText = (value: unknown) => typeof value === "string";
const isDigitOf = (side: number) => (value: unknown) => isInteger(value, 0, side);
const isMaskOf = (side: number) => (value: unknown) => isInteger(value, 0, 2 ** side - 1);

export function isSheet(value: unknown): value is Sheet {
  if (!isObject(value) || !isObject(value.grid) || !isObject(value.grid.shape)) return false;
  const { givens, allowed, symbols, rules } = value.grid;
  const { side, boxRows } = value.grid.shape;
  return (
    isInteger(side, 4, 16) &&
    isInteger(boxRows, 1, side - 1) &&
    side % boxRows === 0 &&
    Array.isArray(value.warnings) &&
    [value.label, value.prose, rules, ...value.warnings].every(isText) &&
    isList(givens, [side ** 2], isDigitOf(side)) &&
    isList(allowed, [0, side ** 2], isMaskOf(side)) &&
    isList(symbols, [0, side], (item) => isText(item) && item.length <= 2)
  );
}

export function isProgress(value: unknown, side: number): value is Progress {
  return (
    isObject(value) &&
    isList(value.entries, [side ** 2], isDigitOf(side)) &&
    [value.notes, value.struck].every((masks) => isList(masks, [side ** 2], isMaskOf(side)))
  );
}

/** Whether every value that undo and redo can reach is valid. A malformed step throws. */
function isHistory<T>(value: unknown, isValid: (it: unknown) => it is T): value is History<T> {
  const history = value as History<unknown>;
  const leadToValid = (steps: History<T>["past"]) => {
    let reached = history.now;
    return steps.toReversed().every(({ changes, cell }) => {
      reached = withChanges(reached, changes);
      return isInteger(cell, 0, 255) && isValid(reached);
    });
  };
  return isValid(history.now) && leadToValid(history.past) && leadToValid(history.future);
}

export function isPuzzle(value: unknown): value is Puzzle {
  if (!isObject(value) || !isHistory(value.sheet, isSheet)) return false;
  const { side } = value.sheet.now.grid.shape;
  return (
    isHistory(value.game, (it) => isProgress(it, side)) &&
    isText(value.id) &&
    (value.repair === null || (isObject(value.repair) && isText(value.repair.text))) &&
    isInteger(value.openedAt, 0, 1e15) &&
    [value.isAuto, value.isSolved].every((it) => typeof it === "boolean")
  );
}
