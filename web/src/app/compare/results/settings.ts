// `#/compare/results?unit=&area=&dsps=&bits=&hide=&sort=&order=`, and back.
import { FAMILIES } from "../../../designs/content.ts";
import { LinkReader, writeLink } from "../../../links/link.ts";
import { COLUMNS } from "./columns.ts";
import { ROWS } from "./rows.ts";

export const WIDTHS = [...new Set(ROWS.map(({ info }) => info.bits))].sort((a, b) => a - b);

/** What an engineer may need a multiplier for. */
export const NEEDS = [
  { value: "for-381", label: "381-bit field", bits: 381 },
  { value: "for-2048", label: "RSA-2048", bits: 2048 },
  { value: "for-3072", label: "RSA-3072", bits: 3072 },
];

/** The values that each field takes, its default first. */
const FIELDS = {
  unit: ["cycles", "estimated", "time"],
  area: ["yosys", "whole", "quoted"],
  dsps: ["counted", "ignored"],
  bits: ["1024", "all", ...WIDTHS.map(String), ...NEEDS.map(({ value }) => value)],
  sort: ["", ...COLUMNS.map(({ id }) => id)],
  order: ["ascending", "descending"],
} as const;

type Field = keyof typeof FIELDS;

export type Settings = { [Name in Field]: (typeof FIELDS)[Name][number] } & {
  /** Families. */
  hide: string[];
  damage: string[];
};

const FIELD_NAMES = Object.keys(FIELDS) as Field[];

export function readSettings(hash: string): Settings {
  const link = new LinkReader(hash);
  const fields = FIELD_NAMES.map((name) => {
    const choices: readonly string[] = FIELDS[name];
    return [name, link.oneOf(name, choices.filter(Boolean)) ?? choices[0]];
  });
  const families = FAMILIES.map(({ id }) => id);
  const hide = link.list("hide").flatMap((id) => link.oneOf("family", families, id) ?? []);
  return { ...Object.fromEntries(fields), hide, damage: link.damage() };
}

export function resultsLink(settings: Settings): string {
  const changed = FIELD_NAMES.filter((name) => settings[name] !== FIELDS[name][0]);
  const fields = Object.fromEntries(changed.map((name) => [name, settings[name]]));
  return writeLink("compare/results", { ...fields, hide: settings.hide.join(",") });
}
