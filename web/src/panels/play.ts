// Play: entries and notes, new puzzles, and the check for mistakes.

import { show } from "../board/board.ts";
import { type Editor, setEditor } from "../board/keys.ts";
import { type Picture, restrictions } from "../board/picture.ts";
import { capitalised, input, onClick, sentence } from "../dom.ts";
import type { Cell, Game, Grid, Inspection } from "../engine/api.ts";
import { quickEngine } from "../engine/client.ts";
import {
  bit,
  blankSheet,
  CLASSIC,
  newPlay,
  type Play,
  requireAllRulesRead,
  sheetOf,
} from "../state/model.ts";
import { currentMode, play } from "../state/store.ts";
import { JobRunner, notify, report } from "../work.ts";
import { describe } from "./about.ts";
import { chosenWish } from "./choices.ts";
import { Lesson } from "./lesson.ts";
import { setStatus, type Tone } from "./status.ts";

const [making, checking] = [new JobRunner(), new JobRunner()];
const lesson = new Lesson(withVisibleNotes, draw);

/** The latest inspection. It is kept until the next arrives, so that the notes do not flicker. */
let inspection: Inspection | null = null;
let inspected: Play | null = null;
/** The wrong cells that Check found, kept until the game next changes. */
let mistakes: Cell[] | null = null;

/** The game's grid at the moment when a new puzzle was requested. */
let gridToReplace: Grid | undefined;

const editor: Editor = {
  history: play,
  hasNotes: true,
  advances: false,
  write(cell, digit, isNote) {
    const game = play.now;
    if (!game || game.grid.givens[cell]) return;
    const list = game.isAuto ? "struck" : "notes";
    const isFilled = Boolean(game.entries[cell]);
    if (digit > 0 ? !isNote : isFilled) {
      play.set({ ...game, entries: game.entries.with(cell, digit) });
    } else if (!isFilled) {
      const mask = digit ? (game[list][cell] ?? 0) ^ bit(digit) : 0;
      play.set({ ...game, [list]: game[list].with(cell, mask) });
    }
  },
};

function notesOf(game: Play, candidates: number[]): number[] {
  return game.isAuto
    ? candidates.map((mask, cell) => mask & ~(game.struck[cell] ?? 0))
    : game.notes;
}

/**
 * The game with the notes that the player sees, for a hint. The engine takes a missing note as a
 * removed candidate only if the notes are full. So a cell whose candidates were 1, 2 and 5, with
 * the 5 struck, is sent with every digit except 5.
 */
async function withVisibleNotes(game: Play): Promise<Game> {
  const { candidates } = await quickEngine.call("inspect", game);
  const everyDigit = bit(game.grid.shape.side + 1) - 1;
  const notes = notesOf(game, candidates).map((shown, cell) => {
    const [struck, possible] = [game.struck[cell] ?? 0, candidates[cell] ?? 0];
    return struck && (shown & possible) === (possible & ~struck) ? everyDigit & ~struck : shown;
  });
  return { ...game, notes };
}

async function inspect(game: Play): Promise<void> {
  if (inspected?.grid !== game.grid) inspection = null;
  inspected = game;
  const found = await quickEngine.call("inspect", game);
  if (inspected !== game) return;
  inspection = found;
  draw();
}

export function draw(): void {
  if (currentMode() !== "play") return;
  const game = play.now;
  if (game && inspected !== game) inspect(game).catch(report);
  const picture = game ? pictureOf(game) : { grid: blankSheet(CLASSIC).grid };
  show(lesson.draw(picture));
  setEditor(lesson.isExplaining ? null : editor, picture.grid);
  describe(game ?? blankSheet(CLASSIC));
  setStatus(...status(game));
  input("auto").checked = Boolean(game?.isAuto);
}

function pictureOf(game: Play): Picture {
  const limits = restrictions(game.grid);
  const notes = notesOf(game, inspection?.candidates ?? []).map(
    (mask, cell) => mask || (game.isAuto ? 0 : (limits[cell] ?? 0)),
  );
  const clash = inspection?.conflicts.flatMap((it) => it.cells) ?? [];
  return {
    grid: game.grid,
    values: game.entries,
    notes,
    flags: { clash, mistake: mistakes ?? [] },
    isEditable: true,
  };
}

function status(game: Play | null): [string, Tone] {
  if (!game) return ["Choose a level, and start a new puzzle.", "plain"];
  if (lesson.isExplaining) return ["This is the whole solution. Your game is unchanged.", "plain"];
  if (inspection?.isSolved && game.warnings.length > 0)
    return ["Complete, by the rules that could be read.", "plain"];
  if (inspection?.isSolved) return ["Solved. Well done!", "good"];
  if (mistakes?.length === 0) return ["No mistakes so far.", "good"];
  if (mistakes) {
    const subject = mistakes.length === 1 ? "One entry is" : `${mistakes.length} entries are`;
    return [`${subject} wrong: ${mistakes.join(", ")}.`, "bad"];
  }
  const clash = inspection?.conflicts[0];
  if (clash) return [sentence(clash.text), "bad"];
  const left = game.entries.filter((entry, cell) => !entry && !game.grid.givens[cell]).length;
  return [`${left} ${left === 1 ? "cell" : "cells"} to go.`, "plain"];
}

export async function startNew(): Promise<void> {
  const wish = chosenWish("play");
  gridToReplace = play.now?.grid;
  const grid = await making.run("Making a puzzle", (engine) => engine.call("generate", wish));
  const label = capitalised(`${wish.level ?? ""} ${wish.variant ?? ""}`.trim());
  if (grid) play.set({ ...newPlay(sheetOf(grid, label)), isAuto: Boolean(play.now?.isAuto) });
}

play.onChange(() => {
  mistakes = null;
  checking.cancel();
  // A puzzle that was asked for earlier must not replace a game that was started since.
  if (play.now?.grid !== gridToReplace) making.cancel();
  lesson.close();
  draw();
});
onClick("new-puzzle", () => {
  notify("");
  return startNew();
});
onClick("restart", () => play.now && play.set({ ...newPlay(play.now), isAuto: play.now.isAuto }));
input("auto").addEventListener("change", () => {
  if (play.now) play.set({ ...play.now, isAuto: input("auto").checked });
});
onClick("check", async () => {
  const game = play.now;
  if (!game) return;
  mistakes = await checking.run("Checking", (engine) => {
    requireAllRulesRead(game);
    return engine.call("mistakes", game);
  });
  draw();
});
