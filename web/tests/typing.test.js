// Typing a puzzle in: the cursor, the keys for a blank, and large grids.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, playing, visit } from "./browser.js";
import { WINGED } from "./puzzles.js";

const start = async (page, length) => (await page.digits()).slice(0, length);

async function withSize(t, label) {
  const page = await visit(t);
  await page.locator("#solve-size").selectOption({ label });
  return page;
}

test("a puzzle is typed in like text, with any usual sign for a blank", async (t) => {
  const page = await visit(t);
  await page.keyboard.type("-9 *73");
  await page.press("Backspace", "Shift+Digit8");
  await page.keyboard.type(`0_${WINGED.slice(8)}`);
  await page.says("One solution");
  assert.equal(await page.digits(), WINGED);
});

test("Erase, Delete and Backspace on an empty cell leave the clue before it", async (t) => {
  const page = await visit(t);
  await page.press("5");
  await page.hit("Erase");
  await page.press("Delete");
  await page.cell(1, 2).click();
  await page.press("Backspace");
  assert.equal(await start(page, 2), "5.");
});

test("Backspace takes back what was just typed, and never the clue after it", async (t) => {
  const page = await visit(t);
  await page.keyboard.type("1..9");
  await page.cell(1, 2).click();
  await page.press("4", "5", "Backspace");
  assert.equal(await start(page, 4), "14.9");
  await page.press("Backspace", "Backspace");
  assert.equal(await start(page, 4), "1..9");
});

test("undo and redo take the cursor with them", async (t) => {
  const page = await visit(t);
  await page.press("5", "4", "Control+z", "3");
  assert.equal(await start(page, 3), "53.");
  await page.press("Control+z", "Control+y", "7");
  assert.equal(await start(page, 4), "537.");
});

test("typing stops after the last cell", async (t) => {
  const page = await withSize(t, "4×4");
  await page.keyboard.type("1..............4 2");
  assert.equal(await page.digits(), "1..............4");
  await page.press("Backspace", "3");
  assert.equal(await page.digits(), "1..............3");
});

test("keys work after Clear, and Undo brings the cleared puzzle back", async (t) => {
  const page = await visit(t);
  await page.keyboard.type("123");
  await page.hit("Clear");
  await page.keyboard.type(" 6");
  assert.equal(await start(page, 3), ".6.");
  await page.press("Control+z", "Control+z");
  assert.equal(await start(page, 3), "123");
});

test("keys work after Check and Hint", async (t) => {
  const page = await playing(t, WINGED);
  await page.hit("Check");
  await page.press("3");
  await page.hit("Hint");
  await page.says("Look at", "#lesson");
  await page.press("ArrowRight", "ArrowRight", "1");
  assert.equal(await start(page, 3), "391");
});

test("a digit typed in the list of sizes goes to the grid", async (t) => {
  const page = await withSize(t, "6×6");
  await page.locator("#solve-size").focus();
  await page.press("4");
  assert.equal(await page.digits(), "4".padEnd(36, "."));
});

test("a phone has a key for a blank", async (t) => {
  const page = await visit(t, "", PHONE);
  for (const name of ["5", "Blank", "3"])
    await page.getByRole("button", { name, exact: true }).tap();
  assert.equal(await start(page, 3), "5.3");
});

test("a 16x16 is typed in numbers, or in any of its alphabets", async (t) => {
  const page = await withSize(t, "16×16");
  await page.keyboard.type("10 1 2 . g,17 1.1");
  await page.press("Backspace", "1", "2", "Control+z", "3");
  assert.match(await page.digits(" "), /^10 1 2 \. 16 1 7 1 \. 3 \./);
  for (const [label, typed] of [
    ["0 to F", "01.F"],
    ["1 to G", "12.G"],
    ["A to P", "AB.P"],
  ]) {
    await page.hit("Clear");
    await page.getByLabel("Digits").selectOption({ label });
    await page.keyboard.type(typed.toLowerCase());
    assert.equal(await start(page, 5), `${typed}.`);
    await page.getByLabel("Digits").selectOption({ label: "1 to 16" });
    assert.match(await page.digits(" "), /^1 2 \. 16 \./);
  }
});

test("choosing tall boxes keeps the givens", async (t) => {
  const page = await withSize(t, "6×6");
  await page.keyboard.type("1.......1");
  await page.says("Two 1s in box 1");
  await page.locator("#solve-size").selectOption({ label: "6×6, tall 3×2 boxes" });
  await page.says("Several solutions");
  assert.equal(await start(page, 9), "1.......1");
});

test("a note above 9 is typed like an entry", async (t) => {
  const page = await withSize(t, "12×12");
  await page.press("5");
  await page.tab("Play");
  await page.hit("Notes");
  await page.keyboard.type("3101 2");
  assert.match(await page.label(1, 2), /notes 1 2 3 10$/);
});
