// A design at a size of the user's own. Each family says in `FAMILY/sizing.ts` what it takes.
import type { ModelInfo } from "../engine/manifest.ts";
import { InputError } from "../input/errors.ts";
import { mention, quoted } from "../math/format-number.ts";
import { parseNumber } from "../math/parse-number.ts";

/** A parameter of the top module. */
export interface SizeParameter {
  name: string;
  label: string;
  /** The constraints, for the form. */
  rule: string;
  /** A list, or the least and the most. Without either it is any 64-bit number. */
  allowed?: readonly number[] | { least: number; most: number };
  /** Works it out from those before it, if one of them has changed and it is not given. */
  derive?(size: Size): number | bigint;
}

/** The value of a parameter by its name. */
export type Size = (name: string) => number;

export interface Sizing {
  parameters: SizeParameter[];
  /** Throws with `need` if the parameters do not fit together. */
  describe(size: Size): Pick<ModelInfo, "bits" | "params">;
}

/** What `designs/<family>/sizing.ts` exports as `sizingOf`. */
export type SizingFactory = (info: ModelInfo) => Sizing;

/** Up to this width, numbers are shown in decimal and links spell them out. */
export const MOST_TOY_BITS = 32;
const WORD = { least: 0n, most: 2n ** 64n - 1n };

const FACTORIES = import.meta.glob<SizingFactory>("./*/sizing.ts", {
  import: "sizingOf",
  eager: true,
});

/** A family without a `sizing.ts` comes only in its built sizes. */
export function sizeParametersOf(info: ModelInfo): SizeParameter[] {
  return FACTORIES[`./${info.family}/sizing.ts`]?.(info).parameters ?? [];
}

export function parameterValue(name: string, text: string | number): bigint {
  const parsed = parseNumber(String(text));
  if (parsed.error !== undefined) throw new InputError(`${name} is not a number. ${parsed.error}`);
  return parsed.value;
}

function requireAllowed({ name, allowed }: SizeParameter, value: bigint): void {
  const not = `not ${mention(value)}`;
  if (allowed && "includes" in allowed) {
    if (allowed.includes(Number(value))) return;
    const choices = new Intl.ListFormat("en-GB", { type: "disjunction" });
    throw new InputError(`${name} must be ${choices.format(allowed.map(String))}, ${not}.`);
  }
  const { least, most } = allowed ?? WORD;
  if (value >= least && value <= most) return;
  throw new InputError(`${name} must be from ${least} to ${most}, ${not}.`);
}

/** As the top module takes it: an unsized number has only 32 bits. */
function rtlValue(value: bigint): number | string {
  return value < 2n ** 31n ? Number(value) : `64'h${value.toString(16)}`;
}

/**
 * The model with some of its parameters changed. With `takesOthers`, a name that the family does
 * not know is passed on, for edited RTL that may have added it.
 */
export function resize(
  info: ModelInfo,
  given: Readonly<Record<string, string>>,
  takesOthers = false,
): ModelInfo {
  const sizing = FACTORIES[`./${info.family}/sizing.ts`]?.(info);
  const parameters = sizing?.parameters ?? [];
  const names = parameters.map(({ name }) => name);
  const others = Object.keys(given).filter((name) => !names.includes(name));
  const stray = others.find((name) => !takesOthers || name in info.rtl || !/^\w+$/.test(name));
  if (stray !== undefined) {
    const known = names.length > 0 ? `It takes ${names.join(", ")}.` : "It takes none.";
    throw new InputError(`${info.id} has no parameter ${quoted(stray)} to set. ${known}`);
  }

  const rtl = { ...info.rtl };
  const size: Size = (name) => Number(parameterValue(name, rtl[name] ?? 0));
  const changes: string[] = [];
  const strangers = others.map((name): SizeParameter => ({ name, label: name, rule: "" }));
  for (const parameter of [...parameters, ...strangers]) {
    const { name, derive } = parameter;
    const text = given[name] ?? (changes.length > 0 ? derive?.(size).toString() : undefined);
    if (text === undefined) continue;
    const value = parameterValue(name, text);
    requireAllowed(parameter, value);
    if (name in rtl && value === parameterValue(name, rtl[name] ?? 0)) continue;
    rtl[name] = rtlValue(value);
    if (name in given) changes.push(`${name}=${rtl[name]}`);
  }
  if (changes.length === 0) return info;
  const resized = { ...info, ...sizing?.describe(size), rtl, changes };
  return { ...resized, toy: resized.bits <= MOST_TOY_BITS };
}
