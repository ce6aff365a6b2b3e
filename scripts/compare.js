// Judges a folder of programs with two builds, and prints what changed in each report:
// node scripts/compare.js OLD NEW FOLDER [FLAGS OF judge]

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

const [before, after, folder, ...flags] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node scripts/compare.js OLD NEW FOLDER [FLAGS OF judge]");
  process.exit(2);
}

/**
 * @param {string} build
 * @param {string} path
 * @returns {Record<string, unknown>}
 */
function report(build, path) {
  const { error, stdout, stderr } = spawnSync(build, ["judge", "--json", ...flags, path], { encoding: "utf8" });
  if (error) throw error;
  // The count of boards depends on the machine's speed.
  return stdout ? { ...JSON.parse(stdout), boards_run: null } : { error: stderr };
}

const programs = readdirSync(folder).filter((name) => /\.(py|c|cc|cpp|java|[cm]?js|go|rs)$/.test(name));
let changed = 0;
for (const name of programs.sort()) {
  const reports = [before, after].map((build) => report(build, join(folder, name)));
  const changes = Object.keys({ ...reports[0], ...reports[1] }).flatMap((field) => {
    const [old, now] = reports.map((fields) => JSON.stringify(fields[field] ?? null));
    return old === now ? [] : [`- ${field}: ${old}`, `+ ${field}: ${now}`];
  });
  if (changes.length === 0) continue;
  changed++;
  console.log(`${name}\n${changes.join("\n")}\n`);
}
console.log(`${changed} of ${programs.length} reports changed.`);
