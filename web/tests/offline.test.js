// Working without the host, and saying so when that is not possible.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { visit } from "./browser.js";
import { pagesOf } from "./pdf.js";
import { WINGED } from "./puzzles.js";

async function visitedOnce(t) {
  const page = await visit(t, "", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

async function solveAndPrint(page) {
  await page.paste(WINGED);
  await page.says("One solution");
  await page.tab("Download");
  assert.match(pagesOf(await page.download("PDF"))[0], /Hard/);
}

/** The same page as a new build: each hashed file has a new name, and the old names are gone. */
async function newBuild(name) {
  if (/-[A-Z\d]{8}\./.test(name)) throw new Error("of the old build");
  const bytes = await readFile(`dist/${name.replace("~", "-")}`);
  if (!/\.(js|html)$/.test(name)) return bytes;
  return `${bytes}`
    .replaceAll(/-(?=[A-Z\d]{8}\.(js|css|wasm))/g, "~")
    .replace(/"[\da-f]{12}"/, '"new"');
}

test("after one visit it works offline, PDFs too", async (t) => {
  const page = await visitedOnce(t);
  page.host.goOffline();
  await page.reload();
  await solveAndPrint(page);
});

test("it works while the host answers 503", async (t) => {
  const page = await visitedOnce(t);
  page.host.fails = () => true;
  await page.reload();
  await solveAndPrint(page);
});

test("after a new deployment it works offline, and so does a tab that was open", async (t) => {
  const page = await visitedOnce(t);
  await page.evaluate(() => {
    window.hasChanged = new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = () => resolve();
    });
  });
  page.host.read = newBuild;
  const other = await page.newTab();
  await other.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await page.evaluate(() => window.hasChanged);
  page.host.goOffline();
  await other.reload();
  assert.match(await other.getAttribute("script", "src"), /~/);
  await solveAndPrint(other);
  await solveAndPrint(page);
});

test("a deployment that is only partly there changes nothing", async (t) => {
  const page = await visitedOnce(t);
  Object.assign(page.host, { read: newBuild, fails: (name) => name.startsWith("main") });
  await page.reload();
  await solveAndPrint(page);
});

test("it has what a phone needs to install it", async (t) => {
  const page = await visitedOnce(t);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { display, icons } = JSON.parse(data);
  assert.equal(display, "standalone");
  assert.deepEqual(
    icons.map((it) => page.host.served.includes(it.src) && it.sizes),
    ["192x192", "512x512"],
  );
});

for (const part of ["core", "engine"]) {
  test(`if the ${part} file does not download, the page says so and keeps its link`, async (t) => {
    const page = await visit(t);
    page.host.fails = (name) => name.startsWith(part);
    const other = await page.newTab(`#puzzle=${WINGED}`);
    await other.says("could not be downloaded", "#messages");
    page.host.fails = () => false;
    await other.hit("Reload");
    await other.says("One solution");
  });
}
