// What the browser keeps for us. Each entry is `{version, value}`; docs/site.md lists them.

const STORAGE_VERSION = 1;

/** @template Value */
export class Stored {
  #area;
  #key;
  #isValid;

  /**
   * @param {"localStorage" | "sessionStorage"} area
   * @param {string} name
   * @param {(value: any) => boolean} isValid
   */
  constructor(area, name, isValid) {
    this.#area = area;
    this.#key = `marble-escape/${name}`;
    this.#isValid = isValid;
  }

  /** @returns {Value | undefined} */
  load() {
    const entry = this.#entry();
    return entry?.version === STORAGE_VERSION && entry.value != null && this.#isValid(entry.value)
      ? entry.value
      : undefined;
  }

  /**
   * Returns whether it was saved. What a newer version wrote is left as it is.
   * @param {Value} value
   */
  save(value) {
    if (this.#entry()?.version > STORAGE_VERSION) return false;
    try {
      globalThis[this.#area].setItem(this.#key, JSON.stringify({ version: STORAGE_VERSION, value }));
      return true;
    } catch {
      return false;
    }
  }

  #entry() {
    try {
      return JSON.parse(globalThis[this.#area].getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }
}
