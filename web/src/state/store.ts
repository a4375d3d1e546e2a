// The page's state, which the panels share.

import type { Sheet } from "../engine/api.ts";
import { History } from "./history.ts";
import { blankSheet, CLASSIC, isBlank, type Play } from "./model.ts";
import { keyOf, load, save } from "./storage.ts";

export const MODES = ["solve", "play", "watch", "download"] as const;
type Mode = (typeof MODES)[number];

export const sheet = new History<Sheet>(load("sheet") ?? blankSheet(CLASSIC));
export const play = new History<Play | null>(load("play"));
sheet.onChange(() => save("sheet", sheet.now));
play.onChange(() => save("play", play.now));

// Load what another browser tab has saved, or the next move in this tab would overwrite it.
addEventListener("storage", ({ key, newValue }) => {
  if (newValue === null) return;
  if (key === keyOf("sheet")) sheet.set(load("sheet") ?? sheet.now);
  if (key === keyOf("play")) play.set(load("play") ?? play.now);
});

const saved = load("mode");
let mode: Mode = MODES.find((it) => it === saved) ?? "solve";
let lastEdited: Mode = mode;
const listeners: (() => void)[] = [];

export function currentMode(): Mode {
  return mode;
}

export function setMode(next: Mode): void {
  if (next === mode) return;
  mode = next;
  if (mode === "solve" || mode === "play") {
    lastEdited = mode;
    save("mode", mode);
  }
  for (const listener of listeners) listener();
}

export function onModeChange(listener: () => void): void {
  listeners.push(listener);
}

/** The puzzle to watch or download: the one that was last on show, unless that is blank. */
export function currentSheet(): Sheet {
  return play.now && (lastEdited === "play" || isBlank(sheet.now.grid)) ? play.now : sheet.now;
}
