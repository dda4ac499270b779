import type { Files } from "./download.ts";

/** Pyodide and clang fetch their own files. In this worker they get the downloaded ones by name. */
export function answerFetchFrom(files: Files): void {
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").at(-1) ?? "";
    if (!(name in files)) throw new TypeError("there is no network here");
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
}
