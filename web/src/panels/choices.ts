// The lists of grid sizes, variants and levels, which the engine supplies.

import { capitalised, select } from "../dom.ts";
import type { Shape, Wish } from "../engine/api.ts";
import { quickEngine } from "../engine/client.ts";
import { report } from "../messages.ts";
import { CLASSIC, randomSeed } from "../state/model.ts";
import { loadSetting, saveSetting } from "../state/storage.ts";

const key = ({ side, boxRows }: Shape) => `${side}/${boxRows}`;

function option(shape: Shape, isUsual: boolean): HTMLOptionElement {
  const { side, boxRows } = shape;
  const boxColumns = side / boxRows;
  const boxes = `, ${boxRows > boxColumns ? "tall" : "wide"} ${boxRows}×${boxColumns} boxes`;
  return new Option(
    `${side}×${side}${boxRows === 1 ? ", no boxes" : isUsual ? "" : boxes}`,
    key(shape),
  );
}

export async function fillSizes(list: HTMLSelectElement): Promise<void> {
  const shapes = await quickEngine.call("shapes");
  const chosen = chosenShape(list);
  list.replaceChildren(...shapes.map((it, nth) => option(it, it.side !== shapes[nth - 1]?.side)));
  chooseShape(list, chosen);
}

export function chooseShape(list: HTMLSelectElement, shape: Shape): void {
  if (![...list.options].some((it) => it.value === key(shape)))
    list.append(option(shape, key(shape) === key(CLASSIC)));
  list.value = key(shape);
}

export function chosenShape(list: HTMLSelectElement): Shape {
  const [side, boxRows] = list.value.split("/").map(Number);
  return side && boxRows ? { side, boxRows } : CLASSIC;
}

/** The lists for a new puzzle's size, kind and level. They offer only what can be made. */
export class WishForm {
  #lists: Record<"size" | "variant" | "level", HTMLSelectElement>;
  #filling: Promise<void>;

  /** `form` is the prefix of the lists' ids, as in `play-level`. Each choice is remembered. */
  constructor(form: "play" | "sheet") {
    const list = (name: string) => select(`${form}-${name}`);
    this.#lists = { size: list("size"), variant: list("variant"), level: list("level") };
    this.#filling = fillSizes(this.#lists.size)
      .then(() => restoreChoice(this.#lists.size))
      .then(() => this.#fillKinds())
      .catch(report);
    for (const [name, it] of Object.entries(this.#lists)) {
      it.addEventListener("change", () => {
        remember(it);
        if (name === "level") return;
        this.#filling = this.#filling.then(() => this.#fillKinds()).catch(report);
      });
    }
  }

  async wish(): Promise<Wish> {
    await this.#filling;
    const { size, variant, level } = this.#lists;
    const seed = randomSeed();
    return {
      shape: chosenShape(size),
      variant: variant.value || null,
      level: level.value || null,
      seed,
    };
  }

  async #fillKinds(): Promise<void> {
    const { size, variant, level } = this.#lists;
    const kinds = await quickEngine.call("kinds", chosenShape(size));
    const named = (id: string) => new Option(capitalised(id || "classic"), id);
    variant.replaceChildren(...kinds.map((kind) => named(kind.variant ?? "")));
    restoreChoice(variant);
    const levels = kinds[variant.selectedIndex]?.levels ?? [];
    level.replaceChildren(...levels.map(named));
    restoreChoice(level);
  }
}

/** The user's choice in each list, by the list's id. Storage may be switched off. */
const choices = new Map<string, string>();

function remember({ id, value }: HTMLSelectElement): void {
  choices.set(id, value);
  saveSetting(id, value);
}

function restoreChoice(list: HTMLSelectElement): void {
  const chosen = choices.get(list.id) ?? loadSetting(list.id);
  for (const option of list.options) if (option.value === chosen) option.selected = true;
}
