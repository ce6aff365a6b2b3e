// Precompiles the common C++ headers with the Clang that the site ships.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { commands } from "@yowasp/clang";

/** Those of `src/web/workshop.rs` that change what the headers declare. */
const FLAGS = "-std=gnu++17 -fno-exceptions -D_WASI_EMULATED_PROCESS_CLOCKS -O1 -fpch-instantiate-templates";

/**
 * Returns the path of the result.
 * @param {string} path
 */
export async function precompiledHeaders(path) {
  const text = readFileSync(path, "utf8");
  const { version } = JSON.parse(readFileSync("node_modules/@yowasp/clang/package.json", "utf8"));
  const folder = `target/headers/${createHash("sha256").update([version, FLAGS, text].join()).digest("hex").slice(0, 8)}`;
  if (!existsSync(`${folder}/common.pch`)) {
    const words = [
      ...FLAGS.split(" "),
      "-Xclang",
      "-fno-pch-timestamp",
      "-x",
      "c++-header",
      "common.hpp",
      "-o",
      "common.pch",
    ];
    await commands["clang++"](undefined, {}, { fetchProgress() {} });
    const made = await commands["clang++"](words, { "common.hpp": text }, { decodeASCII: false });
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/draft`, /** @type {Uint8Array} */ (made?.["common.pch"]));
    renameSync(`${folder}/draft`, `${folder}/common.pch`);
  }
  return `${folder}/common.pch`;
}
