// A compiled C or C++ program. Each game gets a new instance of it.
import { ConsoleStdout, type Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { type Run, isOutOfStack } from "./run.ts";
import { serve } from "./serve.ts";

/** As in `src/machine/objection.rs`. */
const OBJECTED = 86;
const SIGNALS: [words: RegExp, signal: number][] = [
  [/zero|overflow/i, 8],
  [/unreachable/i, 6],
  [/./, 11],
];
/** Memory that is asked for and never touched costs nothing on a judge, and here it cannot be told apart. */
const UNTOUCHED_FACTOR = 4;
const STOPPED = Symbol("stopped");

const fileOf = (text: string): OpenFile => new OpenFile(new File(new TextEncoder().encode(text)));

/** No terminal, so the C library buffers it as it does on a judge. */
class Pipe extends ConsoleStdout {
  constructor(run: Run, stream: "stdout" | "stderr") {
    super((bytes) => {
      run.write(stream, bytes);
      if (run.isOver()) throw STOPPED;
    });
  }

  override fd_fdstat_get(): ReturnType<ConsoleStdout["fd_fdstat_get"]> {
    const status = super.fd_fdstat_get();
    if (status.fdstat) status.fdstat.fs_filetype = wasi.FILETYPE_REGULAR_FILE;
    return status;
  }
}

class Folder extends PreopenDirectory {
  written?: [string, File];

  constructor(private readonly run: Run) {
    super("/", new Map());
  }

  override path_open(_: number, path: string, flags: number): { ret: number; fd_obj: Fd | null } {
    if (flags & wasi.OFLAGS_CREAT) {
      this.written = [path, new File([])];
      return { ret: 0, fd_obj: new OpenFile(this.written[1]) };
    }
    const text = this.run.open(path === "dev/stdin" ? "/dev/stdin" : path);
    return text === undefined ? { ret: wasi.ERRNO_NOENT, fd_obj: null } : { ret: 0, fd_obj: fileOf(text) };
  }
}

async function execute(module: WebAssembly.Module, run: Run): Promise<void> {
  const { input, argument, memory: limit } = run.order;
  const folder = new Folder(run);
  const streams = [new Pipe(run, "stdout"), new Pipe(run, "stderr")];
  const system = new WASI(
    ["solution", ...(argument === null ? [] : [String(argument)])],
    [],
    [fileOf(input), ...streams, folder],
    { debug: false },
  );
  const baem = {
    tick(): void {
      if (grown() > UNTOUCHED_FACTOR * limit || (folder.written?.[1].size ?? 0) > limit) run.end("memory-limit");
      if (run.isOver(grown() > limit ? "memory-limit" : "time-limit")) throw STOPPED;
    },
    object(line: number, isIndex: number, index: number): void {
      const what = isIndex
        ? `index ${index} out of bounds`
        : "execution reached the end of a value-returning function without returning a value";
      run.write("stderr", `\nsolution.c:${line}: runtime error: ${what}\n`);
      run.end({ code: OBJECTED });
      throw STOPPED;
    },
  };
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system.wasiImport, baem });
  const exports = instance.exports as {
    memory: WebAssembly.Memory;
    _start(): void;
    __stack_pointer: WebAssembly.Global;
  };
  const initial = exports.memory.buffer.byteLength;
  const grown = (): number => exports.memory.buffer.byteLength - initial;
  run.startTheClock();
  try {
    run.end({ code: system.start({ exports }) & 255 });
  } catch (error) {
    if (isOutOfStack(error) || exports.__stack_pointer.value < 0) run.end("out-of-stack");
    else if (grown() > limit) run.end("memory-limit");
    else run.end({ signal: SIGNALS.find(([words]) => words.test(String(error)))?.[1] ?? 11 });
  }
  if (folder.written) run.written = [folder.written[0], new TextDecoder().decode(folder.written[1].data)];
}

serve<Uint8Array<ArrayBuffer>>({
  async load(bytes) {
    const module = await WebAssembly.compile(bytes);
    // WebKit puts off most of its compiling until the first instance is made.
    const nothing = new Proxy({}, { get: () => () => {} });
    await WebAssembly.instantiate(module, { wasi_snapshot_preview1: nothing, baem: nothing });
    return (run) => execute(module, run);
  },
});
