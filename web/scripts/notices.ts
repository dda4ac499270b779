// Writes `notices.txt`: the licence of everything in the site that others have made.
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import { TARGET, metadata, need, output } from "./tools.mjs";

interface Part {
  title: string;
  folder: string;
}

function crates(): Part[] {
  const tree = output("cargo", "tree", "--locked", "--package", "baem-web", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  need(tree, "`cargo tree` failed.");
  const used = new Set(tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" ")));
  const packages = metadata().packages.filter(({ name, version }) => used.has(`${name} v${version}`) && name !== "baem-web");
  return packages.map(({ name, version, license, manifest_path }) => ({ title: `${name} ${version} (${license})`, folder: dirname(manifest_path) }));
}

function npmPackages(): Part[] {
  const lock: Record<string, { dev?: boolean; version: string; license?: string }> = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;
  // Workbox is a tool of the build that also puts its own code into the service worker.
  const isShipped = (folder: string): boolean => /workbox-(core|precaching|routing|strategies)$/.test(folder) || !(lock[folder].dev || folder.includes("@types/"));
  const folders = Object.keys(lock).filter((folder) => folder && isShipped(folder));
  return folders.map((folder) => ({ title: `${folder.split("node_modules/").at(-1)} ${lock[folder].version} (${lock[folder].license})`, folder }));
}

const licences = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").trim());

export const notices = (): Plugin => ({
  name: "notices",
  generateBundle() {
    const parts = [...crates(), ...npmPackages()];
    const holders = new Map<string, string[]>();
    for (const { title, folder } of parts) {
      for (const text of licences(folder)) holders.set(text, [...(holders.get(text) ?? []), title]);
    }
    const texts = [...holders].map(([text, titles]) => `${titles.join("\n")}\n\n${text}`);
    const unpackaged = ["licences", "web/licences"].flatMap((folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8").trim()));
    const list = `This site holds the following works.\n\n${parts.map(({ title }) => title).join("\n")}`;
    // The mark tells a browser the encoding, whatever the server says.
    this.emitFile({ type: "asset", fileName: "notices.txt", source: `\uFEFF${[list, ...unpackaged, ...texts].join(`\n\n${"=".repeat(78)}\n\n`)}\n` });
  },
});
