// OpenJDK's compiler, on a machine of its own. The Java files beside this one give it its files.
import type { JavaArray, JavaObject, Value } from "../classes.ts";
import { dotted } from "../descriptor.ts";
import type { Library } from "../library.ts";
import type { ClassFiles } from "../loader.ts";
import { Machine } from "../machine.ts";
import { type Natives, none, nothing } from "../natives/table.ts";

export interface Source {
  /** As messages and stack traces name it. */
  fileName: string;
  /** The only name that a public class may have. */
  publicClass: string;
  text: string;
}

export type Compiled = { classes: ClassFiles } | { errors: string } | { lacking: string };

const STRING = "Ljava/lang/String;";

export class Javac {
  readonly #machine: Machine;
  readonly #packages = new Map<string, string[]>();
  #written: ClassFiles = new Map();
  /** The empty classes that it has read, now or for an earlier source. */
  readonly #empty = new Set<string>();

  constructor(private readonly library: Library) {
    for (const name of [...library.whole.keys(), ...library.empty.keys()]) {
      const folder = name.slice(0, Math.max(0, name.lastIndexOf("/")));
      if (!this.#packages.has(folder)) this.#packages.set(folder, []);
      if (!/\$\d/.test(name)) this.#packages.get(folder)?.push(name);
    }
    this.#machine = new Machine(library.whole);
    this.#machine.add(this.#natives());
  }

  compile({ fileName, publicClass, text }: Source, options: string[] = []): Compiled {
    const { rt } = this.#machine;
    const classes = (this.#written = new Map());
    const words = [fileName, publicClass, text, options.join(" ")].map((word) => rt.string(word));
    const errors = this.#explaining(() => rt.call("javac/Compiler", `compile(${STRING.repeat(4)})${STRING}`, ...words));
    if (errors === null) return { classes };
    const message = rt.text(errors);
    const mentioned = new Set(message.split(/\W+/));
    const lacking = [...this.#empty].find((name) => mentioned.has(name.replace(/.*\//, "")));
    return lacking ? { lacking: dotted(lacking) } : { errors: message };
  }

  /** Turns an exception of the compiler's own into an error that can be read. */
  #explaining(work: () => Value): Value {
    const { rt } = this.#machine;
    try {
      return work();
    } catch (error) {
      throw new Error(rt.text(rt.callOn(rt.caught(error), `toString()${STRING}`)), { cause: error });
    }
  }

  #natives(): Natives {
    const { rt } = this.#machine;
    const { whole, empty } = this.library;
    const read = (string: Value): Value => {
      const name = rt.text(string);
      if (empty.has(name)) this.#empty.add(name);
      const bytes = whole.get(name) ?? empty.get(name);
      return bytes ? rt.byteArray(bytes) : null;
    };
    const list = (folder: Value): Value =>
      rt.arrayOf("java/lang/String", this.#packages.get(rt.text(folder))?.map((name) => rt.string(name)) ?? []);
    const write = (name: Value, { items }: JavaArray<Int8Array>): void =>
      void this.#written.set(rt.text(name), new Uint8Array(items.buffer));
    return {
      "javac/ClassFile": { read, list, write },
      // Its messages are in classes, which need no search.
      "java/util/ResourceBundle": {
        "<clinit>": nothing,
        getBundle: (name: Value) => rt.create(rt.text(name).replaceAll(".", "/"), "()V"),
      },
      // There are no plugins, and no files on a disk.
      "com/sun/tools/javac/api/BasicJavacTask": { initPlugins: nothing },
      "com/sun/tools/javac/api/ClientCodeWrapper": { isTrusted: () => 1 },
      "com/sun/tools/doclint/DocLint": {
        newDocLint: () => rt.create("com/sun/tools/doclint/DocLint$NoDocLint", "()V"),
      },
      "com/sun/tools/javac/file/PathFileObject": {
        "<clinit>": none,
        getSimpleName: (file: JavaObject) => rt.callOn(file, `getName()${STRING}`),
      },
    };
  }
}
