// Draws screenshots of games in many styles, for the benchmark of reading pictures:
// `node scripts/screenshots/draw.js NINEFOLD FOLDER` fills FOLDER, and writes the labels to FOLDER.tsv.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { BASE, STYLES } from "./styles.js";
import { UNSEEN_STYLES } from "./unseen.js";

/** The reader was tuned with the first set in view. The second is only for measuring it. */
const SETS = { tuned: STYLES, unseen: UNSEEN_STYLES };
const FOR_EACH_STYLE = 20;
/** Width, height, the board's side, and the screen's pixels for each pixel of CSS. */
const SCREENS = /** @type {const} */ ([
  [390, 844, 360, 3],
  [360, 740, 333, 2],
  [1280, 720, 450, 1],
  [1920, 1080, 540, 1],
  [820, 1180, 702, 1],
]);

const [ninefold = "", folder = ""] = process.argv.slice(2);

let draws = 0;
/** The same numbers below `end` in every run. */
const below = (/** @type {number} */ end) =>
  createHash("sha256").update(`${draws++}`).digest().readUInt32LE() % end;

/** A puzzle, with some entries, of which a few are wrong. */
function game(/** @type {number} */ side) {
  const words = `generate --size ${side} --seed ${below(1e6)} --format json`.split(" ");
  /** @type {{puzzle: string, solution: string}} */
  const { puzzle, solution } = JSON.parse(execFileSync(ninefold, words, { encoding: "utf8" }));
  const progress = [0, 5, 30, 80][below(4)] ?? 0;
  const entry = (/** @type {number} */ cell) => (below(20) ? solution[cell] : 1 + below(side));
  const filled = [...puzzle].map((it, cell) =>
    it === "." && below(100) < progress ? entry(cell) : it,
  );
  return { side, puzzle, solution, filled: filled.join("") };
}

/** @param {ReturnType<typeof game>} game */
function board({ side, puzzle, solution, filled }) {
  const [rows, columns] = side === 9 ? [3, 3] : [2, side / 2];
  const [chosen, hasNotes] = [below(3) ? below(side * side) : -1, below(2)];
  const rowOf = (/** @type {number} */ cell) => Math.floor(cell / side);
  const boxOf = (/** @type {number} */ cell) =>
    Math.floor(rowOf(cell) / rows) * rows + Math.floor((cell % side) / columns);
  const note = (/** @type {number} */ digit) => `<span>${below(3) ? "" : digit}</span>`;
  const drawn = (/** @type {number} */ cell) => {
    const [digit, isEmpty] = [filled[cell], filled[cell] === "."];
    const classes = {
      given: puzzle[cell] !== ".",
      entry: puzzle[cell] === "." && !isEmpty,
      wrong: !isEmpty && digit !== solution[cell],
      notes: isEmpty,
      peer: chosen >= 0 && (rowOf(cell) === rowOf(chosen) || (cell - chosen) % side === 0),
      same: !isEmpty && digit === filled[chosen],
      chosen: cell === chosen,
    };
    const notes = hasNotes && below(2) ? digits.map(note).join("") : "";
    const names = Object.entries(classes).flatMap(([name, isOn]) => (isOn ? [name] : []));
    return `<div class="${names.join(" ")}">${isEmpty ? notes : digit}</div>`;
  };
  const digits = Array.from({ length: side }, (_, index) => index + 1);
  const boxes = digits.map((_, box) => {
    const cells = [...Array(side * side).keys()].filter((cell) => boxOf(cell) === box);
    const parity = (Math.floor(box / rows) + (box % rows)) % 2 ? "odd" : "even";
    return `<section class="${parity}">${cells.map(drawn).join("")}</section>`;
  });
  return `<header>Sudoku · Medium · Mistakes ${below(3)}/3 · 0${below(9)}:${10 + below(50)}</header>
    <main style="grid-template-columns: repeat(${rows}, auto); --across: ${columns}">${boxes.join("")}</main>
    <nav>${digits.map((digit) => `<b>${digit}</b>`).join("")}</nav>
    <footer>Undo · Erase · Notes · Hint</footer>`;
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
mkdirSync(folder, { recursive: true });
const labels = ["file\tgivens\tfilled"];
for (const [set, styles] of Object.entries(SETS)) {
  for (const [width, height, size, deviceScaleFactor] of SCREENS) {
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
    for (const [name, style] of Object.entries(styles)) {
      for (let count = 0; count < FOR_EACH_STYLE / SCREENS.length; count++) {
        const shown = game([4, 6][below(12)] ?? 9);
        await page.setContent(`<style>${BASE} ${style}</style>
        <body style="--board: ${size}px; --side: ${shown.side}">${board(shown)}</body>`);
        const file = `${set}-${name}_${labels.length}.${below(4) ? "png" : "jpg"}`;
        const target = below(5) ? page : page.locator("main");
        await target.screenshot({ path: `${folder}/${file}` });
        labels.push([file, shown.puzzle, shown.filled].join("\t"));
      }
    }
    await page.close();
  }
}
writeFileSync(`${folder}.tsv`, `${labels.join("\n")}\n`);
await browser.close();
