// Makes a JavaScript solution into a function whose loops can be stopped. No line changes its number.
import { type ImportDeclaration, type Node, type Program, parse } from "acorn";
import { simple } from "acorn-walk";

/** The name of the function that each loop calls. */
export const TICK = "__baem_tick";

type Edit = [start: number, end: number, text: string];

/** As Node does, it takes a source for a module only if it is no script. */
function parsed(source: string): Program {
  try {
    return parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(source)) throw error;
    return parse(source, { ecmaVersion: "latest", sourceType: "module" });
  }
}

function required({ specifiers, source }: ImportDeclaration): string {
  const bindings = specifiers.map((specifier) => {
    const member =
      specifier.type === "ImportSpecifier" && specifier.imported.type === "Identifier"
        ? `.${specifier.imported.name}`
        : "";
    return `const ${specifier.local.name} = __baem_require(${source.raw})${member};`;
  });
  return bindings.join("");
}

/** An expression for a function. It throws if the source has a syntax error. */
export function asFunction(source: string): string {
  const program = parsed(source);
  const edits: Edit[] = source.startsWith("#!") ? [[0, 2, "//"]] : [];
  const loop = ({ body }: { body: Node }): void => void edits.push([body.start, body.start, ` if (${TICK}()); else `]);
  simple(program, {
    WhileStatement: loop,
    DoWhileStatement: loop,
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
    ImportDeclaration: (node) =>
      edits.push([node.start, node.end, required(node) + source.slice(node.start, node.end).replace(/./g, "")]),
    ExportNamedDeclaration: (node) => edits.push([node.start, node.declaration?.start ?? node.end, ""]),
    ExportDefaultDeclaration: (node) => edits.push([node.start, node.declaration.start, ""]),
  });
  const body = edits
    .sort(([a], [b]) => b - a)
    .reduce((text, [start, end, added]) => text.slice(0, start) + added + text.slice(end), source);
  return `(${program.sourceType === "module" ? "async " : ""}function () {${body}\n})`;
}
