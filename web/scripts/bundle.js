// Bundles the page into dist/. Scripts and styles have their content's hash in their names.

import { createHash } from "node:crypto";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const LARGEST_FIRST_LOAD = 1_000_000;

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @returns {Promise<string>} the bundle's name
 */
async function bundle(entry, constants = {}, entryNames = "[name]-[hash]") {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    metafile: true,
    entryNames,
    loader: { ".wasm": "file" },
    define: Object.fromEntries(
      Object.entries(constants).map(([key, it]) => [key, JSON.stringify(it)]),
    ),
  });
  return basename(Object.entries(metafile.outputs).find(([, it]) => it.entryPoint)?.[0] ?? "");
}

await rm("dist", { recursive: true, force: true });
const script = await bundle("src/main.ts", {
  ENGINE_WORKER: await bundle("src/workers/engine.ts"),
});
const style = await bundle("src/style/page.css");
const template = await readFile("src/index.html", "utf8");
const page = template.replace("main.ts", script).replace("style/page.css", style);
await writeFile("dist/index.html", page);
await cp("src/static", "dist", { recursive: true });

const names = (await readdir("dist")).sort();
const first = names.filter((name) => !/^lessons|^documents|^pictures|\.png$/.test(name));
const hash = createHash("sha256").update(await readFile("src/workers/offline.ts"));
for (const name of names) hash.update(await readFile(`dist/${name}`));
const BUILD = hash.digest("hex").slice(0, 12);
const FILES_ON_DEMAND = names.filter((name) => name.startsWith("pictures"));
const kept = names.filter((name) => !FILES_ON_DEMAND.includes(name));
const OFFLINE_FILES = kept.map((name) => (name === "index.html" ? "./" : name));
await bundle("src/workers/offline.ts", { OFFLINE_FILES, FILES_ON_DEMAND, BUILD }, "[name]");

/** @param {string[]} files */
async function compressed(files) {
  const contents = await Promise.all(files.map((name) => readFile(`dist/${name}`)));
  return contents.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
}
const size = await compressed([...first, "offline.js"]);
const later = await compressed(kept.filter((name) => !first.includes(name)));
const onDemand = await compressed(FILES_ON_DEMAND);
console.log(`Built web/dist. Gzipped, the first load is ${Math.round(size / 1000)} KB.`);
console.log(`Hints and documents add ${Math.round(later / 1000)} KB, in the background.`);
console.log(`Pictures add ${Math.round(onDemand / 1000)} KB, when the first is opened.`);
if (size > LARGEST_FIRST_LOAD) throw new Error("The first load is too large.");
