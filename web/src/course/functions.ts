// What a question's formulas may call. docs/courses.md lists them.
import type { Dice } from "../exercises/dice.ts";
import { InputError, need } from "../input/errors.ts";
import { at } from "../math/arrays.ts";
import { bitLength } from "../math/bits.ts";
import { quoted } from "../math/format-number.ts";
import { gcd, mod, modInverse, modPow } from "../math/modular.ts";
import type { Argument } from "../math/pasted/expression.ts";
import { isProbablePrime } from "../math/prime-field.ts";
import { entryOf } from "./paths.ts";

/** Each with how its arguments are written: a text in quotes, and … for any more. */
export type Functions = Record<string, [form: string, call: (...given: never[]) => bigint]>;

function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export const ARITHMETIC: Functions = {
  div: ["A, B", (a: bigint, b: bigint) => (a - mod(a, b)) / b],
  inverse: ["A, M", modInverse],
  power: ["A, E, M", modPow],
  gcd: ["A, B", (a: bigint, b: bigint) => gcd(magnitude(a), magnitude(b))],
  bit: ["A, I", (a: bigint, index: bigint) => (a >> magnitude(index)) & 1n],
  bits: ["A", (a: bigint) => BigInt(bitLength(magnitude(a)))],
  ones: ["A", (a: bigint) => BigInt(a.toString(2).replace(/[^1]/g, "").length)],
  min: ["A, B", (a: bigint, b: bigint) => (a < b ? a : b)],
  max: ["A, B", (a: bigint, b: bigint) => (a > b ? a : b)],
};

export function drawing(dice: Dice): Functions {
  const among = (suits: (value: bigint) => boolean) => (least: bigint, most: bigint) => {
    need(least <= most, `There is no number from ${least} to ${most}.`);
    const { value } = dice.until(() => {
      const drawn = dice.between(least, most);
      return suits(drawn) && { value: drawn };
    });
    return value;
  };
  return {
    random: ["LEAST, MOST", among(() => true)],
    odd: ["LEAST, MOST", among((value) => value % 2n !== 0n)],
    prime: ["LEAST, MOST", among(isProbablePrime)],
    pick: ["A, B, …", (...values: bigint[]) => dice.pick(values)],
  };
}

export function callFunction(functions: Functions, name: string, given: Argument[]): bigint {
  const known = entryOf(functions, name);
  if (!known) {
    const others = Object.keys(functions).join(", ");
    throw new InputError(`There is no function ${quoted(name)} here. There are ${others}.`);
  }
  const [form, call] = known;
  const wanted = form.endsWith("…") ? given.map(() => "A") : form.split(", ");
  const isText = (index: number): boolean => at(wanted, index).startsWith('"');
  const fits =
    wanted.length === given.length &&
    given.every((one, index) => (typeof one === "string") === isText(index));
  need(fits, `${name} is written ${name}(${form}).`);
  return call(...(given as never[]));
}
