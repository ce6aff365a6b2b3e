import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/view/**", "src/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/web/site/**"], languageOptions: { globals: { ASSETS: "readonly", RUNTIME_FILES: "readonly", SITE_FILES: "readonly" } } },
  { files: ["src/web/sandbox/node/**"], languageOptions: { globals: { NODE_LIBRARIES: "readonly", NODE_MEMBERS: "readonly" } } },
  { files: ["src/host/**", "scripts/**"], languageOptions: { globals: globals.node } },
  { files: ["src/dialect/**"], languageOptions: { sourceType: "script", globals: globals.node } },
  { files: ["examples/**"], languageOptions: { sourceType: "commonjs", globals: globals.node }, rules: { "no-unused-vars": ["error", { args: "none" }] } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
