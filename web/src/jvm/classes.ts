// Loaded classes, and how JavaScript holds their objects.
//
// An object's prototype has its virtual methods, each under its name and descriptor, and a mark for
// each type that it has. Its fields are properties that start with `$`. Every method takes its receiver
// as the first argument. A `long` is a bigint, and every other primitive is a number.
import { type ClassFile, Flag, type Member } from "./class-file.ts";
import { type Items, zeroOf } from "./descriptor.ts";
import { lack } from "./stop.ts";

export type Value = number | bigint | JavaObject | null;
export type Callable = (...values: Value[]) => Value;

export interface JavaObject {
  readonly type: JavaClass;
  [member: string]: unknown;
}

export interface JavaArray<Of = Items | Value[]> extends JavaObject {
  readonly items: Of;
}

/** What a class needs of whatever loaded it. */
export interface Origin {
  /** It is the program's, and not the library's. */
  readonly isProgram: boolean;
  load(name: string): JavaClass;
  implement(method: Method): Callable;
}

export const markOf = (name: string): string => `is ${name}`;

export class Field {
  /** If it is static. */
  value: Value = null;

  constructor(
    readonly owner: JavaClass,
    readonly member: Member,
    /** If it is not. */
    readonly key: string,
  ) {}
}

export class Method {
  /** Its first call has it translated. */
  invoke: Callable = (...values) => this.implemented()(...values);
  #isImplemented = false;

  constructor(
    readonly owner: JavaClass,
    readonly member: Member,
  ) {}

  implemented(): Callable {
    if (!this.#isImplemented) this.invoke = this.owner.origin.implement(this);
    this.#isImplemented = true;
    return this.invoke;
  }

  has(flags: number): boolean {
    return (this.member.flags & flags) !== 0;
  }
}

export class JavaClass {
  readonly fields = new Map<string, Field>();
  /** By name and descriptor. */
  readonly methods = new Map<string, Method>();
  /** With itself, and with its superclasses before any interface. */
  readonly supertypes: Set<JavaClass>;
  readonly prototype: Record<string, unknown>;
  /** Its initialiser has started. */
  isReady: boolean;
  hasFailed = false;
  /** Of an array. */
  component?: JavaClass;
  /** The class of its arrays, and its `java.lang.Class`, once they are needed. */
  array?: JavaClass;
  mirror?: JavaObject;
  /** With those that it inherits. */
  readonly #objectFields: Field[];
  #Object?: new () => JavaObject;

  constructor(
    readonly origin: Origin,
    readonly name: string,
    readonly superclass?: JavaClass,
    readonly interfaces: JavaClass[] = [],
    readonly file?: ClassFile,
    readonly descriptor = name.startsWith("[") ? name : `L${name};`,
  ) {
    this.isReady = !file;
    this.supertypes = new Set([this, ...(superclass?.supertypes ?? [])]);
    for (const direct of interfaces) for (const type of direct.supertypes) this.supertypes.add(type);
    this.prototype = Object.create(superclass?.prototype ?? null, { type: { value: this, writable: true } });
    this.#objectFields = superclass ? [...superclass.#objectFields] : [];
    for (const member of file?.fields ?? []) this.#addField(member);
    for (const member of file?.methods ?? [])
      this.methods.set(member.name + member.descriptor, new Method(this, member));
    if (!this.isInterface) this.#fillPrototype();
  }

  get isInterface(): boolean {
    return ((this.file?.flags ?? 0) & Flag.interface) !== 0;
  }

  isA(other: JavaClass): boolean {
    return this.supertypes.has(other) || Boolean(other.component && this.component?.isA(other.component));
  }

  field(name: string): Field {
    for (const type of this.supertypes) {
      const field = type.fields.get(name);
      if (field) return field;
    }
    return lack(`${this.name}.${name}`);
  }

  method(key: string): Method {
    return this.#inClasses(key) ?? this.#defaultMethods().get(key) ?? lack(`${this.name}.${key.replace(/\(.*/, "")}`);
  }

  /** A new object, before its constructor. */
  allocate(): JavaObject {
    if (!this.#Object) {
      const lines = this.#objectFields.map(({ key, member }) => {
        const zero = zeroOf(member.descriptor);
        return `this[${JSON.stringify(key)}] = ${zero === 0n ? "0n" : zero};`;
      });
      // A function of its own for each class gives all of its objects one shape.
      const made = new Function(lines.join(""));
      made.prototype = this.prototype;
      this.#Object = made as new () => JavaObject;
    }
    return new this.#Object();
  }

  #addField(member: Member): void {
    const isHiding = this.#objectFields.some((field) => field.member.name === member.name);
    const field = new Field(this, member, `$${member.name}${isHiding ? ` of ${this.name}` : ""}`);
    this.fields.set(member.name, field);
    if (!(member.flags & Flag.static)) this.#objectFields.push(field);
  }

  #fillPrototype(): void {
    const { prototype } = this;
    const install = (key: string, method: Method): void => {
      prototype[key] = (...values: Value[]) => (prototype[key] = method.implemented())(...values);
    };
    for (const type of this.supertypes) if (!this.superclass?.supertypes.has(type)) prototype[markOf(type.name)] = 1;
    for (const [key, method] of this.methods)
      if (!method.has(Flag.private | Flag.static | Flag.abstract) && !key.startsWith("<")) install(key, method);
    if (this.interfaces.length === 0) return;
    for (const [key, method] of this.#defaultMethods()) if (!this.#inClasses(key)) install(key, method);
  }

  #inClasses(key: string): Method | undefined {
    return this.methods.get(key) ?? (this.superclass ? this.superclass.#inClasses(key) : undefined);
  }

  /** Of each, the one from the most specific interface. */
  #defaultMethods(): Map<string, Method> {
    const best = new Map<string, Method>();
    for (const type of this.supertypes) {
      if (!type.isInterface) continue;
      for (const [key, method] of type.methods) {
        if (method.has(Flag.private | Flag.static | Flag.abstract)) continue;
        const rival = best.get(key);
        if (!rival || type.supertypes.has(rival.owner)) best.set(key, method);
      }
    }
    return best;
  }
}
