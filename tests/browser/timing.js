// Prints how long the site takes from the press of Judge, once the runtime is loaded: to the first finding,
// and to the whole report. Then the time to the first step of the run on its failing board, and of each step.
// node tests/browser/timing.js [PROGRAM...]
// SITE names another build's folder. With FIRST_ONLY, a first "passed so far" counts too, and the judgement is stopped there.

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { BROWSERS, finish, open, site } from "./support.js";

const RIGHT = { py: "bfs.py", js: "bfs.js", cpp: "bfs.cpp", java: "Main.java" };
const WRONG = ["wrong/p01.py", "slow/stuck.py", "wrong/p20.js", "wrong/p08.cpp", "wrong/p15.java"];
const OURS = [...Object.values(RIGHT), ...WRONG];
const programs = process.argv.length > 2 ? process.argv.slice(2) : OURS.map((name) => `tests/learners/${name}`);
/** A runtime's other workers start in this time, in milliseconds, after its first judgement. */
const SETTLING = 4000;

/** Every version of the site has it. */
const JUDGE = ".desk .primary";

const hasShown = (countsPasses) =>
  Boolean(document.querySelector('.early, .results[aria-busy="false"]')) ||
  (countsPasses && /passed so far/.test(document.querySelector(".state").innerText));

/** The longest that any of 100 jumps across the run takes to draw, in milliseconds. */
function slowestJump(slider) {
  const times = Array.from({ length: 100 }, (_, share) => {
    const started = performance.now();
    Object.assign(slider, { value: (slider.max * share) / 99 }).dispatchEvent(new Event("input"));
    slider.getBoundingClientRect();
    return performance.now() - started;
  });
  return Math.round(Math.max(...times));
}

async function timeTheStepper(visit, seconds) {
  const heap = async () => (await visit.page.metrics()).JSHeapUsedSize / 1e6;
  const [before, started] = [await heap(), performance.now()];
  await visit.page.$eval(".watch-run", (it) => it.click());
  await visit.page.waitForSelector('.results[aria-busy="false"]', { timeout: 0 });
  if (!(await visit.count(".stepping"))) return "is not recorded";
  const [first, grown] = [seconds(started), Math.round((await heap()) - before)];
  const [steps, jump] = [
    await visit.text(".stepping .count"),
    await visit.page.$eval(".stepping .slider", slowestJump),
  ];
  return `step ${steps} after ${first} s, any other within ${jump} ms, ${grown} MB more`;
}

for (const browser of BROWSERS) {
  const [visit, loaded] = [await open(browser, site()), new Set()];
  const seconds = (started) => ((performance.now() - started) / 1000).toFixed(1);
  for (const program of programs) {
    const extension = program.split(".").at(-1);
    if (!loaded.has(extension)) {
      loaded.add(extension);
      await visit.paste(readFileSync(`tests/learners/${RIGHT[extension]}`, "utf8"));
      const started = performance.now();
      await visit.judge(JUDGE);
      console.log(browser, `the first right .${extension}, loading included: ${seconds(started)} s`);
      await setTimeout(SETTLING);
    }
    await visit.paste(readFileSync(program, "utf8"));
    const started = performance.now();
    await visit.page.$eval(JUDGE, (it) => it.click());
    await visit.page.waitForFunction(hasShown, { polling: 50, timeout: 0 }, process.env.FIRST_ONLY);
    const first = seconds(started);
    if (process.env.FIRST_ONLY) await visit.page.$eval(JUDGE, (it) => it.innerText === "Stop" && it.click());
    await visit.page.waitForSelector('.results[aria-busy="false"]', { timeout: 0 });
    console.log(browser, program, `first ${first} s`, process.env.FIRST_ONLY ? "" : `whole ${seconds(started)} s`);
    if (process.env.FIRST_ONLY) await setTimeout(SETTLING);
    else if (await visit.count(".watch-run")) console.log(browser, program, await timeTheStepper(visit, seconds));
  }
}
await finish();
