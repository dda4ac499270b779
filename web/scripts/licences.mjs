// The licences of the works that others have made, as one text.
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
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
const licencesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(entry.name))
    .map(({ name }) => join(folder, name))
    .sort()
    .map(textOf);

/** A licence that several parts share stands once. @param {Part[]} parts @param {string[]} others */
export function noticeOf(parts, others = []) {
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const { title, folder } of parts) {
    for (const text of licencesIn(folder)) holders.set(text, [...(holders.get(text) ?? []), title]);
  }
  const texts = [...holders].map(([text, titles]) => `${titles.join("\n")}\n\n${text}`);
  const list = `This holds the following works.\n\n${parts.map(({ title }) => title).join("\n")}`;
  return `${[list, ...others, ...texts].join(`\n\n${"=".repeat(78)}\n\n`)}\n`;
}
