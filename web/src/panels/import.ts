// Puzzles from outside: pasted text, files, pictures and links.

import { byId, input, isInText, onClick, sentence } from "../dom.ts";
import type { Reading } from "../engine/api.ts";
import { JobRunner } from "../jobs.ts";
import { CLOSE, say } from "../messages.ts";
import { openRecords } from "./file-list.ts";
import { showScan } from "./scan.ts";

/** As much as the engine reads of a workbook. Of a longer file of lines, the start is enough. */
const MOST_BYTES = 33 << 20;
const MOST_BYTES_OF_A_PICTURE = 128 << 20;
/** The two alphabets that a grid may fit alike, by the button that chooses each. */
const ALPHABETS = { "From 0": "0-F", "From 1": "1-G" };
export const LINK_KEY = "puzzle";

type Options = { dropsMarks?: boolean; alphabet?: string };

const runner = new JobRunner();

/**
 * Reads the puzzles in `blob`, and opens the first. `source` names it in messages: "the file".
 * Returns whether the reading ran to its end.
 */
async function open(blob: Blob, source: string, options: Options = {}): Promise<boolean> {
  const reading = await runner.run("Reading", async (engine) => {
    const start = async (size: number) => new Uint8Array(await blob.slice(0, size).arrayBuffer());
    if (await engine.call("isPicture", await start(12))) {
      if (blob.size > MOST_BYTES_OF_A_PICTURE) throw new Error("a picture is read up to 128 MiB");
      return engine.call("scan", await start(blob.size));
    }
    const read = await engine.call("read", await start(MOST_BYTES), options.alphabet);
    // Both readers give nothing only for a picture within gzip.
    if (!read) throw new Error("this picture is packed; unpack it first");
    return read;
  });
  if (!reading) return false;
  if ("pixels" in reading) {
    showScan(reading);
    return true;
  }
  const { records, hasMore, needsAlphabet } = reading;
  const hasPuzzle = records.some((record) => "sheet" in record);
  if (hasPuzzle)
    openRecords(records.map((it) => (options.dropsMarks ? { ...it, marks: null } : it)));

  const notes = [
    faultIn(reading, hasPuzzle ? "part of it is unreadable" : `${source} holds no puzzle`),
    needsAlphabet ? "where do the digits start?" : "",
    hasMore ? `only its first ${records.length} puzzles are listed` : "",
  ].filter(Boolean);
  const reread = (alphabet: string) => () => void open(blob, source, { ...options, alphabet });
  const choices = Object.entries(ALPHABETS).map(([label, it]) => [label, reread(it)]);
  const actions = { ...(needsAlphabet ? Object.fromEntries(choices) : {}), ...CLOSE };
  if (notes.length > 0) say("notice", notes.map(sentence).join(" "), actions);
  return true;
}

/** What could not be read, after the words of `lead`. Empty if all was read. */
function faultIn({ records, needsAlphabet }: Reading, lead: string): string {
  const [failure, ...others] = records.filter((record) => "error" in record);
  if (!failure) return records.length > 0 ? "" : lead;
  const cause = failure.error + (others.length > 0 ? ` (and ${others.length} more)` : "");
  return needsAlphabet ? cause : `${lead}: ${cause}`;
}

/**
 * Opens the puzzle in the URL's fragment. The fragment is then removed, so that a reload does not
 * open it again over the user's changes.
 */
export async function openLink(): Promise<void> {
  if (location.hash.length < 2) return;
  const text = new URLSearchParams(location.hash.slice(1)).get(LINK_KEY) ?? "";
  // A link stands for a puzzle, whatever its sender had written in it.
  if (await open(new Blob([text]), "the link", { dropsMarks: true }))
    history.replaceState(null, "", location.pathname + location.search);
}

addEventListener("hashchange", openLink);

document.addEventListener("paste", (event) => {
  const pasted =
    event.clipboardData?.files[0] ?? new Blob([event.clipboardData?.getData("text") ?? ""]);
  if (!isInText(event) && pasted.size > 0) void open(pasted, "what was pasted");
});

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  const dropped =
    event.dataTransfer?.files[0] ?? new Blob([event.dataTransfer?.getData("text") ?? ""]);
  void open(dropped, "what was dropped");
});

for (const [id, source] of [
  ["file", "the file"],
  ["camera", "the photo"],
] as const) {
  onClick(`open-${id}`, () => input(id).click());
  input(id).addEventListener("change", async () => {
    const file = input(id).files?.[0];
    if (file) await open(file, source);
    input(id).value = "";
  });
}

const [dialog, pasted] = [
  byId("paste-dialog", HTMLDialogElement),
  byId("pasted", HTMLTextAreaElement),
];
onClick("open-paste", () => {
  dialog.returnValue = "";
  dialog.showModal();
  pasted.select();
});
dialog.addEventListener("close", () => {
  if (dialog.returnValue === "read") void open(new Blob([pasted.value]), "the text");
});
