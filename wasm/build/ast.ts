import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A node of `verilator --json-only`. Fields that end in "p" hold children or addresses. */
export interface AstNode {
  type: string;
  name: string;
  addr: string;
  loc: string;
  [field: string]: unknown;
}

export function children(node: AstNode, field: string): AstNode[] {
  const value = node[field];
  return Array.isArray(value) ? value : [];
}

export function child(node: AstNode, field: string): AstNode {
  const [first] = children(node, field);
  if (!first) throw new Error(`Verilator's ${node.type} node at ${node.loc} has no ${field}.`);
  return first;
}

export function* descendants(node: AstNode): Generator<AstNode> {
  yield node;
  for (const field of Object.keys(node)) {
    for (const next of children(node, field)) yield* descendants(next);
  }
}

/** The value of a CONST node, whose name reads like `3'h5` or `32'sh10`. */
export function constantValue(node: AstNode): number {
  const digits = /^\d+'s?h([0-9a-f]+)$/.exec(node.name)?.[1];
  if (node.type !== "CONST" || !digits) {
    throw new Error(`Expected a constant at ${node.loc}, found ${node.type} ${node.name}.`);
  }
  return Number.parseInt(digits, 16);
}

/** An elaborated design, with its cross-references resolved. */
export class Ast {
  readonly top: AstNode;
  private readonly byAddress = new Map<string, AstNode>();
  private readonly files: Record<string, { filename: string }>;

  constructor(dir: string) {
    const read = (file: string): string => readFileSync(join(dir, file), "utf8");
    const root: AstNode = JSON.parse(read("Vtop.tree.json"));
    this.files = JSON.parse(read("Vtop.tree.meta.json")).files;
    this.top = child(root, "modulesp");
    for (const node of descendants(root)) this.byAddress.set(node.addr, node);
  }

  nodes(): Iterable<AstNode> {
    return this.byAddress.values();
  }

  follow(node: AstNode, field: string): AstNode {
    const target = this.byAddress.get(String(node[field]));
    if (!target) throw new Error(`Verilator's ${node.type} node at ${node.loc} has no ${field}.`);
    return target;
  }

  /** The file, relative to `rtl/`, and the line. */
  locate(node: AstNode): { file: string; line: number } {
    const [fileKey = "", position = ""] = node.loc.split(",");
    return { file: this.files[fileKey]?.filename ?? "", line: Number.parseInt(position, 10) };
  }
}
