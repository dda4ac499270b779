// The parts of Node that solutions use, for one run.
import { Buffer } from "buffer";
import EventEmitter from "events";
import util from "node-inspect-extracted";
import path from "pathe";
import type { Run } from "./run.ts";

export const STOPPED = Symbol("stopped");
/** Node's modules that are not here. Any other name is missing on a judge too. */
const OTHER_MODULES =
  /^(assert|child_process|console|crypto|domain|http|inspector|module|net|os|perf_hooks|stream|string_decoder|timers|tty|url|v8|vm|worker_threads|fs\/|util\/)/;

type Callback = (...values: unknown[]) => unknown;
type Encoding = BufferEncoding | { encoding?: BufferEncoding };

export class Node {
  /** What is to be called once the script itself has ended, in order. */
  readonly tasks: Callback[] = [];
  /** The last thing that the program asked for and did not get. */
  lacking?: string;
  readonly process;
  readonly globals: Record<string, unknown>;

  constructor(private readonly run: Run) {
    const print =
      (stream: "stdout" | "stderr") =>
      (...values: unknown[]) =>
        run.write(stream, `${util.format(...values)}\n`);
    const writer = (stream: "stdout" | "stderr") => ({
      write: (data: string | Uint8Array) => (run.write(stream, data), true),
    });
    const later = (callback: Callback, ...values: unknown[]): number => this.tasks.push(() => callback(...values));
    this.process = this.#partOf("process", {
      platform: "linux",
      argv: ["node", "/solution.js"],
      env: {},
      exitCode: 0,
      cwd: () => "/",
      stdin: this.#stream(run.order.input),
      stdout: this.#partOf("process.stdout", writer("stdout")),
      stderr: this.#partOf("process.stderr", writer("stderr")),
      nextTick: (callback: Callback, ...values: unknown[]) => this.tasks.unshift(() => callback(...values)),
      exit: (code?: number): never => {
        run.end({ code: (code ?? this.process.exitCode) & 255 });
        throw STOPPED;
      },
    });
    const readline = this.#partOf("readline", {
      createInterface: (options: { input?: unknown }) => this.#lineReader(options.input ?? options),
    });
    const modules: Record<string, unknown> = {
      fs: this.#files(),
      readline,
      "readline/promises": readline,
      process: this.process,
      path,
      util: this.#partOf("util", { format: util.format, inspect: util.inspect }),
      events: Object.assign(EventEmitter),
      buffer: { Buffer },
    };
    const module = { exports: {} };
    const require = (name: string): unknown => {
      const plain = name.replace(/^node:/, "");
      if (Object.hasOwn(modules, plain)) return modules[plain];
      // An editor adds such lines by itself, and the solution never uses them.
      if (OTHER_MODULES.test(plain)) return this.#partOf(plain, {});
      throw new Error(`Cannot find module '${name}'`);
    };
    const [log, error] = [print("stdout"), print("stderr")];
    this.globals = {
      require: Object.assign(require, { main: module }),
      __baem_require: require,
      module,
      exports: module.exports,
      __dirname: "/",
      __filename: "/solution.js",
      global: globalThis,
      process: this.process,
      Buffer,
      console: this.#partOf("console", { log, info: log, debug: log, error, warn: error }),
      setImmediate: later,
      setTimeout: (callback: Callback, _: number, ...values: unknown[]) => later(callback, ...values),
    };
  }

  /** Notes a use of anything that is missing from it, so that a failure is not held against the program. */
  #partOf<T extends object>(name: string, part: T): T {
    return new Proxy(part, {
      get: (target, key) => {
        if (typeof key === "string" && !(key in target)) this.lacking = `${name}.${key}`;
        return Reflect.get(target, key);
      },
    });
  }

  #stream(text: string): object {
    const stream = new EventEmitter();
    let unread: string | Buffer | null = Buffer.from(text);
    const read = (): typeof unread => [unread, (unread = null)][0];
    this.tasks.push(() => {
      stream.emit("readable");
      if (unread !== null) stream.emit("data", read());
      stream.emit("end");
      stream.emit("close");
    });
    return this.#partOf(
      "process.stdin",
      Object.assign(stream, {
        fd: 0,
        isTTY: undefined,
        text,
        read,
        setEncoding: () => ((unread = text), stream),
        resume: () => stream,
        pause: () => stream,
        async *[Symbol.asyncIterator]() {
          yield read();
        },
      }),
    );
  }

  #lineReader(input: unknown): object {
    const lines = (input as { text: string }).text.trimEnd().split("\n");
    const reader = new EventEmitter();
    let isClosed = false;
    let asked: Callback | undefined;
    const close = (): void => {
      if (isClosed) return;
      isClosed = true;
      reader.emit("close");
    };
    // As in Node, every line comes in one task, and closing the reader does not hold them back.
    this.tasks.push(() => {
      for (const line of lines) {
        const answer = [asked, (asked = undefined)][0];
        if (answer) answer(line);
        else reader.emit("line", line);
      }
      this.tasks.push(close);
    });
    const question = (prompt: string, callback?: Callback): Promise<unknown> => {
      this.run.write("stdout", prompt);
      return new Promise((resolve) => (asked = callback ?? resolve));
    };
    return this.#partOf(
      "readline.Interface",
      Object.assign(reader, {
        close,
        question,
        pause: () => reader,
        resume: () => reader,
        async *[Symbol.asyncIterator]() {
          yield* [...lines];
        },
      }),
    );
  }

  #files(): object {
    const { run } = this;
    const textOf = (file: string | number): string => {
      const text = run.open(file === 0 ? "/dev/stdin" : String(file));
      if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
      return text;
    };
    const readFileSync = (file: string | number, options?: Encoding): string | Buffer =>
      (typeof options === "string" ? options : options?.encoding) ? textOf(file) : Buffer.from(textOf(file));
    const write = (file: string | number, data: string): void => {
      if (file === 1 || file === "/dev/stdout") run.write("stdout", data);
      else run.written = [String(file), String(data)];
    };
    return this.#partOf("fs", {
      readFileSync,
      readFile: (file: string, ...more: [Encoding, Callback] | [Callback]) =>
        this.tasks.push(() =>
          more.length === 1 ? more[0](null, readFileSync(file)) : more[1](null, readFileSync(file, more[0])),
        ),
      createReadStream: (file: string) => this.#stream(textOf(file)),
      existsSync: (file: string) => file === "/dev/stdin",
      writeFileSync: write,
      writeSync: write,
    });
  }
}
