// The main jobs in Firefox. Puppeteer drives it, since Playwright needs a patched build.

import assert from "node:assert/strict";
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { startHost } from "./host.js";
import { pagesOf } from "./pdf.js";
import { MISTYPED, WINGED } from "./puzzles.js";

const downloads = await mkdtemp(join(tmpdir(), "ninefold-"));
const browser = await launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  defaultViewport: { width: 1280, height: 1000 },
  extraPrefsFirefox: {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "pdfjs.disabled": true,
  },
});
after(() => Promise.all([browser.close(), rm(downloads, { recursive: true })]));

/** Each host has a port of its own, and so a storage of its own. */
async function visit(t, fragment = "") {
  const [page, host, errors] = [await browser.newPage(), await startHost(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(async () => {
    host.goOffline();
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(host.url + fragment);
  const hasText = (where, text) => document.querySelector(where)?.textContent.includes(text);
  const digitsOf = (cells) => cells.map((it) => (!it.children.length && it.textContent) || ".");
  return Object.assign(page, {
    host,
    hit: (selector) => page.locator(selector).click(),
    says: (text, where = "#status") => page.waitForFunction(hasText, {}, where, text),
    digits: async () => (await page.$$eval("[role=gridcell]", digitsOf)).join(""),
  });
}

async function downloaded(name) {
  const path = join(downloads, name);
  for (let tries = 0; tries < 300; tries++) {
    if ((await stat(path).catch(() => null))?.size) return path;
    await setTimeout(100);
  }
  assert.fail(`${name} was not downloaded`);
}

test("type a puzzle, mend its slip, and see its solution", async (t) => {
  const page = await visit(t);
  await page.hit("[role=gridcell]");
  await page.keyboard.type(MISTYPED);
  await page.says("r5c5 should be 2, not 6.", "#repair-list button");
  await page.hit("#repair-list button");
  await page.hit("#repair-confirm");
  await page.says("One solution. Level: hard.");
  await page.hit("#reveal");
  assert.match(await page.digits(), /^39\d{79}$/);
});

test("play a new game with a hint, and come back to it", async (t) => {
  const page = await visit(t);
  await page.hit("#tab-play");
  await page.says("cells to go");
  const givens = await page.digits();
  for (const button of ["#hint", "#deeper", "#deeper", "#deeper"]) await page.hit(button);
  const played = await page.digits();
  assert.notEqual(played, givens);
  await page.reload();
  await page.says("cells to go");
  assert.equal(await page.digits(), played);
  await page.hit("#undo");
  assert.equal(await page.digits(), givens);
});

test("paste a variant, and watch its search", async (t) => {
  const page = await visit(t);
  await page.hit("#open-paste");
  await page.type("#pasted", ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~7~R3C1~R3C2.AntiKnight");
  await page.hit("[value=read]");
  await page.says("7", "#art-over text");
  await page.hit("#tab-watch");
  await page.hit("#run");
  await page.says("Solved after");
  assert.equal(await page.digits(), "1234432134122143");
});

test("open a link, and print it with the host down", async (t) => {
  const page = await visit(t, `#puzzle=${WINGED}`);
  await page.says("One solution");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  page.host.fails = () => true;
  await page.reload();
  await page.hit("#tab-download");
  await page.hit("#get-solution");
  assert.match(pagesOf(await downloaded("sudoku-with-solution.pdf"))[1], /Answer 1/);
});
