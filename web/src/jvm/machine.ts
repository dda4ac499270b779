// A JVM that has started, and runs one program after another.
import { Flag } from "./class-file.ts";
import type { Callable, Method, Value } from "./classes.ts";
import { dotted } from "./descriptor.ts";
import { type ClassFiles, Loader } from "./loader.ts";
import { atomics } from "./natives/atomics.ts";
import { Files, type Streams } from "./natives/files.ts";
import { lang } from "./natives/lang.ts";
import { reflection } from "./natives/reflection.ts";
import { system } from "./natives/system.ts";
import { type Natives, nothing } from "./natives/table.ts";
import { Threads } from "./natives/threads.ts";
import { type Limits, Runtime } from "./runtime.ts";
import { type Reason, Stop, lack } from "./stop.ts";
import { translate } from "./translation/method.ts";

const MAIN = "main([Ljava/lang/String;)V";
const SYSTEM = "java/lang/System";
/** `VM.initLevel` of a system that has fully started. */
const STARTED = 4;

export interface Launch extends Streams, Limits {
  /** As `java` takes it. */
  mainClass: string;
  words: string[];
}

export class Machine {
  readonly rt: Runtime;
  readonly #natives = new Map<string, Callable>();
  readonly #files: Files;
  readonly #threads: Threads;

  constructor(library: ClassFiles, properties: Record<string, string> = {}) {
    const rt = (this.rt = new Runtime(new Loader(library, this.#implement)));
    this.#files = new Files(rt);
    this.#threads = new Threads(rt);
    this.add(lang(rt), reflection(rt), atomics(rt), system(rt, properties));
    this.add(this.#files.natives(), this.#threads.natives());
    this.#threads.createMain();
    rt.call(SYSTEM, "initPhase1()V");
    rt.call("jdk/internal/misc/VM", "initLevel(I)V", STARTED);
  }

  add(...tables: Natives[]): void {
    for (const [owner, methods] of tables.flatMap(Object.entries<Natives[string]>))
      for (const [key, method] of Object.entries(methods)) this.#natives.set(`${owner}.${key}`, method as Callable);
  }

  /** Its methods are translated once, for all of its runs. */
  load(classes: ClassFiles): Loader {
    return new Loader(classes, this.#implement, this.rt.library);
  }

  /** An error of JavaScript's own, such as a full stack, is thrown. */
  run(program: Loader, launch: Launch): Reason {
    try {
      this.#prepare(program, launch);
      const code = this.#main(program, launch);
      this.#threads.runWaiting();
      return { code };
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      // It may have been waiting for the thread that never ran.
      return this.#threads.areSeveral ? { lacking: "java.lang.Thread" } : error.reason;
    }
  }

  /** Leaves nothing of an earlier run that a program would notice. */
  #prepare(program: Loader, launch: Launch): void {
    const { rt } = this;
    const shared = ["java/io/FileDescriptor", "java/lang/Thread"].map((name) => rt.library.load(name));
    for (const type of [...program.classes.values(), ...shared]) {
      type.isReady = type.hasFailed = false;
      if (type.mirror) type.mirror.$enumConstantDirectory = null;
    }
    const [descriptors] = shared.map((type) => rt.initialised(type));
    this.#threads.createMain();
    this.#files.connect(launch);
    const open = (kind: string, name: string): Value =>
      rt.create(kind, "(Ljava/io/FileDescriptor;)V", descriptors.field(name).value);
    const input = rt.create(
      "java/io/BufferedInputStream",
      "(Ljava/io/InputStream;)V",
      open("java/io/FileInputStream", "in"),
    );
    rt.type(SYSTEM).field("in").value = input;
    for (const name of ["out", "err"]) {
      const key = "newPrintStream(Ljava/io/FileOutputStream;Ljava/lang/String;)Ljava/io/PrintStream;";
      rt.type(SYSTEM).field(name).value = rt.call(SYSTEM, key, open("java/io/FileOutputStream", name), null);
    }
    rt.limitTo(launch);
  }

  #main(program: Loader, { mainClass, words, errors }: Launch): number {
    const { rt } = this;
    const name = mainClass.replaceAll(".", "/");
    const type = program.has(name) ? program.load(name) : undefined;
    const main = [...(type?.supertypes ?? [])].map(({ methods }) => methods.get(MAIN)).find(Boolean);
    if (!type || !main?.has(Flag.public) || !main.has(Flag.static)) {
      const missing = type ? "Main method not found in class" : "Could not find or load main class";
      errors(new TextEncoder().encode(`Error: ${missing} ${dotted(name)}\n`));
      return 1;
    }
    const strings = words.map((word) => rt.string(word));
    const hasEnded = this.#threads.runReporting(() => {
      rt.initialised(type);
      main.invoke(rt.arrayOf("java/lang/String", strings));
    });
    return hasEnded ? 0 : 1;
  }

  readonly #implement = (method: Method): Callable => {
    const { owner, member } = method;
    const name = `${owner.name}.${member.name}`;
    const native = this.#natives.get(name + member.descriptor) ?? this.#natives.get(name);
    if (native && !owner.origin.isProgram) return native;
    const code = owner.file?.code(member);
    if (code) return translate(this.rt, method, code);
    return member.name === "registerNatives" || member.name === "initIDs" ? nothing : lack(name);
  };
}
