// What earlier versions stored, and storage that is damaged or full.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { playing, visit } from "./browser.js";
import { WINGED } from "./puzzles.js";

async function withSample(t, version) {
  const page = await visit(t);
  const sample = JSON.parse(await readFile(`tests/storage-${version}.json`, "utf8"));
  await page.evaluate((sample) => {
    sessionStorage.clear();
    for (const [key, value] of Object.entries(sample)) localStorage[key] = JSON.stringify(value);
  }, sample);
  return page;
}

/** From the next load on, storage takes nothing new while `window.isFull` holds. */
function fillStorage(page) {
  return page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    window.isFull = true;
    Storage.prototype.setItem = function (...parameters) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      setItem.apply(this, parameters);
    };
  });
}

for (const version of [1, 2]) {
  test(`what version ${version} stored opens whole, and again after a reload`, async (t) => {
    const page = await withSample(t, version);
    await page.reload();
    await page.reload();
    await page.says("Mine", "#label");
    assert.equal(await page.digits(), "14...2.44......3");
    assert.match(await page.label(1, 3), /notes 2 3$/);
    assert.equal(await page.locator("#recent-list button").count(), 1);
    await page.returnTo("1 given");
    assert.equal(await page.digits(), "2...............");
    await page.says(/left out.*Dotted cage.*Mind the cage/s, "#rules");
  });
}

test("version 1's keys stay until there is room for their contents", async (t) => {
  const page = await withSample(t, 1);
  await fillStorage(page);
  for (const _ of [1, 2]) {
    await page.reload();
    await page.says("Mine", "#label");
  }
});

test("damaged storage gives a message, and is kept", async (t) => {
  const page = await playing(t, WINGED);
  await page.press("3");
  const [key, good] = await page.evaluate(() =>
    Object.entries(localStorage).find(([key]) => key.includes("puzzle")),
  );
  const damages = [
    [good.slice(0, 99), "damaged"],
    ["null", "damaged"],
    [good.replace('"entries":[3', '"entries":[10'), "damaged"],
    [good.replace('"boxRows":3', '"boxRows":2'), "damaged"],
    [good.replace('["entries","0"]', '["entries","99"]'), "damaged"],
    [good.replace('"version":2', '"version":3'), "newer version"],
  ];
  for (const [text, message] of damages) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await page.reload();
    await page.says(message, "#messages");
    const keptUnder = message === "damaged" ? `${key}.unread` : key;
    assert.equal(await page.evaluate((key) => localStorage[key], keptUnder), text);
  }
});

test("the warning that storage is full stays until the work is saved", async (t) => {
  const page = await visit(t);
  await fillStorage(page);
  await page.reload();
  await page.paste(WINGED);
  await page.says("One solution");
  await page.tab("Play");
  await page.press("3");
  await page.says("storage is full", "#messages");
  await page.evaluate(() => Object.assign(window, { isFull: false }).isFull);
  await page.press("1");
  assert.equal(await page.textContent("#messages"), "");
  await page.reload();
  assert.equal(await page.digits(), `1${WINGED.slice(1)}`);
});
