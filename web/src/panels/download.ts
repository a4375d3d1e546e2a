// Download: PDF, SVG, text and a link.

import { show } from "../board/board.ts";
import { setEditor } from "../board/keys.ts";
import { restrictions } from "../board/picture.ts";
import { element, input, make, onClick, select } from "../dom.ts";
import type { Contents } from "../engine/api.ts";
import { type Engine, quickEngine } from "../engine/client.ts";
import { isBlank, requireAllRulesRead } from "../state/model.ts";
import { currentMode, currentSheet } from "../state/store.ts";
import { JobRunner, notify, report } from "../work.ts";
import { describe } from "./about.ts";
import { chosenShape, chosenWish } from "./choices.ts";
import { LINK_KEY } from "./import.ts";
import { setStatus } from "./status.ts";

const TYPES: Record<string, string> = {
  pdf: "application/pdf",
  svg: "image/svg+xml",
  txt: "text/plain",
};

const runner = new JobRunner();

export function draw(): void {
  if (currentMode() !== "download") return;
  const { grid, warnings } = currentSheet();
  show({ grid, notes: restrictions(grid) });
  setEditor(null, grid);
  describe(currentSheet());
  setStatus("Files are made on this device.");
  element("left-behind").hidden = warnings.length === 0;
  element("this-puzzle").hidden = isBlank(grid);
  input("link").value = "";
  if (!isBlank(grid)) fillLink().catch(report);
}

async function fillLink(): Promise<void> {
  const fragment = new URLSearchParams({
    [LINK_KEY]: await quickEngine.call("line", currentSheet()),
  });
  input("link").value = new URL(`#${fragment}`, location.href).href;
}

async function saveFile(
  name: string,
  contents: (engine: Engine) => Promise<BlobPart>,
): Promise<void> {
  notify("");
  const made = await runner.run(`Making ${name}`, contents);
  if (made === null) return;
  const href = URL.createObjectURL(new Blob([made], { type: TYPES[name.slice(-3)] ?? "" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (currentMode() === "download") setStatus(`Made ${name}.`, "good");
}

function print(engine: Engine, contents: Contents, answers: boolean): Promise<BlobPart> {
  return engine.call("pdf", {
    contents,
    answers,
    paper: select("paper").value,
    title: input("title").value,
  });
}

/** Runs `act` with the number of grids, if that is in range. */
function withCount(act: (count: number) => Promise<void>): void {
  if (input("count").reportValidity()) void act(input("count").valueAsNumber);
}

onClick("get-puzzle", () =>
  saveFile("sudoku.pdf", (it) => print(it, { puzzle: currentSheet() }, false)),
);
onClick("get-solution", () =>
  saveFile("sudoku-with-solution.pdf", async (engine) => {
    const puzzle = currentSheet();
    requireAllRulesRead(puzzle);
    const { status } = await engine.call("judge", puzzle.grid);
    if (status === "unique") return print(engine, { puzzle }, true);
    throw new Error(`this puzzle has ${status === "none" ? "no solution" : "several solutions"}`);
  }),
);
onClick("get-svg", () =>
  saveFile("sudoku.svg", (engine) => engine.call("svg", currentSheet().grid)),
);
onClick("get-text", () =>
  saveFile("sudoku.txt", async (it) => `${await it.call("line", currentSheet())}\n`),
);
onClick("get-blanks", () =>
  withCount((count) => {
    const contents: Contents = { blank: [chosenShape(select("sheet-size")), count] };
    return saveFile("blank-grids.pdf", (engine) => print(engine, contents, false));
  }),
);
onClick("get-worksheet", () =>
  withCount((count) => {
    const wish = chosenWish("sheet");
    return saveFile("worksheet.pdf", (it) =>
      print(it, { worksheet: [wish, count] }, input("answers").checked),
    );
  }),
);
onClick("copy-link", async () => {
  try {
    await navigator.clipboard.writeText(input("link").value);
    setStatus("Copied the link.", "good");
  } catch {
    input("link").select();
    setStatus("The link is selected. Copy it from there.");
  }
});
