import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.js";
import { WINGED } from "./puzzles.js";

const counters = (page) => page.locator("dd").allTextContents();

async function watching(t, puzzle) {
  const page = await visit(t, `#puzzle=${puzzle}`);
  await page.says(/solution/);
  await page.tab("Watch");
  await page.says(/Ready|nothing to search/);
  return page;
}

test("each step is one event of the engine", async (t) => {
  const page = await watching(t, "...3.4....2.2...");
  const events = [];
  while (!events.at(-1)?.startsWith("Solved")) {
    await page.hit("Step");
    await page
      .locator("#status")
      .filter({ hasNotText: events.at(-1) ?? "Ready" })
      .waitFor();
    events.push(await page.locator("#status").textContent());
    if (events.at(-1).includes("dead end")) {
      const [, row, column] = /r(\d)c(\d) has no digit left/.exec(events.at(-1));
      assert.match(await page.label(row, column), /empty.*has no digit left/);
      assert.equal(
        await page.getByRole("gridcell", { name: /taken back.*being tried/ }).count(),
        1,
      );
    }
  }
  const [tries, backs] = ["Try", "A dead end"].map(
    (it) => events.filter((event) => event.startsWith(it)).length,
  );
  assert.equal(events[0], "Try 1 in r1c1.");
  assert.ok(backs > 0);
  assert.deepEqual(await counters(page), ["12", `${tries}`, `${backs}`]);
});

test("it runs, pauses, and compares the two orders flat out", async (t) => {
  const page = await watching(t, WINGED);
  await page.hit("Run");
  await page.says(/^[3-9]|\d\d/, "#placements");
  await page.hit("Pause");
  await page.says(/^Try|dead end/);
  await page.getByRole("slider").press("End");
  const totals = [];
  for (const order of ["First blank", "Fewest candidates"]) {
    await page.getByLabel(order).check();
    await page.hit("Run");
    await page.says("Solved after");
    totals.push(Number((await counters(page))[1].replaceAll(",", "")));
  }
  assert.ok(totals[0] > 10 * totals[1], `${totals}`);
  assert.match(await page.digits(), /^39\d{79}$/);
});

test("givens that clash are named, and a blank grid gets an example", async (t) => {
  const page = await watching(t, "11..............");
  await page.says(/There is no solution.*Two 1s in row 1: r1c1 and r1c2/);
  assert.match(await page.label(1, 2), /clashes/);
  await page.tab("Solve");
  await page.hit("Clear");
  await page.tab("Watch");
  await page.says("An example", "#label");
});

test("the totals of one puzzle never stand beside another's", async (t) => {
  const page = await visit(t);
  await page.tab("Watch");
  await page.locator("#speed").fill("9");
  await page.hit("Run");
  await page.says("placements", "#total-first");
  await page.paste(WINGED);
  await page.says("One solution");
  await page.tab("Watch");
  await page.getByLabel("Fewest candidates").check();
  await page.hit("Run");
  await page.says("placements", "#total-fewest");
  assert.equal(await page.textContent("#total-first"), "");
});
