// The time that a game has been on show. It is stored apart from the game, so that a tick in one
// tab of the browser cannot overwrite a move in another.

import { element, input, setText } from "../../dom.ts";
import { recentPuzzle, secondsName } from "../../state/recent.ts";
import { loadSetting, saveSetting } from "../../state/storage.ts";
import { current, currentMode } from "../../state/store.ts";

const isShown = input("show-timer");
/** By each puzzle's id. Storage may be switched off. */
const times = new Map<string, number>();
let isRunning = false;

function storedSeconds(id: string): number {
  return Math.floor(Number(loadSetting(secondsName(id)))) || 0;
}

export function drawTimer(runs: boolean): void {
  isRunning = runs;
  const { id } = current();
  const seconds = Math.max(times.get(id) ?? 0, storedSeconds(id));
  times.set(id, seconds);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  setText(element("timer"), parts.map((it, nth) => `${it}`.padStart(nth ? 2 : 1, "0")).join(":"));
  element("timer").hidden = !isShown.checked;
}

function tick(): void {
  if (!isRunning || currentMode() !== "play" || document.hidden) return;
  const { id } = current();
  // Two windows may show one game. Each counts for itself, so the time does not run double.
  const seconds = Math.max((times.get(id) ?? 0) + 1, storedSeconds(id));
  times.set(id, seconds);
  if (recentPuzzle(id)) saveSetting(secondsName(id), seconds);
  drawTimer(true);
}

setInterval(tick, 1000);
isShown.checked = loadSetting(isShown.id) !== false;
isShown.addEventListener("change", () => {
  saveSetting(isShown.id, isShown.checked);
  drawTimer(isRunning);
});
