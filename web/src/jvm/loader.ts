// Finds classes by name: the library's, or a program's on top of those.
import { ClassFile } from "./class-file.ts";
import { type Callable, JavaClass, type Method, type Origin } from "./classes.ts";
import { PRIMITIVES, isPrimitive } from "./descriptor.ts";
import { lack } from "./stop.ts";

/** Class files by their names, such as `java/util/Map$Entry`. */
export type ClassFiles = Map<string, Uint8Array>;

export class Loader implements Origin {
  readonly classes = new Map<string, JavaClass>();
  readonly isProgram: boolean;

  constructor(
    private readonly files: ClassFiles,
    readonly implement: (method: Method) => Callable,
    private readonly library?: Loader,
  ) {
    this.isProgram = library !== undefined;
  }

  has(name: string): boolean {
    return this.files.has(name) || (this.library?.has(name) ?? false);
  }

  load(name: string): JavaClass {
    const known = this.classes.get(name);
    if (known) return known;
    if (name.startsWith("[")) return arrayOf(this.ofDescriptor(name.slice(1)));
    const bytes = this.files.get(name);
    if (!bytes) return this.library?.load(name) ?? lack(name);
    const file = new ClassFile(bytes);
    const superclass = file.superName === undefined ? undefined : this.load(file.superName);
    const interfaces = file.interfaces.map((other) => this.load(other));
    return this.#keep(name, new JavaClass(this, name, superclass, interfaces, file));
  }

  ofDescriptor(descriptor: string): JavaClass {
    if (!isPrimitive(descriptor)) return this.load(descriptor.startsWith("L") ? descriptor.slice(1, -1) : descriptor);
    if (this.library) return this.library.ofDescriptor(descriptor);
    const { name } = PRIMITIVES[descriptor];
    return this.classes.get(name) ?? this.#keep(name, new JavaClass(this, name, undefined, [], undefined, descriptor));
  }

  #keep(name: string, type: JavaClass): JavaClass {
    this.classes.set(name, type);
    return type;
  }
}

export const ARRAY_INTERFACES = ["java/lang/Cloneable", "java/io/Serializable"];

export function arrayOf(component: JavaClass): JavaClass {
  if (component.array) return component.array;
  const { origin, descriptor } = component;
  const interfaces = ARRAY_INTERFACES.map((name) => origin.load(name));
  const array = new JavaClass(origin, `[${descriptor}`, origin.load("java/lang/Object"), interfaces);
  array.component = component;
  return (component.array = array);
}
