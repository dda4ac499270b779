// As much of reflection as the collections need, and reading fields and arrays.
import { Flag } from "../class-file.ts";
import type { Field, JavaArray, JavaClass, JavaObject, Value } from "../classes.ts";
import { PRIMITIVES, dotted, isPrimitive } from "../descriptor.ts";
import { arrayOf } from "../loader.ts";
import type { Mirror, Runtime } from "../runtime.ts";
import { lack } from "../stop.ts";
import { type Natives, none, nothing } from "./table.ts";

export function reflection(rt: Runtime): Natives {
  const ofClass = (answer: (type: JavaClass) => Value | boolean) => (self: Mirror) => {
    const value = answer(self.mirrored);
    return typeof value === "boolean" ? Number(value) : value;
  };
  const primitive = (name: string): string => Object.keys(PRIMITIVES).find((key) => PRIMITIVES[key].name === name)!;
  const simpleName = ({ name, component }: JavaClass): string =>
    component ? `${simpleName(component)}[]` : name.replace(/.*(\/|\$\d*)/, "");
  const reflected = (field: Field): JavaObject =>
    Object.assign(rt.library.load("java/lang/reflect/Field").allocate(), {
      field,
      $clazz: rt.mirror(field.owner),
      $name: rt.interned(field.member.name),
      $modifiers: field.member.flags,
    });
  const enumConstants = (type: JavaClass): Value =>
    rt.initialised(type).methods.get(`values()[${type.descriptor}`)?.invoke() ?? null;
  let programLoader: JavaObject | undefined;

  return {
    "java/lang/Class": {
      desiredAssertionStatus: nothing,
      getPrimitiveClass: (name: Value) => rt.mirror(rt.library.ofDescriptor(primitive(rt.text(name)))),
      initClassName: (self: Mirror) => (self.$name = rt.interned(dotted(self.mirrored.name))),
      getSimpleName: ofClass((type) => rt.string(simpleName(type))),
      getModifiers: ofClass(({ file }) => (file?.flags ?? Flag.public) & ~Flag.super),
      isArray: ofClass(({ component }) => component !== undefined),
      isPrimitive: ofClass(({ descriptor }) => isPrimitive(descriptor)),
      isInterface: ofClass(({ isInterface }) => isInterface),
      getSuperclass: ofClass(({ superclass, isInterface }) =>
        superclass && !isInterface ? rt.mirror(superclass) : null,
      ),
      isInstance: (self: Mirror, object: JavaObject | null) => Number(object?.type.isA(self.mirrored) ?? false),
      isAssignableFrom: (self: Mirror, other: Mirror) => Number(other.mirrored.isA(self.mirrored)),
      getEnumConstantsShared: ofClass(enumConstants),
      getDeclaredFields: ofClass(({ fields }) =>
        rt.arrayOf("java/lang/reflect/Field", [...fields.values()].map(reflected)),
      ),
      getDeclaredField: (self: Mirror, name: Value) => reflected(self.mirrored.field(rt.text(name))),
      // It only tells the program's classes from the library's.
      getClassLoader: ofClass(({ origin }) =>
        origin.isProgram ? (programLoader ??= rt.library.load("java/lang/ClassLoader").allocate()) : null,
      ),
      forName(name: Value) {
        const type = rt.library.load(rt.text(name).replaceAll(".", "/"));
        return rt.mirror(rt.initialised(type));
      },
    },
    "java/lang/ClassLoader": { "<clinit>": () => lack("java/lang/ClassLoader") },
    "java/lang/reflect/Field": {
      setAccessible: nothing,
      getType: () => lack("java/lang/reflect/Field.getType"),
      get(self: JavaObject, object: JavaObject) {
        const { owner, member, key } = self.field as Field;
        const value = member.flags & Flag.static ? rt.initialised(owner).field(member.name).value : object[key];
        return rt.boxed(value as Value, member.descriptor);
      },
    },
    "java/lang/reflect/Array": {
      newArray: (type: Mirror, length: number) => rt.newArray(arrayOf(type.mirrored), length),
      getLength: ({ items }: JavaArray) => items.length,
      get: (array: JavaArray, index: number) =>
        index >>> 0 < array.items.length
          ? rt.boxed(array.items[index], array.type.name.slice(1))
          : rt.outOfBounds(array, index),
    },
    // It reads generic signatures, only to find keys in a crowded bucket sooner.
    "java/util/HashMap": { comparableClassFor: none },
    "java/util/concurrent/ConcurrentHashMap": { comparableClassFor: none },
  };
}
