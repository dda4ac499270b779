// Headless Chromium and the command, for every browser test. `BAEM` names the command.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { chromium } from "playwright-core";

export const baem = resolve(process.env.BAEM ?? "target/debug/baem");

export const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const executablePath = onPath("chromium");
assert.ok(executablePath || !process.env.CI, "chromium must be installed in CI");
export const options = { skip: !executablePath && "chromium is not installed" };
export const browser = executablePath
  ? await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] })
  : undefined;
