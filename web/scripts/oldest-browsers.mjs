// Fails if a script or a style uses what a browser in package.json's `browserslist` lacks.
import { ESLint } from "eslint";
import stylelint from "stylelint";
import { need } from "./tools.mjs";

/** A browser that lacks one of these only looks or feels a little different. */
const HARMLESS = ["properties.resize", "properties.user-select", "properties.cursor"];
const STYLE_RULES = {
  "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true, prefix: true } }],
  // The plugin lets nesting pass, and any function that is newer than itself, such as `light-dark()`.
  "max-nesting-depth": [0, { ignoreAtRules: ["media"] }],
  "function-allowed-list": ["attr", "calc", "clamp", "counter", "max", "min", "minmax", "repeat", "var"],
};

/** @param {{ files: string[] } | { code: string }} styles */
export async function faultsInStyles(styles) {
  const config = { plugins: ["stylelint-browser-compat"], rules: STYLE_RULES };
  const { results } = await stylelint.lint({ ...styles, config });
  return results.flatMap(({ source, warnings }) => warnings.map(({ line, text }) => `${source}:${line}: ${text}`));
}

export async function checkOldestBrowsers() {
  const scripts = await new ESLint({ ruleFilter: ({ ruleId }) => ruleId === "compat/compat" }).lintFiles([
    "web/src",
    "src/view/page",
  ]);
  const faults = scripts.flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => `${filePath}:${line}: ${message}`),
  );
  faults.push(...(await faultsInStyles({ files: ["web/src/**/*.css", "src/view/page/*.css"] })));
  need(faults.length === 0, `it uses what an old browser lacks.\n${faults.join("\n")}`);
}
