// Compiles C and C++ to WebAssembly with clang, in a worker of its own. It runs no program.
import { expose } from "comlink";
import standardHeaders from "../../../src/runner/languages/stdc++.h?raw";
import type { BuildOrder } from "../checker/protocol.ts";
import type { Files } from "./download.ts";
import { answerFetchFrom } from "./local-fetch.ts";
import support from "./support.h?raw";

const FLAGS = [
  "-DONLINE_JUDGE -DBOJ -I. -include support.h -fno-color-diagnostics",
  // Clang refuses some things by default that the judge's GCC only warns of.
  "-Wno-everything",
  // Without these, even including <signal.h> or calling clock() is refused.
  "-D_WASI_EMULATED_SIGNAL -lwasi-emulated-signal -D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks",
  "-D_WASI_EMULATED_GETPID -lwasi-emulated-getpid",
  // Every branch calls `support.h`, which lets an endless loop be stopped.
  "-fno-finite-loops -Xclang -fsanitize-coverage-type=3 -Xclang -fsanitize-coverage-trace-pc -Xclang -fsanitize-coverage-no-prune",
  "-Wl,--stack-first,-z,stack-size=67108864,--max-memory=1073741824,--wrap=sbrk,--export=__stack_pointer,--strip-all",
  // A call with the wrong types only warns the linker, and would then crash here alone.
  "-Wl,--fatal-warnings",
];
const LANGUAGES = {
  c: "clang solution.c -std=gnu99",
  cpp: "clang++ solution.cpp -std=gnu++17 -fno-exceptions",
};
const WARNINGS =
  "-Wparentheses -Wno-error=parentheses -Wunused-value -Wuninitialized -Wempty-body -Wmisleading-indentation -Wformat";
const STYLES = {
  judge: "-O1",
  quick: "-O0 -ferror-limit=0",
  sanitized: `-O0 -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG -Xclang -fsanitize=array-bounds,return ${WARNINGS}`,
};

async function compile(
  { language, source, style }: BuildOrder,
  files?: Files,
): Promise<{ code: Uint8Array<ArrayBuffer>; warnings: string } | { refused: string } | { crashed: string }> {
  // Before the import, which keeps the `fetch` that it finds.
  if (files) answerFetchFrom(files);
  const { Exit, runClang, runLLVM } = (await import("@yowasp/clang")) as typeof import("@yowasp/clang") & {
    runClang: import("@yowasp/clang").Command;
  };
  await runLLVM(undefined, {}, { fetchProgress() {} });

  const command = [LANGUAGES[language === "c" ? "c" : "cpp"], ...FLAGS, STYLES[style], "-o program.wasm"].join(" ");
  const tree = { [`solution.${language}`]: source, "support.h": support, bits: { "stdc++.h": standardHeaders } };
  const decoder = new TextDecoder();
  let errors = "";
  const stderr = (bytes: Uint8Array | null): void =>
    void (errors += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const built = await runClang(command.split(" "), tree, { stdout: stderr, stderr, decodeASCII: false });
    return { code: built?.["program.wasm"] as Uint8Array<ArrayBuffer>, warnings: errors };
  } catch (error) {
    return error instanceof Exit ? { refused: errors } : { crashed: `${errors}${error}` };
  }
}

const compiler = { compile };
export type Compiler = typeof compiler;
expose(compiler);
