// What a JavaScript program with switched edits calls. dialect/switches.rs describes the controls and the count.
// It goes at the start of the program's own file, so it declares one name.

/* exported marblesSwitches */
const marblesSwitches = (() => {
  const STOPPED = 97;
  const [mostStatements, ...on] = String(process.env.MARBLES_CONTROLS).split(" ").map(Number);
  const switches = new globalThis.Uint8Array(1 << 14);
  for (const number of on) switches[number] = 1;
  let statements = 0;
  process.on("exit", () => process.stderr.write(`\n@marbles-count ${statements}\n`));

  return {
    /** @param {number} number */
    on: (number) => switches[number] === 1,

    count() {
      if (++statements > mostStatements) process.exit(STOPPED);
    },
  };
})();
