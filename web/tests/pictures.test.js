// Photos and screenshots, and the dialog that corrects their reading.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./browser.js";
import { WINGED } from "./puzzles.js";

/** A PNG file of the givens in black, and the entries in blue. */
async function picture(page, givens, entries = "") {
  const url = await page.evaluate(
    (layers) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 520, height: 520 });
      const pen = canvas.getContext("2d");
      Object.assign(pen, { font: "34px Inter", textAlign: "center" });
      for (let line = 0; line < 10; line++) {
        pen.fillRect(35 + 50 * line, 35, line % 3 ? 1 : 3, 453);
        pen.fillRect(35, 35 + 50 * line, 453, line % 3 ? 1 : 3);
      }
      for (const [ink, signs] of Object.entries(layers)) {
        pen.fillStyle = ink;
        for (const [index, sign] of [...signs].entries())
          pen.fillText(
            sign.replace(".", ""),
            61 + 50 * (index % 9),
            73 + 50 * Math.floor(index / 9),
          );
      }
      return canvas.toDataURL();
    },
    { black: givens, royalblue: entries },
  );
  return Buffer.from(url.split(",")[1], "base64");
}

const wasFetched = (page) => page.host.served.some((name) => name.startsWith("pictures"));

test("a photo is shown for comparing, and then solved", async (t) => {
  const page = await visit(t, "", PHONE);
  const buffer = await picture(page, WINGED);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.hit("Take a photo…"),
  ]);
  await chooser.setFiles({ name: "photo.png", mimeType: "image/png", buffer });
  await page.getByRole("radio", { name: "Row 1, column 2, given 9" }).waitFor();
  await page.checkAccess();
  await page.hit("Use this puzzle");
  await page.says("One solution");
  assert.equal(await page.digits(), WINGED);
});

test("entries in a second colour open as a game", async (t) => {
  const page = await visit(t);
  await page.dropFile(await picture(page, WINGED, "3.5"));
  await page.hit("Use this puzzle");
  await page.says("cells to go");
  assert.equal(await page.digits(), `395${WINGED.slice(3)}`);
});

test("one tap corrects a doubtful cell", async (t) => {
  const page = await visit(t);
  await page.dropFile(await picture(page, `A${WINGED.slice(1)}`));
  await page.says("doubtful", "#scan-advice");
  await page.locator("#scan-digits").getByRole("button", { name: "3" }).click();
  await page.hit("Use this puzzle");
  await page.says("One solution");
  assert.equal(await page.digits(), `3${WINGED.slice(1)}`);
});

test("a reading that is not trusted says why, and the keyboard corrects it", async (t) => {
  const page = await visit(t);
  await page.dropFile(await picture(page, WINGED.replace("61.42", "61.4.")));
  await page.says("several solutions", "#scan-advice");
  await page.getByRole("radio", { name: "Row 4, column 4," }).click();
  await page.press("ArrowDown", "ArrowRight", "2", "Tab");
  await page.hit("Use this puzzle");
  await page.says("One solution");
  assert.equal(await page.digits(), WINGED);
});

test("a cancelled or damaged picture leaves the puzzle alone", async (t) => {
  const page = await visit(t, "#puzzle=...3.4....2.2...");
  await page.says("One solution");
  const file = await picture(page, WINGED);
  await page.dropFile(file);
  await page.getByRole("dialog").waitFor();
  await page.press("Escape");
  await page.dropFile(file.subarray(0, 900));
  await page.says("damaged", "#messages");
  assert.equal(await page.digits(), "...3.4....2.2...");
});

test("the module for pictures is fetched when first needed, and then works offline", async (t) => {
  const page = await visit(t, "", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.ok(!wasFetched(page));
  const file = await picture(page, WINGED);
  await page.dropFile(file);
  await page.getByRole("dialog").waitFor();
  assert.ok(wasFetched(page));
  page.host.goOffline();
  await page.reload();
  await page.dropFile(file);
  await page.hit("Use this puzzle");
  await page.says("One solution");
});
