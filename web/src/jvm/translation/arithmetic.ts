// Java's arithmetic and conversions, as JavaScript's expressions.
import type { Block } from "./block.ts";
import type { Instruction } from "./bytecode.ts";

/** Cuts an exact result down to what the type holds. */
const WRAPPED: Record<string, (expression: string) => string> = {
  I: (expression) => `(${expression})|0`,
  J: (expression) => `BigInt.asIntN(64,${expression})`,
  F: (expression) => `Math.fround(${expression})`,
  D: (expression) => expression,
};

export function literal(value: number | bigint): string {
  const text = typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
  return text.startsWith("-") ? `(${text})` : text;
}

/** For the translated code. A fraction is cut off, NaN is 0, and a number too large is the largest. */
export const rounding = {
  toInt: (value: number): number => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0,
  toLong: (value: number): bigint =>
    value >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(-(2 ** 63), value)) || 0),
  /** By way of a double it would be rounded twice, so the low bits only say whether any is set. */
  toFloat(value: bigint): number {
    const isExact = BigInt.asIntN(54, value) === value || (value & 0xfffn) === 0n;
    return Math.fround(Number(isExact ? value : (value & ~0xfffn) | 0x800n));
  },
};

function binary(block: Block, { name, type }: Instruction): void {
  const [left, right] = block.popAll([type, type]);
  if ((name === "/" || name === "%") && (type === "I" || type === "J"))
    block.add(`if(!${right})rt.raise("java/lang/ArithmeticException","/ by zero");`);
  block.push(name === "*" && type === "I" ? `Math.imul(${left},${right})` : WRAPPED[type](left + name + right), type);
}

function shift(block: Block, { name, type }: Instruction): void {
  const [value, places] = block.popAll([type, "I"]);
  const ofLong = `${name === ">>>" ? `BigInt.asUintN(64,${value})` : value}${name.slice(0, 2)}BigInt(${places}&63)`;
  block.push(WRAPPED[type](type === "I" ? value + name + places : ofLong), type);
}

/** From the type that the instruction names, by these expressions for `#`. */
const conversion =
  (to: string, from: Record<string, string>) =>
  (block: Block, { type }: Instruction): void =>
    block.push(from[type].split("#").join(block.pop(type)), to);

export const ARITHMETIC: Record<string, (block: Block, instruction: Instruction) => void> = {
  ...Object.fromEntries([..."+-*/%&|^"].map((name) => [name, binary])),
  ...Object.fromEntries(["<<", ">>", ">>>"].map((name) => [name, shift])),
  negate: (block, { type }) => block.push(WRAPPED[type](`-${block.pop(type)}`), type),
  increment: (block, { operand, second }) => block.setLocal(operand, `(l${operand}+${literal(second)})|0`),
  compare(block, { type, operand: ofNaN }) {
    const [left, right] = block.popAll([type, type]);
    block.push(`${left}>${right}?1:${left}<${right}?-1:${left}===${right}?0:${ofNaN}`, "I");
  },
  "to-int": conversion("I", { J: "Number(BigInt.asIntN(32,#))", F: "rounding.toInt(#)", D: "rounding.toInt(#)" }),
  "to-long": conversion("J", { I: "BigInt(#)", F: "rounding.toLong(#)", D: "rounding.toLong(#)" }),
  "to-float": conversion("F", { I: "Math.fround(#)", J: "rounding.toFloat(#)", D: "Math.fround(#)" }),
  "to-double": conversion("D", { I: "#", J: "Number(#)", F: "#" }),
  "to-byte": conversion("I", { I: "#<<24>>24" }),
  "to-char": conversion("I", { I: "#&65535" }),
  "to-short": conversion("I", { I: "#<<16>>16" }),
};
