// What an instrumented JavaScript program calls. trace/events.rs describes what it writes. It goes at
// the start of the program's own file, so it declares one name.

/* exported marblesTrace */
const marblesTrace = (() => {
  // The program may take these names for its own.
  const { Array, ArrayBuffer, JSON, Map, Number, Object, Set, String, process } = globalThis;
  const [MOST_BYTES, CHUNK] = [6 << 20, 400];
  const [MOST_PARTS, MOST_ITEMS, MOST_ITEMS_OF_A_ROW, MOST_COMPOUND_ITEMS, DEEPEST] = [400, 144, 12, 16, 5];
  let stepsLeft = Number(String(process.env.MARBLES_CONTROLS).split(" ")[0]);
  let [bytes, objects, marks, room, mayHaveChanged] = [0, 0, 0, 0, false];
  /** @type {unknown[]} */
  const events = [];
  /** @typedef {{number: number, value: unknown, text: string} | undefined} Watched */
  /** @type {Watched[]} What each variable holds in the latest call of its function. */
  const watched = [];
  /** @type {Watched[][][]} What they hold in each function's earlier calls. */
  const hidden = [];
  /** @type {Watched[]} */
  let lastHidden = [];

  /** @type {(value: any, depth: number) => boolean} */
  const isTable = (value, depth) =>
    depth === 4 ? typeof value !== "string" : value?.length >= 3 && isList(value) && isTable(value[0], depth + 1);
  /** @type {(value: unknown) => boolean} */
  const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

  /** @type {(bracket: string, count: number, all: Iterable<unknown>, most: number, depth: number) => unknown} */
  function items(bracket, count, all, most, depth) {
    /** @type {unknown[]} */
    const parts = [bracket, count];
    for (const item of all) {
      if (room <= 0 || parts.length - 2 >= (Array.isArray(parts[2]) ? MOST_COMPOUND_ITEMS : most)) break;
      parts.push(bracket === ":" ? items("(", 2, /** @type {any} */ (item), 2, depth) : plain(item, depth + 1, true));
    }
    return parts;
  }

  /** @type {(value: object, depth: number) => unknown} */
  function fields(value, depth) {
    const names = Object.keys(value);
    /** @type {unknown[]} */
    const parts = [".", names.length];
    for (const name of names.slice(0, MOST_ITEMS)) {
      const field = Object.getOwnPropertyDescriptor(value, name);
      // These are signs of a library's object, and a getter would run code.
      if (name === "_events" || field?.get || typeof field?.value === "function") return null;
      if (depth === 0) room = MOST_PARTS;
      parts.push(name, room > 0 ? plain(field?.value, depth + 1, false) : null);
    }
    return parts;
  }

  /** @type {(value: any, depth: number, isRow: boolean) => unknown} */
  function plain(value, depth, isRow) {
    room--;
    if (Number.isSafeInteger(value)) return value;
    if (typeof value === "string") return `'${value.length <= MOST_ITEMS ? value : `${value.slice(0, MOST_ITEMS)}…`}`;
    if (typeof value === "function" || depth > DEEPEST) return null;
    if (typeof value !== "object" || value === null) return String(value);
    if (value instanceof Set) return items("{", value.size, value, MOST_ITEMS, depth);
    if (value instanceof Map) return items(":", value.size, value, MOST_ITEMS, depth);
    if (!isList(value)) return fields(value, depth);
    const list = /** @type {unknown[]} */ (value);
    const isLetter = (/** @type {unknown} */ item) => typeof item === "string" && item.length === 1;
    if (isLetter(list[0]) && list.length <= MOST_ITEMS && [...list].every(isLetter)) return `[${list.join("")}`;
    return items("[", list.length, list, isTable(list, 0) ? 0 : isRow ? MOST_ITEMS_OF_A_ROW : MOST_ITEMS, depth);
  }

  /** @param {unknown} value */
  function written(value) {
    room = MOST_PARTS;
    return JSON.stringify(plain(value, 0, false));
  }

  function flush() {
    const text = events.splice(0).join("\t");
    bytes += text.length;
    process.stderr.write(`\n@marbles-trace ${text}\n`);
  }

  function look() {
    for (const it of watched) {
      const text = it && written(it.value);
      if (it && text && text !== it.text) events.push(`* ${it.number} ${(it.text = text)}`);
    }
  }

  /** @type {(site: number, mayChange: boolean) => true} */
  function at(site, mayChange) {
    if (mayHaveChanged) look();
    mayHaveChanged = mayChange;
    if (events.length > CHUNK) flush();
    if (--stepsLeft < 0 || bytes > MOST_BYTES) {
      events.push("cut");
      process.exit(0);
    }
    events.push(site);
    return true;
  }

  /** @type {<Value>(site: number, variable: number, value: Value) => Value} */
  function passOn(site, variable, value) {
    const text = written(value);
    if (variable < 0) {
      events.push(`${site} ${text}`);
    } else if (typeof value !== "object" || text === "null" || value === null) {
      watched[variable] = undefined;
      events.push(`${site} #0 ${text}`);
    } else {
      const known = [...watched, ...lastHidden].find((it) => it?.value === value);
      const it = (watched[variable] = known ?? { number: ++objects, value, text });
      events.push(`${site} #${it.number} ${(it.text = text)}`);
    }
    return value;
  }

  process.on("exit", () => (look(), flush()));

  return {
    at,
    pass_on: passOn,

    /** @type {(site: number, variable: number, value: unknown) => true} */
    keep: (site, variable, value) => (passOn(site, variable, value), true),

    /** @type {(site: number, outcome: unknown) => boolean} */
    test: (site, outcome) => (events.push(`${site} ${outcome ? 1 : 0}`), !!outcome),

    /** @type {(site: number, variable: number, old: any) => unknown} */
    up: (site, variable, old) => (passOn(site, variable, old + (typeof old === "bigint" ? 1n : 1)), old),

    /** @type {(site: number, variable: number, old: any) => unknown} */
    down: (site, variable, old) => (passOn(site, variable, old + (typeof old === "bigint" ? -1n : -1)), old),

    /** @type {<Value>(value: Value) => Value} The other arguments are there to be evaluated. */
    first: (value) => value,

    /** @param {number} site */
    mark(site) {
      events.push(site);
      process.stdout.write(`\x1e${++marks}\x1e`);
    },

    /** @type {(site: number, first: number, end: number) => void} */
    enter(site, first, end) {
      mayHaveChanged = true;
      at(site, false);
      watched.length = end > watched.length ? end : watched.length;
      (hidden[site] ??= []).push((lastHidden = watched.slice(first, end)));
      watched.fill(undefined, first, end);
    },

    /** @type {(site: number, first: number) => void} */
    leave(site, first) {
      if (mayHaveChanged) look();
      mayHaveChanged = true;
      const earlier = hidden[site].pop() ?? [];
      watched.splice(first, earlier.length, ...earlier);
      events.push(site + 1);
    },
  };
})();
