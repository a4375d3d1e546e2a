// What the page and `crates/ninefold-wasm` say to each other. The build generates the requests and
// their types from that crate.

import type * as core from "../../generated/core.js";
import type * as documents from "../../generated/documents.js";
import type * as lessons from "../../generated/lessons.js";
import type * as pictures from "../../generated/pictures.js";

export type * from "../../generated/core.js";
export type { Contents } from "../../generated/documents.js";
export type { Hint, Link, StepInGrid } from "../../generated/lessons.js";
export type { Scanned } from "../../generated/pictures.js";

/** The requests that a worker answers, each as the signature of its function. */
export type Api = Omit<typeof core, "default" | "initSync"> &
  Pick<typeof lessons, "hint" | "explain"> &
  Pick<typeof documents, "pdf" | "svg"> &
  Pick<typeof pictures, "scan">;

export type Request = { id: number; name: keyof Api; parameters: unknown[] };
/** `isFatal` means that the worker is broken, and must be replaced. */
export type Reply = { id: number; value?: unknown; error?: string; isFatal?: boolean };

export const NOT_DOWNLOADED =
  "the solver could not be downloaded; check the connection, and reload";
