// Runs the WebAssembly modules. The second is fetched only when a request needs it.

import startCore, * as core from "../../generated/core.js";
import coreUrl from "../../generated/core_bg.wasm";
import startDocuments, * as documents from "../../generated/documents.js";
import documentsUrl from "../../generated/documents_bg.wasm";
import type { Reply, Request } from "../engine/api.ts";

const NO_BYTES = new Uint8Array();

const coreIsReady = startCore({ module_or_path: new URL(coreUrl, import.meta.url) });

async function loadDocuments(): Promise<typeof documents> {
  try {
    await startDocuments({ module_or_path: new URL(documentsUrl, import.meta.url) });
    return documents;
  } catch {
    throw "this needs a part of the page that has not been downloaded yet; go online, and reload";
  }
}

async function answer({ name, argument }: Request): Promise<unknown> {
  await coreIsReady;
  if (name === "pdf" || name === "svg")
    return (await loadDocuments())[name](JSON.stringify(argument));
  if (!(argument instanceof Uint8Array)) {
    return JSON.parse(core.call(name, JSON.stringify(argument), NO_BYTES));
  }
  // The first module answers null for a workbook.
  const reading: unknown = JSON.parse(core.call(name, "", argument));
  return reading ?? JSON.parse((await loadDocuments()).call(name, "", argument));
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  const reply: Reply = { id: data.id };
  try {
    reply.value = await answer(data);
  } catch (error) {
    // The engine's own errors are strings.
    reply.isFatal = typeof error !== "string";
    reply.error = reply.isFatal
      ? `the engine could not run in this browser (${error})`
      : `${error}`;
  }
  postMessage(reply);
});
