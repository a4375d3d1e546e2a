// Keeps the work in localStorage. docs/page.md describes the format. Each part has a key of its
// own, so that damage to one, or another tab's change to one, spares the others.

import type { Sheet } from "../engine/api.ts";
import { notify } from "../work.ts";
import type { Play } from "./model.ts";

const VERSION = 1;

type Parts = { sheet: Sheet; play: Play; mode: string };
type Fields = Record<string, unknown>;

const NAMES: Record<keyof Parts, string> = { sheet: "puzzle", play: "game", mode: "tab" };

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

function isInteger(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

function isList(value: unknown, lengths: number[], isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && lengths.includes(value.length) && value.every(isItem);
}

/**
 * Whether `value` is a valid sheet. `digits` and `masks` name further fields to check, which must
 * hold a digit or a mask for each cell.
 */
function isSheet(value: unknown, digits: string[] = [], masks: string[] = []): value is Fields {
  if (!isObject(value) || !isObject(value.grid) || !isObject(value.grid.shape)) return false;
  const { givens, allowed, symbols, rules } = value.grid;
  const { side, boxRows } = value.grid.shape;
  if (!isInteger(side, 4, 16) || !isInteger(boxRows, 1, side - 1) || side % boxRows !== 0)
    return false;
  const isDigit = (item: unknown) => isInteger(item, 0, side);
  const isMask = (item: unknown) => isInteger(item, 0, 2 ** side - 1);
  return (
    Array.isArray(value.warnings) &&
    [value.label, value.prose, rules, ...value.warnings].every((it) => typeof it === "string") &&
    isList(allowed, [0, side ** 2], isMask) &&
    isList(symbols, [0, side], (item) => typeof item === "string" && item.length <= 2) &&
    [givens, ...digits.map((name) => value[name])].every((it) =>
      isList(it, [side ** 2], isDigit),
    ) &&
    masks.every((name) => isList(value[name], [side ** 2], isMask))
  );
}

const CHECKS: Record<keyof Parts, (value: unknown) => boolean> = {
  sheet: isSheet,
  play: (it) => isSheet(it, ["entries"], ["notes", "struck"]) && typeof it.isAuto === "boolean",
  mode: (it) => typeof it === "string",
};

export function keyOf(part: keyof Parts): string {
  return `ninefold.${part}`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Loads one part. A value that cannot be read is moved to the key `….unread`, not destroyed. */
export function load<K extends keyof Parts>(part: K): Parts[K] | null {
  const key = keyOf(part);
  try {
    const text = localStorage.getItem(key);
    if (text === null) return null;
    const stored = parse(text);
    const { version, value } = isObject(stored) ? stored : ({} as Fields);
    if (version === VERSION && CHECKS[part](value)) return value as Parts[K];
    const why = isInteger(version, VERSION + 1, 1e9) ? "is from a newer version" : "was damaged";
    notify(`The saved ${NAMES[part]} ${why}, so it could not be opened.`);
    localStorage.setItem(`${key}.unread`, text);
    localStorage.removeItem(key);
  } catch {
    // Storage is switched off, which `save` reports when it matters.
  }
  return null;
}

let hasWarned = false;

export function save<K extends keyof Parts>(part: K, value: Parts[K] | null): void {
  try {
    if (value === null) localStorage.removeItem(keyOf(part));
    else localStorage.setItem(keyOf(part), JSON.stringify({ version: VERSION, value }));
  } catch {
    if (hasWarned || part === "mode") return;
    hasWarned = true;
    notify("This browser is not letting the page save, so your work will not survive a reload.");
  }
}
