// Solve: type a puzzle in, and see its verdict, its solution and its repairs.

import { selectCell, show } from "../../board/board.ts";
import { type Editor, setEditor } from "../../board/editing.ts";
import { restrictions } from "../../board/picture.ts";
import { input, onClick, sentence, setEnabled } from "../../dom.ts";
import type { Grid, Inspection, OfferedRepair, Sheet, Verdict } from "../../engine/api.ts";
import { JobRunner, SLOW_JOB_MS } from "../../jobs.ts";
import { report } from "../../messages.ts";
import { edited } from "../../state/history.ts";
import { cellAt, isBlank, sheetOf, UNREAD_RULES, unconfirmedRepair } from "../../state/model.ts";
import { current, currentMode, currentSheet, editSheet, on, setMode } from "../../state/store.ts";
import { describe } from "../about.ts";
import { inspectGivens } from "../inspect.ts";
import { setStatus, type Tone } from "../status.ts";
import { drawClues, hideClues } from "./clues.ts";
import { drawGridChoices } from "./grid-choices.ts";
import { Repairs } from "./repairs.ts";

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
const repairs = new Repairs(draw);
let findings: Findings | null = null;

const editor: Editor<Sheet> = {
  kind: "givens",
  history: () => current().sheet,
  setHistory: editSheet,
  write(cell, digit) {
    const sheet = currentSheet();
    const grid = { ...sheet.grid, givens: sheet.grid.givens.with(cell, digit) };
    editSheet(edited(current().sheet, { ...sheet, grid }, cell));
  },
};

export function draw(): void {
  if (currentMode() !== "solve") return;
  const { grid, warnings } = currentSheet();
  if (findings?.grid !== grid) return void examine(grid).catch(report);
  const { inspection, verdict } = findings;
  const hasAllRules = warnings.length === 0;
  const solution =
    hasAllRules && verdict && verdict.status !== "none" && input("reveal").checked
      ? verdict.solution
      : [];
  const flags = {
    clash: inspection?.conflicts.flatMap((clash) => clash.cells) ?? [],
    found: solution.flatMap((_, index) => (grid.givens[index] ? [] : [cellAt(grid.shape, index)])),
    repair: repairs.draw(hasAllRules ? findings.repairs : []),
  };
  setEditor(editor);
  show({ grid, values: solution, notes: restrictions(grid), flags, isEditable: true });
  describe(currentSheet());
  // Show "Checking…" only if the verdict is slow, so that a screen reader speaks once per change.
  const isKnown = verdict !== undefined || isBlank(grid) || Boolean(inspection?.conflicts.length);
  if (!hasAllRules) setStatus(UNREAD_RULES);
  else if (isKnown || findings.isSlow) setStatus(...status(findings));
  drawClues(grid, hasAllRules ? verdict : null);
  drawGridChoices(grid);
  setEnabled("play-this", isPlayable(findings));
}

/**
 * Plain Sudoku needs exactly one solution. A variant is playable unless it is known to have none,
 * because proving uniqueness may be slow, or may need a rule that is only in the prose.
 */
function isPlayable({ grid, verdict }: Findings): boolean {
  if (currentSheet().warnings.length > 0) return true;
  return grid.rules ? verdict?.status !== "none" : verdict?.status === "unique";
}

function status({ grid, inspection, verdict }: Findings): [string, Tone] {
  const clashes = inspection?.conflicts.map((clash) => sentence(clash.text)) ?? [];
  const isRevealed = input("reveal").checked;
  if (clashes.length > 0) return [`No solution. ${clashes.slice(0, 2).join(" ")}`, "bad"];
  if (isBlank(grid) && isRevealed) return ["This is one way to fill a blank grid.", "plain"];
  if (isBlank(grid)) return ["Type, paste or drop a puzzle.", "plain"];
  if (verdict === null) return ["Not checked. Change a cell to try again.", "plain"];
  if (verdict === undefined) return ["Checking…", "plain"];
  if (verdict.status === "unique" && unconfirmedRepair(current()))
    return ["With this repair it has one solution, but it may not be your puzzle.", "plain"];
  if (verdict.status === "unique")
    return [`One solution.${verdict.level ? ` Level: ${verdict.level}.` : ""}`, "good"];
  if (verdict.status === "none")
    return [`No solution. Some given ${grid.rules ? "or rule " : ""}must be wrong.`, "bad"];
  const which = isRevealed ? "This is one of them." : "It needs more givens.";
  return [`Several solutions. ${which}`, "plain"];
}

async function examine(grid: Grid): Promise<void> {
  const found: Findings = { grid, repairs: [] };
  findings = found;
  runner.cancel();
  const update = (news: Partial<Findings>) => findings === Object.assign(found, news) && draw();
  update({});
  setTimeout(() => found.verdict === undefined && update({ isSlow: true }), SLOW_JOB_MS);
  const inspecting = inspectGivens(grid);
  inspecting.catch(() => update({ verdict: null }));
  update({ inspection: await inspecting });
  if (findings !== found || (isBlank(grid) && !input("reveal").checked)) return;
  update({ verdict: await runner.run("Solving", (engine) => engine.call("judge", grid)) });
  if (findings !== found || !found.verdict || found.verdict.status === "unique") return;
  update({
    repairs: (await runner.run("Looking for a slip", (it) => it.call("repair", grid))) ?? [],
  });
}

// A search that is left unfinished must not run on behind another tab. It starts again on return.
on("mode", () => {
  if (currentMode() === "solve") return;
  findings = null;
  runner.cancel();
  hideClues();
});
input("reveal").addEventListener("change", () => {
  // A blank grid is solved only on request.
  if (isBlank(currentSheet().grid)) findings = null;
  draw();
});
onClick("drop-rules", () => {
  editSheet(edited(current().sheet, sheetOf({ ...currentSheet().grid, rules: "" }), 0));
  selectCell(0);
});
onClick("play-this", () => {
  if (!findings || !isPlayable(findings)) return;
  setMode("play");
  selectCell(0);
});
