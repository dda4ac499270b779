// A class file, as chapter 4 of the JVM specification lays it out. Most of it is read only when needed.
import { Cursor } from "./cursor.ts";

export const Flag = { public: 0x1, private: 0x2, static: 0x8, super: 0x20, interface: 0x200, abstract: 0x400 } as const;

const Tag = { text: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8 } as const;
/** The bytes of a constant, by its tag, where they are not four. */
const SIZES: Record<number, number> = { 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2 };

/** Where each attribute starts, by its name. */
type Attributes = Record<string, number | undefined>;

export interface Member {
  flags: number;
  name: string;
  descriptor: string;
  attributes: Attributes;
}

export interface Reference {
  owner: string;
  name: string;
  descriptor: string;
}

export type Constant = number | bigint | { string: string } | { class: string };

export interface Handler {
  start: number;
  end: number;
  target: number;
  /** None for `finally`. */
  caught?: string;
}

export interface Code {
  stackSize: number;
  localCount: number;
  bytes: Uint8Array;
  handlers: Handler[];
  /** The source's line, by the instruction that starts it. */
  lines: Map<number, number>;
}

/** An `invokedynamic`. Its parameters are indexes of constants. */
export interface CallSite {
  bootstrap: string;
  parameters: number[];
  name: string;
  descriptor: string;
}

export class ClassFile {
  readonly flags: number;
  readonly name: string;
  readonly superName?: string;
  readonly interfaces: string[];
  readonly fields: Member[];
  readonly methods: Member[];
  readonly #attributes: Attributes;
  /** Where each constant starts, after its tag. */
  readonly #places: Int32Array;
  readonly #texts: string[];

  constructor(private readonly bytes: Uint8Array) {
    const cursor = new Cursor(bytes, 8);
    this.#places = new Int32Array(cursor.u2());
    this.#texts = new Array(this.#places.length);
    for (let index = 1; index < this.#places.length; index++) {
      const tag = cursor.u1();
      this.#places[index] = cursor.at;
      const size = tag === Tag.text ? cursor.u2() : (SIZES[tag] ?? 4);
      cursor.at += size;
      if (tag === Tag.long || tag === Tag.double) index++;
    }
    const member = (): Member => ({
      flags: cursor.u2(),
      name: this.#text(cursor.u2()),
      descriptor: this.#text(cursor.u2()),
      attributes: this.#readAttributes(cursor),
    });
    this.flags = cursor.u2();
    this.name = this.nameAt(cursor.u2());
    this.superName = this.#nameIfAny(cursor.u2());
    this.interfaces = cursor.list(() => this.nameAt(cursor.u2()));
    this.fields = cursor.list(member);
    this.methods = cursor.list(member);
    this.#attributes = this.#readAttributes(cursor);
  }

  /** The text of a class, a string or a method's type. */
  nameAt(index: number): string {
    return this.#text(this.#constantAt(index).u2());
  }

  constant(index: number): Constant {
    const place = this.#places[index];
    const tag = this.bytes[place - 1];
    if (tag === Tag.string) return { string: this.nameAt(index) };
    if (tag === Tag.class) return { class: this.nameAt(index) };
    const view = new DataView(this.bytes.buffer, this.bytes.byteOffset + place);
    if (tag === Tag.int) return view.getInt32(0);
    if (tag === Tag.float) return view.getFloat32(0);
    if (tag === Tag.long) return view.getBigInt64(0);
    if (tag === Tag.double) return view.getFloat64(0);
    throw new Error(`${this.name} has a constant of the unknown kind ${tag}`);
  }

  reference(index: number): Reference {
    const cursor = this.#constantAt(index);
    return { owner: this.nameAt(cursor.u2()), ...this.#nameAndType(cursor.u2()) };
  }

  handle(index: number): Reference & { kind: number } {
    const cursor = this.#constantAt(index);
    return { kind: cursor.u1(), ...this.reference(cursor.u2()) };
  }

  callSite(index: number): CallSite {
    const site = this.#constantAt(index);
    const all = new Cursor(this.bytes, this.#attributes.BootstrapMethods);
    const bootstraps = all.list(() => ({ handle: all.u2(), parameters: all.list(() => all.u2()) }));
    const { handle, parameters } = bootstraps[site.u2()];
    return { bootstrap: this.handle(handle).owner, parameters, ...this.#nameAndType(site.u2()) };
  }

  /** What a static field holds before any code runs. */
  firstValue({ attributes }: Member): Constant | undefined {
    const place = attributes.ConstantValue;
    return place === undefined ? undefined : this.constant(new Cursor(this.bytes, place).u2());
  }

  get sourceName(): string {
    const place = this.#attributes.SourceFile;
    return place === undefined ? "" : this.#text(new Cursor(this.bytes, place).u2());
  }

  /** None for a native or an abstract method. */
  code({ attributes }: Member): Code | undefined {
    if (attributes.Code === undefined) return undefined;
    const cursor = new Cursor(this.bytes, attributes.Code);
    const [stackSize, localCount, bytes] = [cursor.u2(), cursor.u2(), cursor.take(cursor.i4())];
    const handlers = cursor.list(() => ({
      start: cursor.u2(),
      end: cursor.u2(),
      target: cursor.u2(),
      caught: this.#nameIfAny(cursor.u2()),
    }));
    const table = this.#readAttributes(cursor).LineNumberTable;
    cursor.at = table ?? 0;
    const lines = new Map(table ? cursor.list((): [number, number] => [cursor.u2(), cursor.u2()]) : []);
    return { stackSize, localCount, bytes, handlers, lines };
  }

  #constantAt(index: number): Cursor {
    return new Cursor(this.bytes, this.#places[index]);
  }

  #text(index: number): string {
    return (this.#texts[index] ??= this.#constantAt(index).text());
  }

  #nameIfAny(index: number): string | undefined {
    return index === 0 ? undefined : this.nameAt(index);
  }

  #nameAndType(index: number): { name: string; descriptor: string } {
    const cursor = this.#constantAt(index);
    return { name: this.#text(cursor.u2()), descriptor: this.#text(cursor.u2()) };
  }

  #readAttributes(cursor: Cursor): Attributes {
    const attributes: Attributes = {};
    for (let count = cursor.u2(); count > 0; count--) {
      const [name, length] = [this.#text(cursor.u2()), cursor.i4()];
      attributes[name] = cursor.at;
      cursor.at += length;
    }
    return attributes;
  }
}
