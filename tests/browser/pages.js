// Pages that the program writes.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { HtmlValidate } from "html-validate";
import { write } from "./support.js";

/** Writes a page once, checks that it is valid HTML, and gives its address. */
export function page(words, input) {
  let url;
  async function make() {
    const path = write(words, input);
    const { results } = await new HtmlValidate({ extends: ["html-validate:standard"] }).validateFile(path);
    assert.deepEqual(
      results.flatMap((result) => result.messages),
      [],
    );
    return pathToFileURL(path).href;
  }
  return () => (url ??= make());
}
