// Objects, arrays, strings, numbers and exceptions.
import type { JavaArray, JavaObject, Value } from "../classes.ts";
import { dotted } from "../descriptor.ts";
import type { Runtime, Throwable } from "../runtime.ts";
import { type Natives, none, nothing } from "./table.ts";

const MATH = ["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "log", "log10", "sqrt"] as const;
/** Below this many items, a loop is quicker than a view of the array. */
const FEW = 32;

export function lang(rt: Runtime): Natives {
  const bits = new DataView(new ArrayBuffer(8));
  let hashes = 0;
  const identityHash = (object: JavaObject | null): number =>
    object ? ((object.hash ??= Math.imul(++hashes, 0x9e3779b1) >>> 1) as number) : 0;

  function clone(self: JavaObject): JavaObject {
    if (self.type.component) return rt.array(self.type, (self as JavaArray).items.slice());
    if (!self.type.isA(rt.library.load("java/lang/Cloneable")))
      rt.raise("java/lang/CloneNotSupportedException", dotted(self.type.name));
    return Object.assign(self.type.allocate(), self, { hash: undefined });
  }

  function arraycopy(from: JavaArray, start: number, to: JavaArray, place: number, length: number): void {
    const [source, target] = [from.items as Int32Array, to.items as Int32Array];
    const areReferences = Array.isArray(from.items) && Array.isArray(to.items);
    if (!source || (from.type !== to.type && !areReferences))
      rt.raise("java/lang/ArrayStoreException", "arraycopy: type mismatch");
    if (start < 0 || place < 0 || length < 0 || start + length > source.length || place + length > target.length)
      rt.raise("java/lang/ArrayIndexOutOfBoundsException", "arraycopy: out of bounds");
    rt.fuel -= length >> 4;
    if (length > FEW && !areReferences) target.set(source.subarray(start, start + length), place);
    else if (place <= start) for (let at = 0; at < length; at++) target[place + at] = source[start + at];
    else for (let at = length - 1; at >= 0; at--) target[place + at] = source[start + at];
  }

  function stackTrace({ frames = [] }: Throwable): Value {
    const name = "java/lang/StackTraceElement";
    const elements = frames.map(({ method: { owner, member }, line }) => {
      const texts = [dotted(owner.name), member.name, owner.file?.sourceName ?? ""].map((text) => rt.string(text));
      return rt.create(name, `(${"Ljava/lang/String;".repeat(3)}I)V`, ...texts, line);
    });
    return rt.arrayOf(name, elements);
  }

  return {
    "java/lang/Object": { getClass: (self: JavaObject) => rt.mirror(self.type), hashCode: identityHash, clone },
    "java/lang/System": { identityHashCode: identityHash, arraycopy },
    "java/lang/String": { intern: (self: JavaObject) => rt.interned(rt.text(self), self) },
    "java/lang/StringUTF16": { isBigEndian: nothing },
    "java/lang/Throwable": { fillInStackTrace: (self: JavaObject) => self, getOurStackTrace: stackTrace },
    "java/lang/NullPointerException": { getExtendedNPEMessage: none },
    "java/lang/Float": {
      floatToRawIntBits: (value: number) => (bits.setFloat32(0, value), bits.getInt32(0)),
      intBitsToFloat: (value: number) => (bits.setInt32(0, value), bits.getFloat32(0)),
    },
    "java/lang/Double": {
      doubleToRawLongBits: (value: number) => (bits.setFloat64(0, value), bits.getBigInt64(0)),
      longBitsToDouble: (value: bigint) => (bits.setBigInt64(0, value), bits.getFloat64(0)),
    },
    "java/lang/StrictMath": Object.fromEntries(MATH.map((name) => [name, Math[name]])),
    // Nothing is ever collected, so the thread that tells of it is not started.
    "java/lang/ref/Reference": {
      "<clinit>": nothing,
      refersTo0: (self: JavaObject, other: Value) => Number(self.$referent === other),
      clear0: (self: JavaObject) => (self.$referent = null),
    },
  };
}
