import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz", "tests/corpus/wrong", "tests/corpus/unnamed", "tests/programs/wrong"] },
  js.configs.recommended,
  { files: ["src/view/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs", "tests/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/*"], languageOptions: { globals: globals.browser } },
];
