// Compiles C and C++ to WebAssembly with clang, in a worker of its own. It runs no program.
import { expose } from "comlink";
import standardHeaders from "../../../src/runner/languages/stdc++.h?raw";
import type { BuildOrder } from "../checker/protocol.ts";
import { HEADERS, commandFor, headerFiles, precompiledFor, precompiledName } from "./clang.ts";
import type { Files } from "./download.ts";
import type { Compiled } from "./inside/serve.ts";
import { answerFetchFrom } from "./local-fetch.ts";
import support from "./support.h?raw";

const files: Files = {};
// Before the import of clang, which keeps the `fetch` that it finds.
answerFetchFrom(files);

/** `more` are the files that it has not been given yet. */
async function compile(order: BuildOrder, more: Files): Promise<Compiled> {
  Object.assign(files, more);
  const { Exit, runClang, runLLVM } = (await import("@yowasp/clang")) as typeof import("@yowasp/clang") & {
    runClang: import("@yowasp/clang").Command;
  };
  await runLLVM(undefined, {}, { fetchProgress() {} });

  const ready = precompiledFor(order);
  const header = HEADERS.find((name) => precompiledName(name, order.style) === ready) ?? "";
  const tree = {
    [`solution.${order.language}`]: order.source,
    "support.h": support,
    ...headerFiles(header, standardHeaders),
    ...(ready && { [ready]: new Uint8Array(await files[ready].arrayBuffer()) }),
  };
  const decoder = new TextDecoder();
  let errors = "";
  const stderr = (bytes: Uint8Array | null): void =>
    void (errors += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const built = await runClang(commandFor(order), tree, { stdout: stderr, stderr, decodeASCII: false });
    return { code: built?.["program.wasm"] as Uint8Array<ArrayBuffer>, warnings: errors };
  } catch (error) {
    return error instanceof Exit ? { refused: errors } : { crashed: `${errors}${error}` };
  }
}

const compiler = { compile };
export type Compiler = typeof compiler;
expose(compiler);
