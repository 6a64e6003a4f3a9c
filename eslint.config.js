import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/worker/**"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["*.js", "scripts/**", "benches/**"], languageOptions: { globals: globals.node } },
  // Parts of a browser test, a benchmark or the script for pictures run in the page.
  {
    files: ["tests/**", "benches/browser/**", "scripts/lib/pictures/**", "scripts/lib/fixed-dice.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
