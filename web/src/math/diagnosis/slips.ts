// Mistakes that do not depend on the algorithm: in the operands, the factor, the timing or the value.
import { range } from "../arrays.ts";
import { bitLength, joinWords, splitWords } from "../bits.ts";
import { gcd, mod, montgomeryProduct } from "../modular.ts";
import { exponentOf } from "./algorithms.ts";
import {
  computing,
  isProduct,
  type Mistake,
  type Observation,
  type Product,
  type Suspects,
} from "./mistake.ts";

const cut = BigInt.asUintN;
const WORD_SIZES = [32, 64, 16, 8];

function formula({ m, r }: Observation, x: bigint, y: bigint): bigint {
  if (!m) return x * y;
  return gcd(r, m) === 1n ? montgomeryProduct(x, y, r, m) : -1n;
}

function vague(kind: Mistake["kind"], text: string, strikes: Mistake["fits"]): Mistake {
  return { kind, text, isVague: true, fits: (one) => one.actual === one.expected || strikes(one) };
}

export const timing: Suspects = () => [
  vague(
    "stale-result",
    "A stale result: it is that of the case before.",
    ({ actual, previous }) => actual === previous,
  ),
  vague(
    "early-done",
    "The result is right one cycle after it is announced.",
    ({ expected, late }) => late === expected,
  ),
];

function isCongruent(value: bigint, { m, expected }: Observation): boolean {
  return m !== undefined && mod(value - expected, m) === 0n;
}

export const unreduced: Suspects = ({ m }, { result }) => {
  if (!m) return [];
  const signedIn = (bits: number | undefined) => (one: Observation) => {
    const value = bits === undefined ? one.actual : BigInt.asIntN(bits, one.actual);
    return value < 0n && isCongruent(value, one);
  };
  const signed = "A signed result: it is congruent to the right one, but below 0";
  const widths = result ? [result] : WORD_SIZES.filter((bits) => bits > bitLength(m));
  return [
    vague(
      "equal-not-reduced",
      "Off by m: a result that equals m is not reduced. The comparison needs >=, not >.",
      (one) => one.expected === 0n && one.actual === one.m,
    ),
    vague("signed-result", `${signed}.`, signedIn(undefined)),
    ...widths.map((bits) =>
      vague("signed-result", `${signed}, in ${bits} bits of two's complement.`, signedIn(bits)),
    ),
  ];
};

/** These fit much that something more exact fits too, so they come last. */
export const congruent: Suspects = ({ m, r }) => {
  if (!m) return [];
  const isOffByM = (one: Observation): boolean => one.actual - one.expected === one.m;
  // For Montgomery's algorithm the exact form has been tried.
  const offByM = exponentOf(r)
    ? vague("not-reduced", "Off by m: it is congruent, but not reduced.", isOffByM)
    : vague("no-final-subtraction", "Off by m: the final subtraction is missing.", isOffByM);
  return [
    offByM,
    vague("not-reduced", "Congruent, but not reduced: it is off by a multiple of m.", (one) =>
      isCongruent(one.actual, one),
    ),
  ];
};

/** Whether the result is x·y/2^k, by what it would be if it were multiplied out again. */
function dividesBy(k: number): Mistake["fits"] {
  return ({ actual, expected, m, r }) => {
    const [got, wanted] = [
      actual << BigInt(Math.max(k, 0)),
      (expected * r) << BigInt(Math.max(-k, 0)),
    ];
    return m !== undefined && mod(got - wanted, m) === 0n;
  };
}

function otherRText(k: number, own: number | undefined): string {
  const lead = "Off by the factor r:";
  if (k === 0) return `${lead} it is x·y mod m, with no division by R.`;
  if (k < 0)
    return `It is doubled ${-k === 1 ? "once" : `${-k} times`} too often, as by an iteration too many.`;
  const count = own
    ? {
        [own - 1]: ", as if one iteration were missing",
        [own + 1]: ", as if there were one iteration too many",
      }[k]
    : "";
  return `${lead} it is right for R = 2^{${k}}${count ?? ""}.`;
}

function otherR(k: number, own: number | undefined): Mistake {
  return { kind: "other-r", text: otherRText(k, own), fits: dividesBy(k) };
}

function iterationSlips({ r }: Observation, n: number): Mistake[] {
  const own = exponentOf(r);
  const forms = (
    change: (one: Product, scanned: bigint, other: bigint) => bigint,
    text: string,
  ): Mistake[] =>
    [(one: Product) => change(one, one.x, one.y), (one: Product) => change(one, one.y, one.x)].map(
      (compute) => ({
        kind: "other-r",
        text,
        fits: computing(compute),
      }),
    );
  if (own) {
    const text = `One iteration is missing: the top bit of an operand is left out, and R is 2^{${own - 1}}.`;
    return forms((one, x, y) => formula({ ...one, r: one.r / 2n }, cut(own - 1, x), y), text);
  }
  const text = `One iteration is missing: the lowest of an operand's ${n} bits is never reached.`;
  return own === 0 ? forms((one, x, y) => formula(one, x >> 1n, y), text) : [];
}

export const otherFactors: Suspects = (wrong, { operands }) => {
  const { m, r } = wrong;
  const n = operands ?? bitLength(m ?? wrong.x ?? 0n);
  if (!m) return iterationSlips(wrong, n);
  const own = exponentOf(r);
  const rounded = WORD_SIZES.map((word) => word * Math.ceil(n / word));
  const near = own ? [own - 1, own + 1, 2 * own] : [-1];
  const usual = new Set([0, ...near, n, n + 1, n + 2, ...rounded]);
  const twice: Mistake = {
    kind: "other-r",
    text: "Off by the factor r: it is the right value divided by r, modulo m.",
    fits: (one) => isCongruent(one.actual * one.r, one),
  };
  const exponents = [...usual].filter((k) => k !== own);
  return [
    ...exponents.map((k) => otherR(k, own)),
    ...(own === undefined ? [twice] : []),
    ...iterationSlips(wrong, n),
  ];
};

export const unusualFactors: Suspects = (wrong, { operands }) => {
  if (!wrong.m) return [];
  const own = exponentOf(wrong.r);
  const rivals = 2 * Math.max(operands ?? bitLength(wrong.m), own ?? 0) + 64;
  const found = range(rivals).find((k) => k !== own && dividesBy(k)(wrong));
  return found === undefined ? [] : [{ ...otherR(found, own), rivals }];
};

export const truncations: Suspects = (wrong) => {
  if (!isProduct(wrong)) return [];
  const widths = range(bitLength(wrong.x | wrong.y)).slice(1);
  const forms = {
    x: (bits: number) => (one: Product) => formula(one, cut(bits, one.x), one.y),
    y: (bits: number) => (one: Product) => formula(one, one.x, cut(bits, one.y)),
    "each operand": (bits: number) => (one: Product) =>
      formula(one, cut(bits, one.x), cut(bits, one.y)),
  };
  return Object.entries(forms).flatMap(([name, form]) =>
    widths.toReversed().map(
      (bits): Mistake => ({
        kind: "truncated-operand",
        text: `A truncated operand: only the lowest ${bits} bits of ${name} count.`,
        fits: computing(form(bits)),
      }),
    ),
  );
};

export const swappedWords: Suspects = (wrong, { operands, result, word }) => {
  const own = bitLength(wrong.m ?? wrong.expected);
  const layouts = (width: number): [size: number, count: number][] =>
    [...new Set([...WORD_SIZES, word ?? 32, Math.ceil(width / 2)])].flatMap((size) =>
      size < width ? [[size, Math.ceil(width / size)] as [number, number]] : [],
    );
  const swap = (value: bigint, [size, count]: [number, number]): bigint =>
    joinWords(splitWords(cut(size * count, value), size, count).reverse(), size);

  const ofResult = [...new Set([result ?? own, operands ?? own, own])].flatMap(layouts).map(
    (layout): Mistake => ({
      kind: "swapped-words",
      text: `Its ${layout[1]} words of ${layout[0]} bits are in reverse order.`,
      fits: ({ expected, actual }) => swap(expected, layout) === actual,
    }),
  );
  if (!isProduct(wrong)) return ofResult;
  const ofOperands = layouts(operands ?? bitLength(wrong.m ?? wrong.x | wrong.y)).flatMap(
    (layout) =>
      [["x"], ["y"], ["x", "y"]].map((names): Mistake => {
        const taken = (one: Product, name: "x" | "y"): bigint =>
          names.includes(name) ? swap(one[name], layout) : one[name];
        return {
          kind: "swapped-words",
          text: `The ${layout[1]} words of ${layout[0]} bits in ${names.join(" and ")} are taken in reverse order.`,
          fits: computing((one) => formula(one, taken(one, "x"), taken(one, "y"))),
        };
      }),
  );
  return [...ofResult, ...ofOperands];
};

/** The k for which a result is short by 2^k modulo m. A carry lost on the way is halved by every later step. */
function shortfallExponent({ expected, actual, m }: Observation, most: number): number | undefined {
  if (!m) return undefined;
  const residue = mod(expected - actual, m);
  let [power, scaled] = [1n, residue];
  for (let exponent = 0; exponent <= most; exponent++) {
    if (power === residue) return exponent;
    if (scaled === 1n) return -exponent;
    [power, scaled] = [(2n * power) % m, (2n * scaled) % m];
  }
  return undefined;
}

export const lostCarries: Suspects = (wrong, { result }) => {
  const gap = wrong.expected - wrong.actual;
  const most = (result ?? bitLength(wrong.m ?? wrong.expected)) + 1;
  const exact = exponentOf(gap < 0n ? -gap : gap);
  if (exact !== undefined) {
    const [how, cause] =
      gap > 0n ? ["short", "a lost carry"] : ["over", "a lost borrow or a stray carry"];
    const text = `It is ${how} by exactly 2^{${exact}}: ${cause}.`;
    return [
      {
        ...vague("lost-carry", text, (one) => one.expected - one.actual === gap),
        rivals: 2 * most,
      },
    ];
  }
  const exponent = shortfallExponent(wrong, most);
  if (exponent === undefined) return [];
  const text = `Modulo m it is short by exactly 2^{${exponent}}: a lost carry.`;
  return [
    {
      ...vague("lost-carry", text, (one) => shortfallExponent(one, most) === exponent),
      rivals: 4 * most,
    },
  ];
};
