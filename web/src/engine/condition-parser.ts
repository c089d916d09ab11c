// Reads conditions such as `pe[3].carry == 2 && state == RUN` into a tree. Nothing is executed.
import { InputError } from "../input/errors.ts";

const MOST_CHARACTERS = 500;

/** From the loosest to the tightest, as in SystemVerilog. */
const PRECEDENCE = [
  ["||"],
  ["&&"],
  ["|"],
  ["^"],
  ["&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
] as const;

export type BinaryOperator = (typeof PRECEDENCE)[number][number];

export type Expression =
  | { kind: "number"; value: bigint }
  | { kind: "name"; name: string; position: number }
  | { kind: "!" | "negate"; operand: Expression }
  | { kind: "binary"; operator: BinaryOperator; left: Expression; right: Expression };

export class ConditionError extends InputError {
  /** The index of the character at which the trouble begins. */
  readonly position: number;

  constructor(reason: string, position: number) {
    super(`Column ${position + 1}: ${reason}`);
    this.position = position;
  }
}

interface Token {
  text: string;
  position: number;
}

const TOKEN = /[a-z_]\w*(?:\.\w+|\[\d+\])*|[\d'][\w']*|\|\||&&|[=!<>]=|\S/gi;
const VERILOG_PREFIXES: Record<string, string> = { h: "0x", b: "0b", d: "" };

function readLiteral({ text, position }: Token): bigint {
  const plain = text
    .toLowerCase()
    .replaceAll("_", "")
    .replace(/^\d*'([hbd])/, (_, base) => VERILOG_PREFIXES[base] ?? "");
  if (/^(\d+|0x[0-9a-f]+|0b[01]+)$/.test(plain)) return BigInt(plain);
  throw new ConditionError(`"${text}" is not a number.`, position);
}

export function parseCondition(source: string): Expression {
  if (source.length > MOST_CHARACTERS) {
    throw new ConditionError(
      `a condition may have ${MOST_CHARACTERS} characters.`,
      MOST_CHARACTERS,
    );
  }
  const tokens = [...source.matchAll(TOKEN)].map(({ 0: text, index }) => ({
    text,
    position: index,
  }));
  const end: Token = { text: "", position: source.length };
  const peek = (): Token => tokens[0] ?? end;
  const take = (): Token => tokens.shift() ?? end;

  function refuse({ text, position }: Token, wanted: string): never {
    const found = text ? `found "${text}"` : "the condition ends";
    const hint = text === "=" ? " To compare, write ==." : "";
    throw new ConditionError(`expected ${wanted}, but ${found}.${hint}`, position);
  }

  function operand(): Expression {
    const token = take();
    if (token.text === "!") return { kind: "!", operand: operand() };
    if (token.text === "-") return { kind: "negate", operand: operand() };
    if (/^[\d']/.test(token.text)) return { kind: "number", value: readLiteral(token) };
    if (/^[a-z_]/i.test(token.text))
      return { kind: "name", name: token.text, position: token.position };
    if (token.text !== "(") refuse(token, "a signal or a number");
    const inner = binary(0);
    if (peek().text !== ")") refuse(peek(), '")"');
    take();
    return inner;
  }

  function binary(level: number): Expression {
    const operators: readonly string[] | undefined = PRECEDENCE[level];
    if (!operators) return operand();
    let left = binary(level + 1);
    while (operators.includes(peek().text)) {
      const operator = take().text as BinaryOperator;
      left = { kind: "binary", operator, left, right: binary(level + 1) };
    }
    return left;
  }

  const tree = binary(0);
  if (tokens.length > 0) refuse(peek(), "an operator");
  return tree;
}
