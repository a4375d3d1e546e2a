// Starts a game: with a new puzzle, or over again.

import { selectCell } from "../../board/board.ts";
import { capitalised, input, onClick } from "../../dom.ts";
import { JobRunner } from "../../jobs.ts";
import { unsay } from "../../messages.ts";
import { edited } from "../../state/history.ts";
import { isBlank, isStarted, noProgress, sheetOf } from "../../state/model.ts";
import { branch, current, currentSheet, on, open } from "../../state/store.ts";
import { WishForm } from "../choices.ts";

const runner = new JobRunner();
const form = new WishForm("play");

async function startNew(): Promise<void> {
  unsay("notice");
  const sheet = await runner.run("Making a puzzle", async (engine) => {
    const wish = await form.wish();
    const label = capitalised(`${wish.level ?? ""} ${wish.variant ?? ""}`.trim());
    return sheetOf(await engine.call("generate", wish), label);
  });
  if (!sheet) return;
  input("reveal").checked = false;
  open(sheet);
}

/** For a user who has chosen Play with nothing on the board. */
export function startIfBlank(): void {
  if (isBlank(currentSheet().grid) && !input("reveal").checked) void startNew();
}

// A puzzle that was asked for must not arrive after the user has turned to something else.
on("open", () => runner.cancel());
on("mode", () => runner.cancel());
onClick("new-puzzle", startNew);
onClick("restart", () => {
  if (!isStarted(current())) return;
  // The game stays among the recent ones, and Undo brings its digits back too.
  branch({ game: edited(current().game, noProgress(currentSheet().grid.shape), 0) });
  selectCell(0);
});
