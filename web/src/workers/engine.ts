// The worker that answers requests with the WebAssembly modules: `core`, and three that are fetched only
// when a request needs them: `lessons` (hints), `documents` (PDF, SVG and workbooks) and `pictures`.

import startCore, * as core from "../../generated/core.js";
import coreUrl from "../../generated/core_bg.wasm";
import startDocuments, * as documents from "../../generated/documents.js";
import documentsUrl from "../../generated/documents_bg.wasm";
import startLessons, * as lessons from "../../generated/lessons.js";
import lessonsUrl from "../../generated/lessons_bg.wasm";
import startPictures, * as pictures from "../../generated/pictures.js";
import picturesUrl from "../../generated/pictures_bg.wasm";
import { NOT_DOWNLOADED, type Reply, type Request } from "../engine/api.ts";

class NotDownloaded extends Error {}

let coreIsReady: Promise<void> | undefined;

async function loadCore(): Promise<void> {
  try {
    await startCore({ module_or_path: new URL(coreUrl, import.meta.url) });
  } catch (error) {
    throw error instanceof WebAssembly.CompileError ? error : new NotDownloaded();
  }
}

async function load<T>(
  module: T,
  start: (source: { module_or_path: URL }) => unknown,
  url: string,
): Promise<T> {
  try {
    await start({ module_or_path: new URL(url, import.meta.url) });
    return module;
  } catch {
    throw "this needs a part of the page that has not been downloaded yet; go online, and reload";
  }
}

const loadLessons = () => load(lessons, startLessons, lessonsUrl);
const loadDocuments = () => load(documents, startDocuments, documentsUrl);
const loadPictures = () => load(pictures, startPictures, picturesUrl);

async function answer({ name, parameters }: Request): Promise<unknown> {
  coreIsReady ??= loadCore();
  await coreIsReady;
  const ask = (request: CallableFunction): unknown => request(...parameters);
  if (name === "hint" || name === "explain") return ask((await loadLessons())[name]);
  if (name === "pdf" || name === "svg") return ask((await loadDocuments())[name]);
  if (name === "scan") return ask((await loadPictures()).scan);
  // `core` gives nothing for a workbook, or for text with a byte order mark. `documents` reads those.
  if (name === "read") return ask(core.read) ?? ask((await loadDocuments()).read);
  return ask(core[name]);
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  const reply: Reply = { id: data.id };
  try {
    reply.value = await answer(data);
  } catch (error) {
    // The engine throws strings for ordinary errors. Anything else is a crash or a failure to load.
    reply.isFatal = typeof error !== "string";
    if (error instanceof NotDownloaded) reply.error = NOT_DOWNLOADED;
    else if (reply.isFatal) reply.error = `the solver could not run in this browser (${error})`;
    else reply.error = `${error}`;
  }
  postMessage(reply);
});
