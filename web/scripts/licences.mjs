// The licences of the works that others have made, as one text.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { metadata, need, output } from "./tools.mjs";

/** @typedef {{ name: string, title: string, folder: string }} Part */

/** The texts that we keep for the packages that ship none. @type {Record<string, string | undefined>} */
const KEPT = {
  "@yowasp/clang": "web/licences/llvm.txt",
  pyodide: "web/licences/pyodide.txt",
  "tree-sitter-cpp": "licences/tree-sitter-cpp.txt",
  "tree-sitter-java": "licences/tree-sitter-java.txt",
};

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
    name,
    title: `${name} ${version} (${license})`,
    folder: dirname(manifest_path),
  }));
}

/** @param {string} path */
const textOf = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();

/** @param {string} folder */
const licencesIn = (folder, recursive = false) =>
  readdirSync(folder, { withFileTypes: true, recursive })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort();

/** The licences of a part, and of the works that its sources bundle, such as ICU in tree-sitter. @param {Part} part */
function licencesOf({ name, title, folder }) {
  const sources = join(folder, "src");
  const bundled = (existsSync(sources) ? licencesIn(sources, true) : []).map((path) => ({
    holder: `The code in ${relative(folder, dirname(path)).replaceAll("\\", "/")} of ${name}`,
    path,
  }));
  return [...licencesIn(folder).map((path) => ({ holder: title, path })), ...bundled];
}

/** The file that we keep for a part without a licence file. @param {Part} part */
function keptFor({ name, title }) {
  const path = KEPT[name];
  need(
    path && existsSync(path),
    `${title} has no licence text. Keep its makers' text in a file, and name that in KEPT in web/scripts/licences.mjs.`,
  );
  return path;
}

/** A licence that several parts share stands once. @param {Part[]} parts @param {string[]} files More to include. */
export function noticeOf(parts, files = []) {
  const kept = parts.filter(({ folder }) => licencesIn(folder).length === 0).map(keptFor);
  const others = [...new Set([...files, ...kept])].map(textOf);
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
