// Which set a modulus runs with on a model: a stored one, a generated one or a pasted one.
import storedSets from "../../../../content/amns-sets.json";
import { type ModelInfo, modelName } from "../../engine/manifest.ts";
import { InputError } from "../../input/errors.ts";
import { allOnes, bitLength } from "../../math/bits.ts";
import { mention } from "../../math/format-number.ts";
import { isProbablePrime, smallFactor } from "../../math/prime-field.ts";
import { CATALOG } from "../catalog.ts";
import {
  modulusOf,
  type Offer,
  type Operands,
  type ParameterSets,
  type Problem,
} from "../design.ts";
import { generateSet, isPlain, type Report, type Tried } from "./generator.ts";
import type { ParameterSet } from "./parameter-set.ts";
import { adoptSet, formatSet, setFromJson } from "./set-text.ts";
import { type Shape, shapeKey, shapeOf } from "./shape.ts";

type Outcome =
  | { kind: "found"; set: ParameterSet }
  | { kind: "no odd prime"; nearbyPrime: bigint | undefined }
  | { kind: "no set"; tried: Tried; widerBits: number | undefined };

/** Up to this width a search takes a few milliseconds. */
const INSTANT_BITS = 32;
/** Above this width, looking for a prime to offer would delay the refusal. */
const OFFER_BITS = 256;

/** So many of the widest primes are tried, for a size that has no stored set. */
const MOST_EXAMPLE_PRIMES = 200;

const outcomesByShape = new Map<string, Map<bigint, Outcome>>();

function storedSetsOf(shape: Shape): ParameterSet[] {
  const byShape: Record<string, unknown[] | undefined> = storedSets;
  const sets = (byShape[shapeKey(shape)] ?? []).map(setFromJson);
  return sets.filter(({ lambda }) => Math.abs(Number(lambda)) <= shape.mostLambda);
}

function outcomesOf(shape: Shape): Map<bigint, Outcome> {
  const key = `${shapeKey(shape)}-${shape.mostLambda}`;
  const outcomes =
    outcomesByShape.get(key) ??
    new Map(storedSetsOf(shape).map((set) => [set.p, { kind: "found", set }]));
  outcomesByShape.set(key, outcomes);
  return outcomes;
}

/** The next odd prime, so that x and y stay below it; at the top of the range, the one before. */
function nearbyPrime(m: bigint, bits: number): bigint | undefined {
  if (bitLength(m) > OFFER_BITS) return undefined;
  for (const step of [2n, -2n]) {
    for (let candidate = m | 1n; bitLength(candidate) <= bits; candidate += step) {
      if (isProbablePrime(candidate)) return candidate;
    }
  }
  return undefined;
}

function notPrimeMessage(m: bigint): string {
  const need = "An AMNS needs an odd prime m, but";
  if (m <= 2n) return `${need} m is ${m}.`;
  const factor = smallFactor(m);
  const proof = factor ? `${factor} divides it` : "it fails the Miller–Rabin test";
  return `${need} ${mention(m)} is composite: ${proof}.`;
}

function noSetMessage(id: string, shape: Shape, { lambdas, lattices }: Tried): string {
  const { n, w, r, mostLambda } = shape;
  return (
    `No parameter set for this prime fits ${id}. Tried every |λ| ≤ ${mostLambda}: ` +
    `X^${n} − λ has roots for λ = ${lambdas.join(", ")}, but none of their ${lattices} lattices ` +
    `gave an M short enough for ρ ≤ 2^${w - 1} and φ = 2^${r}.`
  );
}

export class AmnsParameterSets implements ParameterSets {
  private readonly storedModuli: readonly bigint[];
  private readonly id: string;
  private readonly shape: Shape;
  private readonly widerModels: ModelInfo[];
  private readonly outcomes: Map<bigint, Outcome>;
  /** Verifying takes a primality test, and every product of a run brings the same text. */
  private lastPasted: { text: string; set: ParameterSet } | undefined;

  constructor(info: ModelInfo) {
    this.id = modelName(info);
    this.shape = shapeOf(info);
    this.widerModels = CATALOG.filter(
      ({ design, bits }) => design === info.design && bits > info.bits,
    ).sort((a, b) => a.bits - b.bits);
    this.outcomes = outcomesOf(this.shape);
    this.storedModuli = storedSetsOf(this.shape)
      .map(({ p }) => p)
      .filter((p) => bitLength(p) === info.bits);
  }

  get moduli(): readonly bigint[] {
    return this.storedModuli.length > 0 ? this.storedModuli : [this.widestPrimeWithSet()];
  }

  isKnown(m: bigint): boolean {
    return this.outcomes.has(m) || bitLength(m) <= INSTANT_BITS || m % 2n === 0n;
  }

  search(m: bigint, report?: Report): Outcome {
    report?.({ share: 0, message: "Testing whether m is prime" });
    if (m === 2n || !isProbablePrime(m)) {
      return { kind: "no odd prime", nearbyPrime: nearbyPrime(m, this.shape.bits) };
    }
    const { set, tried } = generateSet(m, this.shape, report);
    if (set) return { kind: "found", set };
    const wider = this.widerModels.find((info) => {
      report?.({ share: 1, message: `No set fits ${this.id}; trying ${info.id}` });
      return generateSet(m, shapeOf(info)).set;
    });
    return { kind: "no set", tried, widerBits: wider?.bits };
  }

  remember(m: bigint, outcome: unknown): void {
    this.outcomes.set(m, outcome as Outcome);
  }

  refuseModulus(m: bigint): Omit<Problem, "operand"> | undefined {
    const outcome = this.outcomeOf(m);
    if (outcome.kind === "found") return undefined;
    if (outcome.kind === "no odd prime") {
      return { message: notPrimeMessage(m), offer: this.primeOffer(outcome.nearbyPrime) };
    }
    const wider = this.widerModels.find(({ bits }) => bits === outcome.widerBits);
    return {
      message: noSetMessage(this.id, this.shape, outcome.tried),
      offer: wider && { label: `Use ${wider.id}`, model: wider.id },
    };
  }

  refuseSet(text: string, m: bigint): string | undefined {
    try {
      this.pastedSet(text, m);
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  describe(operands: Operands): ReturnType<ParameterSets["describe"]> {
    const set = this.setFor(operands);
    const rows = [
      { label: "p", values: [set.p] },
      { label: "n", values: [BigInt(set.n)] },
      { label: "γ", values: [set.gamma] },
      { label: "λ", values: [set.lambda] },
      { label: "ρ", values: [set.rho] },
      { label: "φ", values: [set.phi] },
      { label: "M", values: [...set.m] },
      { label: "M′", values: [...set.mPrime] },
    ];
    return { rows, text: formatSet(set) };
  }

  /** For operands without a problem. */
  setFor(operands: Operands): ParameterSet {
    const m = modulusOf(operands);
    if (operands.set !== undefined) return this.pastedSet(operands.set, m);
    const outcome = this.outcomeOf(m);
    if (outcome.kind !== "found") throw new InputError(this.refuseModulus(m)?.message);
    return outcome.set;
  }

  private widestPrimeWithSet(): bigint {
    const { bits } = this.shape;
    for (const [m, { kind }] of this.outcomes) {
      if (kind === "found" && bitLength(m) === bits) return m;
    }
    let primes = 0;
    for (let m = allOnes(bits); bitLength(m) === bits && primes < MOST_EXAMPLE_PRIMES; m -= 2n) {
      if (!isProbablePrime(m)) continue;
      primes += 1;
      const { set } = generateSet(m, this.shape);
      if (!set || !isPlain(set, this.shape)) continue;
      this.outcomes.set(m, { kind: "found", set });
      return m;
    }
    throw new InputError(
      `None of the ${primes} largest primes of ${bits} bits has a plain parameter set for ${this.id}. Widen R or λ.`,
    );
  }

  private outcomeOf(m: bigint): Outcome {
    const outcome = this.outcomes.get(m) ?? this.search(m);
    this.outcomes.set(m, outcome);
    return outcome;
  }

  private pastedSet(text: string, m: bigint): ParameterSet {
    if (this.lastPasted?.text !== text || this.lastPasted.set.p !== m) {
      this.lastPasted = { text, set: adoptSet(text, m, this.shape) };
    }
    return this.lastPasted.set;
  }

  private primeOffer(nearby: bigint | undefined): Offer | undefined {
    const m = nearby ?? this.moduli[0];
    return m ? { label: `Use the prime ${mention(m)}`, operands: { m } } : undefined;
  }
}
