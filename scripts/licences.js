// The notices that go with what the site ships. A gap fails the build.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const RULE = "=".repeat(78);

/** @type {(title: string, texts: string[]) => string} */
const section = (title, texts) => [RULE, title, RULE, ...texts, ""].join("\n");
const kept = (/** @type {string} */ name) => readFileSync(`scripts/licences/${name}.txt`, "utf8");
/** @type {(folder: string) => {name: string, version: string, license: string}} */
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
/** These have their own notices, with all that they contain. */
const RUNTIMES = ["pyodide", "@yowasp/clang"];

/**
 * cargo-about writes them: see docs/development.md.
 * @param {{name: string, version: string}[]} crates
 */
export function crateNotices(crates) {
  const text = readFileSync("NOTICES.txt", "utf8");
  const missing = crates.map(({ name, version }) => `${name} ${version}`).filter((it) => !text.includes(`\n${it}\n`));
  if (missing.length > 0) throw new Error(`NOTICES.txt has no notice for ${missing.join(", ")}`);
  return text;
}

/**
 * Each licence's text once, under all the packages that it covers.
 * @param {Iterable<string>} paths of bundled files
 */
export function packageNotices(paths) {
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const folder of new Set(
    [...paths].flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  )) {
    const { name, version, license } = manifestOf(folder);
    if (RUNTIMES.includes(name)) continue;
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright)/i.test(file));
    if (files.length === 0 && !existsSync(`scripts/licences/${name}.txt`))
      throw new Error(`${name} carries no licence`);
    for (const text of files.length > 0 ? files.map((file) => readFileSync(join(folder, file), "utf8")) : [kept(name)])
      holders.set(text, [...(holders.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  return [...holders].map(([text, names]) => section(names.join("\n"), [text])).join("\n");
}

/** The runtimes' packages carry no licence files, so `licences` has the texts, each from its own project. */
export function runtimeNotices() {
  const [pyodide, clang] = RUNTIMES.map((name) => manifestOf(`node_modules/${name}`).version);
  /** @param {Record<string, string>} parts */
  const sections = (parts) =>
    Object.entries(parts)
      .map(([title, name]) => section(title, [kept(name)]))
      .join("\n");
  return {
    python: sections({
      [`Pyodide ${pyodide} and its hiwire, unchanged. Their source: https://github.com/pyodide`]: "MPL-2.0",
      "CPython, as Pyodide builds it": "Python",
      "Software within CPython: expat, libffi, libmpdec and others": "Python-incorporated",
      "HACL*, within CPython": "HACL",
      Emscripten: "Emscripten",
      "musl, within Emscripten": "musl",
      "libc++ and compiler-rt, within Emscripten": "LLVM",
      zlib: "zlib",
      bzip2: "bzip2",
      "Zstandard. SQLite and liblzma, which are there too, are in the public domain": "zstd",
    }),
    java: sections({
      [`OpenJDK's javac and the JDK's signatures, as nb-javac builds them: https://github.com/JaroslavTulach/nb-javac
javac's source is on this site, as source/javac.jar. source/java has our changes to it, and the build.
The signatures hold no code. Their source is OpenJDK's: https://github.com/openjdk/jdk`]: "javac",
      "TeaVM, with parts of Apache Harmony, Commons IO, HPPC and Joda-Time: https://github.com/konsoletyper/teavm":
        "TeaVM",
      "Rhino, within TeaVM, under the Mozilla licence 2.0. Its source: https://github.com/mozilla/rhino": "Rhino",
      "The Mozilla licence 2.0, for Rhino": "MPL-2.0",
      ASM: "ASM",
      "JZlib, within TeaVM": "JZlib",
      "ThreeTen, within TeaVM": "ThreeTen",
      "Unicode's data and CLDR, within TeaVM": "Unicode",
    }),
    clang: sections({
      [`Clang, LLD and libc++, as YoWASP builds them (${clang}): https://github.com/YoWASP/clang`]: "LLVM",
      "wasi-libc, under the licence above, with musl: https://github.com/WebAssembly/wasi-libc": "musl",
    }),
  };
}
