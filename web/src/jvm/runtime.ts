// What translated and native methods call on: arrays, strings, exceptions and the start of a class.
import { type Constant, Flag } from "./class-file.ts";
import type { Callable, JavaArray, JavaClass, JavaObject, Method, Value } from "./classes.ts";
import { PRIMITIVES, dotted, isPrimitive, zeroOf } from "./descriptor.ts";
import { type Loader, arrayOf } from "./loader.ts";
import { Stop } from "./stop.ts";

/** Turns of loops, and calls, between two looks at the limits. */
const FUEL = 10_000;
/** As many as HotSpot keeps. */
const MOST_FRAMES = 1024;
/** Of a reference, and of an array's header, in HotSpot. */
const [REFERENCE_BYTES, HEADER_BYTES] = [4, 16];

export interface Limits {
  /** Bytes. Only what one `new` asks for is held to it, since garbage cannot be told from the rest. */
  memory: number;
  /** It is asked often while code runs. */
  mustStop(): boolean;
}

export interface Frame {
  method: Method;
  line: number;
}

export interface Throwable extends JavaObject {
  /** The program's methods that it has passed through, the innermost first. */
  frames?: Frame[];
}

export interface Mirror extends JavaObject {
  readonly mirrored: JavaClass;
}

export class Runtime {
  #limits: Limits = { memory: Infinity, mustStop: () => false };
  fuel = FUEL;
  /** A class of the library was left half initialised. */
  isSpoiled = false;
  readonly #interned = new Map<string, JavaObject>();
  /** All arrays have one shape, which keeps reading them fast. */
  readonly #Array: new (type: JavaClass, items: JavaArray["items"]) => JavaArray;
  readonly #bytes: JavaClass;

  constructor(readonly library: Loader) {
    function JavaArray(this: object, type: JavaClass, items: unknown): void {
      Object.assign(this, { type, items });
    }
    JavaArray.prototype = library.load("[Ljava/lang/Object;").prototype;
    this.#Array = JavaArray as never;
    this.#bytes = library.load("[B");
  }

  limitTo(limits: Limits): void {
    [this.#limits, this.fuel] = [limits, FUEL];
  }

  /** In the library, which is not stopped halfway, since the next run shares it. */
  look(): void {
    if (!this.#limits.mustStop()) this.fuel = FUEL;
  }

  /** In the program. */
  lookAndStop(): void {
    this.fuel = FUEL;
    if (this.#limits.mustStop()) throw new Stop("stopped");
  }

  /** Section 5.5 of the specification, for one thread. */
  initialised(type: JavaClass): JavaClass {
    const { file } = type;
    if (type.isReady || !file) return type;
    if (type.hasFailed) this.raise("java/lang/NoClassDefFoundError", `Could not initialize class ${dotted(type.name)}`);
    for (const field of type.fields.values()) {
      const first = file.firstValue(field.member);
      field.value = first === undefined ? zeroOf(field.member.descriptor) : this.constant(type, first);
    }
    type.isReady = true;
    try {
      if (!type.isInterface) this.#initialiseSupertypes(type);
      type.methods.get("<clinit>()V")?.invoke();
    } catch (error) {
      [type.isReady, type.hasFailed] = [false, true];
      this.isSpoiled ||= !type.origin.isProgram;
      const cause = this.caught(error);
      if (cause.type.isA(this.library.load("java/lang/Error"))) throw cause;
      throw this.create("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", cause);
    }
    return type;
  }

  #initialiseSupertypes({ superclass, interfaces }: JavaClass): void {
    if (superclass) this.initialised(superclass);
    const visit = (type: JavaClass): void => {
      type.interfaces.forEach(visit);
      if ([...type.methods.values()].some((method) => !method.has(Flag.abstract | Flag.static))) this.initialised(type);
    };
    interfaces.forEach(visit);
  }

  /** A class of the library, ready for use. */
  type(name: string): JavaClass {
    return this.initialised(this.library.load(name));
  }

  create(name: string, descriptor: string, ...values: Value[]): JavaObject {
    const object = this.type(name).allocate();
    object.type.method(`<init>${descriptor}`).invoke(object, ...values);
    return object;
  }

  /** A static or a private method of the library. */
  call(name: string, key: string, ...values: Value[]): Value {
    const method = this.type(name).method(key);
    return method.invoke(...values);
  }

  callOn(object: JavaObject, key: string, ...values: Value[]): Value {
    return (object[key] as Callable)(object, ...values);
  }

  constant(user: JavaClass, constant: Constant): Value {
    if (typeof constant !== "object") return constant;
    return "string" in constant ? this.interned(constant.string) : this.mirror(user.origin.load(constant.class));
  }

  mirror(type: JavaClass): JavaObject {
    return (type.mirror ??= Object.assign(this.library.load("java/lang/Class").allocate(), {
      mirrored: type,
      $componentType: type.component ? this.mirror(type.component) : null,
    }));
  }

  boxed(value: Value, descriptor: string): Value {
    if (!isPrimitive(descriptor)) return value;
    const { box } = PRIMITIVES[descriptor];
    return this.call(box, `valueOf(${descriptor})L${box};`, value);
  }

  array(type: JavaClass, items: JavaArray["items"]): JavaArray {
    return new this.#Array(type, items);
  }

  arrayOf(name: string, items: Value[]): JavaArray {
    return this.array(arrayOf(this.library.load(name)), items);
  }

  /** It shares their memory. */
  byteArray({ buffer, byteOffset, byteLength }: Uint8Array | Uint16Array): JavaArray {
    return this.array(this.#bytes, new Int8Array(buffer, byteOffset, byteLength));
  }

  newArray(type: JavaClass, length: number): JavaArray {
    if (length < 0) this.raise("java/lang/NegativeArraySizeException", String(length));
    const Items = PRIMITIVES[type.name[1]]?.items;
    if (length * (Items?.BYTES_PER_ELEMENT ?? REFERENCE_BYTES) > this.#limits.memory) throw new Stop("memory-limit");
    this.fuel -= length >> 6;
    return this.array(type, Items ? new Items(length) : new Array(length).fill(null));
  }

  /** `new int[a][b]`. */
  newArrays(type: JavaClass, ...lengths: number[]): JavaArray {
    for (const length of lengths) if (length < 0) this.newArray(type, length);
    const itemBytes = PRIMITIVES[type.name[lengths.length]]?.items.BYTES_PER_ELEMENT ?? REFERENCE_BYTES;
    const bytes = lengths.reduceRight((inner, length) => HEADER_BYTES + length * inner, itemBytes);
    if (bytes > this.#limits.memory) throw new Stop("memory-limit");
    const filled = (level: JavaClass, depth: number): JavaArray => {
      const array = this.newArray(level, lengths[depth]);
      if (depth + 1 < lengths.length)
        for (let index = 0; index < lengths[depth]; index++)
          (array.items as Value[])[index] = filled(level.component as JavaClass, depth + 1);
      return array;
    };
    return filled(type, 0);
  }

  string(text: string): JavaObject {
    const isWide = /[\u0100-\uffff]/.test(text);
    const units = isWide ? new Uint16Array(text.length) : new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
    const string = this.type("java/lang/String").allocate();
    [string.$value, string.$coder] = [this.byteArray(units), Number(isWide)];
    return string;
  }

  interned(text: string, string?: JavaObject): JavaObject {
    if (!this.#interned.has(text)) this.#interned.set(text, string ?? this.string(text));
    return this.#interned.get(text) as JavaObject;
  }

  text(string: Value): string {
    const { $value, $coder } = string as JavaObject;
    const { buffer } = ($value as JavaArray<Int8Array>).items;
    let text = "";
    for (const unit of $coder ? new Uint16Array(buffer) : new Uint8Array(buffer)) text += String.fromCharCode(unit);
    return text;
  }

  raise(name: string, message?: string): never {
    throw this.create(name, "(Ljava/lang/String;)V", message === undefined ? null : this.string(message));
  }

  outOfBounds({ items }: JavaArray, index: number): never {
    this.raise("java/lang/ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${items.length}`);
  }

  badCast({ type }: JavaObject, name: string): never {
    this.raise("java/lang/ClassCastException", `class ${dotted(type.name)} cannot be cast to class ${dotted(name)}`);
  }

  checkStore(array: JavaArray, item: JavaObject | null): void {
    if (item !== null && !item.type.isA(array.type.component as JavaClass))
      this.raise("java/lang/ArrayStoreException", dotted(item.type.name));
  }

  /** The Java exception that an error stands for. Any other error is thrown on. */
  caught(error: unknown): Throwable {
    if (!(error instanceof Error)) return error as Throwable;
    // No test for null is made. Every browser has the word in its message.
    if (!(error instanceof TypeError && /\bnull\b/.test(error.message))) throw error;
    return this.create("java/lang/NullPointerException", "()V");
  }

  addFrame(throwable: Throwable, method: Method, line: number): void {
    const frames = (throwable.frames ??= []);
    if (frames.length < MOST_FRAMES) frames.push({ method, line });
  }
}
