// Shows the current puzzle's title, its setter's prose, and the warnings from reading it.

import { element, make, onClick, sentence, setText } from "../dom.ts";
import type { Sheet } from "../engine/api.ts";
import { edited } from "../state/history.ts";
import { unconfirmedRepair } from "../state/model.ts";
import { current, currentMode, currentSheet, editSheet } from "../state/store.ts";

let shownWarnings: string[] | null = null;

export function describe({ grid, label, prose, warnings }: Sheet): void {
  // Solve has a card for the repair. The other tabs must not pass it off as the user's puzzle.
  const isInDoubt = currentMode() !== "solve" && unconfirmedRepair(current());
  setText(element("label"), isInDoubt ? "Repair not confirmed" : label);
  element("rules").hidden = !grid.rules && !prose && warnings.length === 0;
  element("drop-rules").hidden = !grid.rules;
  element("ignore-prose").hidden = warnings.length === 0;
  element("prose").hidden = !prose;
  setText(element("prose-text"), prose);
  if (warnings === shownWarnings) return;
  shownWarnings = warnings;
  element("warnings").replaceChildren(...warnings.map((it) => make("li", {}, sentence(it))));
}

onClick("ignore-prose", () =>
  editSheet(edited(current().sheet, { ...currentSheet(), warnings: [] }, 0)),
);
