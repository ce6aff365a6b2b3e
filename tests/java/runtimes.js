// Builds and runs a Java program on the JDK, and in the site's own two workers without the page round them.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { JAVA } from "../../scripts/java.js";
import { folder, open } from "../browser/support.js";

const FILES = ["compiler.wasm", "platform.bin", "library.bin"];
const REQUEST = {
  controls: "",
  milliseconds: Number(process.env.LIMIT ?? 20_000),
  hasFiles: true,
  files: { standardInput: "stdin", input: "input.txt" },
  mostOutput: 1 << 28,
  mostErrors: 1 << 20,
};

const bundle = (options) =>
  buildSync({
    bundle: true,
    write: false,
    alias: { "teavm-loader": `./${JAVA}/loader.js` },
    external: ["node:*"],
    define: { "import.meta.url": '"runtime:/"' },
    logLevel: "error",
    ...options,
  }).outputFiles[0].text;

export const BOARD = "3 5\n#####\n#ROB#\n#####\n";

/** A program whose body starts on line 3. */
export const program = (body, members = "") =>
  `import java.io.*; import java.util.*; import java.awt.Point;\npublic class Main { public static void main(String[] words) throws Exception {\n${body}\n}\n${members} }\n`;

/** On the site's page. */
export async function judged(visit, code) {
  await visit.paste(code);
  await visit.page.select(".language", "java");
  return visit.judge();
}

/** Gives a function that runs the program, whose class is `Main`, and gives its output. */
export function onTheJdk(text) {
  const cwd = mkdtempSync(join(folder, "java-"));
  writeFileSync(join(cwd, "Main.java"), text);
  execFileSync("javac", ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "Main.java"], {
    cwd,
    stdio: "pipe",
  });
  return (input, flags = []) => {
    writeFileSync(join(cwd, "input.txt"), input);
    const words = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Duser.language=en", ...flags, "Main"];
    return execFileSync("java", words, { cwd, input, encoding: "utf8", maxBuffer: REQUEST.mostOutput });
  };
}

/** `build` gives what the compilers said, and `run` if they built it. `prelude` runs first in their worker. */
export async function inTheWorkers(browser, prelude = "") {
  // The site's own page may start no such worker.
  const blank = join(folder, "blank.html");
  writeFileSync(blank, "<h1>Java</h1>");
  const { page } = await open(browser, pathToFileURL(blank).href);
  await page.evaluate(bundle({ stdin: { contents: 'globalThis.wrap = require("comlink").wrap', resolveDir: "." } }));
  await page.evaluate(
    async (scripts, files) => {
      const start = async (script, held) => {
        const worker = new Worker(URL.createObjectURL(new Blob([script])));
        const { port1, port2 } = new MessageChannel();
        worker.postMessage(port1, [port1]);
        const remote = globalThis.wrap(port2);
        const failed = new Promise((_, reject) => (worker.onerror = ({ message }) => reject(new Error(message))));
        await Promise.race([remote.load(held), failed]);
        return { remote, worker };
      };
      const blobs = {};
      for (const [name, content] of files) blobs[name] = await (await fetch(`data:;base64,${content}`)).blob();
      const [compiler, artifacts] = [await start(scripts[0], blobs), []];
      let jvm;

      globalThis.build = async (text) => {
        const { artifact, said } = await compiler.remote.build({
          main: "Main.java",
          files: { "Main.java": text },
          arguments: ["Main"],
        });
        return { program: artifact && artifacts.push(artifact), said };
      };
      globalThis.run = async (request) => {
        jvm ??= await start(scripts[1], {});
        if (jvm.program !== request.program) await jvm.remote.install(request.program, artifacts[request.program - 1]);
        jvm.program = request.program;
        const late = new Promise((resolve) => setTimeout(resolve, request.milliseconds));
        const ran = await Promise.race([jvm.remote.run(request), late]);
        if (ran) return ran;
        jvm = jvm.worker.terminate();
        return { ending: "time", output: "", errors: "It hangs." };
      };
    },
    ["java", "jvm"].map((name) => bundle({ entryPoints: [`src/web/sandbox/${name}.js`], banner: { js: prelude } })),
    FILES.map((name) => [name, readFileSync(join(JAVA, name), "base64")]),
  );

  return async function build(text) {
    const { program, said } = await page.evaluate((text) => globalThis.build(text), text);
    const run = (input) => page.evaluate((request) => globalThis.run(request), { ...REQUEST, program, input });
    return { said, run: program ? run : undefined };
  };
}
