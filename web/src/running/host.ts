// Builds and runs programs for the checker. Each language loads when it is first needed, and stays.
import { type Remote, wrap } from "comlink";
import type { BuildOrder, Built, Ran, RunOrder, Runnable } from "../checker/protocol.ts";
import type { Compiler } from "./compiler.ts";
import CompilerWorker from "./compiler.ts?worker";
import { download } from "./download.ts";
import javascript from "./inside/javascript.ts?worker&url";
import python from "./inside/python.ts?worker&url";
import type { Code } from "./inside/serve.ts";
import wasi from "./inside/wasi.ts?worker&url";
import { Sandbox, after } from "./sandbox.ts";

export type Preparing =
  | { stage: "downloading"; name: string; done: number; total: number }
  | { stage: "starting"; name: string }
  | { stage: "compiling" };

type Compiled = { code: Code; warnings?: string } | Exclude<Built, { program: unknown }>;

const SCRIPTS: Record<Runnable, string> = { python, javascript, c: wasi, cpp: wasi };
/** Beyond its own limit, before a program that cannot stop itself is stopped. */
const GRACE = 1500;
const TIME_FOR_SYNTAX = 20_000;
/** Clang takes far longer than GCC on some huge arrays. */
const SECONDS_TO_COMPILE = 120;
/** A cancelled run mostly ends within this, and then its language need not be loaded again. */
const TIME_TO_FINISH = 400;

const sandboxes = new Map<string, Sandbox>();
let compiler: { worker: Worker; remote: Remote<Compiler> } | undefined;
/** The code that each sandbox ran last, which need not be sent again. */
const loaded = new WeakMap<Sandbox, Code>();
let cancelling: Promise<void> | undefined;

/** The programs of one check. */
export class Programs {
  readonly #built: { language: Runnable; code: Code }[] = [];
  /** Ends what is going on at this moment. */
  #interrupt?: () => void;
  #current?: Promise<Built | Ran>;

  constructor(
    private readonly signal: AbortSignal,
    private readonly tell: (preparing: Preparing) => void,
  ) {
    signal.addEventListener("abort", () => {
      const finished = Promise.race([this.#current?.catch(() => undefined), after(TIME_TO_FINISH, undefined)]);
      cancelling = Promise.all([cancelling, finished]).then(() => this.#interrupt?.());
    });
  }

  async perform(order: BuildOrder | RunOrder): Promise<Built | Ran> {
    await cancelling;
    this.signal.throwIfAborted();
    return (this.#current = this.#perform(order));
  }

  async #perform(order: BuildOrder | RunOrder): Promise<Built | Ran> {
    try {
      return await (order.kind === "build" ? this.#build(order) : this.#run(order));
    } catch (error) {
      this.#interrupt?.();
      throw error;
    } finally {
      this.#interrupt = undefined;
    }
  }

  async #build(order: BuildOrder): Promise<Built> {
    const { language, source } = order;
    const built =
      language === "c" || language === "cpp" ? await this.#compile(order) : await this.#checkSyntax(language, source);
    if (built === "too-slow" || !("code" in built)) return built;
    return { program: [this.#built.push({ language, code: built.code }) - 1, built.warnings ?? ""] };
  }

  async #checkSyntax(language: Runnable, source: string): Promise<Compiled> {
    const checked = await (await this.#sandbox(language)).call((remote) => remote.check(source), TIME_FOR_SYNTAX);
    if (typeof checked === "string") return "too-slow";
    return checked.refused ? { refused: checked.refused } : { code: source };
  }

  async #compile(order: BuildOrder): Promise<Compiled> {
    const files = compiler ? undefined : await this.#download("clang", "Clang");
    if (order.style === "judge") this.tell({ stage: "compiling" });
    const worker = compiler?.worker ?? new CompilerWorker();
    const remote = compiler?.remote ?? wrap<Compiler>(worker);
    compiler = { worker, remote };
    const stop = (this.#interrupt = () => {
      worker.terminate();
      if (compiler?.worker === worker) compiler = undefined;
    });
    return new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message ?? "the compiler did not load"));
      const timer = setTimeout(() => {
        stop();
        resolve("too-slow");
      }, 1000 * SECONDS_TO_COMPILE);
      remote
        .compile(order, files)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  async #run(order: RunOrder): Promise<Ran> {
    const { language, code } = this.#built[order.program];
    const sandbox = await this.#sandbox(language);
    if (loaded.get(sandbox) !== code) {
      const lost = await sandbox.call((remote) => remote.load(code), 1000 * SECONDS_TO_COMPILE);
      if (lost) throw new Error(`the program did not load (${lost})`);
      loaded.set(sandbox, code);
    }
    const ran = await sandbox.call((remote) => remote.run(order), 1.5 * order.milliseconds + GRACE);
    if (typeof ran === "string")
      return { ending: ran, milliseconds: order.milliseconds + GRACE, stdout: "", stderr: "" };
    if (ran.isSpoiled) sandbox.stop();
    return ran;
  }

  async #sandbox(language: Runnable): Promise<Sandbox> {
    const script = SCRIPTS[language];
    const running = sandboxes.get(script);
    const sandbox = running && !running.isStopped ? running : new Sandbox();
    this.#interrupt = () => sandbox.stop();
    if (sandbox !== running) {
      await sandbox.start(script, language === "python" ? await this.#download("python", "Python") : {});
      sandboxes.set(script, sandbox);
    }
    return sandbox;
  }

  async #download(runtime: "python" | "clang", name: string): ReturnType<typeof download> {
    this.tell({ stage: "starting", name });
    const files = await download(
      runtime,
      (done, total) => this.tell({ stage: "downloading", name, done, total }),
      this.signal,
    );
    this.signal.throwIfAborted();
    this.tell({ stage: "starting", name });
    return files;
  }
}
