// The record of a run in each of the site's larger runtimes.

import { readFileSync } from "node:fs";
import { after } from "node:test";
import { finish, inBrowsers, site } from "../browser/support.js";

after(finish);

for (const [language, name, line, values] of [
  ["py", "ways.py", 43, /red\s*\{row="R!"\}/],
  ["java", "Ways.java", 44, /small\s*-128.*Waiting in queue \(1\)\s*\{row=5, letter='R'\}|queue\s*\[\{row=5/s],
  ["cpp", "ways.cpp", 40, /none\s*4294967295/],
]) {
  inBrowsers(`the record of a crash in ${name} is whole`, site, {}, async (visit) => {
    await visit.runAndWatch(readFileSync(`tests/recording/${name}`, "utf8"), language, "3 5 ##### #BRO# #####");
    await visit.shows(".did", new RegExp(`Line ${line}.*with an error`, "s"));
    await visit.shows(".run-state", values);
  });
}
