// Questions about a recorded run. They know no page.

/** @type {(run: Recording, step: number) => number | null} */
const functionAt = ({ steps }, step) => steps[steps[step].call ?? -1]?.enters?.[0] ?? null;

/** @type {(variable: RecordedVariable, step: number) => RecordedVariable["history"][number] | undefined} */
function versionAt({ history }, step) {
  let [low, high] = [0, history.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (history[middle][0] <= step) low = middle + 1;
    else high = middle;
  }
  return history[low - 1];
}

/**
 * The variables that the line can name once it has run, those of its own function first, and a caller's queue.
 * @type {(run: Recording, step: number) => Held[]}
 */
export function heldAt(run, step) {
  const scopes = [functionAt(run, step)];
  for (let inner; (inner = scopes[scopes.length - 1]) !== null;) scopes.push(run.functions[inner][1]);
  /** @type {Map<string, Held>} */
  const byName = new Map();
  for (const scope of scopes) {
    const hiding = new Set(byName.keys());
    const belongs = (/** @type {RecordedVariable} */ it) => it.function === scope || (it.isQueue && scope === null);
    for (const variable of run.variables.filter((it) => belongs(it) && !hiding.has(it.name))) {
      const [, value = null, writer = 0] = versionAt(variable, step) ?? [];
      if (value === null) continue;
      const [text, queue] = run.values[value];
      byName.set(variable.name, { name: variable.name, text, queue, writer, isLocal: scope === scopes[0] });
    }
  }
  return [...byName.values()];
}

/**
 * The calls that are under way, the outermost first, each as the step that entered it.
 * @type {(run: Recording, step: number) => number[]}
 */
export function callsAt({ steps }, step) {
  const calls = [];
  for (let call = steps[step].call; call !== undefined; call = steps[steps[call].enters?.[1] ?? -1]?.call) {
    calls.push(call);
  }
  return calls.reverse();
}

/** @type {(run: Recording, step: number) => string} */
export function outputAt({ steps, output, ending }, step) {
  // What a buffer held back comes out at the end.
  if (step === steps.length - 1 && ending !== "cut") return output;
  return steps.slice(0, step + 1).reduce((text, { prints = "" }) => text + prints, "");
}

/** @type {(run: Recording, from: number, test: (step: RecordedStep) => boolean) => number | undefined} */
function firstAfter({ steps }, from, test) {
  for (let step = from + 1; step < steps.length; step++) if (test(steps[step])) return step;
  return undefined;
}

/**
 * The next step that is in no call made from here on.
 * @type {(run: Recording, step: number) => number | undefined}
 */
export const overCall = (run, step) => firstAfter(run, step, ({ call }) => call === undefined || call <= step);

/** @type {(run: Recording, step: number) => number | undefined} */
export const nextTilt = ({ tilts }, step) => tilts.find((tilt) => tilt > step);

/**
 * After the last time, it is the first again.
 * @type {(run: Recording, step: number, line: number) => number | undefined}
 */
export function nextOnLine(run, step, line) {
  const isOnIt = (/** @type {RecordedStep} */ it) => it.line === line;
  return firstAfter(run, step, isOnIt) ?? firstAfter(run, -1, isOnIt);
}
