// Reads a PDF with other programs.

import { execFileSync } from "node:child_process";

/** The text of each page, once qpdf has passed the file. */
export function pagesOf(path) {
  execFileSync("qpdf", ["--check", path]);
  return execFileSync("pdftotext", [path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}
