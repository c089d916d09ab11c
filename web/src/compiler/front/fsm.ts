// Finds state machines: an enum register, and a `case` on it that sets its next value.
import type { Declaration, Fsm, FsmArc } from "../../engine/manifest.ts";
import {
  type Expression,
  type Member,
  nameIn,
  numberIn,
  partsOf,
  type Statement,
  statementsIn,
  withoutCasts,
} from "./ast.ts";
import { allOf, guardText, negate } from "./guards.ts";
import type { Cursor } from "./text.ts";

/** Far more than a diagram can show. Each further `if` in a row could double them. */
const MOST_PATHS = 256;

/** One way through a state's statements. Without `to`, it leaves the state as it is. */
interface Path {
  guards: string[];
  to?: { state: string; line: number };
}

function targetOf({ expr }: Statement): string | undefined {
  return expr?.kind === "Assignment" ? nameIn(expr.left) : undefined;
}

function choicesOf(expression: Expression | undefined): Expression[] {
  if (!expression) return [];
  const { kind, left, right } = withoutCasts(expression);
  return kind === "ConditionalOp" ? [left, right].flatMap(choicesOf) : [expression];
}

function constantIn(expression: Expression): string | undefined {
  return expression.constant ?? withoutCasts(expression).constant;
}

class ArcReader {
  private readonly names: Record<number, string>;
  private readonly next: string;
  private readonly cursor: Cursor;

  constructor(names: Record<number, string>, next: string, cursor: Cursor) {
    this.names = names;
    this.next = next;
    this.cursor = cursor;
  }

  arcsOf({ items = [], defaultCase }: Statement): FsmArc[] {
    const arcs = items.flatMap(({ expressions, stmt }) => {
      const states = expressions.flatMap((label) => this.stateIn(label) ?? []);
      return this.arcsFrom(states, nameIn(expressions[0]) ?? ":", stmt);
    });
    const others = Object.values(this.names).filter(
      (state) => !arcs.some(({ from }) => from === state),
    );
    return [...arcs, ...this.arcsFrom(others, "default", defaultCase)];
  }

  private arcsFrom(states: string[], label: string, statement: Statement | undefined): FsmArc[] {
    const { line } = this.cursor.find(label).place;
    const paths = this.pathsOf(statement);
    const exits = paths.flatMap(({ guards, to }) => (to ? { ...to, guard: allOf(guards) } : []));
    return states.flatMap((from) => [
      ...exits.map(({ state, guard, line }) => ({ from, to: state, guard, line })),
      ...(exits.length < paths.length ? [{ from, to: from, guard: "", line }] : []),
    ]);
  }

  private stateIn(expression: Expression): string | undefined {
    return this.names[numberIn(constantIn(expression) ?? "x")];
  }

  private branch(guard: string, ifTrue: Path[], ifFalse: Path[]): Path[] {
    const under = (paths: Path[], first: string): Path[] =>
      paths.map((path) => ({ ...path, guards: [first, ...path.guards] }));
    return [...under(ifTrue, guard), ...under(ifFalse, negate(guard))];
  }

  private pathsOfValue(value: Expression | undefined): Path[] {
    const { kind, conditions, left, right } = value ? withoutCasts(value) : { kind: "" };
    if (kind === "ConditionalOp") {
      const guard = guardText(conditions?.[0]?.expr);
      return this.branch(guard, this.pathsOfValue(left), this.pathsOfValue(right));
    }
    const state = value && this.stateIn(value);
    if (!state) return [{ guards: [] }];
    const { line } = this.cursor.find(nameIn(value) ?? "=").place;
    return [{ guards: [], to: { state, line } }];
  }

  private pathsOf(statement: Statement | undefined): Path[] {
    const assigns = (part: Statement): boolean => targetOf(part) === this.next;
    if (!statement || !statementsIn(statement).some(assigns)) return [{ guards: [] }];
    const { kind, expr, conditions, ifTrue, ifFalse, items = [], defaultCase } = statement;
    if (assigns(statement)) return this.pathsOfValue(expr?.right);
    if (kind === "Conditional") {
      const guard = guardText(conditions?.[0]?.expr);
      return this.branch(guard, this.pathsOf(ifTrue), this.pathsOf(ifFalse));
    }
    if (kind === "Case") {
      const [item, ...later] = items;
      if (!item) return this.pathsOf(defaultCase);
      const tests = item.expressions.map((label) => `${guardText(expr)} == ${guardText(label)}`);
      const taken = this.pathsOf(item.stmt);
      return this.branch(
        `(${tests.join(" || ")})`,
        taken,
        this.pathsOf({ ...statement, items: later }),
      );
    }
    return partsOf(statement).reduce<Path[]>(
      (paths, part) => followedBy(paths, this.pathsOf(part)),
      [{ guards: [] }],
    );
  }
}

/** A later assignment wins, so an earlier one counts only where the later statement makes none. */
function followedBy(earlier: Path[], later: Path[]): Path[] {
  const passing = later.filter(({ to }) => !to);
  const kept = earlier.flatMap((path) =>
    (path.to ? passing : passing.slice(0, 1)).map(({ guards }) => ({
      ...path,
      guards: [...path.guards, ...guards],
    })),
  );
  return [...kept, ...later.filter(({ to }) => to)].slice(0, MOST_PATHS);
}

function statementsOf({ members = [] }: Member): Statement[] {
  return members.flatMap(({ kind, body }) =>
    kind === "ProceduralBlock" && body ? statementsIn(body) : [],
  );
}

/** The variables that may hold a register's next value, and last the register itself. */
function nextsOf(register: string, statements: readonly Statement[]): (string | undefined)[] {
  const sources = statements.filter((statement) => targetOf(statement) === register);
  return [...sources.flatMap(({ expr }) => choicesOf(expr?.right).map(nameIn)), register];
}

/** Verilog has no enums. Its states are parameters or bare numbers, which are then made into one. */
export function nameStates(block: Member, declarations: Declaration[]): void {
  const statements = statementsOf(block);
  for (const decoder of statements.filter(({ kind }) => kind === "Case")) {
    const register = declarations.find(
      ({ name, kind }) => name === nameIn(decoder.expr) && kind === "register",
    );
    if (!register || register.type.names) continue;
    const nexts = nextsOf(register.name, statements);
    const assigned = statementsIn(decoder).filter(
      (part) => targetOf(part) && nexts.includes(targetOf(part)),
    );
    const values = assigned.flatMap(({ expr }) => choicesOf(expr?.right));
    const constants = [
      ...(decoder.items ?? []).flatMap(({ expressions }) => expressions),
      ...values,
    ];
    const isNamed = constants.some((constant) => constantIn(constant) && nameIn(constant));
    const areStates = values.every(
      (value) => constantIn(value) !== undefined || nameIn(value) === register.name,
    );
    if (
      values.length === 0 ||
      !areStates ||
      !(isNamed || /state|fsm|^[cp]?st?$/i.test(register.name))
    )
      continue;

    const names: Record<number, string> = {};
    for (const constant of constants) {
      const value = numberIn(constantIn(constant) ?? "x");
      if (!Number.isNaN(value)) names[value] ??= nameIn(constant) ?? `S${value}`;
    }
    for (const declaration of declarations.filter(({ name }) => nexts.includes(name))) {
      declaration.type = { width: declaration.type.width, names };
    }
  }
}

/** `cursor` stands before the block's statements, and `prefix` is its path with a dot. */
export function findFsms(
  block: Member,
  declarations: readonly Declaration[],
  cursor: Cursor,
  prefix: string,
): Fsm[] {
  const registers = declarations.filter(({ kind, type }) => kind === "register" && type.names);
  const statements = statementsOf(block);
  return registers.flatMap(({ name, type: { names = {} } }) => {
    const nexts = nextsOf(name, statements);
    const here = cursor.fork();
    for (const decoder of statements) {
      if (decoder.kind !== "Case" || nameIn(decoder.expr) !== name) continue;
      const { file } = here.find("case", "(", name, ")").place;
      const targets = statementsIn(decoder).map(targetOf);
      const next = nexts.find((candidate) => candidate && targets.includes(candidate));
      if (!next) continue;
      const arcs = new ArcReader(names, next, here).arcsOf(decoder);
      return {
        register: prefix + name,
        next: prefix + next,
        file,
        states: Object.values(names),
        arcs,
      };
    }
    return [];
  });
}
