// Compiles the large headers of C++ with the site's own clang. That takes half a minute, so they are kept.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HEADERS, STYLES_OF_HEADERS, commandForHeader, headerFiles, precompiledName } from "../src/running/clang.ts";

/** The path of each. */
export async function precompiledHeaders(): Promise<string[]> {
  const standard = readFileSync("src/runner/languages/stdc++.h", "utf8");
  const clang = readFileSync("node_modules/@yowasp/clang/package.json", "utf8");
  const paths = [];
  for (const header of HEADERS) {
    for (const style of STYLES_OF_HEADERS) {
      const [command, files] = [commandForHeader(style), headerFiles(header, standard)];
      const hash = createHash("sha256")
        .update(JSON.stringify([clang, command, files]))
        .digest("hex");
      const folder = join("web/generated/headers", hash.slice(0, 16));
      const path = join(folder, precompiledName(header, style));
      paths.push(path);
      if (existsSync(path)) continue;
      const { runClang } = (await import("@yowasp/clang")) as unknown as { runClang: import("@yowasp/clang").Command };
      const built = await runClang(command, files, { decodeASCII: false, fetchProgress() {} });
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${path}.part`, built?.["header.pch"] as Uint8Array);
      renameSync(`${path}.part`, path);
    }
  }
  return paths;
}
