// A parameter set as JSON, which users keep in files and links, and how a model takes one in.

// The small build, since every AMNS model loads this.
import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";
import { InputError } from "../../input/errors.ts";
import { parseJson } from "../../input/json.ts";
import { mention } from "../../math/format-number.ts";
import { holdsPrivateKey, PRIVATE_KEY_MESSAGE } from "../../math/pasted/private-key.ts";
import { completeSet } from "./generator.ts";
import { BOUND, brokenCondition, type ParameterSet } from "./parameter-set.ts";
import { magnitude } from "./polynomial.ts";
import { mostRho, phiOf, type Shape } from "./shape.ts";

const VERSION = 1;
const WHOLE_NUMBER = "must be a whole number, in quotes if it is long";

const digits = z.string().check(z.regex(/^(-?\d{1,1000}|0x[\da-f]{1,1000})$/i, WHOLE_NUMBER));

const integer = z.pipe(
  z.union([z.int(WHOLE_NUMBER), digits], {
    error: ({ input }) => (input === undefined ? "is missing" : WHOLE_NUMBER),
  }),
  z.transform((value) => BigInt(value)),
);

const polynomial = z.array(integer, "must be a list of coefficients, the constant term first");

// Sets from other programs have no version, and may have further fields.
const setSchema = z.object(
  {
    version: z.optional(
      z.literal(VERSION, `must be ${VERSION}, the only one that this program reads`),
    ),
    p: integer,
    n: z.pipe(integer, z.transform(Number)),
    gamma: integer,
    lambda: integer,
    rho: integer,
    phi: integer,
    M: polynomial,
    Mprime: polynomial,
  },
  "must be a JSON object with p, n, gamma, lambda, rho, phi, M and Mprime",
);

export function setFromJson(json: unknown): ParameterSet {
  const parsed = setSchema.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const subject = issue?.path.length ? `The set's ${toDotPath(issue.path)}` : "A set";
    throw new InputError(`${subject} ${issue?.message}.`);
  }
  const { p, n, gamma, lambda, rho, phi, M, Mprime } = parsed.data;
  return { p, n, gamma, lambda, rho, phi, m: M, mPrime: Mprime };
}

export function setToJson({ p, n, gamma, lambda, rho, phi, m, mPrime }: ParameterSet): object {
  return {
    version: VERSION,
    p: String(p),
    n,
    gamma: String(gamma),
    lambda: Number(lambda),
    rho: String(rho),
    phi: String(phi),
    M: m.map(String),
    Mprime: mPrime.map(String),
  };
}

export function formatSet(set: ParameterSet): string {
  return JSON.stringify(setToJson(set));
}

export function parseSet(text: string): ParameterSet {
  // A set's text goes into links as it is.
  if (holdsPrivateKey(text)) throw new InputError(PRIVATE_KEY_MESSAGE);
  let json: unknown;
  try {
    json = parseJson(text);
  } catch (error) {
    throw new InputError(`A set must be JSON, but this text is ${(error as Error).message}.`);
  }
  return setFromJson(json);
}

function misfit(set: ParameterSet, p: bigint, { n, mostLambda }: Shape): string | undefined {
  if (set.p !== p) return `The set is for p = ${mention(set.p)}, but m is ${mention(p)}.`;
  if (set.n !== n) return `The set has n = ${set.n} coefficients, but this model has ${n}.`;
  if (magnitude(set.lambda) > BigInt(mostLambda)) {
    return `The set has λ = ${mention(set.lambda)}, but this model holds |λ| ≤ ${mostLambda}.`;
  }
  return undefined;
}

/** Verifies a user's set for the modulus p. One made for another φ keeps its γ, λ and M. */
export function adoptSet(text: string, p: bigint, shape: Shape): ParameterSet {
  const set = parseSet(text);
  const problem = misfit(set, p, shape) ?? brokenCondition(set);
  if (problem) throw new InputError(problem);
  if (set.phi === phiOf(shape) && set.rho <= mostRho(shape)) return set;
  const refitted = completeSet(set, shape);
  if (refitted) return refitted;
  throw new InputError(
    `The set is sound, but its M is too large for this model: with φ = 2^${shape.r}, ` +
      `no ρ up to 2^${shape.w - 1} meets the bound ${BOUND}.`,
  );
}
