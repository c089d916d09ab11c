import {
  type Declaration,
  type Fsm,
  gapsBetween,
  MANIFEST_VERSION,
  type Manifest,
  type ModelInfo,
  type Scope,
} from "../../web/src/engine/manifest.ts";
import { type Ast, type AstNode, child, children, descendants } from "./ast.ts";
import { variableType } from "./data-types.ts";
import { extractFsm } from "./fsm.ts";

/** Byte offsets in the state, by the signal's full name from the top module down. */
export type Layout = ReadonlyMap<string, number>;

/** The variables that a clocked block assigns. */
function findRegisters(ast: Ast): Set<unknown> {
  const registers = new Set<unknown>();
  for (const node of ast.nodes()) {
    if (node.type !== "ASSIGNDLY") continue;
    for (const target of descendants(child(node, "lhsp"))) {
      if (target.type === "VARREF" && target.access === "WR") registers.add(target.varp);
    }
  }
  return registers;
}

function isSignal(node: AstNode): boolean {
  return node.type === "VAR" && ["VAR", "PORT", "WIRE"].includes(String(node.varType));
}

/** Joins the elaborated RTL, which knows types and lines, with the compiled layout. */
export function describeModel(info: ModelInfo, ast: Ast, layout: Layout): Manifest {
  const registers = findRegisters(ast);
  const groupIndices = new Map<string, number>();
  const scopes: Scope[] = [];
  const fsms: Fsm[] = [];

  function declare(variable: AstNode): Declaration {
    const { type, dimensions } = variableType(ast, variable);
    const storedKind = dimensions.length > 0 ? "memory" : "register";
    return {
      name: variable.name,
      kind: registers.has(variable.addr) ? storedKind : "wire",
      type,
      ...(dimensions.length > 0 && { dimensions }),
      ...ast.locate(variable),
    };
  }

  function offsetOf(name: string): number {
    const offset = layout.get(`${ast.top.name}.${name}`);
    if (offset === undefined) throw new Error(`Verilator kept no storage for the signal ${name}.`);
    return offset;
  }

  function visit(block: AstNode, path: string): void {
    const prefix = path && `${path}.`;
    const items = [...children(block, "stmtsp"), ...children(block, "itemsp")];
    const variables = items.filter(isSignal);
    if (variables.length > 0) {
      const group = JSON.stringify(variables.map(declare));
      if (!groupIndices.has(group)) groupIndices.set(group, groupIndices.size);
      scopes.push({
        path,
        ...(block.type === "MODULE" && { module: String(block.origName) }),
        group: groupIndices.get(group) ?? 0,
        gaps: gapsBetween(variables.map((variable) => offsetOf(prefix + variable.name))),
      });
    }
    const stateRegister = variables.find((variable) => variable.name === "state_q");
    if (stateRegister) fsms.push(extractFsm(ast, block, stateRegister, prefix));
    for (const item of items) {
      if (item.type === "CELL") visit(ast.follow(item, "modp"), prefix + item.name);
      if (item.type === "GENBLOCK") visit(item, item.name ? prefix + item.name : path);
    }
  }

  visit(ast.top, "");
  if (fsms.length === 0) throw new Error(`${ast.top.name} has no controller with a state_q.`);
  const groups = [...groupIndices.keys()].map((group) => JSON.parse(group));
  return { version: MANIFEST_VERSION, info, top: ast.top.name, groups, scopes, fsms };
}
