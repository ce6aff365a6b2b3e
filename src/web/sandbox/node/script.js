// A program as a function, on its own lines. As in the command, it is CommonJS, or else a module.

import { parse } from "acorn";

/**
 * `import a, { b as c } from "d"` as a declaration.
 * @param {import("acorn").ImportDeclaration} statement
 */
function asDeclaration({ specifiers, source }) {
  const library = `marblesImport(${source.raw})`;
  const parts = specifiers.map((it) => {
    const name =
      it.type === "ImportSpecifier" ? ("name" in it.imported ? it.imported.name : it.imported.value) : "default";
    return `${it.local.name} = ${library}${name === "default" ? "" : `[${JSON.stringify(name)}]`}`;
  });
  return parts.length > 0 ? `const ${parts.join(", ")};` : `${library};`;
}

/** @param {string} text */
function moduleAsFunction(text) {
  const { body } = parse(text, { ecmaVersion: "latest", sourceType: "module" });
  /** @type {string[]} */
  const imports = [];
  /** @type {(start: number, end: number, by?: string) => void} */
  const blank = (start, end, by = ";") =>
    void (text = text.slice(0, start) + by + text.slice(start, end).replace(/.+/g, "") + text.slice(end));
  for (const statement of body.reverse()) {
    if (statement.type === "ImportDeclaration") imports.unshift(asDeclaration(statement));
    if (!/^(Import|Export)/.test(statement.type)) continue;
    const declared = "declaration" in statement ? statement.declaration : undefined;
    const isNamed = declared && (declared.type === "VariableDeclaration" || ("id" in declared && declared.id));
    blank(statement.start, declared?.start ?? statement.end, declared && !isNamed ? "void " : ";");
  }
  const inner = text.replaceAll("import.meta", '({ url: "file:///main.js", dirname: "/" })');
  return `({ require: marblesImport }) => (async function () {"use strict";${imports.join("")}${inner}\n})()`;
}

/**
 * Throws a SyntaxError that has `loc`.
 * @param {string} program
 */
export function asFunction(program) {
  const text = program.replace(/^#!/, "//");
  try {
    parse(text, { ecmaVersion: "latest", sourceType: "script", allowReturnOutsideFunction: true });
    return `({ require, module, exports, __dirname, __filename }) => (function () {${text}\n}).call(exports)`;
  } catch (asScript) {
    try {
      return moduleAsFunction(text);
    } catch (asModule) {
      const place = (/** @type {any} */ error) => error.pos;
      throw place(asModule) > place(asScript) ? asModule : asScript;
    }
  }
}
