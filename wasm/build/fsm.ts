import type { Fsm, FsmArc } from "../../web/src/engine/manifest.ts";
import { type Ast, type AstNode, child, children, constantValue, descendants } from "./ast.ts";
import { variableType } from "./data-types.ts";

const OPERATORS: Record<string, string> = { AND: "&&", LOGAND: "&&", OR: "||", LOGOR: "||" };

function refuse(ast: Ast, node: AstNode, rule: string): never {
  const { file, line } = ast.locate(node);
  throw new Error(`${file}:${line}: cannot read the state machine: ${rule}.`);
}

function negate(guard: string): string {
  return /^!\w+$/.test(guard) ? guard.slice(1) : `!${guard}`;
}

function guardText(ast: Ast, node: AstNode): string {
  if (node.type === "VARREF") return node.name;
  if (node.type === "NOT" || node.type === "LOGNOT") {
    return negate(guardText(ast, child(node, "lhsp")));
  }
  const operator = OPERATORS[node.type] ?? refuse(ast, node, "give this condition a name");
  const sides = ["lhsp", "rhsp"].map((side) => guardText(ast, child(node, side)));
  return `(${sides.join(` ${operator} `)})`;
}

interface Exit {
  target: AstNode;
  guards: string[];
}

/** Verilator turns some if/else statements into conditional expressions. */
function exitsOfValue(ast: Ast, value: AstNode, guards: string[]): Exit[] {
  if (value.type === "CONST") return [{ target: value, guards }];
  if (value.type === "VARREF" && value.name === "state_q") return [];
  if (value.type !== "COND") refuse(ast, value, "assign a state's name to state_d");
  const guard = guardText(ast, child(value, "condp"));
  return [
    ...exitsOfValue(ast, child(value, "thenp"), [...guards, guard]),
    ...exitsOfValue(ast, child(value, "elsep"), [...guards, negate(guard)]),
  ];
}

function assignsNextState(statement: AstNode): boolean {
  return [...descendants(statement)].some(
    (node) => node.type === "VARREF" && node.name === "state_d" && node.access === "WR",
  );
}

function exitsOf(ast: Ast, statements: AstNode[], guards: string[]): Exit[] {
  return statements.filter(assignsNextState).flatMap((statement) => {
    if (statement.type === "ASSIGN") return exitsOfValue(ast, child(statement, "rhsp"), guards);
    if (statement.type === "BEGIN") return exitsOf(ast, children(statement, "stmtsp"), guards);
    if (statement.type !== "IF") refuse(ast, statement, "use only if and else inside a state");
    const guard = guardText(ast, child(statement, "condp"));
    return [
      ...exitsOf(ast, children(statement, "thensp"), [...guards, guard]),
      ...exitsOf(ast, children(statement, "elsesp"), [...guards, negate(guard)]),
    ];
  });
}

function arcsOfItem(ast: Ast, item: AstNode, nameOf: (constant: AstNode) => string): FsmArc[] {
  const exits = exitsOf(ast, children(item, "stmtsp"), []);
  const canStay = !exits.some(({ guards }) => guards.length === 0) && !coversAllCases(exits);
  return children(item, "condsp").flatMap((condition) => {
    const from = nameOf(condition);
    const arcs = exits.map(({ target, guards }) => ({
      from,
      to: nameOf(target),
      guard: guards.join(" && ").replace(/^\(([^()]*)\)$/, "$1"),
      line: ast.locate(target).line,
    }));
    const stay = { from, to: from, guard: "", line: ast.locate(item).line };
    return canStay ? [...arcs, stay] : arcs;
  });
}

/** Each guard halves the cases, so the branches of a complete if/else tree add up to one. */
function coversAllCases(exits: Exit[]): boolean {
  return exits.reduce((share, { guards }) => share + 2 ** -guards.length, 0) >= 1;
}

/** Reads the machine of a module that declares `state_q`, from its `case (state_q)`. */
export function extractFsm(ast: Ast, module: AstNode, register: AstNode, prefix: string): Fsm {
  const names =
    variableType(ast, register).type.names ?? refuse(ast, register, "state_q must be an enum");
  const cases = [...descendants(module)].filter(
    (node) =>
      node.type === "CASE" && child(node, "exprp").name === "state_q" && assignsNextState(node),
  );
  const [decoder] = cases;
  if (!decoder || cases.length > 1) {
    refuse(ast, register, "exactly one case (state_q) must assign state_d");
  }
  const nameOf = (constant: AstNode): string =>
    names[constantValue(constant)] ?? refuse(ast, constant, "this value is not a state");
  return {
    register: `${prefix}state_q`,
    next: `${prefix}state_d`,
    file: ast.locate(decoder).file,
    states: Object.values(names),
    arcs: children(decoder, "itemsp").flatMap((item) => arcsOfItem(ast, item, nameOf)),
  };
}
