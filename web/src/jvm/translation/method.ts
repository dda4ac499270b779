// Translates one method to a JavaScript function. Its blocks are the cases of a switch within a loop.
import { type Code, Flag } from "../class-file.ts";
import { type Callable, type Method, markOf } from "../classes.ts";
import { signatureOf, widthOf } from "../descriptor.ts";
import type { Runtime } from "../runtime.ts";
import { lack } from "../stop.ts";
import { ARITHMETIC, literal, rounding } from "./arithmetic.ts";
import { Block } from "./block.ts";
import { type Instruction, decode } from "./bytecode.ts";
import { Links } from "./links.ts";
import { OBJECTS } from "./objects.ts";

const INSTRUCTIONS: typeof OBJECTS = {
  ...ARITHMETIC,
  ...OBJECTS,
  nop() {},
  null: (block) => block.remember("null"),
  number: (block, { type, operand }) => block.remember(literal(type === "J" ? BigInt(operand) : operand), type),
  constant(block, { type, operand }, links) {
    const constant = links.file.constant(operand);
    if (typeof constant !== "object") return block.remember(literal(constant), type);
    block.push(links.to(`constant ${operand}`, () => links.rt.constant(links.owner, constant)));
  },
  load: (block, { type, operand }) => block.remember(`l${operand}`, type),
  store: (block, { type, operand }) => block.setLocal(operand, block.pop(type)),
  pop: (block, { type }) => void block.pop(type),
  dup: (block, { type, operand }) => block.duplicate(widthOf(type), operand),
  swap(block) {
    block.duplicate(1, 1);
    block.pop();
  },
  return: (block, { type }) => block.add(type === "V" ? "return;" : `return ${block.pop(type)};`),
  throw(block) {
    const thrown = block.pop();
    block.add(`${thrown}.type;throw ${thrown};`);
  },
};
const NEVER_GO_ON = new Set(["return", "throw", "goto", "tableswitch", "lookupswitch"]);

/** Of a method to itself, as its last act. A JVM with a stack of 64 MB takes more. */
const MOST_CALLS = 100_000;

const names = (prefix: string, count: number): string[] => Array.from({ length: count }, (_, index) => prefix + index);

class Translation {
  readonly links: Links;
  readonly #isProgram: boolean;
  /** Each block's instructions, and its number by where it starts. */
  readonly #blocks: Instruction[][] = [];
  readonly #numbers = new Map<number, number>();
  /** Blocks that are known to be reached, each with the depth of its stack. */
  readonly #reached = new Map<number, number>([[0, 0]]);

  constructor(
    rt: Runtime,
    private readonly method: Method,
    private readonly code: Code,
  ) {
    this.links = new Links(rt, method);
    this.#isProgram = method.owner.origin.isProgram;
    const instructions = decode(code.bytes);
    const starts = new Set([0]);
    for (const { targets } of instructions) for (const target of targets) starts.add(target);
    for (const { start, end, target } of code.handlers) starts.add(start).add(end).add(target);
    for (const instruction of instructions) {
      if (starts.has(instruction.at)) this.#numbers.set(instruction.at, this.#blocks.push([]) - 1);
      this.#blocks[this.#blocks.length - 1].push(instruction);
    }
    for (const { target } of code.handlers) this.#reached.set(this.#number(target), 1);
  }

  source(): string {
    const given = this.#parameters().map(([local]) => local);
    const variables = ["block=0", ...names("s", this.code.stackSize + 1), ...names("l", this.code.localCount)];
    const start = this.#isProgram ? `var line,seen,calls=0;${this.#look()}` : "";
    return `function(${given}){var ${variables};${start}${this.#body()}}`;
  }

  /** Each one's variable and type, with any `this` first. */
  #parameters(): [string, string][] {
    const { descriptor, flags } = this.method.member;
    const types = [...(flags & Flag.static ? [] : ["L"]), ...signatureOf(descriptor).parameters];
    let place = 0;
    return types.map((type) => [`l${(place += widthOf(type)) - widthOf(type)}`, type]);
  }

  #body(): string {
    const texts: string[] = [];
    // The map grows while it is walked.
    for (const [number, depth] of this.#reached) texts[number] = this.#block(number, depth);
    const cases = `switch(block){${texts.map((text, number) => `case ${number}:${text}\n`).join("")}}`;
    if (this.code.handlers.length === 0 && !this.#isProgram)
      return texts.length === 1 && !this.#loops() ? texts[0] : `for(;;)${cases}`;
    const handlers = this.code.handlers.map(({ start, end, target, caught }) => {
      const isCaught = caught ? `&&s0[${JSON.stringify(markOf(caught))}]` : "";
      const isWithin = `block>=${this.#number(start)}&&block<${this.#number(end)}`;
      return `if(${isWithin}${isCaught}){block=${this.#number(target)};continue}`;
    });
    // A `finally` throws the same exception again.
    const frame = this.#isProgram ? "if(s0!==seen)rt.addFrame(seen=s0,method,line);" : "";
    return `for(;;)try{${cases}}catch(error){s0=rt.caught(error);${frame}${handlers.join("")}throw s0}`;
  }

  #loops(): boolean {
    return this.#blocks[0].some(({ targets }) => targets.length > 0);
  }

  #block(number: number, depth: number): string {
    const block = new Block(depth);
    const instructions = this.#blocks[number];
    if (this.code.handlers.length > 0) block.add(`block=${number};`);
    for (const instruction of instructions) {
      if (this.#isProgram) this.#markLine(block, instruction.at, instruction === instructions[0]);
      if (this.#isProgram && this.#isLastCallToItself(instruction)) return this.#startAgain(block);
      if (instruction.targets.length > 0) this.#branch(block, instruction);
      else (INSTRUCTIONS[instruction.name] ?? lack(instruction.name))(block, instruction, this.links);
      if (NEVER_GO_ON.has(instruction.name)) return block.text;
    }
    block.settle();
    this.#reached.set(number + 1, block.depth);
    return block.text;
  }

  /** A loop is often written so, and a browser's stack holds only a few thousand calls. */
  #isLastCallToItself(call: Instruction): boolean {
    const { member, owner } = this.method;
    if (!/^invoke(static|special|virtual)/.test(call.name) || !(member.flags & (Flag.static | Flag.private)))
      return false;
    const called = this.links.file.reference(call.operand);
    const isItself = called.owner === owner.name && called.name + called.descriptor === member.name + member.descriptor;
    if (!isItself || this.code.handlers.some(({ start, end }) => start <= call.at && call.at < end)) return false;
    const all = this.#blocks.flat();
    let next: Instruction | undefined = all[all.indexOf(call) + 1];
    while (next?.name === "goto" && next.targets[0] > next.at) next = this.#blocks[this.#number(next.targets[0])][0];
    return (
      next?.name === "return" && (next.type === "V") === member.descriptor.endsWith("V") && member.name !== "<init>"
    );
  }

  #startAgain(block: Block): string {
    const parameters = this.#parameters();
    block.settle();
    const values = block.popAll(parameters.map(([, type]) => type));
    if (!(this.method.member.flags & Flag.static)) block.add(`${values[0]}.type;`);
    parameters.forEach(([local], index) => block.add(`${local}=${values[index]};`));
    const overflow = `if(++calls>${MOST_CALLS})throw new RangeError("Maximum call stack size exceeded");`;
    return `${block.text}${overflow}${this.#look()}block=0;continue;`;
  }

  #markLine(block: Block, at: number, isFirst: boolean): void {
    const { lines } = this.code;
    while (isFirst && at > 0 && !lines.has(at)) at--;
    if (lines.has(at)) block.add(`line=${lines.get(at)};`);
  }

  #branch(block: Block, { at, name, targets, keys }: Instruction): void {
    const isSwitch = name.endsWith("switch");
    // The name of a conditional jump is its operator, with the right operand if that is fixed.
    const count = name === "goto" ? 0 : isSwitch || /\w$/.test(name) ? 1 : 2;
    const [left, right = ""] = block.popAll(new Array(count).fill("I"));
    block.settle();
    const [first, ...others] = targets.map((target) => {
      this.#reached.set(this.#number(target), block.depth);
      return `{${target <= at ? this.#look() : ""}block=${this.#number(target)};continue}`;
    });
    if (isSwitch) block.add(`switch(${left}){${keys.map((key, index) => `case ${key}:${others[index]}`).join("")}}`);
    block.add(isSwitch || name === "goto" ? first : `if(${left}${name}${right})${first}`);
  }

  #look(): string {
    return `if(--rt.fuel<0)rt.${this.#isProgram ? "lookAndStop" : "look"}();`;
  }

  /** A handler may reach to the end of the code. */
  #number(at: number): number {
    return this.#numbers.get(at) ?? this.#blocks.length;
  }
}

export function translate(rt: Runtime, method: Method, code: Code): Callable {
  const translation = new Translation(rt, method, code);
  const source = translation.source();
  const { finders } = translation.links;
  const kept = finders.length > 0 ? `var ${names("k", finders.length)};` : "";
  // The brackets have the function compiled at once, and not parsed a second time.
  const make = new Function("rt", "method", "find", "rounding", `"use strict";${kept}return(${source})`);
  return make(rt, method, finders, rounding);
}
