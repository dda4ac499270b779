// Java, compiled by OpenJDK's javac and run on the JVM in `web/src/jvm`.
import { Javac, type Library, type Loader, Machine, unpack } from "../../jvm/index.ts";
import { type Run, isOutOfStack } from "./run.ts";
import { type JavaProgram, serve } from "./serve.ts";

/** As the command sets them. */
const PROPERTIES = { ONLINE_JUDGE: "1", BOJ: "1" };

let library: Library;
let javac: Javac | undefined;
let machine: Machine;

const encoded = (text: string): Uint8Array => new TextEncoder().encode(text);

function execute(program: Loader, mainClass: string, run: Run): void {
  const { input, argument, memory } = run.order;
  const decoder = new TextDecoder();
  const ending = machine.run(program, {
    mainClass,
    words: argument === null ? [] : [String(argument)],
    input: encoded(input),
    output: (bytes) => run.write("stdout", bytes),
    errors: (bytes) => run.write("stderr", bytes),
    read(name) {
      const text = run.open(name);
      return text === undefined ? undefined : encoded(text);
    },
    create(name) {
      const written: [string, string] = (run.written = [name, ""]);
      return (bytes) => {
        written[1] += decoder.decode(bytes, { stream: true });
        if (written[1].length > run.order.output) run.end("output-limit");
      };
    },
    memory,
    mustStop: () => run.isOver(),
  });
  if (ending !== "stopped") run.end(ending);
}

serve<JavaProgram>({
  async start(files) {
    library = unpack(
      await Promise.all(Object.values(files).map(async (file) => new Uint8Array(await file.arrayBuffer()))),
    );
    machine = new Machine(library.whole, PROPERTIES);
  },

  build({ source: text, classes: names }) {
    const [publicClass, mainClass] = names ?? ["Main", "Main"];
    try {
      const compiled = (javac ??= new Javac(library)).compile({ fileName: "solution.java", publicClass, text });
      if ("classes" in compiled) return { code: { classes: compiled.classes, mainClass } };
      return "errors" in compiled ? { refused: compiled.errors } : compiled;
    } catch (error) {
      javac = undefined;
      return { crashed: String(error) };
    }
  },

  async load({ classes, mainClass }) {
    let program = machine.load(classes);
    return (run) => {
      try {
        execute(program, mainClass, run);
      } catch (error) {
        if (isOutOfStack(error)) {
          run.write("stderr", "java.lang.StackOverflowError\n");
          run.end("out-of-stack");
        }
        run.end({ lacking: String(error) });
      }
      if (machine.rt.isSpoiled) {
        machine = new Machine(library.whole, PROPERTIES);
        program = machine.load(classes);
      }
    };
  },
});
