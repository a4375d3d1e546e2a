import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, playing, visit } from "./browser.js";
import { AT_CHAIN, WINGED } from "./puzzles.js";

test("a new puzzle has its level and size, which are remembered", async (t) => {
  const page = await visit(t);
  await page.tab("Play");
  await page.says("Easy", "#label");
  await page.locator("#play-size").selectOption({ label: "6×6" });
  await page.locator("#play-level").selectOption("medium");
  await page.hit("New puzzle");
  await page.says("Medium", "#label");
  const first = await page.digits();
  await page.reload();
  await page.hit("New puzzle");
  await page.says("2", "#recent-count");
  await page.says("Medium", "#label");
  assert.equal((await page.digits()).length, 36);
  assert.notEqual(await page.digits(), first);
});

test("a puzzle that cannot be made is not offered, or ends in a message", async (t) => {
  const page = await playing(t, WINGED);
  await page.locator("#play-size").selectOption({ label: "4×4" });
  await page.says(/^EasyMedium$/, "#play-level");
  await page.locator("#play-variant").selectOption("jigsaw");
  await page.locator("#play-level").selectOption("extreme");
  await page.hit("New puzzle");
  await page.says("No such puzzle was found", "#notice");
});

test("an entry clears its peers' notes, lights its twins, and is counted", async (t) => {
  const page = await playing(t, WINGED);
  const left = () => page.getByRole("button", { name: "3", exact: true }).getAttribute("data-left");
  assert.equal(await left(), "7");
  for (const [row, column] of [
    [1, 3],
    [9, 3],
  ]) {
    await page.cell(row, column).click();
    await page.press("Shift+Digit3", "Shift+Digit4");
  }
  await page.cell(1, 1).click();
  await page.press("3");
  assert.match(await page.label(1, 3), /notes 4$/);
  assert.match(await page.label(9, 3), /notes 3 4$/);
  assert.deepEqual(await page.locator(".twin").allTextContents(), ["3", "3", "3", "3"]);
  assert.equal(await left(), "6");
  await page.press("Control+z");
  assert.match(await page.label(1, 3), /notes 3 4$/);
});

test("one cell can be revealed", async (t) => {
  const page = await playing(t, WINGED);
  await page.hit("Reveal cell");
  await page.says("57 cells to go");
  assert.equal(await page.digits(), `3${WINGED.slice(1)}`);
  await page.cell(1, 2).click();
  await page.hit("Reveal cell");
  await page.says("is a given", "#notice");
});

test("the timer runs in Play alone, survives a reload, and can be hidden", async (t) => {
  const page = await playing(t, WINGED);
  await page.clock.install();
  await page.reload();
  await page.clock.runFor(65_000);
  await page.tab("Solve");
  await page.clock.runFor(600_000);
  await page.tab("Play");
  await page.reload();
  await page.says(/^1:[0-2]\d$/, "#timer");
  await page.getByLabel("Timer").uncheck();
  await page.reload();
  await page.says("cells to go");
  assert.ok(await page.locator("#timer").isHidden());
});

test("an unsound puzzle is never passed off as a game", async (t) => {
  const page = await visit(t, `#puzzle=4${WINGED.slice(1)}`);
  await page.says("No solution");
  await page.tab("Play");
  await page.says("has no solution");
  await page.hit("Check");
  await page.says("has no solution", "#notice");
});

test("on a phone: entries, notes, undo, redo and the check", async (t) => {
  const page = await playing(t, WINGED, PHONE);
  await page.cell(1, 1).tap();
  await page.hit("4");
  await page.hit("Check");
  await page.says("One entry is wrong: r1c1.");
  await page.hit("Undo");
  await page.hit("Notes");
  for (const key of ["1", "3", "4", "1"]) await page.hit(key);
  await page.hit("Undo");
  await page.hit("Redo");
  assert.equal(await page.label(1, 1), "Row 1, column 1, empty, notes 3 4");
  await page.getByLabel("Automatic candidates").check();
  await page.getByRole("gridcell", { name: "Row 1, column 1, empty, notes 1 3 4 5" }).waitFor();
  await page.cell(1, 2).tap();
  await page.hit("Erase");
  assert.equal(await page.digits(), WINGED);
});

test("a hint has three depths, and draws its chain only at the last", async (t) => {
  const page = await playing(t, AT_CHAIN);
  await page.hit("Hint");
  await page.says(/^Look at/, "#lesson-text");
  await page.hit("Which technique?");
  await page.says(/^Alternating chain: look/, "#lesson-text");
  assert.equal(await page.locator(".link, #board .pattern").count(), 0);
  await page.hit("Why?");
  await page.says("Either way, remove 7 from r8c7", "#lesson-text");
  assert.ok((await page.locator(".link").count()) > 2 && (await page.locator(".weak").count()) > 0);
  assert.match(await page.label(8, 7), /in the pattern 8, removed 7/);
  await page.hit("Do it");
  assert.doesNotMatch(await page.label(8, 7), /notes.*7/);
});

test("a hint names a wrong entry first", async (t) => {
  const page = await playing(t, WINGED);
  await page.keyboard.press("4");
  await page.hit("Hint");
  await page.hit("Tell me more");
  await page.says("The 4 in r1c1 is wrong", "#lesson-text");
  assert.match(await page.label(1, 1), /wrong/);
});

test("the keyboard alone finishes a game", async (t) => {
  const page = await playing(t, "1.3434122143432.");
  for (const key of ["ArrowRight", "Shift+Digit2", "Delete", "2", "End", "PageDown", "1"]) {
    await page.keyboard.press(key);
  }
  await page.says("Solved");
});

test("the explanation ends in the solution, and leaves the game alone", async (t) => {
  const page = await playing(t, WINGED);
  await page.hit("Explain all");
  await page.says("Step 1 of 59", "#lesson");
  await page.keyboard.press("Enter");
  await page.says("Step 2 of 59", "#lesson");
  await page.hit("Skip the singles");
  await page.says("XY-wing", "#lesson-text");
  await page.hit("Skip the singles");
  assert.match(await page.digits(), /^\d{81}$/);
  await page.keyboard.press("Escape");
  assert.equal(await page.digits(), WINGED);
});

test("long work leaves the page free, and can be cancelled", async (t) => {
  const page = await playing(t, WINGED);
  await page.locator("#play-size").selectOption({ label: "4×4" });
  await page.locator("#play-variant").selectOption("jigsaw");
  await page.locator("#play-level").selectOption("extreme");
  await page.hit("New puzzle");
  await page.says("Making a puzzle", "#busy");
  await page.hit("Check");
  await page.says("No mistakes");
  await page.hit("Cancel");
  await page.locator("#play-level").selectOption("easy");
  await page.hit("New puzzle");
  await page.says("Easy", "#label");
  assert.ok(await page.locator("#busy").isHidden());
});
