// Writes the conditions of a state machine's arcs as text.
import { type Expression, nameIn, numberIn, withoutCasts } from "./ast.ts";

export const OPERATORS: Record<string, string> = {
  LogicalAnd: "&&",
  LogicalOr: "||",
  BinaryAnd: "&",
  BinaryOr: "|",
  BinaryXor: "^",
  Equality: "==",
  Inequality: "!=",
  LessThan: "<",
  LessThanEqual: "<=",
  GreaterThan: ">",
  GreaterThanEqual: ">=",
  Add: "+",
  Subtract: "-",
  Multiply: "*",
  Divide: "/",
  Mod: "%",
  ArithmeticShiftLeft: "<<",
  ArithmeticShiftRight: ">>",
  LogicalShiftLeft: "<<",
  LogicalShiftRight: ">>",
  BitwiseNot: "~",
  BitwiseAnd: "&",
  BitwiseOr: "|",
  BitwiseXor: "^",
};

/** Stands for a part that is too involved for a label. */
const ELIDED = "…";

export function negate(guard: string): string {
  return /^!\w+$/.test(guard) ? guard.slice(1) : `!${guard}`;
}

export function guardText(expression: Expression | undefined): string {
  if (!expression) return ELIDED;
  const node = withoutCasts(expression);
  const { kind, op = "", left, right, operand, value } = node;
  const name = nameIn(node);
  if (name) return name;
  if (op === "LogicalNot") return negate(guardText(operand));
  const operator = OPERATORS[op];
  if (operator && operand) return `${operator}${guardText(operand)}`;
  if (operator) return `(${guardText(left)} ${operator} ${guardText(right)})`;
  if (kind === "MemberAccess") return `${guardText(value)}.${node.member?.split(" ")[1]}`;
  if (kind === "ElementSelect") return `${guardText(value)}[${guardText(node.selector)}]`;
  if (kind === "RangeSelect") return `${guardText(value)}[${guardText(left)}:${guardText(right)}]`;
  if (kind === "Inside") return `(${guardText(left)} inside {${node.rangeList?.map(guardText)}})`;
  const number = numberIn(expression.constant ?? node.constant ?? "x");
  return Number.isSafeInteger(number) ? String(number) : ELIDED;
}

export function allOf(guards: readonly string[]): string {
  return guards.join(" && ").replace(/^\(([^()]*)\)$/, "$1");
}
