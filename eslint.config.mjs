import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  {
    ignores: [
      "target",
      "fuzz",
      "tests/corpus/wrong",
      "tests/corpus/unnamed",
      "tests/programs/wrong",
      "web/dist",
      "web/generated",
    ],
  },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["web/**/*.{ts,tsx}"] })),
  { files: ["src/view/page/*.js"], languageOptions: { globals: globals.browser } },
  {
    ...compat.configs["flat/recommended"],
    files: ["src/view/page/*.js", "web/src/**/*.{ts,tsx}"],
    settings: { lintAllEsApis: true },
  },
  { files: ["src/watch/recorders/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/*.cjs", "tests/**", "web/scripts/*"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/*"], languageOptions: { globals: globals.browser } },
];
