// A variant's rules, on the board and in words beside it. The engine draws and words them all.

import { element, make } from "../dom.ts";
import type { Grid, Illustration } from "../engine/api.ts";
import { quick } from "../engine/client.ts";
import { report } from "../work.ts";

/** The share of a cell that its notes leave free, unless a rule needs more. */
const NOTE_INSET = 0.06;

let wanted = "";
let current: Illustration | null = null;

/** At the top of a cell, and at its other edges. */
export function noteInsets(): [number, number] {
  const [top, rest] = current?.clearance ?? [0, 0];
  return [Math.max(top, NOTE_INSET), Math.max(rest, NOTE_INSET)];
}

export function rulesOn(cell: number): string {
  return current?.cells[cell] ?? "";
}

/** New rules take a moment to draw, and then `redraw` is called. */
export function showRules(grid: Grid, redraw: () => void): void {
  const key = JSON.stringify([grid.shape, grid.rules, grid.symbols]);
  if (key === wanted) return;
  wanted = key;
  draw(grid, null);
  if (!grid.rules) return;
  const arrive = (illustration: Illustration) => {
    if (key !== wanted) return;
    draw(grid, illustration);
    redraw();
  };
  quick.call("illustrate", grid).then(arrive, report);
}

function draw({ shape, rules }: Grid, illustration: Illustration | null): void {
  current = illustration;
  const { under, over, key = [], span = shape.side, corner = [0, 0] } = illustration ?? {};
  element("art-under").replaceChildren(...parsed(under));
  element("art-over").replaceChildren(...parsed(over));
  element("key").replaceChildren(
    ...key.map(([sample, words]) => make("li", {}, ...parsed(sample), words)),
  );
  const [frame, [top, inset]] = [element("frame"), noteInsets()];
  frame.classList.toggle("variant", rules !== "");
  frame.classList.toggle("with-outside-clues", span > shape.side);
  const shares = {
    share: shape.side / span,
    left: corner[0] / span,
    top: corner[1] / span,
    "note-top": top,
    "note-inset": inset,
  };
  for (const [name, value] of Object.entries(shares))
    frame.style.setProperty(`--${name}`, `${value}`);
}

/** The engine's SVG holds only figures, numbers and escaped symbols. */
function parsed(svg: string | null | undefined): Element[] {
  if (!svg) return [];
  const { documentElement } = new DOMParser().parseFromString(svg, "image/svg+xml");
  documentElement.setAttribute("aria-hidden", "true");
  return [documentElement];
}
