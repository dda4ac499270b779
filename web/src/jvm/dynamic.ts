// The uses that javac has for `invokedynamic`: joining strings, lambdas, and the methods of a record.
import { type CallSite, type ClassFile, Flag } from "./class-file.ts";
import { type Callable, JavaClass, type JavaObject, type Value } from "./classes.ts";
import { isPrimitive, signatureOf } from "./descriptor.ts";
import type { Runtime } from "./runtime.ts";
import { lack } from "./stop.ts";

/** The kinds of a method handle. */
const Kind = { static: 6, special: 7, constructor: 8 } as const;
const OBJECT = "Ljava/lang/Object;";

export function linkCallSite(rt: Runtime, user: JavaClass, site: CallSite): Callable {
  if (site.bootstrap === "java/lang/invoke/StringConcatFactory") return joiner(rt, user, site);
  if (site.bootstrap === "java/lang/invoke/LambdaMetafactory") return lambda(rt, user, site);
  if (site.bootstrap === "java/lang/runtime/ObjectMethods") return recordMethod(rt, user, site);
  return lack(site.bootstrap);
}

function textOf(rt: Runtime, value: Value, type: string): string {
  if ("BSIJ".includes(type)) return String(value);
  const string = rt.call("java/lang/String", `valueOf(${isPrimitive(type) ? type : OBJECT})Ljava/lang/String;`, value);
  return string === null ? "null" : rt.text(string);
}

/** In the recipe, `\1` stands for the next value and `\2` for the next constant. */
function joiner(rt: Runtime, user: JavaClass, { parameters, descriptor }: CallSite): Callable {
  const [recipe, ...constants] = parameters.map((index) => (user.file as ClassFile).nameAt(index));
  const between = recipe.split("\x01").map((part) => part.replaceAll("\x02", () => constants.shift() ?? ""));
  const types = signatureOf(descriptor).parameters;
  return (...values) =>
    rt.string(
      values.reduce((text: string, value, at) => text + textOf(rt, value, types[at]) + between[at + 1], between[0]),
    );
}

/** Boxes, unboxes or widens a value. None where it stays as it is. */
function adapter(rt: Runtime, from: string, to: string): ((value: Value) => Value) | undefined {
  if (from === to || to === "V") return undefined;
  if (!isPrimitive(to)) return isPrimitive(from) ? (value) => rt.boxed(value, from) : undefined;
  return (value) => {
    const plain = (isPrimitive(from) ? value : (value as JavaObject).$value) as number | bigint;
    return to === "J" ? BigInt(plain) : to === "F" ? Math.fround(Number(plain)) : Number(plain);
  };
}

function target(rt: Runtime, user: JavaClass, handle: ReturnType<ClassFile["handle"]>): Callable {
  const key = handle.name + handle.descriptor;
  const type = user.origin.load(handle.owner);
  const isVirtual = handle.kind !== Kind.static && handle.kind !== Kind.special && handle.kind !== Kind.constructor;
  if (isVirtual && !type.methods.get(key)?.has(Flag.private))
    return (object, ...values) => rt.callOn(object as JavaObject, key, ...values);
  const method = type.method(key);
  return (...values) => {
    rt.initialised(method.owner);
    if (handle.kind !== Kind.constructor) return method.invoke(...values);
    const object = type.allocate();
    method.invoke(object, ...values);
    return object;
  };
}

function lambda(rt: Runtime, user: JavaClass, site: CallSite): Callable {
  const file = user.file as ClassFile;
  const [descriptor, handle] = [file.nameAt(site.parameters[0]), file.handle(site.parameters[1])];
  const [made, offered, wanted] = [site.descriptor, descriptor, handle.descriptor].map(signatureOf);
  // Only a lambda that is also `Serializable` has more than three parameters.
  const names = [made.result.slice(1, -1), ...(site.parameters.length > 3 ? ["java/io/Serializable"] : [])];
  const interfaces = names.map((name) => user.origin.load(name));
  const type = new JavaClass(user.origin, `${user.name}$$Lambda`, rt.library.load("java/lang/Object"), interfaces);

  const hasReceiver = handle.kind !== Kind.static && handle.kind !== Kind.constructor;
  const parameters = hasReceiver ? [OBJECT, ...wanted.parameters] : wanted.parameters;
  const adapters = [...made.parameters, ...offered.parameters].map((from, at) => adapter(rt, from, parameters[at]));
  const adaptResult = adapter(rt, handle.kind === Kind.constructor ? OBJECT : wanted.result, offered.result);
  const call = target(rt, user, handle);
  type.prototype[site.name + descriptor] = (self: JavaObject, ...given: Value[]): Value => {
    const values = [...(self.captured as Value[]), ...given];
    adapters.forEach((adapt, at) => adapt && (values[at] = adapt(values[at])));
    const result = call(...values);
    return adaptResult ? adaptResult(result) : result;
  };
  return (...captured) => {
    const object = type.allocate();
    object.captured = captured;
    return object;
  };
}

function recordMethod(rt: Runtime, record: JavaClass, { name, parameters }: CallSite): Callable {
  const fields = parameters.slice(2).map((index) => record.field((record.file as ClassFile).handle(index).name));
  const parts = (object: Value): Value[] =>
    fields.map(({ key, member }) => rt.boxed((object as JavaObject)[key] as Value, member.descriptor));
  const objects = (key: string, ...values: Value[]): Value => rt.call("java/util/Objects", key, ...values);
  if (name === "hashCode")
    return (self) =>
      parts(self).reduce(
        (hash: number, part) => (Math.imul(hash, 31) + Number(objects(`hashCode(${OBJECT})I`, part))) | 0,
        0,
      );
  if (name === "equals")
    return (self, other) => {
      if ((other as JavaObject | null)?.type !== record) return 0;
      const theirs = parts(other);
      return Number(parts(self).every((part, at) => objects(`equals(${OBJECT}${OBJECT})Z`, part, theirs[at])));
    };
  return (self) => {
    const texts = parts(self).map((part) => textOf(rt, part, OBJECT));
    const own = rt.text(rt.callOn(rt.mirror(record), "getSimpleName()Ljava/lang/String;"));
    return rt.string(`${own}[${fields.map(({ member }, at) => `${member.name}=${texts[at]}`).join(", ")}]`);
  };
}
