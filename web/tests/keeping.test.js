// There is one current puzzle. Nothing changes it unasked, and whatever replaces it keeps it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { playing, visit } from "./browser.js";
import { AT_CHAIN, WINGED } from "./puzzles.js";

const STARTED = `3${WINGED.slice(1)}`;
const savedText = async (page) => (await readFile(await page.download("Text"), "utf8")).trim();

async function started(t) {
  const page = await playing(t, WINGED);
  await page.press("3");
  return page;
}

test("passing over Play leaves the puzzle alone, and a blank grid too", async (t) => {
  const page = await started(t);
  await page.tab("Solve");
  await page.hit("Clear");
  for (const typed of ["", "12.4"]) {
    await page.tab("Solve");
    await page.keyboard.type(typed);
    await page.getByRole("tab", { name: "Solve" }).focus();
    await page.press("ArrowRight", "ArrowRight", "ArrowRight");
    assert.equal(await savedText(page), typed.padEnd(81, "."));
    assert.equal(await page.digits(), typed.padEnd(81, "."));
  }
});

test("a link in a second tab changes nothing in the first, even after a reload", async (t) => {
  const page = await playing(t, WINGED);
  await page.tab("Download");
  await (await page.newTab(`#puzzle=${AT_CHAIN}`)).says("One solution");
  assert.deepEqual([await page.digits(), await savedText(page)], [WINGED, WINGED]);
  await page.reload();
  assert.equal(await savedText(page), WINGED);
});

test("two tabs on one game share its moves, and opening its puzzle again keeps them", async (t) => {
  const page = await playing(t, WINGED);
  const other = await page.newTab();
  await page.press("3");
  await other.getByRole("gridcell", { name: "Row 1, column 1, 3" }).waitFor();
  await page.paste(WINGED);
  await page.says("One solution");
  await page.hit("Play this");
  assert.equal(await page.digits(), STARTED);
});

const REPLACEMENTS = {
  "New puzzle": (page) => page.hit("New puzzle"),
  "Start over": (page) => page.hit("Start over"),
  "a pasted game": (page) => page.paste(`:0000:x:+9${AT_CHAIN.slice(1)}::::`),
  "a link": (page) => page.goto(`${page.url()}#puzzle=${AT_CHAIN}`),
  "a change of size": async (page) => {
    await page.tab("Solve");
    await page.locator("#solve-size").selectOption({ label: "6×6" });
  },
  "a changed given": async (page) => {
    await page.tab("Solve");
    await page.press("5");
  },
};
for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`after ${name} the game is kept, across a reload`, async (t) => {
    const page = await started(t);
    await replace(page);
    await page.says("Your game is kept", "#messages");
    await page.reload();
    assert.notEqual(await page.digits(), STARTED);
    await page.returnTo("57 to go");
    assert.equal(await page.digits(), STARTED);
  });
}

test("the message about a kept game leads back to it", async (t) => {
  const page = await started(t);
  await page.hit("New puzzle");
  await page.hit("Go back");
  assert.equal(await page.digits(), STARTED);
});

test("undoing a stray given, or Start over, leads back into the game itself", async (t) => {
  const page = await started(t);
  await page.tab("Solve");
  await page.press("5", "Control+z");
  await page.tab("Play");
  assert.equal(await page.digits(), STARTED);
  await page.hit("Start over");
  await page.press("Control+z");
  assert.equal(await page.digits(), STARTED);
  assert.ok(await page.locator("#recent").isHidden());
});

test("typing in a new tab leaves the first tab's puzzle alone", async (t) => {
  const page = await visit(t);
  await page.keyboard.type("123");
  await (await page.newTab()).keyboard.type("789");
  await page.says("1", "#recent-count");
  assert.match(await page.digits(), /^123\./);
});

test("a full grid with a mistake is still a game in progress", async (t) => {
  const puzzle = "1.3434122143432.";
  const page = await playing(t, puzzle);
  await page.press("ArrowRight", "3", "End", "PageDown", "1");
  await page.paste(puzzle);
  await page.hit("Play this");
  assert.equal(await page.digits(), "1334341221434321");
});

test("undo survives a reload, and stops at the start of the game", async (t) => {
  const page = await started(t);
  await page.paste(AT_CHAIN);
  await page.hit("Play this");
  await page.press("9", "ArrowRight", "6", "Control+z");
  await page.reload();
  await page.press("Control+y");
  assert.equal(await page.digits(), `96${AT_CHAIN.slice(2)}`);
  await page.press(...Array(5).fill("Control+z"));
  assert.equal(await page.digits(), AT_CHAIN);
});

test("the recent list is short, and other puzzles never push a game out of it", async (t) => {
  const page = await started(t);
  for (let nth = 0; nth < 13; nth++) {
    await page.paste(`${WINGED} number ${nth}`);
    await page.says(`number ${nth}`, "#label");
  }
  assert.equal(await page.locator("#recent-list button").count(), 11);
  await page.returnTo("57 to go");
  assert.equal(await page.digits(), STARTED);
});

test("a link whose cells hold its answer opens as the puzzle", async (t) => {
  const page = await visit(t);
  const cell = (value, nth) => ({ value: Number(value), given: [3, 5, 10, 12].includes(nth) });
  const cells = [..."1243341243212134"].map(cell);
  const grid = [0, 4, 8, 12].map((start) => cells.slice(start, start + 4));
  await page.paste(JSON.stringify({ size: 4, grid }));
  await page.says("One solution");
  await page.hit("Play this");
  await page.says("12 cells to go");
});

test("the list of a file's puzzles keeps in step with the board", async (t) => {
  const page = await visit(t);
  const shown = () => page.locator("#record option:checked").textContent();
  await page.dropFile(`${WINGED} first\n${AT_CHAIN} second\n`);
  await page.getByLabel("In this file").selectOption({ label: "2. second" });
  await page.cell(1, 1).click();
  await page.press("9");
  assert.equal(await shown(), "Choose a puzzle");
  await page.press("Control+z");
  assert.equal(await shown(), "2. second");
  await page.hit("Clear");
  assert.equal(await shown(), "Choose a puzzle");
});

test("a bad link gives a message", async (t) => {
  for (const fragment of ["#puzzle=123", "#%E0%A4%A", `#puzzle=${"1".repeat(625)}`]) {
    const page = await visit(t, fragment);
    await page.says("The link holds no puzzle", "#notice");
    assert.equal(await page.digits(), ".".repeat(81));
  }
});
