// Shows a variant's rules, on the board and in words beside it. The engine supplies both forms.

import { element, make } from "../dom.ts";
import type { Grid, Illustration } from "../engine/api.ts";
import { quickEngine } from "../engine/client.ts";
import { report } from "../messages.ts";

/** The share of a cell that its notes leave free, unless a rule needs more. */
const NOTE_INSET = 0.06;

let latestKey = "";
let current: Illustration | null = null;

/** The share of a cell that notes leave free: at its top, and at its other edges. */
export function noteInsets(): [number, number] {
  const [top, rest] = current?.clearance ?? [0, 0];
  return [Math.max(top, NOTE_INSET), Math.max(rest, NOTE_INSET)];
}

export function rulesOn(cell: number): string {
  return current?.cells[cell] ?? "";
}

/** Shows the grid's rules. New rules are drawn in a worker, and `redraw` is called on arrival. */
export function showRules(grid: Grid, redraw: () => void): void {
  const key = JSON.stringify([grid.shape, grid.rules, grid.symbols]);
  if (key === latestKey) return;
  latestKey = key;
  draw(grid, null);
  if (!grid.rules) return;
  const onIllustration = (illustration: Illustration) => {
    if (key !== latestKey) return;
    draw(grid, illustration);
    redraw();
  };
  quickEngine.call("illustrate", grid).then(onIllustration, report);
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

/** Parses the engine's SVG. It is safe to insert: it has only shapes, numbers and escaped text. */
function parsed(svg: string | null | undefined): Element[] {
  if (!svg) return [];
  const { documentElement } = new DOMParser().parseFromString(svg, "image/svg+xml");
  documentElement.setAttribute("aria-hidden", "true");
  return [documentElement];
}
