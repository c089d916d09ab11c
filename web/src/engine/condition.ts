import { InputError } from "../input/errors.ts";
import { type Circuit, resolveName } from "./circuit.ts";
import {
  type BinaryOperator,
  ConditionError,
  type Expression,
  parseCondition,
} from "./condition-parser.ts";
import type { Frame } from "./frame.ts";
import type { Signal } from "./signals.ts";

type Evaluator = (frame: Frame) => bigint;

const OPERATIONS: Record<BinaryOperator, (a: bigint, b: bigint) => bigint | boolean> = {
  "||": (a, b) => a !== 0n || b !== 0n,
  "&&": (a, b) => a !== 0n && b !== 0n,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "&": (a, b) => a & b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
};

export interface Condition {
  /** It does not where a signal that it reads is X or Z. */
  holds(frame: Frame): boolean;
  /** The full names of the signals that it reads. */
  signals: string[];
}

/** Throws a `ConditionError`, and nothing else, for a text that is no condition on this circuit. */
export function compileCondition(circuit: Circuit, source: string): Condition {
  const signals = new Set<string>();

  function lookUp(name: string): Signal | InputError {
    try {
      return resolveName(circuit, name);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  /** A name beside an enum signal may be one of that enum's values. */
  function compileName(name: string, position: number, beside?: Expression): Evaluator {
    const partner = beside?.kind === "name" ? lookUp(beside.name) : undefined;
    const names = partner instanceof InputError ? undefined : partner?.type.names;
    const value = Object.entries(names ?? {}).find(([, label]) => label === name)?.[0];
    if (value !== undefined) return () => BigInt(value);
    if (name === "cycle") return ({ cycle }) => BigInt(cycle);

    const signal = lookUp(name);
    if (signal instanceof InputError) {
      const choices = names && `"${name}" is not one of ${Object.values(names).join(", ")}.`;
      throw new ConditionError(choices ?? signal.message, position);
    }
    signals.add(signal.name);
    return (frame) => frame.readSignal(signal);
  }

  function compile(tree: Expression, beside?: Expression): Evaluator {
    if (tree.kind === "number") return () => tree.value;
    if (tree.kind === "name") return compileName(tree.name, tree.position, beside);
    if (tree.kind === "binary") {
      const [left, right] = [compile(tree.left, tree.right), compile(tree.right, tree.left)];
      const operation = OPERATIONS[tree.operator];
      return (frame) => BigInt(operation(left(frame), right(frame)));
    }
    const operand = compile(tree.operand);
    return tree.kind === "!" ? (frame) => BigInt(!operand(frame)) : (frame) => -operand(frame);
  }

  const evaluate = compile(parseCondition(source));
  const holds = (frame: Frame): boolean => frame.ifKnown(evaluate, () => 0n) !== 0n;
  return { holds, signals: [...signals] };
}
