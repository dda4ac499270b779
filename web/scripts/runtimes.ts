// Packs Python, Java and clang for download on demand, since a static host may not compress them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Plugin } from "vite";
import { precompiledHeaders } from "./headers.ts";

const FILES = {
  python: ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
    (name) => `node_modules/pyodide/${name}`,
  ),
  java: ["openjdk.pack", "driver.pack"].map((name) => `web/generated/java/${name}`),
  clang: ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"].map(
    (name) => `node_modules/@yowasp/clang/gen/${name}`,
  ),
};

/** Provides `virtual:runtimes`, the list of the packed files. */
export const runtimes = (): Plugin => ({
  name: "runtimes",
  resolveId: (id) => (id === "virtual:runtimes" ? `\0${id}` : undefined),
  async load(id) {
    if (id !== "\0virtual:runtimes") return;
    const pack = async (file: string): Promise<object> => {
      const source = await promisify(gzip)(readFileSync(file));
      // Some servers would unpack a file that ends in `.gz`, and others would not.
      const path = `runtimes/${basename(file)}.${createHash("sha256").update(source).digest("hex").slice(0, 8)}.packed`;
      this.emitFile({ type: "asset", fileName: path, source });
      return { name: basename(file), path, bytes: source.length };
    };
    const headers = (await precompiledHeaders()).map((path) => [basename(path), [path]] as const);
    const lists = [...Object.entries(FILES), ...headers].map(async ([name, files]) => [
      name,
      await Promise.all(files.map(pack)),
    ]);
    return `export default ${JSON.stringify(Object.fromEntries(await Promise.all(lists)))}`;
  },
});

/** Keeps the bundler from copying those files again, unpacked, for the libraries that name them. */
export const withoutOwnFiles = (): Plugin => ({
  name: "without-own-files",
  enforce: "pre",
  transform: (code, id) =>
    /@yowasp\/clang|generated\/checker/.test(id) ? code.replaceAll("import.meta.url", '"file:///"') : undefined,
});

const COPIES_THE_FILE =
  /const newData = new Uint8Array\((Math\.max\(this\.file.*)\);\s*newData\.set\(this\.file\.data\);/;
const KEEPS_ROOM = `
  const [size, { data, grown }] = [$1, this.file];
  const hasRoom = data === grown && size <= data.buffer.byteLength;
  const newData = (this.file.grown = new Uint8Array(hasRoom ? data.buffer : new ArrayBuffer(2 * size), 0, size));
  if (!hasRoom) newData.set(data);`;

/** Clang's package copies a whole file at each small write, so a compile takes the square of its arrays' size. */
export const withLinearWrites = (): Plugin => ({
  name: "with-linear-writes",
  enforce: "pre",
  transform(code, id) {
    if (!id.endsWith("@yowasp/clang/gen/bundle.js")) return;
    if (!COPIES_THE_FILE.test(code)) this.error("@yowasp/clang writes files in a new way: see if this is still needed");
    return code.replace(COPIES_THE_FILE, KEEPS_ROOM);
  },
});
