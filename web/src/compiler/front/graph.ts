// What reads what inside a module, by the signals that its author named: the stuff of a schematic.
import { type Expression, type Member, partsOf, type Statement, withoutCasts } from "./ast.ts";
import type { Block } from "./describe.ts";
import { OPERATORS } from "./guards.ts";

/** Names are relative to the instance. */
export interface ModuleGraph {
  module: string;
  signals: {
    name: string;
    direction?: "in" | "out";
    /** The operators in what is assigned to it. */
    operators: string[];
    /** Whether a condition chooses among several values for it. */
    isChosen: boolean;
    reads: string[];
  }[];
  instances: {
    name: string;
    module: string;
    ports: { name: string; isInput: boolean; signals: string[] }[];
  }[];
}

export interface Graphs {
  /** Like instances share one. */
  modules: ModuleGraph[];
  /** By the path of an instance. */
  indices: Record<string, number>;
}

/** All that goes into one variable. Variables are known by their addresses. */
interface Assigned {
  reads: Set<number>;
  operators: Set<string>;
  isChosen: boolean;
}

function* expressionsIn(node: unknown): Generator<Expression> {
  if (typeof node !== "object" || node === null) return;
  const expression = node as Expression;
  if (expression.constant !== undefined) return;
  if (expression.kind) yield expression;
  for (const part of Object.values(node)) yield* expressionsIn(part);
}

function readsOf(node: unknown): number[] {
  return [...expressionsIn(node)].flatMap(({ symbol }) =>
    symbol ? Number.parseInt(symbol, 10) : [],
  );
}

/** The variables that the left side writes, without those that only index it. */
function targetsOf(left: Expression | undefined): number[] {
  if (!left) return [];
  const { symbol, value, operands = [], left: inner, kind } = withoutCasts(left);
  if (symbol) return [Number.parseInt(symbol, 10)];
  return kind === "Assignment" ? targetsOf(inner) : [value, ...operands].flatMap(targetsOf);
}

class Assignments extends Map<number, Assigned> {
  note(targets: readonly number[], right: unknown, conditions: readonly unknown[]): void {
    for (const target of targets) {
      const assigned = this.get(target) ?? {
        reads: new Set(),
        operators: new Set(),
        isChosen: false,
      };
      this.set(target, assigned);
      for (const read of readsOf([right, conditions])) assigned.reads.add(read);
      for (const { op = "", kind } of expressionsIn(right)) {
        if (OPERATORS[op]) assigned.operators.add(OPERATORS[op]);
        assigned.isChosen ||= kind === "ConditionalOp";
      }
      assigned.isChosen ||= conditions.length > 0;
    }
  }

  noteStatement(statement: Statement, around: readonly unknown[]): void {
    const { kind, expr, conditions } = statement;
    if (expr?.kind === "Assignment") this.note(targetsOf(expr.left), expr.right, around);
    const own = kind === "Case" ? [expr] : (conditions ?? []);
    for (const part of partsOf(statement)) this.noteStatement(part, [...around, ...own]);
  }

  noteMember({ kind, addr, body, assignment, initializer }: Member): void {
    if (kind === "ProceduralBlock" && body) this.noteStatement(body, []);
    if (assignment) this.note(targetsOf(assignment.left), assignment.right, []);
    if (kind === "Net" && initializer) this.note([addr], initializer, []);
  }
}

/** `own` is an instance's block and the generate blocks inside it. */
function graphOf(own: readonly Block[], children: readonly Block[]): ModuleGraph {
  const [{ path, module = "", tree }] = own as [Block];
  const relative = (name: string): string => (path ? name.slice(path.length + 1) : name);
  const names = new Map(
    own.flatMap(({ variables }) => variables.map(({ address, name }) => [address, relative(name)])),
  );
  const assignments = new Assignments();
  for (const member of own.flatMap((block) => block.tree.members ?? []))
    assignments.noteMember(member);

  // A variable of a block or a function is not shown, so what it reads counts for it.
  const named = (addresses: Iterable<number>, seen = new Set<number>()): string[] =>
    [...addresses].flatMap((address) => {
      if (seen.has(address)) return [];
      seen.add(address);
      return names.get(address) ?? named(assignments.get(address)?.reads ?? [], seen);
    });
  const directionOf = (name: string): "in" | "out" | undefined => {
    const port = tree.members?.find((member) => member.kind === "Port" && member.name === name);
    return port && (port.direction === "In" ? "in" : "out");
  };
  return {
    module,
    signals: [...names].map(([address, name]) => {
      const { reads = [], operators = [], isChosen = false } = assignments.get(address) ?? {};
      return {
        name,
        direction: directionOf(name),
        operators: [...operators],
        isChosen,
        reads: named(reads),
      };
    }),
    instances: children.map((child) => ({
      name: relative(child.path),
      module: child.module ?? "",
      ports: (child.connections ?? []).map(({ port, expr }) => {
        const isInput = port.direction === "In";
        return {
          name: port.name,
          isInput,
          signals: named(isInput ? readsOf(expr) : targetsOf(expr)),
        };
      }),
    })),
  };
}

export function graphsOf(blocks: readonly Block[]): Graphs {
  const families = new Map<Block, { own: Block[]; children: Block[] }>();
  for (const block of blocks) {
    if (block.module) families.set(block, { own: [block], children: [] });
    const family = block.within && families.get(block.within);
    (block.module ? family?.children : family?.own)?.push(block);
  }
  const known = new Map<string, number>();
  const graphs: Graphs = { modules: [], indices: {} };
  for (const [{ path }, { own, children }] of families) {
    const graph = graphOf(own, children);
    const key = JSON.stringify(graph);
    if (!known.has(key)) known.set(key, graphs.modules.push(graph) - 1);
    graphs.indices[path] = known.get(key) as number;
  }
  return graphs;
}
