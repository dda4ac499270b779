// Running the tools that the site is built with.
import { spawnSync } from "node:child_process";

export const TARGET = "wasm32-unknown-unknown";

/** What a command prints, or nothing if it fails. @param {string} command @param {string[]} words */
export function output(command, ...words) {
  const { status, stdout } = spawnSync(command, words, { encoding: "utf8", maxBuffer: 1 << 28 });
  return status === 0 ? stdout.trim() : undefined;
}

/** @param {unknown} isThere @param {string} message @returns {asserts isThere} */
export function need(isThere, message) {
  if (isThere) return;
  console.error(`Cannot build: ${message}`);
  process.exit(2);
}

/** @param {string[]} words @param {Record<string, string>} environment */
export function cargo(words, environment = {}) {
  const { status } = spawnSync("cargo", words, { stdio: "inherit", env: { ...process.env, ...environment } });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {{ packages: { name: string, version: string, manifest_path: string, license: string }[], target_directory: string }} */
export function metadata() {
  const text = output("cargo", "metadata", "--locked", "--format-version", "1");
  need(text, "`cargo metadata --locked` failed. Run it to see why.");
  return JSON.parse(text);
}
