// What the server's and the page's tests share: the samples, and puzzles of the project's own.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, ROOT } from "./launch.js";

export const samplePath = (name) => join(ROOT, "samples", name);

/** A sample's row of answers.tsv: its `givens` and `entries`. */
export function answerFor(name) {
  const [header, ...rows] = readFileSync(samplePath("answers.tsv"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const row = rows.find(([file]) => file === name);
  return Object.fromEntries(header.map((column, index) => [column, row[index]]));
}

export const PUZZLE = answerFor("newspaper.jpg").givens;

/** What the command prints with --json for a body on standard input, whatever its exit code. */
export function commandJson(verb, input, ...flags) {
  try {
    return execFileSync(COMMAND, [verb, "--json", ...flags, "-"], {
      input,
      encoding: "utf8",
      stdio: "pipe",
    });
  } catch (error) {
    return error.stdout;
  }
}
