// The line under the grid, which a screen reader announces.

import { element, setText } from "../dom.ts";

export type Tone = "plain" | "good" | "bad";

export function setStatus(text: string, tone: Tone = "plain"): void {
  element("status").dataset.tone = tone;
  setText(element("status"), text);
}
