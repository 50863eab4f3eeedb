import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "build-*/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Names from engines and files must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["protocol/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["scripts/**", "protocol/web/package/{cli,node,node_worker}.js"],
    languageOptions: { globals: globals.node },
  },
  // Emscripten joins these to its runtime, whose names they use.
  { files: ["protocol/**/*_library.js"], rules: { "no-undef": "off" } },
  // French has no-break spaces before some of its punctuation.
  {
    files: ["protocol/gui/page/words/fr.js"],
    rules: { "no-irregular-whitespace": ["error", { skipTemplates: true }] },
  },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
