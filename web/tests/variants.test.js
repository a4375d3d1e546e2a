// Variants: every tab keeps their rules, and none takes them for plain Sudoku.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, playing, visit } from "./browser.js";

/** It has no givens, and one solution. */
const SMALL = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~7~R3C1~R3C2.AntiKnight";
const SOLUTION = "1234432134122143";
const RICH = [
  ".Cage~14~R1C1~R1C2~R2C1.Thermo~R3C1~R3C2~R2C3.Arrow~R1C5~R1C6~R1C7.WhiteDot~R2C4~R2C5",
  ".Whisper~5~R4C1~R4C2~R4C3.Renban~R5C1~R5C2~R6C2.Quad~R5C5~1~8.Sandwich~12~C4",
  ".LittleKiller~17~R1C3",
].join("");

function fpuzzles(fields) {
  return JSON.stringify({ size: 4, grid: Array(4).fill(Array(4).fill({})), ...fields });
}

test("a variant is solved, drawn and put in words", async (t) => {
  const page = await visit(t);
  await page.paste(SMALL);
  await page.says("One solution");
  await page.says("Anti-knight", "#key");
  await page.says("7", "#art-over text");
  assert.equal(
    await page.cell(3, 2).getAttribute("aria-description"),
    "Killer cage of 7: r3c1, r3c2.",
  );
  await page.getByLabel("Show the solution").check();
  assert.equal(await page.digits(), SOLUTION);
  assert.ok(!page.host.served.some((name) => name.startsWith("documents")));
});

test("clues outside the grid and a setter's own rule are drawn, stated and kept", async (t) => {
  const page = await visit(t);
  await page.paste(".Shape~4x4.Skyscraper~R1~4~.XSum~C1~~10.Pair~Oj~_%3Cb%3EUp~R3C2~R3C1");
  await page.says("Skyscraper: a number in a square", "#key");
  await page.says("Rule 1, <b>Up", "#key");
  await page.says("Several solutions");
  await page.keyboard.type("2");
  await page.says("r1c1 breaks the skyscraper clue");
  await page.reload();
  await page.says("Rule 1, <b>Up", "#key");
});

test("a setter is told which clues are spare, and which contradict", async (t) => {
  const page = await visit(t, `#puzzle=${SMALL}`);
  await page.says("One solution");
  await page.locator("#clues-heading").click();
  await page.says("killer cage on r3c1 r3c2", "#clues-text");
  await page.cell(1, 1).click();
  await page.keyboard.type("2");
  await page.says("contradict each other", "#clues-text");
  await page.says("the given 2 in r1c1", "#clues-text");
});

test("editing keeps the rules, until they are dropped", async (t) => {
  const page = await visit(t, `#puzzle=${SMALL}`);
  await page.says("One solution");
  await page.keyboard.type("21");
  await page.says("r1c1 and r1c2 break the thermometer");
  assert.match(await page.cell(1, 2).getAttribute("aria-label"), /clashes/);
  await page.hit("Drop the rules, and keep the givens");
  await page.says("Several solutions");
  assert.equal(await page.locator(".art svg, #rules:visible").count(), 0);
  await page.keyboard.press("Control+z");
  await page.says("break the thermometer");
  await page.says("Thermometer", "#key");
});

test("a game keeps the rules in its candidates, its check and its storage", async (t) => {
  const page = await playing(t, SMALL);
  await page.keyboard.press("1");
  await page.getByLabel("Automatic candidates").check();
  await page.reload();
  // Only the knight's move takes the 1 from here.
  await page.getByRole("gridcell", { name: "Row 2, column 3, empty, notes 2 3 4" }).waitFor();
  await page.hit("Hint");
  await page.says(/Look at /, "#lesson-text");
  await page.hit("Close");
  await page.cell(4, 4).click();
  await page.keyboard.press("2");
  await page.hit("Check");
  await page.says("One entry is wrong: r4c4.");
});

test("a broken rule says how", async (t) => {
  const page = await playing(t, SMALL);
  await page.cell(3, 1).click();
  await page.press("1", "ArrowRight", "4");
  await page.says("r3c1 and r3c2 break the killer cage: it totals 5, not 7.");
});

test("a new game can be a diagonal, a jigsaw or a killer", async (t) => {
  const page = await playing(t, SMALL);
  for (const kind of ["Diagonal", "Jigsaw", "Killer"]) {
    await page.locator("#play-variant").selectOption({ label: kind });
    await page.hit("New puzzle");
    await page.says(`Easy ${kind}`, "#label");
    await page.says(kind, "#key");
    await page.hit("Explain all");
    await page.says("Step 1 of", "#lesson-heading");
  }
});

test("every other variant that can be generated is a new game too", async (t) => {
  const page = await playing(t, SMALL);
  for (const kind of ["windoku", "odd-even", "thermo", "kropki", "anti-knight"]) {
    await page.locator("#play-variant").selectOption(kind);
    await page.hit("New puzzle");
    await page.says(`Easy ${kind}`, "#label");
  }
});

test("the search that is watched obeys the rules", async (t) => {
  const page = await playing(t, SMALL);
  await page.tab("Watch");
  await page.locator("#speed").fill("9");
  await page.hit("Run");
  await page.says("Solved after");
  assert.equal(await page.digits(), SOLUTION);
});

test("the downloads and the link keep the rules", async (t) => {
  const page = await playing(t, SMALL);
  await page.tab("Download");
  const pdf = await page.download("With solution");
  assert.equal(`${execFileSync("pdftotext", [pdf, "-"])}`.match(/Anti-knight/g).length, 2);
  assert.match(await readFile(await page.download("SVG"), "utf8"), /stroke-dasharray/);
  const text = await readFile(await page.download("Text"), "utf8");
  const { hash } = new URL(await page.locator("#link").inputValue());
  const [, payload] = text.trim().split("?load=");
  const sudokuPad = new URLSearchParams({ puzzle: `https://sudokupad.app/fpuz${payload}` });
  for (const fragment of [hash, `#${sudokuPad}`]) {
    const other = await visit(t, fragment);
    await other.says("One solution");
    await other.says("Killer cage", "#key");
  }
});

test("prose and warnings are shown as text, and such a puzzle can still be played", async (t) => {
  const page = await visit(t);
  const line = [{ lines: [["R1C1", "R2C2"]] }];
  await page.dropFile(fpuzzles({ ruleset: "<img src=x> is odd", antiknight: true, line }));
  await page.says("No verdict");
  await page.hit("Play this");
  await page.says("16 cells to go");
  await page.says("<img src=x> is odd", "#prose-text");
  await page.says("drawing", "#warnings");
  await page.hit("Hint");
  await page.says("No verdict", "#notice");
  await page.paste(fpuzzles({ fullrank: [{ cell: "R0C1", value: "2" }] }));
  await page.says("fullrank", "#notice");
});

test("prose that may hold a rule withholds the verdict, until one click", async (t) => {
  const page = await visit(t);
  await page.dropFile(fpuzzles({ ruleset: "Diagonalen zählen auch.", antiknight: true }));
  await page.says("No verdict");
  await page.tab("Download");
  await page.waitForFunction(() => document.querySelector("#link").value.includes("f-puzzles"));
  const other = await visit(t, new URL(await page.inputValue("#link")).hash);
  await other.says("No verdict");
  await other.hit("Take the rules as read");
  await other.says("Several solutions");
});

test("damaged rules give a message, and never a verdict", async (t) => {
  const page = await visit(t, `#puzzle=${SMALL}`);
  await page.says("One solution");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((it) => it.includes("puzzle"));
    localStorage[key] = localStorage[key].replace(/("rules":".{50})[^"]*/, "$1");
  });
  await page.reload();
  await page.says("rules are damaged", "#notice");
  await page.hit("Drop the rules, and keep the givens");
  await page.says("Type, paste or drop");
});

for (const [name, options] of [
  ["a light desktop", {}],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`a variant fits, and axe finds nothing, on ${name}`, async (t) => {
    const page = await visit(t, `#puzzle=${RICH}`, options);
    const clue = page.locator("#art-over text", { hasText: "17" });
    const [box, frame, board] = await Promise.all(
      [clue, page.locator("#frame"), page.locator("#board")].map(async (it) => {
        await clue.waitFor();
        return it.boundingBox();
      }),
    );
    const middle = box.y + box.height / 2;
    assert.ok(frame.y < middle && middle < board.y);
    await page.checkAccess();
  });
}

/** Takes hints until the grid is full, and gives their words. */
async function followHints(page) {
  const texts = [];
  while ((await page.digits()).includes(".")) {
    for (const press of ["Hint", "Which technique?", "Why?"]) await page.hit(press);
    texts.push(await page.locator("#lesson-text").innerText());
    assert.notEqual(texts.at(-1), texts.at(-2));
    await page.hit("Do it");
    await page.locator("#lesson").waitFor({ state: "hidden" });
  }
  return texts;
}

const KILLER = [
  ".Shape~4x4.Cage~7~R1C1~R2C1.Cage~5~R1C2~R1C3.Cage~3~R1C4~R2C4.Cage~6~R2C2~R3C2",
  ".Cage~4~R2C3~R3C3.Cage~3~R3C1~R4C1.Cage~7~R3C4~R4C4.Cage~5~R4C2~R4C3",
].join("");

test("a killer's hints show its cages, and lead to the end", async (t) => {
  const page = await playing(t, KILLER, PHONE);
  await page.hit("Hint");
  await page.says(/Look at the /, "#lesson-text");
  assert.ok((await page.locator("#board .ruled").count()) > 1);
  await page.checkAccess();
  await page.hit("Close");
  assert.match((await followHints(page)).join(), /Cage combination/);
});

test("automatic candidates fit the cages, and hints go on from them", async (t) => {
  const page = await playing(t, KILLER);
  await page.getByLabel("Automatic candidates").check();
  await page.getByRole("gridcell", { name: "Row 1, column 4, empty, notes 1 2" }).waitFor();
  assert.doesNotMatch((await followHints(page)).join(), /smaller step/);
});
