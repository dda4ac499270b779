// The instructions on arrays, objects, fields and methods.
import { Flag, type Reference } from "../class-file.ts";
import { type Field, type JavaClass, type Method, markOf } from "../classes.ts";
import { signatureOf } from "../descriptor.ts";
import { linkCallSite } from "../dynamic.ts";
import { arrayOf } from "../loader.ts";
import { Stop } from "../stop.ts";
import type { Block } from "./block.ts";
import type { Instruction } from "./bytecode.ts";
import type { Links } from "./links.ts";

const quoted = JSON.stringify;
/** By the operand of `newarray`. */
const ITEM_TYPES = "    ZCFDBSIJ";

/**
 * An expression for a class or a static member, after that class has been initialised.
 * The library's classes stay so, and the program's start anew with each run.
 */
function ready(block: Block, links: Links, index: number, find: () => JavaClass | Field | Method, path = ""): string {
  const ownerOf = (found: JavaClass | Field | Method): JavaClass => ("owner" in found ? found.owner : found);
  const link = links.to(`ready ${index}`, () => {
    const found = find();
    links.rt.initialised(ownerOf(found));
    return found;
  });
  if (links.owner.origin.isProgram) block.add(`${link}${path}.isReady||rt.initialised(${link}${path});`);
  return link;
}

function staticField(block: Block, index: number, links: Links): [place: string, type: string] {
  const { owner, name, descriptor } = links.file.reference(index);
  return [`${ready(block, links, index, () => links.load(owner).field(name), ".owner")}.value`, descriptor];
}

/** A field of a class that is not there stops the program only if it is reached. */
function fieldKey({ owner, name }: Reference, links: Links): string {
  const find = (): string => links.load(owner).field(name).key;
  try {
    return quoted(find());
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    return links.to(`${owner}.${name}`, find);
  }
}

function item(block: Block): [array: string, item: string] {
  const [array, index] = block.popAll(["L", "I"]);
  block.add(`if(${index}>>>0>=${array}.items.length)rt.outOfBounds(${array},${index});`);
  return [array, `${array}.items[${index}]`];
}

/** For an object that is not null. */
function hasType(object: string, name: string, links: Links): string {
  if (!name.startsWith("[")) return `${object}[${quoted(markOf(name))}]===1`;
  return `${object}.type.isA(${links.to(name, () => links.load(name))})`;
}

/** Only the classes of one outermost class can call each other's private methods. */
function isPrivate({ owner, name, descriptor }: Reference, links: Links): boolean {
  const outermost = (type: string): string => type.split("$")[0];
  if (outermost(owner) !== outermost(links.owner.name)) return false;
  const method = links.load(owner).methods.get(name + descriptor);
  return method?.has(Flag.private) ?? false;
}

function invoke(block: Block, { name: kind, operand }: Instruction, links: Links): void {
  const reference = links.file.reference(operand);
  const { owner, name, descriptor } = reference;
  const { parameters, result } = signatureOf(descriptor);
  const values = block.popAll(kind === "invokestatic" ? parameters : ["L", ...parameters]);
  const find = (): Method => links.load(owner).method(name + descriptor);
  if (kind === "invokestatic") {
    block.push(`${ready(block, links, operand, find, ".owner")}.invoke(${values})`, result);
  } else if (owner === "java/lang/invoke/VarHandle") {
    // Its methods take any types, so they go by name alone.
    block.push(`${values[0]}.${name}(${values.slice(1)})`, result);
  } else if (kind === "invokespecial" || isPrivate(reference, links)) {
    if (kind !== "invokespecial") block.add(`${values[0]}.type;`);
    block.push(`${links.to(`method ${operand}`, find)}.invoke(${values})`, result);
  } else {
    block.push(`${values[0]}[${quoted(name + descriptor)}](${values})`, result);
  }
}

export const OBJECTS: Record<string, (block: Block, instruction: Instruction, links: Links) => void> = {
  "load-item": (block, { type }) => block.push(item(block)[1], type),
  "store-item"(block, { type }, links) {
    const value = block.pop(type);
    const [array, place] = item(block);
    if (type === "L" && links.owner.origin.isProgram) block.add(`rt.checkStore(${array},${value});`);
    block.add(`${place}=${value};`);
  },
  arraylength: (block) => block.push(`${block.pop()}.items.length`, "I"),
  newarray(block, { operand }, links) {
    const name = `[${ITEM_TYPES[operand]}`;
    block.push(`rt.newArray(${links.to(name, () => links.load(name))},${block.pop()})`);
  },
  anewarray(block, { operand }, links) {
    const type = links.to(`array ${operand}`, () => arrayOf(links.load(links.file.nameAt(operand))));
    block.push(`rt.newArray(${type},${block.pop()})`);
  },
  multianewarray(block, { operand, second }, links) {
    const name = links.file.nameAt(operand);
    block.push(`rt.newArrays(${links.to(name, () => links.load(name))},${block.popAll([..."I".repeat(second)])})`);
  },
  new(block, { operand }, links) {
    block.push(`${ready(block, links, operand, () => links.load(links.file.nameAt(operand)))}.allocate()`);
  },
  getstatic: (block, { operand }, links) => block.push(...staticField(block, operand, links)),
  putstatic(block, { operand }, links) {
    const [place, type] = staticField(block, operand, links);
    block.add(`${place}=${block.pop(type)};`);
  },
  getfield(block, { operand }, links) {
    const field = links.file.reference(operand);
    block.push(`${block.pop()}[${fieldKey(field, links)}]`, field.descriptor);
  },
  putfield(block, { operand }, links) {
    const field = links.file.reference(operand);
    const [object, value] = block.popAll(["L", field.descriptor]);
    block.add(`${object}[${fieldKey(field, links)}]=${value};`);
  },
  invokevirtual: invoke,
  invokespecial: invoke,
  invokestatic: invoke,
  invokeinterface: invoke,
  invokedynamic(block, { operand }, links) {
    const site = links.file.callSite(operand);
    const { parameters, result } = signatureOf(site.descriptor);
    const link = links.to(`site ${operand}`, () => linkCallSite(links.rt, links.owner, site));
    block.push(`${link}(${block.popAll(parameters)})`, result);
  },
  checkcast(block, { operand }, links) {
    const [object, name] = [block.pop(), links.file.nameAt(operand)];
    block.add(`if(${object}!==null&&!(${hasType(object, name, links)}))rt.badCast(${object},${quoted(name)});`);
    block.remember(object);
  },
  instanceof(block, { operand }, links) {
    const object = block.pop();
    block.push(`${object}!==null&&${hasType(object, links.file.nameAt(operand), links)}?1:0`, "I");
  },
  // With one thread, all that is left of a lock is that it must not be null.
  monitor: (block) => block.add(`${block.pop()}.type;`),
};
