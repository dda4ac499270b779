// The JSON that `src/site/` reads and writes, which also says what each field means.

export type Runnable = "python" | "c" | "cpp" | "java" | "javascript";
export type Both<T> = { en: T; ko: T };

export interface Section {
  title: string;
  quoted: string[];
  paragraphs: string[];
}

export interface Fix {
  sentence: string;
  rows: [ink: string, text: string][];
  lines: number[];
  gaps: number[];
  gap_label: string;
  added_lines: number[];
  edited: string | null;
}

export interface RuleMark {
  id: string;
  name: string;
  meaning: string;
  is_kept: boolean | null;
  sign: string;
  word: string;
}

export interface Marks {
  score: string;
  rules: RuleMark[];
  notes: string[];
}

export interface Shown {
  verdict: string | null;
  title: string;
  lead: string;
  mistakes: string[];
  is_ambiguous: boolean;
  marks: Marks | null;
  findings: Section[];
  warnings: Section[];
  line: number | null;
  fix: Fix | null;
  game: string | null;
  player: string | null;
  output: Section[];
  hints: Shown[];
}

export interface Round {
  game: string;
  reply: string;
}

export interface Asked {
  rounds: [right: number, reply: string, agrees: boolean][];
  most_rounds: number;
  next: string | null;
  result: Shown | null;
}

export interface Games {
  answers: string[];
  notes: string[];
  game: string;
  is_legal: boolean;
  player: string | null;
}

export type Change = { size: number } | { apple: Cell } | "apple-ahead" | { steer: number } | { second: number };

export interface Made {
  game: string;
  size: number;
  second: number;
  answer: number;
  captions: [string, string];
  ending: string;
  frames: Frames;
  eaten: Cell[];
  note: string | null;
}

/** Each kind of request, with what it holds and what it gets. */
export interface Requests {
  check: [{ language: Runnable; source: string }, Shown];
  run: [{ language: Runnable; source: string; game: string }, Shown];
  interview: [{ language: Runnable | null; rounds: Round[] }, Asked];
  solve: [{ text: string; index: number }, { games: Games } | { refused: Section }];
  make: [{ game: string; second: number | null; change: Change | null }, Made];
  lessons: [object, [id: string, what: string][]];
  lesson: [{ id: string }, Shown | null];
}

export type Progress =
  | { stage: "playing"; done: number; total: number | null }
  | { stage: "sanitizing"; passed: number }
  | { stage: "diagnosing" | "searching"; done: number };

export interface BuildOrder {
  kind: "build";
  language: Runnable;
  source: string;
  style: "judge" | "quick" | "sanitized";
  /** C++20, and not C++17. */
  needs_newer: boolean;
  classes: [publicClass: string, mainClass: string] | null;
}

export interface RunOrder {
  kind: "run";
  program: number;
  argument: number | null;
  input: string;
  supplies_files: boolean;
  milliseconds: number;
  memory: number;
  output: number;
}

export type NotBuilt = { refused: string } | "too-slow" | { lacking: string } | { crashed: string };
export type Built = { program: [index: number, warnings: string] } | NotBuilt;

export type Ended =
  | { code: number }
  | { signal: number }
  | "time-limit"
  | "memory-limit"
  | "output-limit"
  | "out-of-stack"
  | { lacking: string };

export interface Ran {
  ending: Ended;
  milliseconds: number;
  stdout: string;
  stderr: string;
  written?: [name: string, text: string];
}

/** What the checker calls while it answers. Every text is JSON. */
export interface Host {
  perform(order: string): Promise<string>;
  progress(progress: string): void;
  report(report: string): void;
}
