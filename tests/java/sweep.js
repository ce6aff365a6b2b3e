// Makes each call that Sweep.java finds, on the JDK and in the site's runtime, and sorts the methods by the outcome.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { folder } from "../browser/support.js";
import { onTheJdk } from "./runtimes.js";

const PARTS = ["Main", "Samples", "Shown"].map((name) => `tests/java/${name}.java`);
const IMPORT = /^import .*$/gm;
const [SPAN, ALL] = [20, 1 << 30];

function program() {
  const flags = ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-Xlint", "-Werror", "-d", folder];
  execFileSync("javac", [...flags, "tests/java/Sweep.java", ...PARTS.slice(1)]);
  const calls = execFileSync("java", ["-cp", folder, "Sweep"], { encoding: "utf8" });
  const text = PARTS.map((path) => readFileSync(path, "utf8")).join("");
  return [...new Set(text.match(IMPORT)), text.replace(IMPORT, ""), calls].join("\n");
}

const rowsOf = (output) =>
  output
    .split("\n")
    .slice(0, -1)
    .map((line) => line.split("\t"));

/** Each method, with its cases. One whose outcome turns on an object's address or on chance has none to expect. */
function expected(text) {
  const run = onTheJdk(text);
  const [once, again] = [[], ["-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2"]].map((flags) =>
    rowsOf(run(`0 0 ${ALL} true`, flags)),
  );
  const methods = [];
  once.forEach(([call, , name, values, outcome], index) => {
    const isFixed = outcome === again[index][4] && !name.startsWith("Collections.shuffle");
    (methods[call] ??= { name, cases: [] }).cases.push({ values, there: isFixed ? outcome : undefined });
  });
  return methods;
}

/** A refusal ends the run, so the next starts after it: at the next method, if this one is lacking altogether. */
async function observe(methods, run) {
  for (let [call, choice, singleUntil] = [0, 0, 0]; call < methods.length;) {
    const span = call < singleUntil ? 1 : SPAN;
    const { ending, output, errors } = await run(`${call} ${choice} ${call + span} false`);
    // A run that hangs leaves no output, so its methods are tried again one by one.
    if (ending === "time" && span > 1) {
      singleUntil = call + span;
      continue;
    }
    const advance = (count) =>
      ([call, choice] = choice + count < methods[call].cases.length ? [call, choice + count] : [call + 1, 0]);
    for (const [number, , outcome] of rowsOf(output)) {
      assert.equal(Number(number), call);
      methods[call].cases[choice].here = outcome;
      advance(1);
    }
    if (ending.exit === 0) continue;
    const { name, cases } = methods[call];
    const refusal = errors.trim().split("\n").at(-1);
    const count = ending === "time" || refusal.endsWith(name.match(/\w+\(.*/)[0]) ? ALL : 1;
    const outcome = ending === "lacks" ? { refusal } : { here: errors };
    cases.slice(choice, choice + count).forEach((it) => Object.assign(it, outcome));
    advance(count);
  }
}

/** Gives each method with its `cases`, and among them those that were `refused` and those that `differ`. */
export async function sweep(build) {
  const text = program();
  const [methods, { said, run }] = [expected(text), await build(text)];
  assert.ok(run, said);
  await observe(methods, run);
  return methods.map(({ name, cases }) => ({
    name,
    cases,
    refused: cases.filter((it) => it.refusal),
    differ: cases.filter((it) => !it.refusal && (it.values === "no samples" || (it.there ?? it.here) !== it.here)),
  }));
}
