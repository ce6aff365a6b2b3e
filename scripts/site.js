// Builds the site into dist: npm run site.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { dirname, join, parse, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ENGINE, buildEngine, packSource } from "./engine.js";
import { precompiledHeaders } from "./headers.js";
import { JAVA, JAVAC_SOURCE, buildJava } from "./java.js";
import { crateNotices, packageNotices, runtimeNotices } from "./licences.js";

const [SITE, SANDBOX, DIST] = ["src/web/site", "src/web/sandbox", "dist"];
/** What a visit fetches, gzipped, apart from the runtimes. */
const MOST_BYTES = 2_000_000;

const [MOST_BYTES_OF_JAVA, missingForJava] = [15_000_000, buildJava()];

/**
 * Each runtime's workers, and the files that they would fetch.
 * @type {Record<string, {workers: string[], files: string[]}>}
 */
const RUNTIMES = {
  python: {
    workers: ["python"],
    files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => `node_modules/pyodide/${name}`),
  },
  clang: {
    workers: ["clang", "wasi"],
    files: [
      ...["llvm-resources.tar", ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`)].map(
        (name) => `node_modules/@yowasp/clang/gen/${name}`,
      ),
      await precompiledHeaders(`${SANDBOX}/common.hpp`),
    ],
  },
  javascript: { workers: ["javascript"], files: [] },
};
if (missingForJava.length === 0) {
  const files = ["compiler.wasm", "platform.bin", "library.bin"].map((name) => `${JAVA}/${name}`);
  RUNTIMES.java = { workers: ["java", "jvm"], files };
}

/** The libraries of which `node/globals.js` has a part. */
const IN_PART =
  `assert buffer console events fs fs/promises module os path perf_hooks process readline readline/promises
  stream string_decoder timers url util`.split(/\s+/);
const membersOf = (/** @type {string} */ name) =>
  Object.keys(createRequire(import.meta.url)(name)).filter((member) => !member.startsWith("_"));
const NODE = {
  NODE_LIBRARIES: builtinModules,
  NODE_MEMBERS: Object.fromEntries(IN_PART.map((name) => [name, membersOf(name)])),
};
const TICK = resolve(SANDBOX, "node/tick.js");
/** @type {import("esbuild").BuildOptions} npm's ports of Node's libraries expect a `process`. */
const FOR_THE_PORTS = {
  inject: [TICK],
  plugins: [
    { name: "process", setup: ({ onResolve }) => onResolve({ filter: /^process\/?$/ }, () => ({ path: TICK })) },
  ],
};

/** @type {Set<string>} */
const bundled = new Set();

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, constants = {}, options = {}) {
  const define = Object.fromEntries(
    Object.entries({ "import.meta.url": "runtime:/", ...constants }).map(([name, value]) => [
      name,
      JSON.stringify(value),
    ]),
  );
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    charset: "utf8",
    target: "es2022",
    define,
    loader: { ".py": "text", ".hpp": "text" },
    alias: { "teavm-loader": `./${JAVA}/loader.js` },
    external: ["node:*", "ws"],
    logLevel: "error",
  });
  Object.keys(metafile.inputs).forEach((path) => bundled.add(path));
  return outputFiles[0].text;
}

/** @type {(path: string, content: string | Uint8Array) => void} */
function write(path, content) {
  mkdirSync(dirname(join(DIST, path)), { recursive: true });
  writeFileSync(join(DIST, path), content);
}

/**
 * Writes a file under a name that changes with its content, and returns that name.
 * @type {(name: string, content: string | Uint8Array, folder?: string) => string}
 */
function writeAsset(name, content, folder = "") {
  const { name: stem, ext } = parse(name);
  const hashed = `${stem}.${createHash("sha256").update(content).digest("hex").slice(0, 8)}${ext}`;
  write(join(folder, hashed), content);
  return hashed;
}

/**
 * @param {string} runtime
 * @param {{workers: string[], files: string[]}} parts
 */
async function writeRuntime(runtime, { workers, files }) {
  const scripts = await Promise.all(
    workers.map(
      async (name) =>
        /** @type {const} */ ([
          `${name}.js`,
          await bundle(`${SANDBOX}/${name}.js`, NODE, name === "javascript" ? FOR_THE_PORTS : {}),
        ]),
    ),
  );
  const contents = [...scripts, ...files.map((path) => /** @type {const} */ ([parse(path).base, readFileSync(path)]))];
  return Object.fromEntries(
    contents.map(([name, content]) => {
      const packed = gzipSync(content);
      // Not `.gz`, which some hosts would have the browser unpack.
      return [
        name,
        { path: `${runtime}/${writeAsset(`${name}.packed`, packed, `runtimes/${runtime}`)}`, bytes: packed.length },
      ];
    }),
  );
}

const crates = buildEngine();
rmSync(DIST, { recursive: true, force: true });

/** @type {Record<string, Record<string, {bytes: number}>>} */
const runtimeFiles = {};
for (const [runtime, parts] of Object.entries(RUNTIMES)) runtimeFiles[runtime] = await writeRuntime(runtime, parts);
const frameScript = (await bundle(`${SANDBOX}/frame.js`)).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
const assets = {
  engine: writeAsset("engine.wasm", readFileSync(`${ENGINE}/engine_bg.wasm`)),
  worker: writeAsset("worker.js", await bundle(`${SITE}/engine-worker.js`)),
  frame: writeAsset(
    "frame.html",
    readFileSync(`${SANDBOX}/frame.html`, "utf8").replace("/* frame.js */", () => frameScript),
  ),
};
const script = writeAsset("main.js", await bundle(`${SITE}/main.js`, { ASSETS: assets, RUNTIME_FILES: runtimeFiles }));
const style = writeAsset("site.css", await bundle(`${SITE}/site.css`));
write("index.html", readFileSync(`${SITE}/index.html`, "utf8").replace("main.js", script).replace("site.css", style));
const siteFiles = [script, style, ...Object.values(assets)];
write("offline.js", await bundle(`${SITE}/offline.js`, { SITE_FILES: siteFiles, RUNTIME_FILES: runtimeFiles }));
write("source/marble-escape.tar.gz", readFileSync(packSource()));

const ofRuntimes = Object.fromEntries(Object.entries(runtimeNotices()).filter(([runtime]) => runtime in RUNTIMES));
if (RUNTIMES.java) {
  // The licence of javac asks for its source, and for that of what changes and builds it.
  write("source/javac.jar", readFileSync(JAVAC_SOURCE));
  cpSync("java", `${DIST}/source/java`, { recursive: true });
  write("source/java/java.js", readFileSync("scripts/java.js"));
}
Object.entries(ofRuntimes).forEach(([runtime, text]) => write(`runtimes/${runtime}/LICENCES.txt`, text));
write("licences.txt", [crateNotices(crates), packageNotices(bundled), ...Object.values(ofRuntimes)].join("\n"));

const own = readdirSync(DIST, { withFileTypes: true }).filter((it) => it.isFile() && it.name !== "licences.txt");
const bytes = own.reduce((sum, { name }) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
console.log(`Built ${DIST}: ${(bytes / 1e6).toFixed(2)} MB gzipped, without the runtimes.`);
if (bytes > MOST_BYTES) throw new Error(`that is more than ${MOST_BYTES} bytes`);

/** @param {string} runtime */
const sizeOf = (runtime) => Object.values(runtimeFiles[runtime]).reduce((sum, file) => sum + file.bytes, 0);
console.log(
  Object.keys(RUNTIMES)
    .map((name) => `${name}: ${(sizeOf(name) / 1e6).toFixed(1)} MB`)
    .join(", "),
);
if (!RUNTIMES.java) console.log(`Java is left out: building its runtime needs ${missingForJava.join(", and ")}.`);
else if (sizeOf("java") > MOST_BYTES_OF_JAVA) throw new Error(`Java is more than ${MOST_BYTES_OF_JAVA} bytes`);
