import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { visit } from "./browser.js";
import { AT_CHAIN, MISTYPED, WINGED } from "./puzzles.js";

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

test("a repair is one click, and earns a green verdict only once it is confirmed", async (t) => {
  const page = await visit(t);
  await page.hit("Paste text…");
  await page.getByRole("textbox").fill(MISTYPED.replace(/.{9}/g, "$&\n"));
  await page.hit("Read it");
  await page.says("No solution");
  await page.hit("r5c5 should be 2, not 6.");
  assert.equal(await page.digits(), WINGED);
  await page.press("Control+z", "Control+y");
  await page.tab("Play");
  await page.says("Repair not confirmed", "#label");
  await page.tab("Solve");
  await page.reload();
  await page.says("may not be your puzzle", "#status[data-tone=plain]");
  await page.says(/r5c5 should be 2.*Compare with your paper/, "#repaired");
  await page.hit("Try another");
  await page.hit("r5c5 should be 2, not 6.");
  await page.hit("The paper agrees");
  await page.says("One solution", "#status[data-tone=good]");
});

test("every repair is offered", async (t) => {
  const page = await visit(t, `#puzzle=${WINGED.replace("9", ".")}`);
  await page.getByRole("button", { name: "r1c2 should be 9, not blank." }).waitFor();
  assert.ok((await page.locator("#repair-list button").count()) > 3);
});

test("a blank grid is filled on request", async (t) => {
  const page = await visit(t);
  await page.getByLabel("Show the solution").check();
  await page.getByRole("gridcell", { name: /Row 9, column 9, \d/ }).waitFor();
  assert.match(await page.digits(), /^\d{81}$/);
});

test("where the command has an option, the page asks or advises", async (t) => {
  const page = await visit(t);
  await page.paste("12AB".padEnd(256, "."));
  await page.says("could be 0-F or 1-G", "#notice");
  await page.hit("From 0");
  await page.says("Several solutions");
  assert.equal(await page.locator("#digits").textContent(), "0123456789ABCDEF");
  await page.dropFile(`one,two\n${WINGED},${AT_CHAIN}\n`);
  await page.says("the heading “puzzle”", "#notice");
  assert.doesNotMatch(await page.textContent("#notice"), /--/);
});

test("a dropped file lists its puzzles, and names what is unreadable", async (t) => {
  const page = await visit(t);
  await page.dropFile(
    gzipSync(`${WINGED} first\n${WINGED.slice(1)}\n${WINGED.replace("9", ".")} third\n`),
  );
  await page.says("line 2", "#notice");
  await page.getByLabel("In this file").selectOption({ label: "3. third" });
  await page.says("Several solutions");
  assert.ok(!page.host.served.some((name) => name.startsWith("documents")));
  await page.dropFile(await readFile("tests/grid.xlsx"));
  await page.says("One solution");
  assert.ok(page.host.served.some((name) => name.startsWith("documents")));
});

test("text with a byte order mark is read", async (t) => {
  for (const encoding of ["utf8", "utf16le"]) {
    const page = await visit(t);
    await page.dropFile(Buffer.from(`\uFEFF${WINGED}\r\n`, encoding));
    await page.says("One solution");
  }
});

test("a saved game opens as a game", async (t) => {
  const page = await visit(t);
  await page.paste(`:0000:x:+3${WINGED.slice(1)}::::`);
  await page.says("cells to go");
  assert.equal(await page.cell(1, 1).getAttribute("aria-label"), "Row 1, column 1, 3");
});
