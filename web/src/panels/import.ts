// Puzzles from outside: pasted text, files and links.

import { byId, element, input, isInText, onClick, select, sentence } from "../dom.ts";
import type { PuzzleRecord } from "../engine/api.ts";
import { newPlay } from "../state/model.ts";
import { play, setMode, sheet } from "../state/store.ts";
import { JobRunner, notify } from "../work.ts";

/** As much as the engine reads of a workbook. Of a longer file of lines, the start is enough. */
const MOST_BYTES = 33 << 20;
const LONGEST_LABEL = 200;
export const LINK_KEY = "puzzle";

const runner = new JobRunner();
let records: PuzzleRecord[] = [];

/** Reads the puzzles in `blob`, and opens the first. `source` names it in messages: "the file". */
async function open(blob: Blob, source: string, keepsMarks = true): Promise<void> {
  const reading = await runner.run("Reading", async (engine) =>
    engine.call("read", new Uint8Array(await blob.slice(0, MOST_BYTES).arrayBuffer())),
  );
  if (!reading) return;
  const first = reading.records.findIndex((record) => "sheet" in record);
  const [failure, ...others] = reading.records.filter((record) => "error" in record);
  if (first < 0)
    return notify(sentence(`${source} holds no puzzle${failure ? `: ${failure.error}` : ""}`));

  records = reading.records.map((it) => (keepsMarks ? it : { ...it, marks: null }));
  const name = (record: PuzzleRecord, nth: number) =>
    `${nth + 1}. ${"error" in record ? "Unreadable" : record.sheet.label.slice(0, 60) || "Puzzle"}`;
  select("record").replaceChildren(
    ...records.map((it, nth) => new Option(name(it, nth), `${nth}`)),
  );
  element("records").hidden = records.length < 2;
  choose(first);
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  const notes = [
    failure ? sentence(`part of it is unreadable: ${failure.error}${more}`) : "",
    reading.hasMore ? `Only its first ${records.length} puzzles are listed.` : "",
  ];
  notify(notes.join(" ").trim());
}

function choose(nth: number): void {
  const record = records[nth];
  select("record").value = `${nth}`;
  if (!record || "error" in record) {
    notify(sentence(record?.error ?? ""));
    return;
  }
  sheet.set({ ...record.sheet, label: record.sheet.label.slice(0, LONGEST_LABEL) });
  // A saved game goes on where it stopped.
  if (record.marks) play.set({ ...newPlay(sheet.now), ...record.marks });
  setMode(record.marks ? "play" : "solve");
}

/**
 * Opens the puzzle in the URL's fragment. The fragment is then removed, so that a reload does not
 * open it again over the user's changes.
 */
export async function openLink(): Promise<void> {
  if (location.hash.length < 2) return;
  const text = new URLSearchParams(location.hash.slice(1)).get(LINK_KEY) ?? "";
  // Ignore any saved game in the link, so that following a link never replaces the game in Play.
  await open(new Blob([text]), "the link", false);
  history.replaceState(null, "", location.pathname + location.search);
}

addEventListener("hashchange", openLink);
select("record").addEventListener("change", () => choose(Number(select("record").value)));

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

onClick("open-file", () => input("file").click());
input("file").addEventListener("change", async () => {
  const file = input("file").files?.[0];
  if (file) await open(file, "the file");
  input("file").value = "";
});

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
