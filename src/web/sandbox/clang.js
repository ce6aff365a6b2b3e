// Compiles C and C++ to WebAssembly, which wasi.js then runs.

// It comes first, since the compiler takes `fetch` as it finds it.
import { serve } from "./worker.js";
import { Exit, commands } from "@yowasp/clang";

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

serve({
  start: async () => void (await commands.clang(undefined, {}, { fetchProgress() {} })),

  async build(order) {
    const decoder = new TextDecoder();
    let said = "";
    const listen = (/** @type {Uint8Array | null} */ bytes) =>
      void (said += bytes ? decoder.decode(bytes, { stream: true }) : "");
    try {
      const [driver, ...flags] = order.arguments;
      const made = await commands[driver === "clang" ? driver : "clang++"](
        [...flags, "-o", "main.wasm"],
        treeOf(order.files),
        { stdout: listen, stderr: listen, decodeASCII: false },
      );
      return { artifact: /** @type {Uint8Array<ArrayBuffer>} */ (made?.["main.wasm"]), said };
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      return { said };
    }
  },
});
