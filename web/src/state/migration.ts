// Converts storage version 1, which held one puzzle for Solve and one game for Play.

import type { Sheet } from "../engine/api.ts";
import { isProgress, isSheet } from "./checks.ts";
import { isSame } from "./history.ts";
import { isBlank, type Mode, newPuzzle, type Progress, type Puzzle } from "./model.ts";
import { keep } from "./recent.ts";
import { loadSetting, loadWork, remove } from "./storage.ts";

type Play = Sheet & Progress & { isAuto: boolean };

function isPlay(value: unknown): value is Play {
  return (
    isSheet(value) &&
    isProgress(value, value.grid.shape.side) &&
    typeof (value as Play).isAuto === "boolean"
  );
}

function puzzleOf({ grid, label, prose, warnings, entries, notes, struck, isAuto }: Play): Puzzle {
  return { ...newPuzzle({ grid, label, prose, warnings }, { entries, notes, struck }), isAuto };
}

/** Adds what version 1 stored to the recent puzzles, and gives the one that was on show. */
export function migrate(): { id: string; mode: Mode } | undefined {
  const [sheet, play] = [loadWork("sheet", isSheet, 1), loadWork("play", isPlay, 1)];
  const game = play && puzzleOf(play);
  const isOwnPuzzle = sheet && !isBlank(sheet.grid) && !isSame(sheet, game?.sheet.now);
  const typed = isOwnPuzzle ? newPuzzle(sheet) : undefined;
  const shown = loadSetting("mode") === "play" ? (game ?? typed) : (typed ?? game);
  // The old keys go only once their contents are safe under the new ones.
  const isSafe = [typed, game].map((it) => !it || keep(it)).every(Boolean);
  if (isSafe && sheet) remove("sheet");
  if (isSafe && play) remove("play");
  if (isSafe) remove("mode");
  return shown && { id: shown.id, mode: shown === game ? "play" : "solve" };
}
