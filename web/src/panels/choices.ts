// The lists of grid sizes, variants and levels, which the engine supplies.

import { capitalised, select } from "../dom.ts";
import type { Shape, Wish } from "../engine/api.ts";
import { quickEngine } from "../engine/client.ts";
import { CLASSIC, randomSeed } from "../state/model.ts";

const key = ({ side, boxRows }: Shape) => `${side}/${boxRows}`;

function option(shape: Shape, isUsual: boolean): HTMLOptionElement {
  const { side, boxRows } = shape;
  const boxes =
    boxRows === 1 ? ", no boxes" : isUsual ? "" : `, ${boxRows}×${side / boxRows} boxes`;
  return new Option(`${side}×${side}${boxes}`, key(shape));
}

export async function fillSizes(lists: HTMLSelectElement[]): Promise<void> {
  const shapes = await quickEngine.call("shapes");
  for (const list of lists) {
    const chosen = chosenShape(list);
    list.replaceChildren(...shapes.map((shape) => option(shape, true)));
    chooseShape(list, chosen);
  }
}

/** The prefix of the ids of one form's lists, as in `play-level` and `sheet-level`. */
type Form = "play" | "sheet";

export async function fillKinds(form: Form): Promise<void> {
  const kinds = await quickEngine.call("kinds");
  const [variants, levels] = [select(`${form}-variant`), select(`${form}-level`)];
  const named = (id: string, otherwise: string) => new Option(capitalised(id || otherwise), id);
  const fillLevels = () => {
    const [ids, chosen] = [kinds[variants.selectedIndex]?.levels ?? [], levels.value];
    levels.disabled = ids.length === 0;
    levels.replaceChildren(...(levels.disabled ? [""] : ids).map((id) => named(id, "unrated")));
    if (ids.includes(chosen)) levels.value = chosen;
  };
  variants.replaceChildren(...kinds.map((kind) => named(kind.variant ?? "", "classic")));
  variants.addEventListener("change", fillLevels);
  fillLevels();
}

export function chosenWish(form: Form): Wish {
  return {
    shape: chosenShape(select(`${form}-size`)),
    variant: select(`${form}-variant`).value || null,
    // The first game may be requested before the engine has filled the list of levels.
    level: (select(`${form}-level`).selectedOptions[0]?.value ?? "easy") || null,
    seed: randomSeed(),
  };
}

export function chooseShape(list: HTMLSelectElement, shape: Shape): void {
  if (![...list.options].some((it) => it.value === key(shape))) list.append(option(shape, false));
  list.value = key(shape);
}

export function chosenShape(list: HTMLSelectElement): Shape {
  const [side, boxRows] = list.value.split("/").map(Number);
  return side && boxRows ? { side, boxRows } : CLASSIC;
}
