// What a translated method refers to. Each thing is looked up when it is first reached, and then kept.
import type { ClassFile } from "../class-file.ts";
import type { JavaClass, Method } from "../classes.ts";
import type { Runtime } from "../runtime.ts";

export class Links {
  readonly finders: (() => unknown)[] = [];
  readonly owner: JavaClass;
  readonly file: ClassFile;
  readonly #expressions = new Map<string, string>();

  constructor(
    readonly rt: Runtime,
    { owner }: Method,
  ) {
    this.owner = owner;
    this.file = owner.file as ClassFile;
  }

  /** An expression for what `find` gives. Equal keys share one. */
  to(key: string, find: () => unknown): string {
    let expression = this.#expressions.get(key);
    if (!expression) {
      const index = this.finders.push(find) - 1;
      this.#expressions.set(key, (expression = `(k${index}??=find[${index}]())`));
    }
    return expression;
  }

  load(name: string): JavaClass {
    return this.owner.origin.load(name);
  }
}
