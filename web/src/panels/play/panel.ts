// Play: the game on the board, its status, the check for mistakes, and revealing a cell.

import { show } from "../../board/board.ts";
import { selectedCell } from "../../board/cursor.ts";
import { type Editor, setEditor } from "../../board/editing.ts";
import { type Picture, restrictions } from "../../board/picture.ts";
import { input, onClick, sentence } from "../../dom.ts";
import type { Cell, Grid, Inspection, Verdict } from "../../engine/api.ts";
import { Engine } from "../../engine/client.ts";
import { JobRunner, lookup } from "../../jobs.ts";
import { cellsToGo, isBlank, type Progress, type Puzzle } from "../../state/model.ts";
import {
  current,
  currentGame,
  currentMode,
  currentSheet,
  editGame,
  on,
  update,
} from "../../state/store.ts";
import { describe } from "../about.ts";
import { inspectGame } from "../inspect.ts";
import { setStatus, type Tone } from "../status.ts";
import { Lesson } from "./lesson.ts";
import { peersOf, requirePlayable, visibleNotes, write } from "./moves.ts";
import { drawTimer } from "./timer.ts";

/** How long to look for a flaw in the puzzle. A hard variant's proof would drain a battery. */
const VERDICT_MS = 2000;

const checking = new JobRunner();
const lesson = new Lesson(draw);

const inspectionOf = lookup(inspectGame, draw);
const verdictOf = lookup((grid: Grid): Promise<Verdict> => {
  const engine = new Engine();
  setTimeout(() => engine.close(), VERDICT_MS);
  return engine.call("judge", grid);
}, draw);

/** The latest inspection. It is kept until the next arrives, so that the notes do not flicker. */
let inspected: { grid: Grid; inspection: Inspection } | null = null;
/** The wrong cells that Check found, kept until the game next changes. */
let mistakes: Cell[] | null = null;
/** The puzzle as of the last change. A change to another recent puzzle leaves a hint open. */
let lastSeen = current();

const editor: Editor<Progress> = {
  kind: "game",
  history: () => current().game,
  setHistory: editGame,
  write,
};

export function draw(): void {
  if (currentMode() !== "play") return;
  const [puzzle, { grid }] = [current(), currentSheet()];
  const fresh = inspectionOf(puzzle);
  if (fresh) inspected = { grid, inspection: fresh };
  if (fresh && fresh.isSolved !== puzzle.isSolved) return void update({ isSolved: fresh.isSolved });
  const inspection = inspected?.grid === grid ? inspected.inspection : undefined;
  peersOf(grid);
  const picture = isBlank(grid) ? { grid } : pictureOf(puzzle, inspection);
  setEditor(isBlank(grid) || lesson.isExplaining ? null : editor);
  show(lesson.draw(picture));
  describe(currentSheet());
  setStatus(...status(puzzle, inspection));
  drawTimer(!isBlank(grid) && !inspection?.isSolved);
  input("auto").checked = puzzle.isAuto;
}

function pictureOf(puzzle: Puzzle, inspection: Inspection | undefined): Picture {
  const { grid } = puzzle.sheet.now;
  const limits = restrictions(grid);
  const notes = visibleNotes(puzzle, inspection?.candidates ?? []).map(
    (mask, cell) => mask || (puzzle.isAuto ? 0 : (limits[cell] ?? 0)),
  );
  const clash = inspection?.conflicts.flatMap((it) => it.cells) ?? [];
  const flags = { clash, mistake: mistakes ?? [] };
  return { grid, values: puzzle.game.now.entries, notes, flags, isEditable: true };
}

function status(puzzle: Puzzle, inspection: Inspection | undefined): [string, Tone] {
  const { grid, warnings } = puzzle.sheet.now;
  if (isBlank(grid)) return ["Choose a level, and start a new puzzle.", "plain"];
  if (lesson.isExplaining) return ["This is the whole solution. Your game is unchanged.", "plain"];
  if (inspection?.isSolved && warnings.length > 0)
    return ["Complete, by the rules that could be read.", "plain"];
  if (inspection?.isSolved) return ["Solved. Well done!", "good"];
  if (mistakes?.length === 0) return ["No mistakes so far.", "good"];
  if (mistakes) {
    const subject = mistakes.length === 1 ? "One entry is" : `${mistakes.length} entries are`;
    return [`${subject} wrong: ${mistakes.join(", ")}.`, "bad"];
  }
  const clash = inspection?.conflicts[0];
  if (clash) return [sentence(clash.text), "bad"];
  const verdict = warnings.length === 0 ? verdictOf(grid)?.status : undefined;
  if (verdict === "none") return ["This puzzle has no solution. Solve may find the slip.", "bad"];
  const toGo = `${cellsToGo(puzzle)} ${cellsToGo(puzzle) === 1 ? "cell" : "cells"} to go.`;
  return [verdict === "multiple" ? `${toGo} This puzzle has several solutions.` : toGo, "plain"];
}

on("change", () => {
  if (current() === lastSeen) return;
  // Whoever plays on does not want to meet the solution in Solve or Download.
  if (currentMode() === "play") input("reveal").checked = false;
  [lastSeen, mistakes] = [current(), null];
  checking.cancel();
  lesson.close();
});
input("auto").addEventListener("change", () => update({ isAuto: input("auto").checked }));
onClick("check", async () => {
  mistakes = await checking.run("Checking", (engine) => {
    requirePlayable();
    return engine.call("mistakes", currentGame());
  });
  draw();
});
onClick("reveal-cell", async () => {
  const [cell, { grid }] = [selectedCell(), currentSheet()];
  const digit = await checking.run("Solving", async (engine) => {
    requirePlayable();
    if (grid.givens[cell]) throw new Error("that cell is a given; choose another to reveal");
    return (await engine.call("solution", grid))[cell];
  });
  if (!digit) return;
  if (current().game.now.entries[cell] === digit) setStatus("That entry is right.", "good");
  else write(cell, digit, false);
});
