// The standard streams, and files that are read or written from start to end.
import type { JavaArray, JavaObject, Value } from "../classes.ts";
import type { Runtime } from "../runtime.ts";
import { type Natives, nothing } from "./table.ts";

type Writer = (bytes: Uint8Array) => void;

export interface Streams {
  input: Uint8Array;
  output: Writer;
  errors: Writer;
  /** What a file holds, if there is one of that name. */
  read(name: string): Uint8Array | undefined;
  create(name: string): Writer;
}

/** `UnixFileSystem`'s bits for a regular file that exists. */
const REGULAR_FILE = 3;

export class Files {
  #streams?: Streams;
  /** By descriptor: the bytes that are still to be read, or where to write. */
  #open: (Uint8Array | Writer)[] = [];

  constructor(private readonly rt: Runtime) {}

  connect(streams: Streams): void {
    this.#streams = streams;
    this.#open = [streams.input, streams.output, streams.errors];
  }

  natives(): Natives {
    const { rt } = this;
    const part = ({ items }: JavaArray<Int8Array>, start: number, length: number): Uint8Array => {
      if (start < 0 || length < 0 || start + length > items.length) rt.raise("java/lang/IndexOutOfBoundsException");
      return new Uint8Array(items.buffer, items.byteOffset + start, length);
    };
    return {
      "java/io/FileInputStream": {
        open0: (stream: JavaObject, name: Value) => {
          const missing = `${rt.text(name)} (No such file or directory)`;
          this.#attach(
            stream,
            this.#streams?.read(rt.text(name)) ?? rt.raise("java/io/FileNotFoundException", missing),
          );
        },
        read0: (stream: JavaObject) => this.#take(stream, 1)[0] ?? -1,
        readBytes: (stream: JavaObject, array: JavaArray<Int8Array>, start: number, length: number) => {
          const [target, bytes] = [part(array, start, length), this.#take(stream, length)];
          target.set(bytes);
          return bytes.length > 0 || length === 0 ? bytes.length : -1;
        },
        skip0: (stream: JavaObject, count: bigint) => BigInt(this.#take(stream, Number(count)).length),
        available0: (stream: JavaObject) => this.#open[this.#descriptor(stream)].length,
        length0: (stream: JavaObject) => BigInt(this.#open[this.#descriptor(stream)].length),
        position0: () => 0n,
      },
      "java/io/FileOutputStream": {
        open0: (stream: JavaObject, name: Value) =>
          this.#attach(stream, this.#streams?.create(rt.text(name)) ?? nothing),
        "write(IZ)V": (stream: JavaObject, byte: number) => this.#write(stream, Uint8Array.of(byte)),
        writeBytes: (stream: JavaObject, array: JavaArray<Int8Array>, start: number, length: number) =>
          this.#write(stream, part(array, start, length)),
      },
      "java/io/FileDescriptor": {
        getHandle: () => -1n,
        getAppend: nothing,
        close0: (self: JavaObject) => (self.$fd = -1),
      },
      // It would read through a channel.
      "java/util/Scanner": {
        "<init>(Ljava/io/File;)V": (scanner: Value, file: Value) => {
          const stream = rt.create("java/io/FileInputStream", "(Ljava/io/File;)V", file);
          rt.call("java/util/Scanner", "<init>(Ljava/io/InputStream;)V", scanner, stream);
        },
      },
      "java/io/FileCleanable": { register: nothing },
      "java/io/UnixFileSystem": {
        getBooleanAttributes0: (_: Value, file: JavaObject) =>
          this.#streams?.read(rt.text(file.$path as Value)) ? REGULAR_FILE : 0,
      },
    };
  }

  #attach(stream: JavaObject, file: Uint8Array | Writer): void {
    (stream.$fd as JavaObject).$fd = this.#open.push(file) - 1;
  }

  #descriptor(stream: JavaObject): number {
    const descriptor = (stream.$fd as JavaObject).$fd as number;
    return descriptor < 0 ? this.rt.raise("java/io/IOException", "Stream Closed") : descriptor;
  }

  #take(stream: JavaObject, count: number): Uint8Array {
    const descriptor = this.#descriptor(stream);
    const rest = this.#open[descriptor] as Uint8Array;
    this.#open[descriptor] = rest.subarray(count);
    return rest.subarray(0, count);
  }

  #write(stream: JavaObject, bytes: Uint8Array): void {
    (this.#open[this.#descriptor(stream)] as Writer)(bytes);
    // Writing is slow, and may have reached a limit.
    this.rt.fuel = 0;
  }
}
