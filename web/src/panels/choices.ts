// The lists of grid sizes and of levels, which the engine supplies.

import { capitalised } from "../dom.ts";
import type { Shape } from "../engine/api.ts";
import { quick } from "../engine/client.ts";
import { CLASSIC } from "../state/model.ts";

const key = ({ side, boxRows }: Shape) => `${side}/${boxRows}`;

function option(shape: Shape, isUsual: boolean): HTMLOptionElement {
  const { side, boxRows } = shape;
  const boxes =
    boxRows === 1 ? ", no boxes" : isUsual ? "" : `, ${boxRows}×${side / boxRows} boxes`;
  return new Option(`${side}×${side}${boxes}`, key(shape));
}

export async function fillSizes(lists: HTMLSelectElement[]): Promise<void> {
  const shapes = await quick.call("shapes", null);
  for (const list of lists) {
    const chosen = chosenShape(list);
    list.replaceChildren(...shapes.map((shape) => option(shape, true)));
    chooseShape(list, chosen);
  }
}

export async function fillLevels(lists: HTMLSelectElement[]): Promise<void> {
  const levels = await quick.call("levels", null);
  for (const list of lists)
    list.replaceChildren(...levels.map((level) => new Option(capitalised(level), level)));
}

/** A game may be wanted before the list has been filled. */
export function chosenLevel(list: HTMLSelectElement): string {
  return list.value || "easy";
}

export function chooseShape(list: HTMLSelectElement, shape: Shape): void {
  if (![...list.options].some((it) => it.value === key(shape))) list.append(option(shape, false));
  list.value = key(shape);
}

export function chosenShape(list: HTMLSelectElement): Shape {
  const [side, boxRows] = list.value.split("/").map(Number);
  return side && boxRows ? { side, boxRows } : CLASSIC;
}
