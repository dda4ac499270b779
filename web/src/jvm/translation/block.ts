// The JavaScript for a run of instructions that is entered only at its start.
//
// Place `n` of the operand stack is the variable `sn`, and local `n` is `ln`. A constant or a local that
// is pushed is only remembered, and is written where it is used.
import { widthOf } from "../descriptor.ts";

export class Block {
  text = "";
  /** What each place holds. A `long` or a `double` takes two, of which the second is unused. */
  readonly #stack: string[];

  constructor(depth: number) {
    this.#stack = Array.from({ length: depth }, (_, place) => `s${place}`);
  }

  get depth(): number {
    return this.#stack.length;
  }

  add(statement: string): void {
    this.text += statement;
  }

  /** Evaluates it now. */
  push(expression: string, type = "L"): void {
    const variable = `s${this.depth}`;
    this.add(type === "V" ? `${expression};` : `${variable}=${expression};`);
    this.remember(variable, type);
  }

  remember(value: string, type = "L"): void {
    if (type !== "V") this.#stack.push(value);
    if (widthOf(type) === 2) this.#stack.push(`s${this.depth}`);
  }

  pop(type = "L"): string {
    if (widthOf(type) === 2) this.#stack.pop();
    return this.#stack.pop() as string;
  }

  /** The last of them is on top. */
  popAll(types: string[]): string[] {
    const values = new Array<string>(types.length);
    for (let index = types.length - 1; index >= 0; index--) values[index] = this.pop(types[index]);
    return values;
  }

  setLocal(index: number, expression: string): void {
    if (this.#stack.includes(`l${index}`)) this.settle();
    this.add(`l${index}=${expression};`);
  }

  /** Copies the top `count` places, and puts the copies under `skipped` more. */
  duplicate(count: number, skipped: number): void {
    if (skipped === 0) return void this.#stack.push(...this.#stack.slice(-count));
    this.settle();
    const { depth } = this;
    const lowest = depth - count - skipped;
    for (let place = depth - 1; place >= lowest; place--) this.add(`s${place + count}=s${place};`);
    for (let index = 0; index < count; index++) {
      this.add(`s${lowest + index}=s${depth + index};`);
      this.remember(`s${this.depth}`);
    }
  }

  /** Puts every value into its own variable, where another block expects it. */
  settle(): void {
    this.#stack.forEach((value, place) => {
      if (value !== `s${place}`) this.add(`${(this.#stack[place] = `s${place}`)}=${value};`);
    });
  }
}
