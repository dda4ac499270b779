// Which programming language a source is in.
import type { Runnable } from "./checker/protocol.ts";

export const NAMES = {
  python: "Python",
  cpp: "C++",
  c: "C",
  javascript: "JavaScript",
  java: "Java",
  other: "",
} as const;
export type Language = keyof typeof NAMES;

export const isRunnable = (language: Language): language is Runnable => language !== "other";

/** The first that matches wins. Each looks for what only that language's code has. */
const SIGNS: [Language, RegExp][] = [
  [
    "other",
    /^\s*(fun main\s*\(|fn main\s*\(|func \w+\s*\(|using System|import (Foundation|kotlin)|let .*readLine\(\)!)/m,
  ],
  ["java", /^\s*import java\.|\bstatic\s+(public\s+)?void\s+main\s*\(\s*(final\s+)?String/m],
  ["cpp", /^\s*(#\s*include\s*<([a-z_]+|bits\/.*)>|using\s+namespace\b)/m],
  ["c", /^\s*#\s*include\s*[<"]|^\s*(int|void)\s+main\s*\(/m],
  ["javascript", /\brequire\s*\(\s*["'`]|\bconsole\.log\s*\(|\bprocess\.std|^\s*import .* from ["']/m],
  ["python", /^\s*(def \w+\s*\(|import \w|from [\w.]+ import )|\b(input|print)\s*\(|^(while|for|if) .*:\s*$/m],
];
/** C++ that includes only the headers of C. */
const ONLY_IN_CPP = /\bstd::|^\s*(class|template)\b|\bnew \w|[(,]\s*\w+\s*&\s*\w+\s*[,)]/m;

/** In any of the languages. A line with `#` is one unless it is a directive of C. */
const COMMENT = /\/\/.*|^\s*\/\*[^]*?\*\/|\/\*.*?\*\/|^\s*#(?!\s*(include|define)\b).*|"""[^]*?"""|'''[^]*?'''/gm;

export function detect(source: string): Language | undefined {
  const code = source.replace(COMMENT, "");
  const language = SIGNS.find(([, sign]) => sign.test(code))?.[0];
  if (language !== "c") return language;
  const usesBareStruct = [...code.matchAll(/^\s*struct\s+(\w+)\s*\{/gm)].some(
    ([, name]) => new RegExp(`(^|[;({,])\\s*${name}[\\s*]+\\w`, "m").test(code) && !/\btypedef\b/.test(code),
  );
  const usesBool = /\b(bool|true|false)\b/.test(code) && !/stdbool|(define|typedef).*\b(bool|true)\b/.test(code);
  return ONLY_IN_CPP.test(code) || usesBareStruct || usesBool ? "cpp" : "c";
}

const EXTENSIONS: Record<string, Language> = {
  py: "python",
  cpp: "cpp",
  cc: "cpp",
  cxx: "cpp",
  c: "c",
  js: "javascript",
  cjs: "javascript",
  mjs: "javascript",
  java: "java",
};

export const ofFileName = (name: string): Language | undefined =>
  EXTENSIONS[name.split(".").at(-1)?.toLowerCase() ?? ""];
