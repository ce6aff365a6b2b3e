// Judges programs on the site and with the command, and prints where the verdicts differ:
// node tests/browser/verdicts.js PROGRAM... Each is opened as a file, so it may be in any encoding.

import { basename } from "node:path";
import { BROWSERS, finish, marbles, open, site } from "./support.js";

const visit = await open(BROWSERS[0], site());
const tally = { same: 0, none: 0, other: 0 };
for (const path of process.argv.slice(2)) {
  const there = JSON.parse(marbles(["judge", "--json", path]).stdout);
  await (await visit.page.$("input[type=file]")).uploadFile(path);
  await visit.page.waitForFunction((name) => localStorage["marble-escape/draft"]?.includes(name), {}, basename(path));
  const here = await visit.judge();
  const kind = here.verdict === there.verdict ? "same" : here.verdict === null ? "none" : "other";
  tally[kind]++;
  console.log(
    kind,
    basename(path),
    ...[here, there].map((it) => `${it.verdict} [${it.lines}] ${it.work?.tilts_tried ?? ""}`),
  );
}
console.log(tally);
await finish();
