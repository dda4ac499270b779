// Writes `notices.txt`: the licence of everything in the site that others have made.
import { readFileSync, readdirSync } from "node:fs";
import type { Plugin } from "vite";
import { type Part, crates, noticeOf } from "./licences.mjs";
import { TARGET } from "./tools.mjs";

function npmPackages(): Part[] {
  const lock: Record<string, { dev?: boolean; version: string; license?: string }> = JSON.parse(
    readFileSync("package-lock.json", "utf8"),
  ).packages;
  // Workbox is a tool of the build that also puts its own code into the service worker.
  const isShipped = (folder: string): boolean =>
    /workbox-(core|precaching|routing|strategies)$/.test(folder) || !(lock[folder].dev || folder.includes("@types/"));
  const folders = Object.keys(lock).filter((folder) => folder && isShipped(folder));
  return folders.map((folder) => {
    const name = folder.replace(/.*node_modules\//, "");
    return { name, title: `${name} ${lock[folder].version} (${lock[folder].license})`, folder };
  });
}

export const notices = (): Plugin => ({
  name: "notices",
  generateBundle() {
    const unpackaged = [
      "licences/font.txt",
      "web/generated/java/notice.txt",
      ...readdirSync("web/licences").map((name) => `web/licences/${name}`),
    ];
    const text = noticeOf([...crates("baem-web", [TARGET]), ...npmPackages()], unpackaged);
    // The mark tells a browser the encoding, whatever the server says.
    this.emitFile({ type: "asset", fileName: "notices.txt", source: `\uFEFF${text}` });
  },
});
