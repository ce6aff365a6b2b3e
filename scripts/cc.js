// A C compiler and archiver for WebAssembly, for cargo to build the parsers with. engine.js has it imported,
// with the arguments clang|ar ARGUMENTS.
//
// It is the clang that the site ships, so building the site needs no other. That clang sees no real
// files, so those that the arguments name are copied in, and the one that it writes is copied out.

import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Exit, commands } from "@yowasp/clang";

/** @typedef {import("@yowasp/clang").Tree} Tree */

const [tool, ...words] = process.argv.slice(1);
/** @type {Tree} */
const files = {};

/**
 * @param {string} folder
 * @returns {Tree}
 */
function sourcesIn(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    (it) => it.isDirectory() || /\.[ch]$/.test(it.name),
  );
  const content = (/** @type {string} */ path) => (statSync(path).isDirectory() ? sourcesIn(path) : readFileSync(path));
  return Object.fromEntries(entries.map(({ name }) => [name, content(join(folder, name))]));
}

/**
 * @param {string} word
 * @param {number} index
 */
function copiedIn(word, index) {
  const name = `input${index}`;
  if (word === output) {
    if (existsSync(word)) files.output = readFileSync(word);
    return "output";
  }
  if (word.startsWith("-") || !existsSync(word)) return word;
  if (word.endsWith(".c")) {
    files[name] = sourcesIn(dirname(word));
    return `${name}/${word.split(/[\\/]/).at(-1)}`;
  }
  files[name] = statSync(word).isDirectory() ? sourcesIn(word) : readFileSync(word);
  return name;
}

const output = tool === "ar" ? words[1] : words.find((_, index) => words[index - 1] === "-o");
/** @param {NodeJS.WriteStream} stream */
const to = (stream) => (/** @type {Uint8Array | null} */ bytes) => void (bytes && stream.write(bytes.slice()));
const options = { stdout: to(process.stdout), stderr: to(process.stderr), decodeASCII: false, fetchProgress() {} };
try {
  const made = await commands[tool === "ar" ? "ar" : "clang"](words.map(copiedIn), files, options);
  if (output && made?.output instanceof Uint8Array) writeFileSync(output, made.output);
} catch (error) {
  if (!(error instanceof Exit)) throw error;
  process.exitCode = error.code;
}
