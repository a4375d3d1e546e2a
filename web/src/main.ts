// Starts the page, and switches between its four tabs.

import { selectCell } from "./board/board.ts";
import { element, onClick, select } from "./dom.ts";
import { fillKinds, fillSizes } from "./panels/choices.ts";
import * as download from "./panels/download.ts";
import { openLink } from "./panels/import.ts";
import * as playing from "./panels/play.ts";
import * as solve from "./panels/solve.ts";
import * as watch from "./panels/watch.ts";
import { currentMode, MODES, onModeChange, play, setMode } from "./state/store.ts";
import { notify, report } from "./work.ts";

function draw(): void {
  for (const mode of MODES) {
    const isCurrent = mode === currentMode();
    element(`tab-${mode}`).setAttribute("aria-selected", `${isCurrent}`);
    element(`tab-${mode}`).tabIndex = isCurrent ? 0 : -1;
    element(`panel-${mode}`).hidden = !isCurrent;
  }
  element("stage").setAttribute("aria-labelledby", `tab-${currentMode()}`);
  element("stage").dataset.mode = currentMode();
  for (const panel of [solve, playing, watch, download]) panel.draw();
  if (currentMode() === "play" && !play.now) void playing.startNew();
}

for (const mode of MODES) {
  onClick(`tab-${mode}`, () => {
    notify("");
    setMode(mode);
  });
}
element("tabs").addEventListener("keydown", (event) => {
  const at = MODES.indexOf(currentMode());
  const targets: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  const mode = target === undefined ? undefined : MODES.at(target % MODES.length);
  if (!mode) return;
  event.preventDefault();
  setMode(mode);
  element(`tab-${mode}`).focus();
});

onModeChange(draw);
// The warnings can also be dismissed in Watch and Download, which do not redraw by themselves.
element("ignore-prose").addEventListener("click", draw);
draw();
selectCell(0, true);
fillSizes(["solve-size", "play-size", "sheet-size"].map(select)).catch(report);
for (const form of ["play", "sheet"] as const) fillKinds(form).catch(report);
void openLink();
// Without a service worker the page still works, only not offline.
navigator.serviceWorker?.register("offline.js").catch(() => {});
