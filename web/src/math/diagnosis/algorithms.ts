// The usual algorithms, each with the usual things wrong with it.
import { range } from "../arrays.ts";
import { bitLength } from "../bits.ts";
import { mod, modInverse } from "../modular.ts";
import { computing, isProduct, type Mistake, type Product, type Suspects } from "./mistake.ts";

const cut = BigInt.asUintN;

/** The k of r = 2^k. */
export function exponentOf(r: bigint): number | undefined {
  return (r & (r - 1n)) === 0n ? bitLength(r) - 1 : undefined;
}

function reducedOnce(value: bigint, m: bigint): bigint {
  return value >= m ? value - m : value;
}

/** What every form of Montgomery's algorithm has before its final subtraction. */
function unsubtracted({ x, y, m = 1n, r }: Product): bigint {
  return m % 2n === 0n ? -1n : (x * y + mod(-x * y * modInverse(m, r), r) * m) / r;
}

function bitsOf(value: bigint, count: number): string {
  return cut(count, value).toString(2).padStart(count, "0");
}

/** Either operand may be the one that is taken bit by bit. */
function eitherWay(compute: (product: Product) => bigint): ((product: Product) => bigint)[] {
  return [compute, (product) => compute({ ...product, x: product.y, y: product.x })];
}

export const montgomeryEndings: Suspects = (wrong, { result }) => {
  const { m, r } = wrong;
  if (!m || !exponentOf(r) || !isProduct(wrong)) return [];
  const width = result ?? bitLength(m);
  const strictly = (product: Product): bigint => {
    const [sum, modulus] = [unsubtracted(product), product.m ?? 0n];
    return sum > modulus ? sum - modulus : sum;
  };
  return [
    {
      kind: "equal-not-reduced",
      text: "Off by m: a sum that equals m is not reduced. The comparison needs >=, not >.",
      fits: computing(strictly),
    },
    {
      kind: "no-final-subtraction",
      text: "Off by m: the final subtraction is missing.",
      fits: computing(unsubtracted, result),
    },
    {
      kind: "signed-result",
      text: "A signed result: m is subtracted even where the sum is less than m.",
      fits: computing((product) => unsubtracted(product) - (product.m ?? 0n), width),
    },
  ];
};

export const lostLastCarry: Suspects = (wrong) => {
  if (!wrong.m || !exponentOf(wrong.r) || !isProduct(wrong)) return [];
  const bits = bitLength(wrong.m);
  return [
    {
      kind: "lost-carry",
      text: `The top carry is lost: the last sum is cut to ${bits} bits before it is compared with m.`,
      fits: computing((product) => reducedOnce(cut(bits, unsubtracted(product)), product.m ?? 0n)),
    },
  ];
};

function narrowText(bits: number, needed: number): string {
  const carry = needed - bits === 1 ? ", so its top carry is lost" : "";
  return `The accumulator has ${bits} bits where ${needed} are needed${carry}.`;
}

function narrowMontgomery(bits: number, cutsFirstSum: boolean): (product: Product) => bigint {
  return ({ x, y, m = 1n, r }) => {
    let sum = 0n;
    for (const bit of [...bitsOf(x, exponentOf(r) ?? 0)].reverse()) {
      if (bit === "1") sum += y;
      if (cutsFirstSum) sum = cut(bits, sum);
      if (sum & 1n) sum += m;
      sum = (cutsFirstSum ? sum : cut(bits, sum)) >> 1n;
    }
    return sum;
  };
}

/** For cases from one design at several widths n, each with R = 2^n. */
function narrowAtAnyWidth(): Mistake[] {
  return [1, 0].flatMap((spare) =>
    [false, true].flatMap((cutsFirst) => {
      const compute = (product: Product): bigint => {
        const bits = (exponentOf(product.r) ?? 0) + spare;
        return reducedOnce(narrowMontgomery(bits, cutsFirst)(product), product.m ?? 0n);
      };
      const text = `The accumulator has n${spare ? " + 1" : ""} bits where n + 2 are needed.`;
      return eitherWay(compute).map(
        (form): Mistake => ({ kind: "narrow-accumulator", text, fits: computing(form) }),
      );
    }),
  );
}

type Step = (sum: bigint, addend: bigint, m: bigint, bits: number) => bigint;

/** Shift and add from the top bit, with how many spare bits each form needs. */
const INTERLEAVED: [spare: number, step: Step][] = [
  [2, (sum, addend, m, bits) => reducedOnce(reducedOnce(cut(bits, 2n * sum + addend), m), m)],
  [
    1,
    (sum, addend, m, bits) =>
      reducedOnce(cut(bits, reducedOnce(cut(bits, 2n * sum), m) + addend), m),
  ],
];

function interleaved(step: Step, bits: number): (product: Product) => bigint {
  return ({ x, y, m = 1n }) =>
    [...x.toString(2)].reduce((sum, bit) => step(sum, bit === "1" ? y : 0n, m, bits), 0n);
}

/** From the lowest bit, with y doubled each time. */
function doubling(bits: number): (product: Product) => bigint {
  return ({ x, y, m = 1n }) => {
    let [sum, addend] = [0n, y];
    for (const bit of [...x.toString(2)].reverse()) {
      if (bit === "1") sum = reducedOnce(cut(bits, sum + addend), m);
      addend = reducedOnce(cut(bits, 2n * addend), m);
    }
    return sum;
  };
}

/** A plain product, whose high half is added to and shifted into the low one. */
function shiftingRight(bits: number): (product: Product) => bigint {
  return ({ x, y }) => {
    let sum = 0n;
    for (let bit = 0; bit < bitLength(x); bit++) {
      if ((x >> BigInt(bit)) & 1n) sum = cut(bits + bit, sum + (y << BigInt(bit)));
    }
    return sum;
  };
}

export const narrowAccumulators: Suspects = (wrong, { operands = 0, result }) => {
  const { m, r } = wrong;
  if (!isProduct(wrong)) return [];
  const narrow = (
    bits: number,
    needed: number,
    compute: (product: Product) => bigint,
  ): Mistake => ({
    kind: "narrow-accumulator",
    text: narrowText(bits, needed),
    fits: computing(compute, result),
  });
  if (!m) {
    const whole = bitLength(wrong.expected);
    const keeps = (bits: number): boolean => cut(bits, wrong.expected) === wrong.actual;
    const widths = range(whole).filter((bits) => 2 * bits >= whole && keeps(bits));
    const needed = Math.max(2 * operands, whole);
    const halves = new Set([operands, bitLength(wrong.x), bitLength(wrong.y)]);
    return [
      ...widths.map((bits) => narrow(bits, needed, ({ x, y }) => cut(bits, x * y))),
      ...[...halves].flatMap((bits) =>
        eitherWay(shiftingRight(bits)).map((compute) => narrow(bits, bits + 1, compute)),
      ),
    ];
  }
  const n = bitLength(m);
  const needed = (spare: number): number => Math.max(n, operands) + spare;
  const widths = (spare: number): number[] => range(spare + 1).map((less) => n + spare - 1 - less);
  if (r === 1n) {
    const fromTop = INTERLEAVED.flatMap(([spare, step]) =>
      widths(spare).flatMap((bits) =>
        eitherWay(interleaved(step, bits)).map((compute) => narrow(bits, needed(spare), compute)),
      ),
    );
    const fromBottom = widths(1).flatMap((bits) =>
      eitherWay(doubling(bits)).map((compute) => narrow(bits, needed(1), compute)),
    );
    return [...fromTop, ...fromBottom];
  }
  if (!exponentOf(r)) return [];
  const forms = widths(2).flatMap((bits) =>
    [false, true].flatMap((cutsFirst) =>
      eitherWay(narrowMontgomery(bits, cutsFirst)).map((sum) => ({ bits, sum })),
    ),
  );
  const fixed = forms.map(({ bits, sum }) =>
    narrow(bits, needed(2), (product) => reducedOnce(sum(product), product.m ?? 0n)),
  );
  return [...fixed, ...narrowAtAnyWidth()];
};

export const oneSubtractionOfTwo: Suspects = (wrong, { operands = 0, result }) => {
  if (!wrong.m || wrong.r !== 1n || !isProduct(wrong)) return [];
  const n = Math.max(operands, bitLength(wrong.m));
  const step: Step = (sum, addend, m, bits) => reducedOnce(cut(bits, 2n * sum + addend), m);
  return [n + 1, n + 2, 3 * n].flatMap((bits) =>
    eitherWay(interleaved(step, bits)).map((compute) => ({
      kind: "not-reduced",
      text: "Each step subtracts m at most once, but 2·sum + y can reach almost 3m.",
      fits: computing(compute, result),
    })),
  );
};

interface Barrett {
  /** x·y is shifted by this much before it is multiplied by the constant, ⌊2^scale / m⌋. */
  early: number;
  scale: number;
  constantError: number;
  shiftError: number;
  corrections: number;
  /** Of the remainder, where it is cut. */
  width: number | undefined;
}

function barrett(form: Barrett): (product: Product) => bigint {
  const { early, scale, constantError, shiftError, corrections, width } = form;
  return ({ x, y, m = 1n }) => {
    const constant = (1n << BigInt(scale)) / m + BigInt(constantError);
    const quotient = (((x * y) >> BigInt(early)) * constant) >> BigInt(scale - early + shiftError);
    const remainder = x * y - quotient * m;
    const kept = width === undefined ? remainder : cut(width, remainder);
    return range(corrections).reduce((value) => reducedOnce(value, m), kept);
  };
}

function barrettText({ early, scale, constantError, shiftError, corrections }: Barrett): string {
  const constant = `⌊2^{${scale}}/m⌋`;
  if (shiftError !== 0) {
    const right = scale - early;
    return `Barrett's shift is off: with the constant ${constant} it must be ${right}, and is ${right + shiftError}.`;
  }
  if (constantError !== 0) {
    return `Barrett's constant is off: it is ${constant} ${constantError > 0 ? "+" : "−"} ${Math.abs(constantError)}.`;
  }
  const times = ["never", "only once", "only twice"][corrections];
  return `Barrett's correction falls short: with the constant ${constant}, m is subtracted ${times}.`;
}

const BARRETT_ERRORS = [
  [0, 0],
  ...[1, -1, 2, -2].flatMap((error) => [
    [error, 0],
    [0, error],
  ]),
] as [constant: number, shift: number][];

export const barrettSlips: Suspects = (wrong, { operands, result }) => {
  if (!wrong.m || wrong.r !== 1n || !isProduct(wrong)) return [];
  const n = bitLength(wrong.m);
  const scales = new Set([0, 1, 2, -1, -2, 3, 4].map((extra) => 2 * n + extra));
  if (operands) scales.add(2 * operands);
  scales.add(32 * Math.ceil(n / 16));
  const forms = BARRETT_ERRORS.flatMap(([constantError, shiftError]) =>
    [...scales].flatMap((scale) =>
      [0, n - 1, n, n - 2].flatMap((early) =>
        [0, 1, 2].flatMap((corrections) =>
          [undefined, n, n + 1, n + 2].map((width) => ({
            early,
            scale,
            constantError,
            shiftError,
            corrections,
            width,
          })),
        ),
      ),
    ),
  );
  return forms.map((form) => ({
    kind: "barrett",
    text: barrettText(form),
    fits: computing(barrett(form), result),
  }));
};
