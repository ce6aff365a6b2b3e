// The site's Java runtime: what a JVM would print and throw.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { finish } from "../browser/support.js";
import { BOARD, inTheWorkers, onTheJdk, program } from "../java/runtimes.js";

/** No program is known to give an invalid module, so one that holds these words loses its last byte. */
const CUT_SHORT = `{
  const { validate } = WebAssembly;
  WebAssembly.validate = (bytes) =>
    validate(new TextDecoder().decode(bytes).includes("cut this short") ? bytes.slice(0, -1) : bytes);
}`;

let workers;
const build = async (text) => (await (workers ??= inTheWorkers("chromium", CUT_SHORT)))(text);

/** Builds one program, in which statement N is on line N + 4, and gives the run of each. */
async function runEach(statements, members) {
  const cases = statements.map((statement, index) => `case ${index} -> { ${statement} }`).join("\n");
  const { said, run } = await build(program(`switch (new Scanner(System.in).nextInt()) {\n${cases} }`, members));
  assert.ok(run, said);
  const runs = [];
  for (const index of statements.keys()) runs.push(await run(`${index}\n`));
  return runs;
}

after(finish);

test("the library prints what a JVM prints, afresh on each run", async () => {
  const text = readFileSync("tests/learners/Library.java", "utf8");
  const there = onTheJdk(text)(BOARD);
  assert.match(there, /^first run[^]*the end\n$/);
  const { said, run } = await build(text);
  assert.ok(run, said);
  for (const { ending, output, errors } of [await run(BOARD), await run(BOARD)]) {
    assert.deepEqual({ ending, output, errors }, { ending: { exit: 0 }, output: there, errors: "" });
  }
});

test("what a JVM throws is thrown, on its line", async () => {
  const faults = [
    ['String[] all = new String[1]; all[0].equals("");', "NullPointerException"],
    ["try { System.out.println(one() / words.length); } finally { one(); }", "ArithmeticException: / by zero"],
    ['new Scanner("#").nextInt();', "java.util.InputMismatchException"],
    ['"#".charAt(1);', "StringIndexOutOfBoundsException"],
    ["Arrays.fill(new boolean[2][2], false);", "ArrayStoreException: java.lang.Boolean"],
  ];
  const runs = await runEach(
    faults.map(([statement]) => statement),
    "static int one() { return 1; }",
  );
  runs.forEach(({ ending, errors }, index) => {
    assert.deepEqual(ending, { exit: 1 }, errors);
    assert.match(errors, new RegExp(`${faults[index][1]}.*\n\tat Main.java:${index + 4}\n`));
  });
});

test("what is lacking or would differ is refused, by name and line", async () => {
  const lacks = [
    ["Arrays.parallelPrefix(new int[1], Integer::sum);", "java.util.Arrays.parallelPrefix(int[], IntBinaryOperator)"],
    ['List.of("").forEach(new Scanner("")::skip);', "java.util.Scanner.skip(String)"],
    ["try { Thread.currentThread(); } catch (Throwable any) {}", "java.lang.Thread.currentThread()"],
    ['System.out.printf("%e", 1.0);', "java.util.Formatter, with %e"],
    ["new Random(1);", "java.util.Random, with a seed"],
    [
      "var all = new ArrayDeque<>(List.of(1, 2)); for (int it : all) all.add(it);",
      "java.util.ArrayDeque, changed during a loop over it",
    ],
    ["System.out.println(new int[words.length - 1][1]);", "RuntimeError: "],
  ];
  const runs = await runEach(lacks.map(([statement]) => statement));
  runs.forEach(({ ending, errors }, index) => {
    assert.equal(ending, "lacks", lacks[index][0]);
    assert.ok(errors.startsWith(`\nMain.java:${index + 4}: ${lacks[index][1]}`), errors);
  });
  assert.deepEqual(await build(program('System.out.println("cut this short");')), {
    said: "TeaVM lacks: a valid WebAssembly module for Main.java",
    run: undefined,
  });
});
