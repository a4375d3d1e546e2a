import assert from "node:assert/strict";
import { test } from "node:test";
import { visit, WINGED } from "./browser.js";

const counters = (page) => page.locator("dd").allTextContents();

async function watching(t, puzzle) {
  const page = await visit(t, `#puzzle=${puzzle}`);
  await page.says(/solution/);
  await page.tab("Watch");
  await page.says("Ready");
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

test("a search without a solution says so, and a blank grid gets an example", async (t) => {
  const page = await watching(t, "11..............");
  await page.hit("Step");
  await page.says("There is no solution");
  await page.tab("Solve");
  await page.hit("Clear");
  await page.tab("Watch");
  await page.says("An example", "#label");
});
