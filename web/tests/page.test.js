// What holds for the whole page: storage, links, working offline, and access.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { AT_CHAIN, PHONE, playing, visit, WINGED } from "./browser.js";

test("a game survives a reload, and a link does not replace it", async (t) => {
  const page = await playing(t, WINGED);
  await page.keyboard.press("3");
  await page.reload();
  await page.says("cells to go");
  await page.goto(`${page.url()}#puzzle=:0000:x:%2B9${AT_CHAIN.slice(1)}::::`);
  await page.says("One solution");
  await page.tab("Play");
  assert.equal(await page.digits(), `3${WINGED.slice(1)}`);
});

test("two tabs of the browser share one game, and playing it again keeps its entries", async (t) => {
  const page = await playing(t, WINGED);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.keyboard.press("3");
  await other.getByRole("gridcell", { name: "Row 1, column 1, 3" }).waitFor();
  await page.tab("Solve");
  await page.hit("Play this");
  await page.says("cells to go");
  assert.equal(await page.digits(), `3${WINGED.slice(1)}`);
});

test("what version 1 stored still opens", async (t) => {
  const page = await visit(t);
  const stored = JSON.parse(await readFile("tests/storage-1.json", "utf8"));
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await page.reload();
  await page.says("Mine", "#label");
  assert.equal(await page.digits(), "14...2.44......3");
  assert.match(await page.cell(1, 3).getAttribute("aria-label"), /notes 2 3$/);
  await page.tab("Solve");
  assert.equal(await page.digits(), "2...............");
  await page.says(/left out.*Dotted cage.*Mind the cage/s, "#rules");
});

test("damaged storage gives a message, and is kept", async (t) => {
  const page = await playing(t, WINGED);
  const good = await page.evaluate(() => localStorage["ninefold.play"]);
  const damages = [
    [good.slice(0, 99), "damaged"],
    ["null", "damaged"],
    [good.replace('"entries":[0', '"entries":[10'), "damaged"],
    [good.replace('"boxRows":3', '"boxRows":2'), "damaged"],
    [good.replace('"version":1', '"version":2'), "newer version"],
  ];
  for (const [text, message] of damages) {
    await page.evaluate((text) => localStorage.setItem("ninefold.play", text), text);
    await page.reload();
    await page.says(message, "#notice");
    await page.says("cells to go");
    assert.equal(await page.evaluate(() => localStorage["ninefold.play.unread"]), text);
  }
});

test("a bad link gives a message", async (t) => {
  for (const fragment of ["#puzzle=123", "#%E0%A4%A", `#puzzle=${"1".repeat(625)}`]) {
    const page = await visit(t, fragment);
    await page.says("The link holds no puzzle", "#notice");
    assert.equal(await page.digits(), ".".repeat(81));
  }
});

test("it works offline after the first visit", async (t) => {
  const page = await visit(t);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  page.goOffline();
  await page.reload();
  await page.paste(WINGED);
  await page.says("One solution");
  await page.tab("Download");
  await page.hit("PDF");
  await page.says("go online", "#notice");
});

for (const [name, options] of [
  ["a light desktop", {}],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`axe finds nothing on ${name}`, async (t) => {
    const page = await playing(t, AT_CHAIN, options);
    for (const press of ["Hint", "Which technique?", "Why?"]) await page.hit(press);
    await page.checkAccess();
    await page.tab("Watch");
    await page.says("Ready");
    await page.checkAccess();
    await page.tab("Download");
    await page.checkAccess();
    await page.paste(WINGED.replace("61.42", "61.46"));
    await page.locator("#repairs").waitFor();
    await page.checkAccess();
  });
}
