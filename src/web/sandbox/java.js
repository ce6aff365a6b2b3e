// Compiles Java with javac, and that to WebAssembly with TeaVM, which jvm.js then runs. Both are in one module.

import { serve } from "./worker.js";
import { load } from "teavm-loader";

/** @type {import("teavm-loader").Compiler} */
let compiler;

/** @param {string} name */
const bytesOf = async (name) => new Int8Array(await (await fetch(name)).arrayBuffer());

serve({
  async start() {
    const [module, platform, library] = await Promise.all(
      ["compiler.wasm", "platform.bin", "library.bin"].map(bytesOf),
    );
    compiler = (await load(module, { noAutoImports: true })).exports;
    compiler.start(platform, library);
  },

  async build({ main, files, arguments: [mainClass] }) {
    try {
      const { module, said } = compiler.build(main, files[main], mainClass);
      if (!module) return { said };
      if (!WebAssembly.validate(module)) return { said: `TeaVM lacks: a valid WebAssembly module for ${main}` };
      return { artifact: { bytes: new Uint8Array(module.buffer), fileName: main }, said };
    } catch (error) {
      // The compilers' own failure, as on an expression too deep for this stack, is no compile error.
      return { said: `TeaVM lacks: ${error}` };
    }
  },
});
