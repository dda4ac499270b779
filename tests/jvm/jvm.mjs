// The site's JVM, outside a browser.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";

const PACKS = ["openjdk.pack", "driver.pack"].map((name) => join("web/generated/java", name));
const isBuilt = PACKS.every(existsSync);
assert.ok(isBuilt || !process.env.CI, "the site must be built in CI");
export const options = { skip: !isBuilt && "the site is not built: run `npm run site`" };

async function start() {
  const outDir = mkdtempSync(join(tmpdir(), "baem-jvm-"));
  const lib = { entry: "web/src/jvm/index.ts", formats: ["es"], fileName: () => "jvm.mjs" };
  await build({ configFile: false, logLevel: "warn", build: { lib, outDir, minify: false, emptyOutDir: false } });
  const { Javac, Machine, unpack } = await import(pathToFileURL(join(outDir, "jvm.mjs")));
  rmSync(outDir, { recursive: true });
  const library = unpack(PACKS.map((path) => new Uint8Array(readFileSync(path))));
  return { javac: new Javac(library), machine: new Machine(library.whole) };
}

const { javac, machine } = isBuilt ? await start() : {};

export const compile = (name, text) => javac.compile({ fileName: `${name}.java`, publicClass: name, text });

/** Gives a function that runs it on an input. */
export function load(mainClass, { classes, ...refusal }) {
  assert.ok(classes, JSON.stringify(refusal));
  const program = machine.load(classes);
  return (input, more = {}) => {
    const [stdout, stderr] = [[], []];
    const ending = machine.run(program, {
      mainClass,
      words: [],
      input: Buffer.from(input),
      output: (bytes) => stdout.push(Buffer.from(bytes)),
      errors: (bytes) => stderr.push(Buffer.from(bytes)),
      read: () => undefined,
      create: () => () => {},
      memory: 1 << 28,
      mustStop: () => false,
      ...more,
    });
    return { ending, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
  };
}
