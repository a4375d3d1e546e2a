// Serves the built page under a sub-path, and opens it in Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const WINGED =
  ".9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45";
/** An alternating chain comes next. */
export const AT_CHAIN =
  "..31....5.5..87..1471.3....728.13...6458291..1397...825....821..1...2..4....71.9.";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const PATH = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
after(() => browser.close());

/** Each test has its own server and profile. It fails on any error, or any request elsewhere. */
export async function visit(t, fragment = "", options = {}) {
  const [served, troubles] = [[], []];
  const server = createServer(async ({ url }, response) => {
    const name = url.slice(PATH.length) || "index.html";
    const bytes = url.startsWith(PATH) && (await readFile(`dist/${name}`).catch(() => null));
    (bytes ? served : troubles).push(name);
    const headers = { "content-type": TYPES[extname(name)] ?? "", "cache-control": "no-store" };
    response.writeHead(bytes ? 200 : 404, headers).end(bytes || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}${PATH}`;
  const goOffline = () => server.close().closeAllConnections();

  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(15_000);
  context.on(
    "request",
    (request) => request.url().includes(new URL(url).origin) || troubles.push(request.url()),
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => troubles.push(error.message));
  t.after(async () => {
    await context.close();
    goOffline();
    assert.deepEqual(troubles, []);
  });
  await page.goto(url + fragment);
  return Object.assign(page, helpers(page), { served, goOffline });
}

function helpers(page) {
  const hit = (name) => page.getByRole("button", { name, exact: true }).click();
  return {
    hit,
    tab: (name) => page.getByRole("tab", { name }).click(),
    cell: (row, column) => page.getByRole("gridcell", { name: `Row ${row}, column ${column},` }),
    says: (text, where = "#status") => page.locator(where).filter({ hasText: text }).waitFor(),
    /** The large digits, with a dot for a blank. */
    digits: (gap = "") =>
      page
        .$$eval("[role=gridcell]", (cells) =>
          cells.map((it) => (it.children.length ? "" : it.textContent) || "."),
        )
        .then((all) => all.join(gap)),
    async paste(text) {
      await page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.activeElement.dispatchEvent(
          new ClipboardEvent("paste", { clipboardData, bubbles: true }),
        );
      }, text);
    },
    async dropFile(bytes) {
      await page.evaluate(
        (bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], "puzzles"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        },
        [...Buffer.from(bytes)],
      );
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), hit(name)]);
      return download.path();
    },
    async checkAccess() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map((it) => `${it.id}: ${it.nodes.map((node) => node.html)}`),
        [],
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    },
  };
}

/** Opens the page with this puzzle as the game. */
export async function playing(t, puzzle, options = {}) {
  const page = await visit(t, `#puzzle=${puzzle}`, options);
  await page.says("One solution");
  await page.hit("Play this");
  await page.says("cells to go");
  return page;
}
