// What Node has and we do not. Using it is our fault, not the learner's, so it gives no verdict.

/** The first such thing that the present run has used, even if the program caught the error. */
export const used = { name: "" };

/**
 * Editors add imports that nothing uses, so it can be named and passed about. Only a use counts.
 * @param {string} name
 * @returns {any}
 */
export function lacking(name) {
  /** @type {() => never} */
  const refuse = () => {
    used.name ||= name;
    throw new Error(`${name} is not to be had in a browser`);
  };
  return new Proxy(function () {}, {
    apply: refuse,
    construct: refuse,
    get: (_, member) => (typeof member === "string" ? lacking(`${name}.${member}`) : refuse()),
  });
}

/**
 * A library with every other member that the real one has.
 * @template {object} Library
 * @param {string} name
 * @param {Library} library
 * @returns {Library}
 */
export function filledOut(name, library) {
  const others = NODE_MEMBERS[name].filter((member) => !(member in library));
  return Object.assign(library, Object.fromEntries(others.map((member) => [member, lacking(`${name}.${member}`)])));
}
