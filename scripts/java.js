// Builds the Java runtime into target/java: javac and TeaVM as one WebAssembly module, and what they read.

import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";

export const JAVA = "target/java";
export const JAVAC_SOURCE = `${JAVA}/jars/nb-javac-sources.jar`;
const COPY = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";
/** On Windows it is a batch file, which only a shell starts. */
const AS_MAVEN = { shell: process.platform === "win32" };

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();

/** @type {(command: string, words: string[], more?: object) => void} */
const run = (command, words, more) => void execFileSync(command, words, { stdio: "inherit", ...more });

function missingTools() {
  const javac = spawnSync("javac", ["-version"], { encoding: "utf8" }).stdout?.match(/javac (\d+)/);
  return [
    ...(Number(javac?.[1]) >= 17 ? [] : ["a JDK, 17 or later"]),
    ...(spawnSync("mvn", ["--version"], AS_MAVEN).status === 0 ? [] : ["Maven"]),
  ];
}

/** Gives what it lacks to build the runtime: nothing, if that is built. */
export function buildJava() {
  const hash = createHash("sha256");
  [...filesIn("java"), "scripts/java.js"].forEach((path) => hash.update(readFileSync(path)));
  const [stamp, digest] = [`${JAVA}/stamp`, hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return [];
  const missing = missingTools();
  if (missing.length > 0) return missing;

  console.log("Building the Java runtime, which takes some minutes.");
  rmSync(JAVA, { recursive: true, force: true });
  mkdirSync(JAVA, { recursive: true });
  const fetching = [COPY, "-Dmdep.stripVersion", `-DoutputDirectory=../${JAVA}/jars`];
  run("mvn", ["--quiet", "--batch-mode", "--file", "java/pom.xml", ...fetching], AS_MAVEN);

  const jars = filesIn(`${JAVA}/jars`).filter((path) => !path.endsWith("-sources.jar"));
  // The JDK's own javac is kept out of sight, so that the pinned one is found.
  const modules = ["--limit-modules", "java.base,java.logging,java.xml,jdk.unsupported,jdk.zipfs"];
  /** @type {(name: string, platform: string[], sources: string[]) => void} */
  const compile = (name, platform, sources) => {
    const flags = "-encoding UTF-8 -proc:none -Xlint:all,-path,-options,-classfile -Werror";
    const places = ["-cp", jars.join(delimiter), "-d", `${JAVA}/${name}`];
    run("javac", [...flags.split(" "), ...platform, ...places, ...sources]);
  };
  compile("runtime", ["--release", "17"], filesIn("java/runtime"));
  // javac needs this one fix of the library too.
  const letters = ["Letters", "Replaces"].map((name) => `java/runtime/marbles/fixes/${name}.java`);
  const sources = [...filesIn("java/compiler"), ...filesIn("java/build"), ...letters];
  compile("classes", ["-source", "17", "-target", "17", ...modules], sources);
  const classPath = ["-cp", [`${JAVA}/classes`, ...jars].join(delimiter)];
  const folders = [`${JAVA}/jars`, `${JAVA}/runtime`, JAVA];
  run("java", ["-Xmx3g", "-Xss16m", "-XX:+UseParallelGC", ...modules, ...classPath, "marbles.build.Build", ...folders]);
  writeFileSync(stamp, digest);
  return [];
}
