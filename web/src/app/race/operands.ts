// Operands for several models at once.

import type { Operands, Problem } from "../../designs/design.ts";
import { findProblems } from "../../designs/operands.ts";
import { type PresetGroup, presetGroups } from "../../designs/presets.ts";
import type { Multiplier } from "../../designs/product.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { needsSearch } from "../../links/read-operands.ts";
import { at } from "../../math/arrays.ts";
import { bitLength } from "../../math/bits.ts";
import type { Radix } from "../../math/format-number.ts";
import { isProbablePrime } from "../../math/prime-field.ts";
import { type RandomBits, randomBelow, randomOdd } from "../../math/random.ts";

const MOST_DRAWS = 10_000;
const MOST_DECIMAL_BITS = 32;

export function radixOf({ x, y, m = 0n }: Operands): Radix {
  return bitLength(x | y | m) <= MOST_DECIMAL_BITS ? "dec" : "hex";
}

export function isModular({ operation }: ModelInfo): boolean {
  return operation === "modular";
}

/** A plain multiplier gets no modulus; the race reduces its product afterwards. */
export function operandsFor(info: ModelInfo, { x, y, m }: Operands): Operands {
  return isModular(info) ? { x, y, m } : { x, y };
}

export function problemsOf({ model, design }: Multiplier, operands: Operands): Problem[] {
  return findProblems(model.info, design, operandsFor(model.info, operands));
}

/** The first racer decides what a race multiplies: numbers, or the polynomials of one ring. */
export function mismatchOf(racer: ModelInfo, first: ModelInfo): Problem | undefined {
  const kindOf = ({ operation, params }: ModelInfo): string =>
    operation === "polynomial"
      ? `polynomials of ${params.coefficients} coefficients modulo ${params.q}`
      : "numbers";
  if (kindOf(racer) === kindOf(first)) return undefined;
  return {
    operand: "x",
    message: `${racer.id} multiplies ${kindOf(racer)}, but this race is one of ${kindOf(first)}.`,
  };
}

/** Those that can run beside the first. */
export function fellowsOf(multipliers: readonly Multiplier[]): Multiplier[] {
  return multipliers.filter(({ model }) => !mismatchOf(model.info, at(multipliers, 0).model.info));
}

function takes(multiplier: Multiplier, operands: Operands): boolean {
  return !needsSearch(multiplier, operands) && problemsOf(multiplier, operands).length === 0;
}

function narrowestOf(multipliers: readonly Multiplier[]): Multiplier {
  return at(
    multipliers.toSorted((a, b) => a.model.info.bits - b.model.info.bits),
    0,
  );
}

/** A modulus of at most so many bits that all take; failing that, one that none has refused yet. */
function sharedModulus(multipliers: Multiplier[], bits: number, random: RandomBits): bigint {
  const suits = (m: bigint, multiplier: Multiplier): boolean =>
    takes(multiplier, { x: 0n, y: 0n, m });
  const maySuit = (m: bigint, multiplier: Multiplier): boolean =>
    needsSearch(multiplier, { x: 0n, y: 0n, m }) || suits(m, multiplier);
  const primes = multipliers
    .flatMap(({ design }) => design.parameterSets?.moduli ?? [])
    .filter((prime) => bitLength(prime) <= bits);

  for (const holds of [suits, maySuit]) {
    const choices = primes.filter((m) => multipliers.every((multiplier) => holds(m, multiplier)));
    if (choices.length > 0) return at(choices, Number(random(16)) % choices.length);
  }
  const needsPrime = multipliers.some(({ design }) => design.parameterSets);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const m = randomOdd(bits, random);
    if (needsPrime && !isProbablePrime(m)) continue;
    if (multipliers.every((multiplier) => maySuit(m, multiplier))) return m;
  }
  // The racers that refuse it will say why.
  return randomOdd(bits, random);
}

/** Random operands, as wide as the narrowest model. */
export function sharedOperands(multipliers: readonly Multiplier[], random: RandomBits): Operands {
  const { polynomials } = at(multipliers, 0).design;
  if (polynomials) return { x: polynomials.random(random), y: polynomials.random(random) };
  const { bits } = narrowestOf(multipliers).model.info;
  const modular = multipliers.filter(({ model }) => isModular(model.info));
  if (modular.length === 0) return { x: random(bits), y: random(bits) };
  const m = sharedModulus(modular, bits, random);
  // A toy's factor would now and then be 0, with nothing to watch.
  const factor = (): bigint => randomBelow(m, random) || m - 1n;
  return { x: factor(), y: factor(), m };
}

/** The presets of the narrowest model that the others take too. */
export function sharedPresets(multipliers: readonly Multiplier[]): PresetGroup[] {
  const modular = multipliers.filter(({ model }) => isModular(model.info));
  const { model, design } = narrowestOf(modular.length > 0 ? modular : multipliers);
  const suitsAll = (operands: Operands): boolean =>
    multipliers.every((multiplier) => takes(multiplier, operands));
  return presetGroups(model.info, design)
    .map(({ title, presets }) => ({
      title,
      presets: presets.filter(({ operands }) => suitsAll(operands)),
    }))
    .filter(({ presets }) => presets.length > 0);
}
