import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { visit, WINGED } from "./browser.js";

/** The text of each page, once qpdf has passed the file. */
function pagesOf(path) {
  execFileSync("qpdf", ["--check", path]);
  return execFileSync("pdftotext", [path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}

async function downloading(t, puzzle) {
  const page = await visit(t, `#${new URLSearchParams({ puzzle })}`);
  await page.says(/solution/);
  await page.tab("Download");
  return page;
}

test("this puzzle as PDF, SVG and text", async (t) => {
  const page = await downloading(t, WINGED);
  assert.equal(await readFile(await page.download("Text"), "utf8"), `${WINGED}\n`);
  assert.ok(!page.served.some((name) => name.startsWith("documents")));
  await page.getByLabel("Title on the pages").fill("Zoë <b> & co");
  assert.match(pagesOf(await page.download("PDF")).join("\f"), /^Zoë <b> & co[^\f]*Hard[^\f]*$/);
  assert.match(pagesOf(await page.download("With solution"))[1], /Answer 1/);
  const svg = await readFile(await page.download("SVG"), "utf8");
  assert.equal(svg.match(/<text/g).length, WINGED.replaceAll(".", "").length);
  await page.getByLabel("Title on the pages").fill("数独");
  await page.hit("PDF");
  await page.says("The font has no", "#notice");
});

test("a worksheet, and blank grids", async (t) => {
  const page = await visit(t);
  await page.tab("Download");
  await page.getByLabel("Grids").fill("12");
  const pages = pagesOf(await page.download("Worksheet PDF"));
  assert.equal(pages.length, 3);
  assert.ok(pages[1].includes("Puzzle 12") && pages[2].includes("Answer 12"));
  assert.equal(pagesOf(await page.download("Blank grids PDF")).length, 2);
});

test("an unsound puzzle gets no made-up solution", async (t) => {
  const page = await downloading(t, "1...............");
  await page.hit("With solution");
  await page.says("several solutions", "#notice");
});

test("a link carries the puzzle, with its boxes, letters and restrictions", async (t) => {
  const restricted = "12.......".padEnd(729, "123456789");
  const puzzles = [
    WINGED,
    '{"puzzle":"1234341221......","boxes":"none"}',
    "A..L".padEnd(144, "."),
    restricted,
  ];
  for (const puzzle of puzzles) {
    const page = await downloading(t, puzzle);
    await page.waitForFunction(() => document.querySelector("#link").value);
    const link = new URL(await page.locator("#link").inputValue());
    assert.equal(new URLSearchParams(link.hash.slice(1)).get("puzzle"), puzzle);
  }
});
