// Opens the built page in Chromium.

import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { startHost } from "./host.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
after(() => browser.close());

/**
 * Each test has its own host and profile. It fails on any error, or any request elsewhere. The
 * service worker is blocked unless `options` allow it.
 */
export async function visit(t, fragment = "", options = {}) {
  const [host, troubles] = [await startHost(), []];
  const defaults = { viewport: { width: 1280, height: 800 }, serviceWorkers: "block" };
  const context = await browser.newContext({ ...defaults, ...options });
  context.setDefaultTimeout(15_000);
  context.on(
    "request",
    (request) => request.url().includes(new URL(host.url).origin) || troubles.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    host.goOffline();
    assert.deepEqual([...troubles, ...host.missing], []);
  });
  const newTab = async (fragment = "") => {
    const page = await context.newPage();
    page.on("pageerror", (error) => troubles.push(error.message));
    await page.goto(host.url + fragment);
    return Object.assign(page, helpers(page), { host, newTab });
  };
  return newTab(fragment);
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
    label: (row, column) => page.cell(row, column).getAttribute("aria-label"),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Returns to the recent puzzle whose button has this text. */
    async returnTo(text) {
      if (!(await page.locator("#recent-list").isVisible())) await page.click("#recent summary");
      await page.locator("#recent-list button", { hasText: text }).click();
    },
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
