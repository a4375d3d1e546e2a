// Small screens, double taps, and access.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, playing } from "./browser.js";
import { AT_CHAIN, MISTYPED, WINGED } from "./puzzles.js";

const SCREENS = {
  "a light desktop": {},
  "a dark phone of 320": { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: "dark" },
  "a light phone of 390": { ...PHONE, viewport: { width: 390, height: 664 } },
  "a dark phone on its side": {
    ...PHONE,
    viewport: { width: 667, height: 375 },
    colorScheme: "dark",
  },
};

/** The whole of it is on the screen, with nothing over its middle. */
async function assertInView(page, selector) {
  const isInView = (target) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
    return fits && target.contains(over);
  };
  assert.ok(await page.locator(selector).first().evaluate(isInView), selector);
}

for (const [name, options] of Object.entries(SCREENS)) {
  test(`on ${name}, all fits and axe finds nothing`, async (t) => {
    const page = await playing(t, AT_CHAIN, options);
    for (const part of ["#board", "#keypad", "#hint"]) await assertInView(page, part);
    await page.checkAccess();
    for (const press of ["Hint", "Which technique?", "Why?"]) await page.hit(press);
    for (const part of ["#board", "#lesson-text p", "#deeper"]) await assertInView(page, part);
    assert.ok(await page.$eval("#lesson-text", (it) => it.scrollHeight <= it.clientHeight));
    await page.checkAccess();
    await page.hit("Do it");
    await page.tab("Watch");
    await page.says("Ready");
    await page.checkAccess();
    await page.tab("Download");
    await page.checkAccess();
    await page.paste(MISTYPED);
    await page.locator("#repairs").waitFor();
    for (const part of ["#board", "#repair-list button"]) await assertInView(page, part);
    await page.click("#recent summary");
    await page.checkAccess();
  });

  test(`on ${name}, a message is in view and covers no control`, async (t) => {
    const page = await playing(t, WINGED, options);
    await page.press("3");
    await page.hit("New puzzle");
    await page.says("is kept", "#kept");
    for (const part of ["#board", "#kept"]) await assertInView(page, part);
    await page.paste("no puzzle here");
    await page.says("holds no puzzle", "#notice");
    await assertInView(page, "#notice");
    const covered = await page.$$eval("button:not(#notice *), select, input", (controls) => {
      const over = document.querySelector("#notice").getBoundingClientRect();
      const meets = ({ left, right, top, bottom }) =>
        left < over.right && over.left < right && top < over.bottom && over.top < bottom;
      return controls.filter((it) => meets(it.getBoundingClientRect())).map((it) => it.id);
    });
    assert.deepEqual(covered, []);
  });
}

test("the second half of a double tap presses nothing that has moved under it", async (t) => {
  const page = await playing(t, WINGED, PHONE);
  // The taps state their own times, so that a busy machine cannot draw them apart.
  const browser = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const doubleTap = async (name) => {
    const { x, y, width, height } = await page.getByRole("button", { name }).boundingBox();
    timestamp = Math.max(timestamp + 1, Date.now() / 1000);
    for (const type of ["touchStart", "touchEnd", "touchStart", "touchEnd"]) {
      const touchPoints = type === "touchEnd" ? [] : [{ x: x + width / 2, y: y + height / 2 }];
      timestamp += 0.06;
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  };
  await page.hit("Hint");
  await doubleTap("Which technique?");
  await page.hit("Why?");
  await doubleTap("Do it");
  const after = await page.digits();
  assert.equal([...after].filter((digit, nth) => digit !== WINGED[nth]).length, 1);
  await page.hit("Hint");
  await doubleTap("Close");
  assert.equal(await page.digits(), after);
  await page.hit("Check");
  await page.says("No mistakes");
});

test("repairs wait behind a button while a puzzle is typed, so the keypad stays put", async (t) => {
  const page = await playing(t, WINGED, PHONE);
  await page.tab("Solve");
  await page.says("One solution");
  const before = await page.locator("#digits").boundingBox();
  await page.cell(5, 5).tap();
  await page.hit("6");
  await page.locator("#repairs-toggle").waitFor();
  assert.deepEqual(await page.locator("#digits").boundingBox(), before);
  await page.click("#repairs-toggle");
  await assertInView(page, "#repair-list button");
});
