// A method's bytes as instructions. Opcodes that differ only in a type or a constant share a name.
import { Cursor } from "../cursor.ts";

export interface Instruction {
  at: number;
  name: string;
  /** The descriptor of what it works on, with `L` for any reference. */
  type: string;
  operand: number;
  /** The step of `increment`, or the dimensions of `multianewarray`. */
  second: number;
  /** Where it may jump. For a switch, the default is first. */
  targets: number[];
  /** Of a switch, for each of the other targets. */
  keys: number[];
}

/** How its operand is read, or the operand itself. */
type Form = number | "local" | "u1" | "i1" | "u2" | "i2" | "jump" | "far-jump";
type Opcode = [name: string, type?: string, form?: Form];

const words = (text: string): string[] => text.split(" ");
const plain = (names: string, form?: Form): Opcode[] => words(names).map((name) => [name, "", form]);
const typed = (names: string, types: string, form?: Form): Opcode[] =>
  words(names).flatMap((name) => [...types].map((type): Opcode => [name, type, form]));
const fixed = (name: string, types: string, operands: number[]): Opcode[] =>
  [...types].flatMap((type) => operands.map((operand): Opcode => [name, type, operand]));

/** In the order of their numbers. */
const OPCODES: Opcode[] = [
  ...plain("nop null"),
  ...fixed("number", "I", [-1, 0, 1, 2, 3, 4, 5]),
  ...fixed("number", "J", [0, 1]),
  ...fixed("number", "F", [0, 1, 2]),
  ...fixed("number", "D", [0, 1]),
  ["number", "I", "i1"],
  ["number", "I", "i2"],
  ["constant", "I", "u1"],
  ...typed("constant", "IJ", "u2"),
  ...typed("load", "IJFDL", "local"),
  ...fixed("load", "IJFDL", [0, 1, 2, 3]),
  ...typed("load-item", "IJFDLBCS"),
  ...typed("store", "IJFDL", "local"),
  ...fixed("store", "IJFDL", [0, 1, 2, 3]),
  ...typed("store-item", "IJFDLBCS"),
  ...typed("pop", "IJ"),
  ...fixed("dup", "IJ", [0, 1, 2]),
  ["swap"],
  ...typed("+ - * / % negate", "IJFD"),
  ...typed("<< >> >>> & | ^", "IJ"),
  ["increment", "I", "local"],
  ...typed("to-long to-float to-double", "I"),
  ...typed("to-int to-float to-double", "J"),
  ...typed("to-int to-long to-double", "F"),
  ...typed("to-int to-long to-float", "D"),
  ...typed("to-byte to-char to-short", "I"),
  ...fixed("compare", "J", [0]),
  ...fixed("compare", "FD", [-1, 1]),
  ...plain("===0 !==0 <0 >=0 >0 <=0 === !== < >= > <= === !== goto jsr", "jump"),
  ...plain("ret tableswitch lookupswitch"),
  ...typed("return", "IJFDLV"),
  ...plain("getstatic putstatic getfield putfield", "u2"),
  ...plain("invokevirtual invokespecial invokestatic invokeinterface invokedynamic new", "u2"),
  ["newarray", "", "u1"],
  ["anewarray", "", "u2"],
  ...plain("arraylength throw"),
  ...plain("checkcast instanceof", "u2"),
  ...plain("monitor monitor wide"),
  ["multianewarray", "", "u2"],
  ...plain("===null !==null", "jump"),
  ["goto", "", "far-jump"],
];

export function decode(bytes: Uint8Array): Instruction[] {
  const cursor = new Cursor(bytes);
  const instructions: Instruction[] = [];
  while (cursor.at < bytes.length) instructions.push(next(cursor));
  return instructions;
}

function next(cursor: Cursor): Instruction {
  const { at } = cursor;
  const first = OPCODES[cursor.u1()];
  const isWide = first[0] === "wide";
  const [name, type = "", form = 0] = isWide ? OPCODES[cursor.u1()] : first;
  const instruction: Instruction = { at, name, type, operand: 0, second: 0, targets: [], keys: [] };
  if (typeof form === "number") instruction.operand = form;
  else if (form === "local") instruction.operand = isWide ? cursor.u2() : cursor.u1();
  else if (form === "jump") instruction.targets.push(at + cursor.i2());
  else if (form === "far-jump") instruction.targets.push(at + cursor.i4());
  else instruction.operand = cursor[form]();

  if (name === "increment") instruction.second = isWide ? cursor.i2() : cursor.i1();
  else if (name === "multianewarray") instruction.second = cursor.u1();
  else if (name === "invokeinterface" || name === "invokedynamic") cursor.u2();
  else if (name === "tableswitch" || name === "lookupswitch") readCases(cursor, instruction);
  return instruction;
}

function readCases(cursor: Cursor, { at, name, targets, keys }: Instruction): void {
  cursor.at = (at + 4) & ~3;
  targets.push(at + cursor.i4());
  const lowest = name === "tableswitch" ? cursor.i4() : undefined;
  const count = lowest === undefined ? cursor.i4() : cursor.i4() - lowest + 1;
  for (let index = 0; index < count; index++) {
    keys.push(lowest === undefined ? cursor.i4() : lowest + index);
    targets.push(at + cursor.i4());
  }
}
