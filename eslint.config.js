import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "pkg", "target", "test-results"] },
  js.configs.recommended,
  {
    // Tests run in Node and send functions to the page. For the glue, tsc knows which globals exist.
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.serviceworker } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
