import { type ModelInfo, modelName, OWN_FAMILY } from "../engine/manifest.ts";
import { InputError } from "../input/errors.ts";
import { bitLength } from "../math/bits.ts";
import { formatNumber, mention, type Radix } from "../math/format-number.ts";
import { parseNumber } from "../math/parse-number.ts";
import { CATALOG } from "./catalog.ts";
import type { Design, Offer, OperandName, Operands, Problem } from "./design.ts";

export function operandNames({ operation }: ModelInfo): OperandName[] {
  return operation === "modular" ? ["x", "y", "m"] : ["x", "y"];
}

/** An operand's text, as a number or as the design's polynomial. */
export function readValue(
  { polynomials }: Design,
  text: string,
): { value: bigint; error?: undefined } | { error: string; suggestion?: string } {
  return polynomials?.read(text) ?? parseNumber(text);
}

/** The reverse, which is for a result too. */
export function writeValue(design: Design | undefined, value: bigint, radix: Radix): string {
  return design?.polynomials?.write(value, radix) ?? formatNumber(value, radix);
}

export function areSameOperands(a: Operands, b: Operands | undefined): boolean {
  return a.x === b?.x && a.y === b.y && a.m === b.m && a.set === b.set && a.mode === b.mode;
}

/** The smallest model that is wide enough: of the same design if there is one. */
function largerModel(info: ModelInfo, bits: number): Offer | undefined {
  if (info.family === OWN_FAMILY) return undefined;
  const wideEnough = CATALOG.filter(
    (other) => other.operation === info.operation && other.bits >= bits,
  ).sort((a, b) => a.bits - b.bits);
  const larger = wideEnough.find(({ design }) => design === info.design) ?? wideEnough[0];
  return larger && { label: `Use ${larger.id}`, model: larger.id };
}

function tooWide(info: ModelInfo, operand: OperandName, operands: Operands): Problem | undefined {
  const bits = bitLength(operands[operand] ?? 0n);
  if (bits <= info.bits) return undefined;
  const needed = Math.max(bits, operand === "m" ? 0 : bitLength(operands.x | operands.y));
  return {
    operand,
    message: `${operand} has ${bits} bits, too wide for ${modelName(info)}, which takes ${info.bits}.`,
    offer: largerModel(info, needed),
  };
}

function tooLarge(design: Design, operand: "x" | "y", operands: Operands): Problem | undefined {
  const { [operand]: value, m = 0n } = operands;
  const [limit, name] = design.isUnreduced ? [2n * m, "2m"] : [m, "m"];
  if (value < limit) return undefined;
  return {
    operand,
    message: `${operand} must be less than ${name}, but ${mention(value)} ≥ ${mention(limit)}.`,
    offer: { label: `Reduce ${operand} modulo m`, operands: { [operand]: value % m } },
  };
}

function modulusProblem(info: ModelInfo, design: Design, operands: Operands): Problem | undefined {
  const { m } = operands;
  if (m === undefined) return { operand: "m", message: `${info.id} needs a modulus m.` };
  if (m === 0n) return { operand: "m", message: "m is 0, but a modulus must be at least 1." };
  const wide = tooWide(info, "m", operands);
  if (wide) return wide;
  if (operands.set !== undefined) {
    const message = design.parameterSets?.refuseSet(operands.set, m);
    return message === undefined ? undefined : { operand: "set", message };
  }
  const refusal = design.refuseModulus?.(m);
  return refusal && { operand: "m", ...refusal };
}

function unknownMode(info: ModelInfo, { modes = [] }: Design, mode: string): Problem {
  const known = modes.length > 0 ? `It has ${modes.map(({ id }) => id).join(" and ")}.` : "";
  return { operand: "mode", message: `${info.id} has no mode "${mode}". ${known}`.trim() };
}

/** For a page or a command that takes only numbers. `what` is its work, as in "a race". */
export function polynomialMessage({ id }: ModelInfo, what: string): string {
  return `${id} multiplies polynomials, and ${what} takes only numbers.`;
}

export function needlessModulusMessage({ id, operation, params }: ModelInfo): string {
  if (operation === "polynomial")
    return `${id} has q = ${params.q} built in, and takes no modulus.`;
  return `${id} is a plain multiplier: it computes x·y and takes no modulus.`;
}

/** Every condition that the operands break; none if the model can run them. */
export function findProblems(info: ModelInfo, design: Design, operands: Operands): Problem[] {
  const factors = ["x", "y"] as const;
  if (operands.set !== undefined && !design.parameterSets) {
    return [{ operand: "set", message: `${info.id} takes no parameter set.` }];
  }
  const mode = design.modes?.find(({ id }) => id === operands.mode);
  if (operands.mode !== undefined && !mode) return [unknownMode(info, design, operands.mode)];
  if (info.operation !== "modular") {
    if (operands.m !== undefined) return [{ operand: "m", message: needlessModulusMessage(info) }];
    return factors.flatMap((operand) => {
      if (!design.polynomials) return tooWide(info, operand, operands) ?? [];
      const refusal = design.polynomials.refuse(operands[operand]);
      return refusal ? { operand, message: `${operand}: ${refusal}` } : [];
    });
  }
  const problem = modulusProblem(info, design, operands);
  if (problem) return [problem];
  const large = factors.flatMap((name) => tooLarge(design, name, operands) ?? []);
  const refusal = large.length === 0 && mode?.refuse?.(operands);
  return refusal ? [refusal] : large;
}

/** Throws the problem, if there is one, with its way out as a question. */
export function throwProblem(problem: Problem | undefined): void {
  if (!problem) return;
  const advice = problem.offer ? ` ${problem.offer.label}?` : "";
  throw new InputError(problem.message + advice);
}

/** For designs that divide by a power of two modulo m. */
export function refuseEvenModulus(m: bigint): Omit<Problem, "operand"> | undefined {
  if (m % 2n === 1n) return undefined;
  return {
    message: `m must be odd, but ${mention(m)} is even: 2 has no inverse modulo an even number.`,
    offer: { label: "Use m + 1", operands: { m: m + 1n } },
  };
}
