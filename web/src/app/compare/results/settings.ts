// `#/compare/results?unit=&area=&dsps=&bits=&hide=&sort=&order=`, and back.
import { FAMILIES } from "../../../designs/content.ts";
import { LinkReader, writeLink } from "../../link.ts";
import { COLUMNS } from "./columns.ts";
import { ROWS } from "./rows.ts";

export const WIDTHS = [...new Set(ROWS.map(({ info }) => info.bits))].sort((a, b) => a - b);

/** The values that each field takes, its default first. */
const FIELDS = {
  unit: ["cycles", "time"],
  area: ["yosys", "quoted"],
  dsps: ["counted", "ignored"],
  bits: ["1024", "all", ...WIDTHS.map(String)],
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
