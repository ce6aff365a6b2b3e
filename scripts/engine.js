// Compiles the Rust to WebAssembly, with its bindings, into target/engine.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

/** @typedef {{name: string, version: string, folder: string}} Crate */

const TARGET = "wasm32-unknown-unknown";
export const ENGINE = "target/engine";
const FEATURES = ["--no-default-features", "--features", "web"];

/** @type {(command: string, words: string[]) => string} */
const ask = (command, words) => execFileSync(command, words, { encoding: "utf8", maxBuffer: 1 << 26 }).trim();
/** @type {(command: string, words: string[], more?: Record<string, string>) => void} */
const run = (command, words, more) =>
  void execFileSync(command, words, { stdio: "inherit", env: { ...process.env, ...more } });

/** @returns {Crate[]} the crates that go into the engine */
export function buildEngine() {
  if (!existsSync(ask("rustc", ["--print", "target-libdir", "--target", TARGET])))
    run("rustup", ["target", "add", TARGET]);
  const crates = cratesUsed();

  // The grammars' C takes its few headers from tree-sitter's own small library for WebAssembly.
  const headers = join(crates.find(({ name }) => name === "tree-sitter-language")?.folder ?? "", "wasm/include");
  const quoted = (/** @type {string} */ path) => JSON.stringify(path.replaceAll("\\", "/"));
  const build = ["rustc", "--locked", "--lib", "--crate-type", "cdylib", "--profile", "site", "--target", TARGET];
  run("cargo", [...build, "--target-dir", "target", ...FEATURES], {
    // These two are cut at spaces, so the script's path is not in them.
    MARBLES_CC: pathToFileURL("scripts/cc.js").href,
    CC_wasm32_unknown_unknown: "node --eval=import(process.env.MARBLES_CC) -- clang",
    AR_wasm32_unknown_unknown: "node --eval=import(process.env.MARBLES_CC) -- ar",
    CFLAGS_wasm32_unknown_unknown: `-Os -I ${quoted(headers)} -include wchar.h -Dstatic_assert=_Static_assert`,
    CC_SHELL_ESCAPED_FLAGS: "1",
  });

  const bindgen = ["run", "--locked", "--quiet", "--manifest-path", "scripts/bindgen/Cargo.toml"];
  run("cargo", [
    ...bindgen,
    "--target-dir",
    "target/bindgen",
    "--",
    `target/${TARGET}/site/marble_escape.wasm`,
    ENGINE,
  ]);
  declareTypesGlobally();
  return crates;
}

/** The scripts name the engine's types without importing them. */
function declareTypesGlobally() {
  const names = readFileSync(`${ENGINE}/engine.d.ts`, "utf8").matchAll(/^export (?:interface|type) (\w+)/gm);
  const aliases = [...names].map(([, name]) => `type ${name} = import("./engine.js").${name};\n`);
  writeFileSync(`${ENGINE}/globals.d.ts`, aliases.join(""));
}

/** @returns {Crate[]} */
function cratesUsed() {
  const tree = ["tree", "--locked", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const used = ask("cargo", [...tree, ...FEATURES]);
  /** @type {{name: string, version: string, manifest_path: string}[]} */
  const known = JSON.parse(
    ask("cargo", ["metadata", "--locked", "--format-version", "1", "--filter-platform", TARGET, ...FEATURES]),
  ).packages;
  return known
    .filter(({ name, version }) => used.split("\n").some((line) => line.startsWith(`${name} v${version}`)))
    .map(({ name, version, manifest_path }) => ({ name, version, folder: dirname(manifest_path) }));
}

/** Packs the source of the command, for visitors to install, and returns the archive's path. */
export function packSource() {
  run("cargo", ["package", "--locked", "--quiet", "--allow-dirty", "--no-verify", "--target-dir", "target"]);
  return `target/package/marble-escape-${ask("cargo", ["pkgid"]).split(/[#@]/).at(-1)}.crate`;
}
