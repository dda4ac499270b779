// Fails if a script or a style uses what a browser in package.json's `browserslist` lacks.
import { ESLint } from "eslint";
import stylelint from "stylelint";
import { need } from "./tools.mjs";

export async function checkOldestBrowsers() {
  const scripts = await new ESLint({ ruleFilter: ({ ruleId }) => ruleId === "compat/compat" }).lintFiles([
    "web/src",
    "src/view/page",
  ]);
  const faults = scripts.flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => `${filePath}:${line}: ${message}`),
  );
  // A browser that lacks one of these only looks or feels a little different.
  const harmless = ["properties.resize", "properties.user-select", "properties.cursor"];
  const rules = {
    "plugin/browser-compat": [true, { allow: { features: harmless, partialImplementation: true, prefix: true } }],
  };
  const files = ["web/src/**/*.css", "src/view/page/*.css"];
  const styles = await stylelint.lint({ files, config: { plugins: ["stylelint-browser-compat"], rules } });
  for (const { source, warnings } of styles.results)
    faults.push(...warnings.map(({ line, text }) => `${source}:${line}: ${text}`));
  need(faults.length === 0, `it uses what an old browser lacks.\n${faults.join("\n")}`);
}
