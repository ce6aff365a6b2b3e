// Serves dist on loopback: npm start. PORT chooses another port.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";

const port = Number(process.env.PORT ?? 8460);

if (!existsSync("dist/index.html")) {
  console.error("There is no site to serve yet. Build it first: npm run site");
  process.exit(1);
}
createServer(sirv("dist", { dev: true, etag: true }))
  .on("error", (error) => {
    console.error(`Cannot serve on port ${port}: ${error.message}. Choose another with PORT.`);
    process.exitCode = 1;
  })
  .listen(port, "127.0.0.1", () => console.log(`http://127.0.0.1:${port}/`));
