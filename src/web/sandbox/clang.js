// Compiles C and C++ to WebAssembly, which wasi.js then runs.

// It comes first, since the compiler takes `fetch` as it finds it.
import { serve } from "./worker.js";
import { Exit, commands } from "@yowasp/clang";
import header from "./common.hpp";

/** @typedef {import("@yowasp/clang").Tree} Tree */

/** @param {Record<string, string>} files */
function treeOf(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, text] of Object.entries(files)) {
    const names = path.split("/");
    const folder = names.slice(0, -1).reduce((parent, name) => /** @type {Tree} */ (parent[name] ??= {}), root);
    folder[names[names.length - 1]] = text;
  }
  return root;
}

/** @type {Uint8Array} */
let precompiled;

/**
 * @param {string[]} words
 * @param {Tree} files
 */
async function compile([driver, ...flags], files) {
  const decoder = new TextDecoder();
  let said = "";
  const listen = (/** @type {Uint8Array | null} */ bytes) =>
    void (said += bytes ? decoder.decode(bytes, { stream: true }) : "");
  try {
    const options = { stdout: listen, stderr: listen, decodeASCII: false };
    const made = await commands[driver === "clang" ? driver : "clang++"]([...flags, "-o", "main.wasm"], files, options);
    return { artifact: /** @type {Uint8Array<ArrayBuffer>} */ (made?.["main.wasm"]), said };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return { said };
  }
}

serve({
  async start() {
    precompiled = new Uint8Array(await (await fetch("common.pch")).arrayBuffer());
    await commands.clang(undefined, {}, { fetchProgress() {} });
  },

  async build(order) {
    const files = treeOf(order.files);
    if (order.usesPrecompiled) {
      // It was made with another level of optimising, which changes none of its declarations.
      const flags = ["-include-pch", "common.pch", "-Xclang", "-fno-validate-pch"];
      const built = await compile([...order.arguments, ...flags], {
        ...files,
        "common.hpp": header,
        "common.pch": precompiled,
      });
      // A name of the program's may clash with one that it never included.
      if (built.artifact || !/ambiguous|redefinition|conflict/.test(built.said)) return built;
    }
    return compile(order.arguments, files);
  },
});
