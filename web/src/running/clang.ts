// How clang is called, for a solution and for the headers that are compiled when the site is built.
import type { BuildOrder } from "../checker/protocol.ts";

type Style = BuildOrder["style"];

const FLAGS = [
  "-DONLINE_JUDGE -DBOJ -I. -fno-color-diagnostics",
  // Clang refuses some things by default that the judge's GCC only warns of.
  "-Wno-everything",
  // Without these, even including <signal.h> or calling clock() is refused.
  "-D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_GETPID",
  // Every branch calls `support.h`, which lets an endless loop be stopped.
  "-fno-finite-loops -Xclang -fsanitize-coverage-type=3 -Xclang -fsanitize-coverage-trace-pc -Xclang -fsanitize-coverage-no-prune",
];
const LINKING = [
  "-lwasi-emulated-signal -lwasi-emulated-process-clocks -lwasi-emulated-getpid",
  "-Wl,--stack-first,-z,stack-size=67108864,--max-memory=1073741824,--wrap=sbrk,--export=__stack_pointer,--strip-all",
  // A call with the wrong types only warns the linker, and would then crash here alone.
  "-Wl,--fatal-warnings",
];
const LANGUAGES = {
  c: "clang -std=gnu99",
  cpp: "clang++ -std=gnu++17 -fno-exceptions",
};
const WARNINGS =
  "-Wparentheses -Wno-error=parentheses -Wunused-value -Wuninitialized -Wempty-body -Wmisleading-indentation -Wformat";
const STYLES = {
  judge: "-O1",
  quick: "-O0 -ferror-limit=0",
  sanitized: `-O0 -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG -Xclang -fsanitize=array-bounds,return ${WARNINGS}`,
};

/** Reading these is most of a compile. The first that a source includes is taken ready-made. */
export const HEADERS = ["bits/stdc++.h", "iostream"];
export const STYLES_OF_HEADERS: Style[] = ["judge", "sanitized"];

/** A quick build shares the judge's. */
export const precompiledName = (header: string, style: Style): `${string}.pch` =>
  `${header.replace(/\W.*/, "")}${style === "sanitized" ? "-sanitized" : ""}.pch`;

/** None unless reading the header first would make no difference. Another would hide a missing `#include`. */
export function precompiledFor({
  language,
  source,
  style,
  needs_newer,
}: Pick<BuildOrder, "language" | "source" | "style"> & Partial<BuildOrder>): `${string}.pch` | undefined {
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
  const header = HEADERS.find((name) => {
    const at = code.search(new RegExp(`^[ \\t]*#[ \\t]*include[ \\t]*<${name.replace(/\W/g, "\\$&")}>`, "m"));
    const count = (pattern: RegExp): number => code.slice(0, at).match(pattern)?.length ?? 0;
    const isConditional = count(/#\s*if/g) > count(/#\s*endif/g);
    return at >= 0 && !isConditional && count(/#\s*define\s+(?!\s|_CRT_|BAEM_)|\bstd\b/g) === 0;
  });
  return header && language === "cpp" && !needs_newer ? precompiledName(header, style) : undefined;
}

const words = (...parts: string[]): string[] => parts.join(" ").split(" ");

export function commandFor(order: BuildOrder): string[] {
  const [language, header] = [order.language === "c" ? "c" : "cpp", precompiledFor(order)] as const;
  const ready = header ? [`-include-pch ${header} -Xclang -fno-validate-pch`] : [];
  const files = `-include support.h solution.${language} -o program.wasm`;
  const standard = order.needs_newer ? ["-std=gnu++20"] : [];
  return words(LANGUAGES[language], ...standard, ...FLAGS, STYLES[order.style], ...ready, files, ...LINKING);
}

/** From `header.h` to `header.pch`. */
export const commandForHeader = (style: Style): string[] =>
  words(
    LANGUAGES.cpp,
    ...FLAGS,
    STYLES[style],
    "-fpch-instantiate-templates -Xclang -fno-pch-timestamp -x c++-header header.h -o header.pch",
  );

/** The files that a header is compiled with, which must be there again when it is used. */
export const headerFiles = (header: string, standard: string): Record<string, string | Record<string, string>> => ({
  "header.h": `#include <${header}>\n`,
  bits: { "stdc++.h": standard },
});
