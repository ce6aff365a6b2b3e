// What a rewritten JavaScript program calls. explain/follow/log.rs describes the log. It goes at the
// start of the program's own file, so it declares one name.

/* exported marblesLog */
const marblesLog = (() => {
  const [LOGS, LOGS_OUTER, SKIPS_REPEATS] = [1, 2, 4];
  const [STOPPED, MOST_EVENTS, MOST_WORDS_IN_A_VALUE, LONGEST_LIST] = [97, 60000, 400, 144];
  const [mostStatements, options, flippedTest, ...on] = String(process.env.MARBLES_CONTROLS).split(" ").map(Number);
  const switches = new globalThis.Uint8Array(1 << 14);
  for (const number of on) switches[number] = 1;
  /** @type {unknown[]} */
  const events = [];
  const callsSeen = new globalThis.Set();
  let [statements, tests] = [0, 0];
  /** How many calls deep the program is within one that repeats an earlier call. */
  let repeatDepth = 0;

  const isCut = () => events.length > MOST_EVENTS;
  const isLogging = () => options & LOGS && repeatDepth === 0 && !isCut();

  /**
   * @param {any} value
   * @param {unknown[]} words
   * @param {number} depth
   */
  function flatten(value, words, depth) {
    if (typeof value === "number" || typeof value === "boolean") {
      words.push(Number.isInteger(Number(value)) ? Number(value) : "n");
    } else if (typeof value === "string") {
      const codes = [...value.slice(0, LONGEST_LIST)].map((letter) => letter.codePointAt(0));
      words.push(...(codes.length === 1 ? codes : ["[", ...codes, "]"]));
    } else if (typeof value !== "object" || !value || depth > 4 || words.length > MOST_WORDS_IN_A_VALUE) {
      words.push("n");
    } else {
      words.push("[");
      const items = Array.isArray(value) ? value : Object.values(value);
      for (const item of items.slice(0, LONGEST_LIST)) flatten(item, words, depth + 1);
      words.push("]");
    }
    return words;
  }

  /**
   * Each value has its own bound, so that a large one does not crowd out the next.
   * @param {unknown[]} values
   */
  const listed = (values) => `[ ${values.map((value) => flatten(value, [], 0).join(" ")).join(" ")} ]`;

  /** @param {() => unknown} getter */
  function valueOf(getter) {
    try {
      return getter();
    } catch {
      // It is declared further down, and has no value yet.
      return undefined;
    }
  }

  function countStatement() {
    if (++statements > mostStatements) process.exit(STOPPED);
  }

  process.on("exit", () => {
    process.stderr.write(`\n@marbles-log ${statements} ${events.join(" ")} ${isCut() ? "cut" : "end"}\n`);
  });

  return {
    /** @param {number} number */
    on: (number) => switches[number] === 1,

    /** @param {number} statement */
    at(statement) {
      countStatement();
      if (isLogging()) events.push(statement);
    },

    /**
     * @param {number} statement
     * @param {unknown} outcome
     */
    test(statement, outcome) {
      countStatement();
      tests++;
      if (isLogging()) events.push(`t ${statement} ${tests}`);
      return !!outcome !== (tests === flippedTest);
    },

    /**
     * @param {number} site
     * @param {unknown} value
     */
    pass_on(site, value) {
      if (isLogging()) events.push(`v ${site} ${listed([value])}`);
      return value;
    },

    /**
     * @param {number} site
     * @param {unknown[]} parameters
     * @param {(() => unknown)[]} getters
     */
    enter(site, parameters, getters) {
      if (!isLogging()) {
        repeatDepth++;
        return;
      }
      const record = `v ${site} [ ${listed([...parameters, ...(options & LOGS_OUTER ? getters.map(valueOf) : [])])} ]`;
      events.push(record);
      // A call that repeats an earlier one has nothing new to show.
      if (options & SKIPS_REPEATS && callsSeen.has(record)) repeatDepth = 1;
      callsSeen.add(record);
    },

    leave() {
      repeatDepth = Math.max(0, repeatDepth - 1);
      if (isLogging()) events.push("r");
    },
  };
})();
