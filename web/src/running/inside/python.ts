// Python, by Pyodide. `driver.py` runs each game.
import { type PyodideAPI, loadPyodide } from "pyodide";
import stateSource from "../../../../src/runner/languages/baem_state.py?raw";
import type { Ended } from "../../checker/protocol.ts";
import { answerFetchFrom } from "../local-fetch.ts";
import driverSource from "./driver.py?raw";
import { type Run, isOutOfStack } from "./run.ts";
import { serve } from "./serve.ts";

interface Driver {
  syntax_error(source: string): string | undefined;
  load(source: string): void;
  execute(run: Run): Ended;
  clean_up(): void;
}

const SIGINT = 2;
/** The handler reads the signal too, and would call itself without end if each reading gave one. */
const READINGS_PER_SIGNAL = 64;
let driver: Driver;
let current: Run | undefined;
let lateReadings = 0;

function enforceLimits(pyodide: PyodideAPI): void {
  // Python reads this buffer every few steps. Shared memory would need headers that a static host lacks.
  const get = (): number => (current?.isOver() && lateReadings++ % READINGS_PER_SIGNAL === 0 ? SIGINT : 0);
  pyodide.setInterruptBuffer(Object.defineProperty(Object.create(null), 0, { get, set() {} }));

  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (current && this.buffer.byteLength + pages * 65536 > 2 * current.order.memory)
      throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

serve<string>({
  async start(files) {
    answerFetchFrom(files);
    const script = URL.createObjectURL(new Blob([files["pyodide.asm.mjs"]], { type: "text/javascript" }));
    const pyodide = await loadPyodide({
      indexURL: "file:///",
      createPyodideModule: (await import(/* @vite-ignore */ script)).default,
      jsglobals: {},
    });
    const writer = (stream: "stdout" | "stderr") => ({
      write(bytes: Uint8Array): number {
        current?.write(stream, bytes);
        return bytes.length;
      },
    });
    pyodide.setStdout(writer("stdout"));
    pyodide.setStderr(writer("stderr"));
    pyodide.FS.writeFile("/lib/baem_driver.py", driverSource);
    pyodide.FS.writeFile("/lib/baem_state.py", stateSource);
    pyodide.runPython("import sys; sys.path.append('/lib')");
    driver = pyodide.pyimport("baem_driver");
    enforceLimits(pyodide);
  },

  build({ source }) {
    const refused = driver.syntax_error(source);
    return refused ? { refused } : { code: source };
  },

  async load(source) {
    driver.load(source);
    return (run) => {
      current = run;
      lateReadings = 0;
      try {
        run.end(driver.execute(run));
      } catch (error) {
        // The signal may come while the driver itself is running, and that does no harm.
        run.isSpoiled = !(run.ending && error instanceof Error && error.name === "PythonError");
        run.end(isOutOfStack(error) ? "out-of-stack" : { lacking: String(error) });
      }
      current = undefined;
      if (!run.isSpoiled) driver.clean_up();
    };
  },
});
