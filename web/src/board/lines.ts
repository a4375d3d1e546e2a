// The SVG over the cells: the grid's lines, and a chain's arrows. One unit is one cell.

import type { Candidate, Link, Shape } from "../engine/api.ts";
import { indexOf } from "../state/model.ts";
import { noteInsets } from "./rules.ts";

export function notesAcross({ side }: Shape): number {
  return Math.ceil(Math.sqrt(side));
}

function path(kind: string, d: string): SVGPathElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", "path");
  made.setAttribute("class", kind);
  made.setAttribute("d", d);
  return made;
}

export function gridLines({ side, boxRows }: Shape): SVGPathElement[] {
  const inner = Array.from({ length: side - 1 }, (_, nth) => nth + 1);
  const lines = (rows: number, columns: number) =>
    inner.map(
      (at) => (at % rows ? "" : `M0 ${at}H${side}`) + (at % columns ? "" : `M${at} 0V${side}`),
    );
  const boxes = boxRows > 1 ? lines(boxRows, side / boxRows) : [];
  return [
    path("thin", lines(1, 1).join("")),
    path("thick", `${boxes.join("")}M0 0H${side}V${side}H0Z`),
  ];
}

function middle(shape: Shape, { cell, digit }: Candidate): [number, number] {
  const [index, across] = [indexOf(shape, cell), notesAcross(shape)];
  const [top, inset] = noteInsets();
  const within = (nth: number, count: number, start: number) =>
    start + ((nth + 0.5) / count) * (1 - start - inset);
  return [
    (index % shape.side) + within((digit - 1) % across, across, inset),
    Math.floor(index / shape.side) +
      within(Math.floor((digit - 1) / across), Math.ceil(shape.side / across), top),
  ];
}

/**
 * A chain's arrows. Each is curved, so that arrows along one row or column miss each other and the
 * digits in between.
 */
export function arrows(shape: Shape, links: Link[]): SVGPathElement[] {
  const radius = 0.45 / notesAcross(shape);
  return links.flatMap(({ from, to, strong }) => {
    const [[x0, y0], [x1, y1]] = [middle(shape, from), middle(shape, to)];
    const length = Math.hypot(x1 - x0, y1 - y0);
    if (length < 2.5 * radius) return [];
    const bend = Math.min(0.12 * length, 0.45) / length;
    const [x, y] = [(x0 + x1) / 2 + (y1 - y0) * bend, (y0 + y1) / 2 - (x1 - x0) * bend];
    const toward = (fromX: number, fromY: number, distance: number, turn = 0) => {
      const angle = Math.atan2(y - fromY, x - fromX) + turn;
      return `${fromX + Math.cos(angle) * distance} ${fromY + Math.sin(angle) * distance}`;
    };
    const [tip, barb] = [toward(x1, y1, radius), radius + Math.min(0.13, length / 6)];
    return [
      path(strong ? "link" : "link weak", `M${toward(x0, y0, radius)}Q${x} ${y} ${tip}`),
      path("head", `M${tip}L${toward(x1, y1, barb, 0.22)}L${toward(x1, y1, barb, -0.22)}Z`),
    ];
  });
}
