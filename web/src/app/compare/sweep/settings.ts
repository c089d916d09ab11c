// `#/compare/sweep?bits=&m=&w=&p=&area=&unit=&hide=`, and back.
import type { SweepRequest } from "../../../designs/candidates.ts";
import { CATALOG } from "../../../designs/catalog.ts";
import { InputError, need } from "../../../input/errors.ts";
import { LinkReader, writeLink } from "../../../links/link.ts";
import { bitLength } from "../../../math/bits.ts";
import { quoted } from "../../../math/format-number.ts";
import { parseNumber } from "../../../math/parse-number.ts";

const BITS = { least: 4, most: 16_384 };
const MOST_LISTED = 8;
const DESIGNS = [...new Set(CATALOG.map(({ design }) => design))];

/** The first four are as they were typed. */
export interface SweepSettings {
  bits: string;
  m: string;
  w: string;
  p: string;
  area: "yosys" | "whole";
  unit: "cycles" | "estimated";
  /** Designs. */
  hide: string[];
  damage: string[];
}

const DEFAULTS = { bits: "381", m: "", w: "16,32", p: "", area: "yosys", unit: "cycles" } as const;

export function readSettings(hash: string): SweepSettings {
  const link = new LinkReader(hash);
  return {
    bits: link.text("bits") ?? DEFAULTS.bits,
    m: link.text("m") ?? DEFAULTS.m,
    w: link.text("w") ?? DEFAULTS.w,
    p: link.text("p") ?? DEFAULTS.p,
    area: link.oneOf("area", ["yosys", "whole"]) ?? DEFAULTS.area,
    unit: link.oneOf("unit", ["cycles", "estimated"]) ?? DEFAULTS.unit,
    hide: link.list("hide").flatMap((id) => link.oneOf("design", DESIGNS, id) ?? []),
    damage: link.damage(),
  };
}

export function sweepLink(settings: SweepSettings): string {
  const names = Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[];
  const changed = names.filter((name) => settings[name] !== DEFAULTS[name]);
  const fields = Object.fromEntries(changed.map((name) => [name, settings[name]]));
  return writeLink("compare/sweep", { ...fields, hide: settings.hide.join(",") });
}

function wholeNumber(what: string, text: string): number {
  need(/^[1-9]\d{0,8}$/.test(text), `${what} must be a whole number above 0, not ${quoted(text)}.`);
  return Number(text);
}

function numberList(what: string, text: string): number[] {
  const items = text.split(/[\s,]+/).filter(Boolean);
  need(items.length <= MOST_LISTED, `A list takes ${MOST_LISTED} values, not ${items.length}.`);
  return [...new Set(items.map((item) => wholeNumber(what, item)))];
}

function modulusIn(text: string): bigint | undefined {
  if (text.trim() === "") return undefined;
  const parsed = parseNumber(text);
  if (parsed.error !== undefined) throw new InputError(`m is not a number. ${parsed.error}`);
  return parsed.value;
}

/** A modulus decides the width. Throws if a field cannot be read. */
export function requestOf(settings: Pick<SweepSettings, "bits" | "m" | "w" | "p">): SweepRequest {
  const m = modulusIn(settings.m);
  const bits = m === undefined ? wholeNumber("The width", settings.bits.trim()) : bitLength(m);
  need(
    bits >= BITS.least && bits <= BITS.most,
    `A sweep takes from ${BITS.least} to ${BITS.most} bits, not ${bits}.`,
  );
  const wordSizes = numberList("A word size", settings.w);
  need(wordSizes.length > 0, "Give at least one word size, such as 16.");
  return { bits, m, wordSizes, peCounts: numberList("A PE count", settings.p) };
}
