// Retakes the pictures in the READMEs and the docs.

import { finish, open, site } from "./support.js";

for (const language of ["en", "ko"]) {
  const visit = await open("chromium", site(), { width: 1280, height: 720 }, language);
  await visit.example();
  await visit.judge();
  await visit.page.mouse.move(0, 0);
  await visit.page.screenshot({ path: `docs/images/site.${language}.png` });
  await visit.click(".watch-run");
  await visit.page.waitForSelector(".stepping");
  await visit.press("PageDown", "PageDown", "PageDown", "ArrowRight", "ArrowDown", "ArrowRight");
  await visit.page.mouse.move(0, 0);
  await visit.page.screenshot({ path: `docs/images/run.${language}.png` });
}
await finish();
