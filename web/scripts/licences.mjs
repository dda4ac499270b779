// The licences of the works that others have made, as one text.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { metadata, need, output } from "./tools.mjs";

/** @typedef {{ title: string, folder: string }} Part */

/** The crates that are linked into a package. @param {string} root @param {string[]} targets @returns {Part[]} */
export function crates(root, targets) {
  const tree = output(
    "cargo",
    "tree",
    "--locked",
    "--package",
    root,
    ...targets.map((target) => `--target=${target}`),
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  need(tree, "`cargo tree` failed.");
  const used = new Set(tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" ")));
  const packages = metadata().packages.filter(({ name, version }) => used.has(`${name} v${version}`) && name !== root);
  return packages.map(({ name, version, license, manifest_path }) => ({
    title: `${name} ${version} (${license})`,
    folder: dirname(manifest_path),
  }));
}

/** @param {string} path */
export const textOf = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();

/** @param {string} folder */
const licencesIn = (folder, recursive = false) =>
  readdirSync(folder, { withFileTypes: true, recursive })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort();

/** The licences of a part, and of the works that its sources bundle, such as ICU in tree-sitter. @param {Part} part */
function licencesOf({ title, folder }) {
  const sources = join(folder, "src");
  const bundled = (existsSync(sources) ? licencesIn(sources, true) : []).map((path) => ({
    holder: `The code in ${relative(folder, dirname(path)).replaceAll("\\", "/")} of ${title.split(" (")[0]}`,
    path,
  }));
  return [...licencesIn(folder).map((path) => ({ holder: title, path })), ...bundled];
}

/** A licence that several parts share stands once. @param {Part[]} parts @param {string[]} others */
export function noticeOf(parts, others = []) {
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const { holder, path } of parts.flatMap(licencesOf)) {
    const text = textOf(path);
    holders.set(text, [...(holders.get(text) ?? []), holder]);
  }
  const texts = [...holders].map(([text, titles]) => `${titles.join("\n")}\n\n${text}`);
  const list = `This holds the following works.\n\n${parts.map(({ title }) => title).join("\n")}`;
  return `${[list, ...others, ...texts].join(`\n\n${"=".repeat(78)}\n\n`)}\n`;
}
