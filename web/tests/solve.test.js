import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { visit, WINGED } from "./browser.js";

test("the verdict follows the typing", async (t) => {
  const page = await visit(t);
  await page.keyboard.press("5");
  await page.says("Several solutions");
  await page.keyboard.press("5");
  await page.says("No solution. Two 5s in row 1: r1c1 and r1c2.");
  assert.match(await page.cell(1, 1).getAttribute("aria-label"), /given 5, clashes/);
  await page.keyboard.press("Control+z");
  await page.says("Several solutions");
});

test("a 16x16 takes two figures, or a letter", async (t) => {
  const page = await visit(t);
  await page.locator("#solve-size").selectOption({ label: "16×16" });
  await page.cell(1, 1).click();
  for (const key of ["1", "0", "ArrowRight", "1", "ArrowRight", "g", "ArrowRight", "1", "7"]) {
    await page.keyboard.press(key);
  }
  await page.says("Several solutions");
  assert.match(await page.digits(" "), /^10 1 16 7 \./);
});

test("a pasted puzzle is solved, and its label stays text", async (t) => {
  const page = await visit(t);
  await page.paste(`${WINGED} <img src=x onerror=alert(1)>`);
  await page.says("One solution. Level: hard.");
  await page.says("<img src=x", "#label");
  await page.getByLabel("Show the solution").check();
  assert.match(await page.digits(), /^39\d{79}$/);
  await page.paste("no puzzle here");
  await page.says("holds no puzzle", "#notice");
});

test("a repair is one click", async (t) => {
  const page = await visit(t);
  await page.hit("Paste text…");
  await page.getByRole("textbox").fill(WINGED.replace("61.42", "61.46").replace(/.{9}/g, "$&\n"));
  await page.hit("Read it");
  await page.says("No solution");
  await page.hit("r5c5 should be 2, not 6.");
  await page.says("One solution");
  assert.equal(await page.digits(), WINGED);
});

test("a dropped file lists its puzzles, and names what is unreadable", async (t) => {
  const page = await visit(t);
  await page.dropFile(
    gzipSync(`${WINGED} first\n${WINGED.slice(1)}\n${WINGED.replace("9", ".")} third\n`),
  );
  await page.says("line 2", "#notice");
  await page.getByLabel("In this file").selectOption({ label: "3. third" });
  await page.says("Several solutions");
  assert.ok(!page.served.some((name) => name.startsWith("documents")));
  await page.dropFile(await readFile("tests/grid.xlsx"));
  await page.says("One solution");
  assert.ok(page.served.some((name) => name.startsWith("documents")));
});

test("a saved game opens as a game", async (t) => {
  const page = await visit(t);
  await page.paste(`:0000:x:+3${WINGED.slice(1)}::::`);
  await page.says("cells to go");
  assert.equal(await page.cell(1, 1).getAttribute("aria-label"), "Row 1, column 1, 3");
});

test("a puzzle is typed in like text", async (t) => {
  const page = await visit(t);
  await page.keyboard.type(`${WINGED.slice(0, 4)}3`);
  await page.keyboard.press("Backspace");
  await page.keyboard.type(WINGED.slice(4));
  await page.says("One solution");
  assert.equal(await page.digits(), WINGED);
});
