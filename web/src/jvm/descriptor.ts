// Descriptors, the way a class file writes types: `I`, `[J`, `Ljava/lang/String;`, `(II)V`.
export type Items = Int8Array | Uint16Array | Int16Array | Int32Array | BigInt64Array | Float32Array | Float64Array;

interface Primitive {
  name: string;
  box: string;
  /** What holds an array of it. */
  items: { new (length: number): Items; BYTES_PER_ELEMENT: number };
}

export const PRIMITIVES: Record<string, Primitive> = {
  Z: { name: "boolean", box: "java/lang/Boolean", items: Int8Array },
  B: { name: "byte", box: "java/lang/Byte", items: Int8Array },
  C: { name: "char", box: "java/lang/Character", items: Uint16Array },
  S: { name: "short", box: "java/lang/Short", items: Int16Array },
  I: { name: "int", box: "java/lang/Integer", items: Int32Array },
  J: { name: "long", box: "java/lang/Long", items: BigInt64Array },
  F: { name: "float", box: "java/lang/Float", items: Float32Array },
  D: { name: "double", box: "java/lang/Double", items: Float64Array },
  V: { name: "void", box: "java/lang/Void", items: Int8Array },
};

export interface Signature {
  parameters: string[];
  result: string;
}

const signatures = new Map<string, Signature>();

export function signatureOf(descriptor: string): Signature {
  let signature = signatures.get(descriptor);
  if (!signature) {
    const [parameters, result] = descriptor.slice(1).split(")");
    signatures.set(descriptor, (signature = { parameters: parameters.match(/\[*(L[^;]+;|.)/g) ?? [], result }));
  }
  return signature;
}

export const isPrimitive = (descriptor: string): boolean => descriptor.length === 1;

/** How many places it takes on the stack, or among the locals. */
export const widthOf = (descriptor: string): number =>
  descriptor === "V" ? 0 : descriptor === "J" || descriptor === "D" ? 2 : 1;

export const zeroOf = (descriptor: string): 0 | 0n | null =>
  descriptor === "J" ? 0n : isPrimitive(descriptor) ? 0 : null;

export const dotted = (name: string): string => name.replaceAll("/", ".");
