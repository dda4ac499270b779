// `Unsafe` and `VarHandle`, by which the library's atomic classes reach fields and items.
import type { Field, JavaArray, JavaObject, Value } from "../classes.ts";
import type { Mirror, Runtime } from "../runtime.ts";
import { type Natives, nothing } from "./table.ts";

type Holder = Record<string | number, Value>;

function exchange(holder: Holder, key: string | number, expected: Value, value: Value): Value {
  const old = holder[key];
  if (old === expected) holder[key] = value;
  return old;
}

/** With one thread, the orders of memory are all alike. */
const inEveryOrder = <T>(methods: Record<string, T>): Record<string, T> =>
  Object.fromEntries(
    Object.entries(methods).flatMap(([name, method]) =>
      ["", "Volatile", "Acquire", "Release", "Opaque", "Plain"].map((order) => [name + order, method]),
    ),
  );

function varHandle(key: string): object {
  const compareAndSet = (holder: Holder, expected: Value, value: Value): number =>
    Number(exchange(holder, key, expected, value) === expected);
  return inEveryOrder<unknown>({
    get: (holder: Holder) => holder[key],
    set: (holder: Holder, value: Value) => (holder[key] = value),
    getAndSet: (holder: Holder, value: Value) => exchange(holder, key, holder[key], value),
    compareAndExchange: (holder: Holder, expected: Value, value: Value) => exchange(holder, key, expected, value),
    compareAndSet,
    weakCompareAndSet: compareAndSet,
  });
}

export function atomics(rt: Runtime): Natives {
  /** A field's offset is its index in this, and an item's is its index. */
  const keys: string[] = [];
  const keyOf = (type: Mirror, name: Value): string => type.mirrored.field(rt.text(name)).key;
  const place = (object: JavaObject, offset: bigint): [Holder, string | number] =>
    object.type.component
      ? [(object as JavaArray).items as unknown as Holder, Number(offset)]
      : [object as Holder, keys[Number(offset)]];
  const get = (_: Value, object: JavaObject, offset: bigint): Value => Reflect.get(...place(object, offset));
  const put = (_: Value, object: JavaObject, offset: bigint, value: Value): void =>
    void Reflect.set(...place(object, offset), value);
  const compareAndSet = (_: Value, object: JavaObject, offset: bigint, expected: Value, value: Value): number =>
    Number(exchange(...place(object, offset), expected, value) === expected);
  const accessors = ["Int", "Long", "Reference"].flatMap((type) => [
    ...[`get${type}`, `get${type}Volatile`].map((name) => [name, get]),
    ...[`put${type}`, `put${type}Volatile`].map((name) => [name, put]),
    [`compareAndSet${type}`, compareAndSet],
  ]);
  const initialise = (_: Value, type: Mirror): Value => (rt.initialised(type.mirrored), type);

  return {
    "jdk/internal/misc/Unsafe": {
      ...Object.fromEntries(accessors),
      arrayBaseOffset0: nothing,
      arrayIndexScale0: () => 1,
      objectFieldOffset1: (_: Value, type: Mirror, name: Value) => BigInt(keys.push(keyOf(type, name)) - 1),
      objectFieldOffset0: (_: Value, { field }: JavaObject) => BigInt(keys.push((field as Field).key) - 1),
      ensureClassInitialized0: initialise,
      loadFence: nothing,
      storeFence: nothing,
      fullFence: nothing,
    },
    // It would read eight bytes at a time. This answer leaves every item to its caller's loop.
    "jdk/internal/util/ArraysSupport": { vectorizedMismatch: (...values: number[]) => ~values[4] },
    "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: () => 1 },
    "java/lang/invoke/VarHandle": {
      "<clinit>": nothing,
      acquireFence: nothing,
      releaseFence: nothing,
      fullFence: nothing,
    },
    "java/lang/invoke/MethodHandles": {
      "<clinit>": nothing,
      lookup: () => rt.library.load("java/lang/invoke/MethodHandles$Lookup").allocate(),
    },
    "java/lang/invoke/MethodHandles$Lookup": {
      findVarHandle: (_: Value, type: Mirror, name: Value) => varHandle(keyOf(type, name)) as JavaObject,
      ensureInitialized: initialise,
    },
  };
}
