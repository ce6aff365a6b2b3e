// The notices that go with what the site ships.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{name: string, version: string, license: string, folder: string}} Credit */

const RULE = "=".repeat(78);

/** @type {(title: string, texts: string[]) => string} */
const section = (title, texts) => [RULE, title, RULE, ...texts, ""].join("\n");

/** @param {string} folder */
function creditOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { name, version, license, folder };
}

/**
 * @param {Iterable<string>} paths
 * @returns {Credit[]}
 */
export function packagesAmong(paths) {
  return [...new Set([...paths].flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []))].map(
    creditOf,
  );
}

/**
 * Each licence's text once, under all that it covers.
 * @param {Credit[]} credits
 */
export function notices(credits) {
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const { name, version, license, folder } of credits) {
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (entry) => entry.isFile() && /^(licen[cs]e|copying|copyright)/i.test(entry.name),
    );
    const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8"));
    for (const text of texts.length > 0 ? texts : ["These name their licence, and carry no text of it."]) {
      holders.set(text, [...(holders.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  return [...holders].map(([text, names]) => section(names.join("\n"), [text])).join("\n");
}

/** The runtimes' packages carry no licence files, so `licences` has the standard texts. */
export function runtimeNotices() {
  const text = (/** @type {string} */ name) => readFileSync(`scripts/licences/${name}.txt`, "utf8");
  const [pyodide, clang] = ["pyodide", "@yowasp/clang"].map((name) => creditOf(`node_modules/${name}`));
  return {
    python: [
      section(`Pyodide ${pyodide.version}, unchanged. Its source: https://github.com/pyodide/pyodide`, [
        text("MPL-2.0"),
      ]),
      section("CPython, as Pyodide builds it. The notices of the libraries built into it are with that source", [
        text("Python"),
      ]),
    ].join("\n"),
    clang: [
      section(`Clang, LLD and libc++, as YoWASP builds them (${clang.version}): https://github.com/YoWASP/clang`, [
        text("LLVM"),
      ]),
      section("wasi-libc, under the licence above, with musl: https://github.com/WebAssembly/wasi-libc", [
        text("musl"),
      ]),
    ].join("\n"),
  };
}
