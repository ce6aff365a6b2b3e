// Retakes the pictures in the READMEs.

import { finish, open, write } from "./support.js";

for (const language of ["en", "ko"]) {
  const path = write(["view", "boards/first.txt", "-o", "PAGE", "--lang", language]);
  const { page } = await open(path, { viewport: { width: 1280, height: 1000 }, reducedMotion: "reduce" });
  await page.click("#mode-understand");
  await page.click("#breadth .last");
  for (let step = 0; step < 6; step++) await page.click("#backtrack .next");
  await page.screenshot({ path: `docs/images/search.${language}.png`, fullPage: true });
}
await finish();
