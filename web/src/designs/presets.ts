import moduli from "../../../content/moduli.json";
import type { ModelInfo } from "../engine/manifest.ts";
import { at } from "../math/arrays.ts";
import { allOnes, bitLength } from "../math/bits.ts";
import { type RandomBits, randomBelow, randomOdd, seededRandom } from "../math/random.ts";
import type { Design, Operands, Preset } from "./design.ts";
import { findProblems } from "./operands.ts";

export interface PresetGroup {
  title: string;
  presets: Preset[];
}

/** Enough to show the sizes that suit a model, without burying them under tiny ones. */
const MOST_PER_GROUP = 8;
const MOST_DRAWS = 10_000;

export function operandsBelow(m: bigint, random: RandomBits): Operands {
  return { x: randomBelow(m, random), y: randomBelow(m, random), m };
}

/** For a design that does not take just any modulus. */
export function knownModuli(design: Design): readonly bigint[] | undefined {
  return design.moduli ?? design.parameterSets?.moduli;
}

/** Operands of the model's full width that it accepts. */
export function randomOperands(info: ModelInfo, design: Design, random: RandomBits): Operands {
  const { polynomials } = design;
  if (polynomials) return { x: polynomials.random(random), y: polynomials.random(random) };
  if (info.operation === "integer") return { x: random(info.bits), y: random(info.bits) };
  const known = knownModuli(design);
  if (known) return operandsBelow(at(known, Number(random(16)) % known.length), random);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const m = randomOdd(info.bits, random);
    if (!design.refuseModulus?.(m)) return operandsBelow(m, random);
  }
  throw new Error(`Found no modulus for ${info.id} in ${MOST_DRAWS} draws.`);
}

/** The nearest odd modulus from `start`, in steps of `step`, that the design accepts. */
function acceptedModulus(design: Design, start: bigint, step: bigint): bigint {
  let m = start;
  for (let draw = 0; draw < MOST_DRAWS && design.refuseModulus?.(m); draw++) m += step;
  return m;
}

export function worstCases(info: ModelInfo, design: Design): Preset[] {
  if (design.polynomials) return design.polynomials.worstCases;
  const ones = allOnes(info.bits);
  const topBit = 1n << BigInt(info.bits - 1);
  if (info.operation === "integer") {
    return [
      { label: "All ones: the largest coefficients", operands: { x: ones, y: ones } },
      { label: "Top bits only", operands: { x: topBit, y: topBit } },
      { label: "One times all ones", operands: { x: 1n, y: ones } },
      { label: "Zero times all ones", operands: { x: 0n, y: ones } },
    ];
  }
  const known = knownModuli(design);
  const largest = known?.[0] ?? acceptedModulus(design, ones, -2n);
  const smallest = known?.at(-1) ?? acceptedModulus(design, topBit + 1n, 2n);
  const lastResidues = (m: bigint): Operands => ({ x: m - 1n, y: m - 1n, m });
  return [
    { label: "Largest m, x = y = m − 1: long carries", operands: lastResidues(largest) },
    { label: "Smallest m of this width, x = y = m − 1", operands: lastResidues(smallest) },
    { label: "x = y = 1: the result is 1/r", operands: { x: 1n, y: 1n, m: largest } },
    { label: "x = 0", operands: { x: 0n, y: largest - 1n, m: largest } },
  ];
}

function namedNumbers(info: ModelInfo, entries: { name: string; value: string }[]): Preset[] {
  if (info.operation === "polynomial") return [];
  const fitting = entries
    .map(({ name, value }) => ({ name, value: BigInt(value) }))
    .filter(({ value }) => bitLength(value) <= info.bits)
    .sort((a, b) => bitLength(b.value) - bitLength(a.value));
  return fitting.map(({ name, value }) =>
    info.operation === "integer"
      ? { label: `${name}, squared`, operands: { x: value, y: value } }
      : { label: name, operands: operandsBelow(value, seededRandom(value)) },
  );
}

/** The presets that a model can run, the best first one first. */
export function presetGroups(info: ModelInfo, design: Design): PresetGroup[] {
  const groups = [
    { title: "Worked examples", presets: design.examples },
    { title: "RSA moduli", presets: namedNumbers(info, moduli.rsa) },
    { title: "Standard primes", presets: namedNumbers(info, moduli.primes) },
    { title: "Worst cases", presets: worstCases(info, design) },
  ];
  // A preset opens at once, so one that would need a search is left out.
  const canRun = ({ operands }: Preset): boolean =>
    design.parameterSets?.isKnown(operands.m ?? 0n) !== false &&
    findProblems(info, design, operands).length === 0;
  return groups
    .map(({ title, presets }) => ({ title, presets: presets.filter(canRun) }))
    .map(({ title, presets }) => ({ title, presets: presets.slice(0, MOST_PER_GROUP) }))
    .filter(({ presets }) => presets.length > 0);
}

/** What a model opens with: its worked example, or else fixed operands of its full width. */
export function defaultOperands(info: ModelInfo, design: Design): Operands {
  const { polynomials } = design;
  const isWide = ({ x, y, m }: Operands): boolean =>
    polynomials ? !polynomials.coefficients(x).includes(0n) : 2 * bitLength(m ?? x | y) > info.bits;
  const suits = ({ operands }: Preset): boolean =>
    isWide(operands) && findProblems(info, design, operands).length === 0;
  return (
    design.examples.find(suits)?.operands ??
    randomOperands(info, design, seededRandom(BigInt(info.bits)))
  );
}
