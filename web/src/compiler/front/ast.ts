// The little that is read of slang's syntax tree. It has types and values, but no lines.

export interface Member {
  kind: string;
  name: string;
  addr: number;
  members?: Member[];
  /** Of a variable or a type parameter; `target` is an alias's, and `baseType` an enum's. */
  type?: string;
  target?: string;
  baseType?: string;
  /** Of a parameter or an enum's name. */
  value?: string;
  isLocal?: boolean;
  isUninstantiated?: boolean;
  /** Of an array of instances, as in `[3:0]`. */
  range?: string;
  /** An instance's module, or a procedural block's statement. */
  body?: Member & Statement;
  connections?: Connection[];
  /** Of a port: `In` or `Out`. */
  direction?: string;
  /** Of a continuous assignment, and of a declaration that has a value. */
  assignment?: Expression;
  initializer?: Expression;
}

export interface Connection {
  port: Member;
  expr?: Expression;
}

export interface Statement {
  kind: string;
  body?: Statement;
  stmt?: Statement;
  list?: Statement[];
  expr?: Expression;
  conditions?: { expr: Expression }[];
  ifTrue?: Statement;
  ifFalse?: Statement;
  items?: { expressions: Expression[]; stmt: Statement }[];
  defaultCase?: Statement;
}

export interface Expression {
  kind: string;
  /** An address, a space and a name. */
  symbol?: string;
  member?: string;
  constant?: string;
  op?: string;
  operand?: Expression;
  left?: Expression;
  right?: Expression;
  value?: Expression;
  selector?: Expression;
  operands?: Expression[];
  rangeList?: Expression[];
  conditions?: { expr: Expression }[];
}

/** Reads `5`, `-3`, `2'b10` and `32'sd7`. One with x or z in it is no number. */
export function numberIn(literal: string): number {
  const [, sign = "", base = "d", digits = ""] = /^(-?)(?:\d+'s?(\w))?(\w+)$/.exec(literal) ?? [];
  return Number(`${{ b: "0b", o: "0o", h: "0x" }[base] ?? ""}${digits}`) * (sign ? -1 : 1);
}

export function withoutCasts(expression: Expression): Expression {
  const { kind, operand } = expression;
  return kind === "Conversion" && operand ? withoutCasts(operand) : expression;
}

/** The name that an expression consists of, if it does. */
export function nameIn(expression: Expression | undefined): string | undefined {
  return expression && withoutCasts(expression).symbol?.split(" ")[1];
}

/** The statements that stand directly inside one, in the order of the source. */
export function partsOf(statement: Statement): Statement[] {
  const { body, stmt, list = [], ifTrue, ifFalse, items = [], defaultCase } = statement;
  const parts = [body, stmt, ...list, ifTrue, ifFalse, ...items.map((item) => item.stmt)];
  return [...parts, defaultCase].filter((part) => part !== undefined);
}

/** A statement and all inside it. */
export function statementsIn(statement: Statement): Statement[] {
  return [statement, ...partsOf(statement).flatMap(statementsIn)];
}
