// Times the page's engine in Chromium beside the command, in turns, on one thread:
// `node scripts/speed.js NINEFOLD HARD`, where HARD is a file with one hard 9x9 on each line.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { context } from "esbuild";
import { chromium } from "playwright-core";

const ROUNDS = 5;
const EXPERT_PUZZLES = 500;

const [ninefold = "", hardFile = ""] = process.argv.slice(2);

/** @type {(words: string, input?: string[]) => string[]} */
const command = (words, input = []) =>
  execFileSync(ninefold, `${words} --threads 1`.split(" "), {
    input: input.join("\n"),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  }).split("\n");

/**
 * Runs in the browser, and gives the milliseconds that the engine took.
 * @param {[string, string[]]} job
 */
async function inPage([name, lines]) {
  const core = await import(`${"/"}core.js`);
  await core.default({ module_or_path: "/core_bg.wasm" });
  const [shape, none] = [{ side: 9, boxRows: 3 }, new Array(81).fill(0)];
  const all = lines.map((line) => [...line.slice(0, 81)].map((symbol) => Number(symbol) || 0));
  const flat = new Uint8Array(all.flat());
  const started = performance.now();
  if (name === "batch") core.countUnique(flat);
  for (const [seed, givens] of all.entries()) {
    const grid = { shape, givens, allowed: [], symbols: [], rules: "" };
    if (name === "hint") core.hint({ grid, entries: none, notes: none });
    if (name === "expert") core.generate({ shape, variant: null, level: "expert", seed });
  }
  return performance.now() - started;
}

const hard = readFileSync(hardFile, "utf8").match(/^[\d.]{81}/gm) ?? [];
const generate = `generate --level expert --seed 1 -n ${EXPERT_PUZZLES}`;
/** @type {[string, string, string[]][]} */
const jobs = [
  ["batch", "solve", hard],
  // A hard puzzle's first hint takes real work. An ordinary one's is a single.
  ["hint", "hint", hard.slice(0, 20)],
  ["expert", generate, command(generate).slice(0, EXPERT_PUZZLES)],
];

const server = await context({});
const { port } = await server.serve({ servedir: "generated", host: "127.0.0.1" });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${port}/`);

console.log("| Work | Puzzles | Command, ms | Page, ms | Times slower |\n|---|--:|--:|--:|--:|");
for (const [name, words, lines] of jobs) {
  let [native, browsed] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let round = 0; round < ROUNDS; round++) {
    const started = performance.now();
    command(words, name === "expert" ? [] : lines);
    native = Math.min(native, performance.now() - started);
    browsed = Math.min(
      browsed,
      await page.evaluate(inPage, /** @type {[string, string[]]} */ ([name, lines])),
    );
  }
  const figures = [native, browsed, browsed / native].map((figure) => figure.toFixed(1));
  console.log(`| ${name} | ${lines.length} | ${figures.join(" | ")} |`);
}
await browser.close();
await server.dispose();
