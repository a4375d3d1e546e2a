// Watch: the textbook engine, event by event.

import { show } from "../board/board.ts";
import { setEditor } from "../board/keys.ts";
import { element, input, onClick, setEnabled, setText } from "../dom.ts";
import type { Grid, Scene, Sheet } from "../engine/api.ts";
import { Engine, quick } from "../engine/client.ts";
import { CLASSIC, isBlank, sheetOf, spell, UNREAD_RULES } from "../state/model.ts";
import { currentMode, currentSheet } from "../state/store.ts";
import { report } from "../work.ts";
import { describe } from "./about.ts";
import { setStatus, type Tone } from "./status.ts";

/** Events a second. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000, Number.POSITIVE_INFINITY];
/** Flat out, each turn is sized to take about this long, so that pausing is prompt. */
const TURN_MS = 30;
const ORDERS = ["first", "fewest"];
const EXAMPLE = { shape: CLASSIC, variant: null, level: "medium", seed: 9 };

const engine = new Engine();
let source: Grid | null = null;
let subject: Sheet | null = null;
let scene: Scene | null = null;
let starting: Promise<void> = Promise.resolve();
let isPlaying = false;
/** Changes whenever the search starts again, so that late replies are dropped. */
let search = 0;
/** Changes whenever play starts, so that only one loop runs. */
let loop = 0;

const speed = () => SPEEDS[input("speed").valueAsNumber] ?? 1;
const order = () => (input("order-fewest").checked ? "fewest" : "first");
const isOver = () => scene?.event === "solved" || scene?.event === "exhausted";
const count = (value: number) => value.toLocaleString("en");

export function draw(): void {
  if (currentMode() !== "watch") {
    isPlaying = false;
    return;
  }
  if (source !== currentSheet().grid) starting = choose(currentSheet()).catch(report);
  if (!subject || !scene) return;
  const { grid } = subject;
  const trying = scene.cell ? [scene.cell] : [];
  show({
    grid,
    values: scene.values,
    notes: scene.takenBack,
    areNotesStruck: true,
    flags: { trying },
  });
  setEditor(null, grid);
  const sheet = grid === source ? currentSheet() : subject;
  describe(sheet);
  if (isOver() && sheet.warnings.length > 0) setStatus(UNREAD_RULES);
  else setStatus(...status(grid, scene));
  for (const counter of ["depth", "placements", "backtracks"] as const) {
    setText(element(counter), count(scene[counter]));
  }
  if (isOver()) setText(element(`total-${order()}`), `${count(scene.placements)} placements`);
  setText(element("run"), isPlaying ? "Pause" : isOver() ? "Run again" : "Run");
  setEnabled("step", !isOver());
}

function status(grid: Grid, { event, cell, digit, placements }: Scene): [string, Tone] {
  const [where, what] = [cell, digit && spell(grid, digit)];
  if (event === "solved") return [`Solved after ${count(placements)} placements.`, "good"];
  if (event === "exhausted") return ["Everything has been tried. There is no solution.", "bad"];
  // A screen reader could not keep up with more.
  if (isPlaying && speed() > 2) return ["Searching…", "plain"];
  if (event === "place") return [`Try ${what} in ${where}.`, "plain"];
  if (event === "take back") return [`A dead end. Take ${what} back from ${where}.`, "plain"];
  return ["Ready. Run the search, or take one step.", "plain"];
}

async function choose(sheet: Sheet): Promise<void> {
  [source, subject] = [sheet.grid, null];
  for (const it of ORDERS) setText(element(`total-${it}`), "");
  const example = async () => sheetOf(await quick.call("generate", EXAMPLE), "An example");
  subject = isBlank(sheet.grid) ? await example() : sheet;
  await restart();
}

async function restart(): Promise<void> {
  const mine = ++search;
  isPlaying = false;
  const started = subject && (await engine.call("startWatch", subject.grid, order()));
  if (mine !== search) return;
  scene = started;
  draw();
}

async function advance(events: number): Promise<void> {
  const mine = search;
  const next = await engine.call("advanceWatch", events);
  if (mine !== search) return;
  scene = next;
  isPlaying &&= !isOver();
  draw();
}

async function run(): Promise<void> {
  if (isOver()) await restart();
  const mine = ++loop;
  let [due, last, batch] = [1, performance.now(), 1000];
  isPlaying = true;
  while (isPlaying && mine === loop) {
    const events = Math.min(Math.floor(due), batch);
    const started = performance.now();
    if (events > 0) await advance(events);
    if (events === batch)
      batch = Math.ceil(batch * (performance.now() - started < TURN_MS ? 1.5 : 0.7));
    // Flat out there is no waiting; the worker's turn already leaves the page free.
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
