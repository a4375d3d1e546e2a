// Watch: the textbook engine, event by event.

import { show } from "../board/board.ts";
import { setEditor } from "../board/editing.ts";
import { element, input, onClick, sentence, setEnabled, setText } from "../dom.ts";
import type { Conflict, Grid, Scene, Sheet } from "../engine/api.ts";
import { Engine, quickEngine } from "../engine/client.ts";
import { report } from "../messages.ts";
import { CLASSIC, isBlank, sheetOf, spell, UNREAD_RULES } from "../state/model.ts";
import { currentMode, currentSheet } from "../state/store.ts";
import { describe } from "./about.ts";
import { inspectGivens } from "./inspect.ts";
import { setStatus, type Tone } from "./status.ts";

/** The speed slider's settings, in events a second. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000, Number.POSITIVE_INFINITY];
/**
 * At full speed, each batch of events is sized to take about this long, so that Pause is prompt.
 */
const BATCH_MS = 30;
const ORDERS = ["first", "fewest"];
const EXAMPLE = { shape: CLASSIC, variant: null, level: "medium", seed: 9 };

const engine = new Engine();
/** The current grid, as of the last time that this tab was drawn. */
let requestedGrid: Grid | null = null;
/** The puzzle being searched: that of `requestedGrid`, or an example if that is blank. */
let watched: Sheet | null = null;
/** Its givens that clash or break a rule. */
let conflicts: Conflict[] = [];
/** The search of `watched`. It is `null` until that has started. */
let scene: Scene | null = null;
let starting: Promise<void> = Promise.resolve();
let isPlaying = false;
/** The order of the running search. The radio buttons change a moment before it does. */
let searchOrder = "first";
/** Changes whenever the search starts again, so that late replies are dropped. */
let searchId = 0;
/** Changes whenever play starts, so that only one loop runs. */
let loopId = 0;

const speed = () => SPEEDS[input("speed").valueAsNumber] ?? 1;
const order = () => (input("order-fewest").checked ? "fewest" : "first");
const isOver = () => scene?.event === "solved" || scene?.event === "exhausted";
const count = (value: number) => value.toLocaleString("en");

export function draw(): void {
  if (currentMode() !== "watch") {
    isPlaying = false;
    return;
  }
  if (requestedGrid !== currentSheet().grid) starting = choose(currentSheet()).catch(report);
  setEditor(null);
  if (!watched || !scene) {
    show({ grid: currentSheet().grid });
    describe(currentSheet());
    setStatus("");
    return;
  }
  const { grid } = watched;
  const flags = {
    trying: scene.cell ? [scene.cell] : [],
    stuck: scene.deadEnd ? [scene.deadEnd] : [],
    clash: conflicts.flatMap((it) => it.cells),
  };
  show({ grid, values: scene.values, notes: scene.takenBack, areNotesStruck: true, flags });
  const sheet = grid === requestedGrid ? currentSheet() : watched;
  describe(sheet);
  if (isOver() && sheet.warnings.length > 0) setStatus(UNREAD_RULES);
  else setStatus(...status(grid, scene));
  for (const counter of ["depth", "placements", "backtracks"] as const) {
    setText(element(counter), count(scene[counter]));
  }
  setText(element("run"), isPlaying ? "Pause" : isOver() ? "Run again" : "Run");
  setEnabled("step", !isOver());
}

function status(grid: Grid, { event, cell, digit, deadEnd, placements }: Scene): [string, Tone] {
  if (conflicts[0])
    return [`There is no solution, and nothing to search. ${sentence(conflicts[0].text)}`, "bad"];
  const [where, what] = [cell, digit && spell(grid, digit)];
  if (event === "solved") return [`Solved after ${count(placements)} placements.`, "good"];
  if (event === "exhausted") return ["Everything has been tried. There is no solution.", "bad"];
  // At more than two events a second, a screen reader could not keep up with a line for each.
  if (isPlaying && speed() > 2) return ["Searching…", "plain"];
  if (event === "place") return [`Try ${what} in ${where}.`, "plain"];
  if (event === "take back")
    return [`A dead end: ${deadEnd} has no digit left. Take ${what} back from ${where}.`, "plain"];
  return ["Ready. Run the search, or take one step.", "plain"];
}

async function choose(sheet: Sheet): Promise<void> {
  // Nothing of the last puzzle's search may show beside this one.
  [requestedGrid, watched, scene] = [sheet.grid, null, null];
  searchId++;
  for (const it of ORDERS) setText(element(`total-${it}`), "");
  const example = async () => sheetOf(await quickEngine.call("generate", EXAMPLE), "An example");
  const chosen = isBlank(sheet.grid) ? await example() : sheet;
  const inspection = await inspectGivens(chosen.grid);
  if (requestedGrid !== sheet.grid) return;
  [watched, conflicts] = [chosen, inspection.conflicts];
  await restart();
}

async function restart(): Promise<void> {
  const ownId = ++searchId;
  isPlaying = false;
  searchOrder = order();
  const started = watched && (await engine.call("startWatch", watched.grid, searchOrder));
  if (ownId !== searchId) return;
  scene = started;
  draw();
}

async function advance(events: number): Promise<void> {
  const [ownId, ownOrder] = [searchId, searchOrder];
  const next = await engine.call("advanceWatch", events);
  if (ownId !== searchId) return;
  scene = next;
  if (isOver()) setText(element(`total-${ownOrder}`), `${count(scene.placements)} placements`);
  isPlaying &&= !isOver();
  draw();
}

async function run(): Promise<void> {
  if (isOver()) await restart();
  const ownId = ++loopId;
  let [due, last, batch] = [1, performance.now(), 1000];
  isPlaying = true;
  while (isPlaying && ownId === loopId) {
    const events = Math.min(Math.floor(due), batch);
    const started = performance.now();
    if (events > 0) await advance(events);
    if (events === batch)
      batch = Math.ceil(batch * (performance.now() - started < BATCH_MS ? 1.5 : 0.7));
    // At full speed, do not wait for a frame. Awaiting the worker already lets the page respond.
    if (Number.isFinite(speed())) await new Promise(requestAnimationFrame);
    const now = performance.now();
    due =
      (Number.isFinite(due) ? due % 1 : 0) + (speed() * Math.min(now - last + 0.001, 250)) / 1000;
    last = now;
  }
}

function drawSpeed(): void {
  const words = Number.isFinite(speed()) ? `${count(speed())} a second` : "Flat out";
  setText(element("speed-text"), words);
  input("speed").setAttribute("aria-valuetext", words);
}

onClick("run", async () => {
  await starting;
  if (!isPlaying) return run().catch(report);
  isPlaying = false;
  draw();
});
onClick("step", async () => {
  await starting;
  isPlaying = false;
  await advance(1).catch(report);
});
const startAgain = () => {
  starting = starting.then(restart).catch(report);
};
onClick("reset", startAgain);
for (const it of ORDERS) input(`order-${it}`).addEventListener("change", startAgain);
input("speed").addEventListener("input", drawSpeed);
drawSpeed();
