// Solve: type a puzzle in, and see its verdict, its solution and its repairs.

import { selectCell, show } from "../board/board.ts";
import { type Editor, setEditor } from "../board/keys.ts";
import { restrictions } from "../board/picture.ts";
import { element, input, make, onClick, select, sentence, setEnabled } from "../dom.ts";
import type { Grid, Inspection, OfferedRepair, Verdict } from "../engine/api.ts";
import { quickEngine } from "../engine/client.ts";
import {
  blankSheet,
  cellAt,
  indexOf,
  isBlank,
  newPlay,
  sheetOf,
  UNREAD_RULES,
} from "../state/model.ts";
import { currentMode, play, setMode, sheet } from "../state/store.ts";
import { JobRunner, report, SLOW_JOB_MS } from "../work.ts";
import { describe } from "./about.ts";
import { chooseShape, chosenShape } from "./choices.ts";
import { setStatus, type Tone } from "./status.ts";

/**
 * What is known of one grid so far. `verdict` is missing while pending, and `null` if it failed or
 * was cancelled.
 */
type Findings = {
  grid: Grid;
  inspection?: Inspection;
  verdict?: Verdict | null;
  repairs: OfferedRepair[];
  isSlow?: boolean;
};

const runner = new JobRunner();
let findings: Findings | null = null;
let previewed: OfferedRepair | null = null;

const editor: Editor = {
  history: sheet,
  hasNotes: false,
  // Above 9x9, a digit may take two keys.
  get advances() {
    return sheet.now.grid.shape.side <= 9;
  },
  write(cell, digit) {
    const { grid } = sheet.now;
    sheet.set({ ...sheet.now, grid: { ...grid, givens: grid.givens.with(cell, digit) } });
  },
};

export function draw(): void {
  if (currentMode() !== "solve") return;
  const { grid } = sheet.now;
  if (findings?.grid !== grid) return void examine(grid).catch(report);
  const { inspection, verdict } = findings;
  const hasAllRules = sheet.now.warnings.length === 0;
  element("repairs").hidden = !hasAllRules || findings.repairs.length === 0;
  const solution =
    hasAllRules && verdict && verdict.status !== "none" && input("reveal").checked
      ? verdict.solution
      : [];
  const flags = {
    clash: inspection?.conflicts.flatMap((clash) => clash.cells) ?? [],
    found: solution.flatMap((_, index) => (grid.givens[index] ? [] : [cellAt(grid.shape, index)])),
    repair: previewed?.edits.map((edit) => edit.cell) ?? [],
  };
  show({ grid, values: solution, notes: restrictions(grid), flags, isEditable: true });
  setEditor(editor, grid);
  describe(sheet.now);
  // Show "Checking…" only if the verdict is slow, so that a screen reader speaks once per change.
  const isKnown = verdict !== undefined || isBlank(grid) || Boolean(inspection?.conflicts.length);
  if (!hasAllRules) setStatus(UNREAD_RULES);
  else if (isKnown || findings.isSlow) setStatus(...status(findings));
  chooseShape(select("solve-size"), grid.shape);
  setEnabled("play-this", isPlayable(findings));
}

/**
 * Plain Sudoku needs exactly one solution. A variant is playable unless it is known to have none,
 * because proving uniqueness may be slow, or may need a rule that is only in the prose.
 */
function isPlayable({ grid, verdict }: Findings): boolean {
  if (sheet.now.warnings.length > 0) return true;
  return grid.rules ? verdict?.status !== "none" : verdict?.status === "unique";
}

function status({ grid, inspection, verdict }: Findings): [string, Tone] {
  const clashes = inspection?.conflicts.map((clash) => sentence(clash.text)) ?? [];
  if (clashes.length > 0) return [`No solution. ${clashes.slice(0, 2).join(" ")}`, "bad"];
  if (isBlank(grid)) return ["Type, paste or drop a puzzle.", "plain"];
  if (verdict === null) return ["Not checked. Change a cell to try again.", "plain"];
  if (verdict === undefined) return ["Checking…", "plain"];
  if (verdict.status === "unique")
    return [`One solution.${verdict.level ? ` Level: ${verdict.level}.` : ""}`, "good"];
  if (verdict.status === "none")
    return [`No solution. Some given ${grid.rules ? "or rule " : ""}must be wrong.`, "bad"];
  const which = input("reveal").checked ? "This is one of them." : "It needs more givens.";
  return [`Several solutions. ${which}`, "plain"];
}

async function examine(grid: Grid): Promise<void> {
  const found: Findings = { grid, repairs: [] };
  findings = found;
  previewed = null;
  runner.cancel();
  const update = (news: Partial<Findings>) => {
    if (findings !== Object.assign(found, news)) return;
    drawRepairs(found.repairs);
    draw();
  };
  update({});
  setTimeout(() => found.verdict === undefined && update({ isSlow: true }), SLOW_JOB_MS);
  update({ inspection: await quickEngine.call("inspect", newPlay(sheetOf(grid))) });
  if (findings !== found || isBlank(grid)) return;
  update({ verdict: await runner.run("Solving", (engine) => engine.call("judge", grid)) });
  if (findings !== found || !found.verdict || found.verdict.status === "unique") return;
  update({
    repairs: (await runner.run("Looking for a slip", (it) => it.call("repair", grid))) ?? [],
  });
}

function drawRepairs(repairs: OfferedRepair[]): void {
  const offer = (repair: OfferedRepair) => {
    const choice = make("button", { type: "button" }, sentence(repair.text));
    const preview = (shown: OfferedRepair | null) => () => {
      previewed = shown;
      draw();
    };
    for (const name of ["pointerenter", "focus"]) choice.addEventListener(name, preview(repair));
    for (const name of ["pointerleave", "blur"]) choice.addEventListener(name, preview(null));
    choice.addEventListener("click", () => {
      selectCell(indexOf(sheet.now.grid.shape, repair.edits[0]?.cell ?? "r1c1"), true);
      sheet.set({ ...sheet.now, grid: { ...sheet.now.grid, givens: repair.givens } });
    });
    return choice;
  };
  element("repair-list").replaceChildren(...repairs.map(offer));
}

sheet.onChange(draw);
input("reveal").addEventListener("change", draw);
select("solve-size").addEventListener("change", () =>
  sheet.set(blankSheet(chosenShape(select("solve-size")))),
);
onClick("clear", () => sheet.set(blankSheet(sheet.now.grid.shape)));
onClick("drop-rules", () => {
  sheet.set(sheetOf({ ...sheet.now.grid, rules: "" }));
  selectCell(0, true);
});
onClick("play-this", () => {
  if (!findings || !isPlayable(findings)) return;
  const isInPlay = JSON.stringify(play.now?.grid) === JSON.stringify(sheet.now.grid);
  if (!isInPlay) play.set(newPlay(sheet.now));
  else if (play.now) play.set({ ...play.now, warnings: sheet.now.warnings });
  // Stop a pending verdict, so that it does not run during the game. Solve restarts it on return.
  if (findings.verdict === undefined) findings = null;
  runner.cancel();
  setMode("play");
  selectCell(0, true);
});
