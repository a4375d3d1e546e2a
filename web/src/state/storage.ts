// Reads and writes localStorage, and tells the user when that fails. docs/page.md has the format.

import { say, unsay } from "../messages.ts";
import { isInteger } from "./checks.ts";

const VERSION = 2;
const PREFIX = "ninefold.";
const UNREAD = ".unread";

type Check<T> = (value: unknown) => value is T;

/** Gives `undefined` if `act` throws. Any use of storage may, since it can be full or barred. */
function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** The key of a `storage` event as this module's callers name it, if the key is the page's. */
export function nameOf(key: string | null): string | undefined {
  return key?.startsWith(PREFIX) && !key.endsWith(UNREAD) ? key.slice(PREFIX.length) : undefined;
}

export function storedNames(): string[] {
  return attempt(() => Object.keys(localStorage).flatMap((key) => nameOf(key) ?? [])) ?? [];
}

/** Loads the user's work. A value that cannot be read gives a message, and is never destroyed. */
export function loadWork<T>(name: string, isValid: Check<T>, version = VERSION): T | undefined {
  const text = attempt(() => localStorage.getItem(PREFIX + name));
  if (typeof text !== "string") return undefined;
  const stored = attempt(() => JSON.parse(text));
  if (stored?.version === version && attempt(() => isValid(stored.value))) return stored.value;
  if (isInteger(stored?.version, VERSION + 1, 1e9)) {
    say("unread", "A saved puzzle is from a newer version of this page. Go online, and reload.");
    return undefined;
  }
  say("unread", "A saved puzzle was damaged, so it could not be opened.");
  attempt(() => {
    localStorage.setItem(PREFIX + name + UNREAD, text);
    localStorage.removeItem(PREFIX + name);
  });
  return undefined;
}

/** The work that storage has refused so far, by name. */
const unsaved = new Map<string, unknown>();

/** Saves the user's work, and any that was refused before. Returns whether all is now saved. */
export function saveWork(name: string, value: unknown): boolean {
  const wasSaving = unsaved.size === 0;
  unsaved.set(name, value);
  for (const [name, value] of unsaved) if (saveSetting(name, value)) unsaved.delete(name);
  if (unsaved.size === 0) unsay("unsaved");
  else if (wasSaving)
    say(
      "unsaved",
      "This browser’s storage is full or switched off, so your work will not survive a reload. " +
        "Download can save it as a file.",
    );
  return unsaved.size === 0;
}

export function isUnsaved(name: string): boolean {
  return unsaved.has(name);
}

export function remove(name: string): void {
  unsaved.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/** `sessionStorage` belongs to one tab of the browser. */
type Area = "localStorage" | "sessionStorage";

/** Loads a value whose loss needs no message. The caller checks it. */
export function loadSetting(name: string, area: Area = "localStorage"): unknown {
  return attempt(() => JSON.parse(window[area].getItem(PREFIX + name) ?? "").value);
}

export function saveSetting(name: string, value: unknown, area: Area = "localStorage"): boolean {
  const write = () => {
    window[area].setItem(PREFIX + name, JSON.stringify({ version: VERSION, value }));
    return true;
  };
  return attempt(write) ?? false;
}
