// `#/compare/results?unit=&area=&dsps=&bits=&hide=&sort=&order=`, and back.
import { FAMILIES } from "../../../designs/content.ts";
import { quoted } from "../../../math/format-number.ts";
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

export function readSettings(query: URLSearchParams): Settings {
  const damage = [...new Set(query.keys())]
    .filter((name) => name !== "hide" && !Object.hasOwn(FIELDS, name))
    .map((name) => `The link has an unknown field ${quoted(name)}.`);
  const isOneOf = (values: readonly string[], name: string, text: string): boolean => {
    if (!values.includes(text)) damage.push(`The link's ${name} ${quoted(text)} is unknown.`);
    return values.includes(text);
  };

  const fields = FIELD_NAMES.map((name) => {
    const text = query.get(name);
    return [name, text && isOneOf(FIELDS[name], name, text) ? text : FIELDS[name][0]];
  });
  const families = FAMILIES.map(({ id }) => id);
  const hide = (query.get("hide") ?? "")
    .split(",")
    .filter((id) => id && isOneOf(families, "family", id));
  return { ...Object.fromEntries(fields), hide, damage };
}

export function resultsLink(settings: Settings): string {
  const fields = FIELD_NAMES.filter((name) => settings[name] !== FIELDS[name][0]).map(
    (name) => `${name}=${settings[name]}`,
  );
  if (settings.hide.length > 0) fields.push(`hide=${settings.hide.join(",")}`);
  return `#/compare/results${fields.length > 0 ? "?" : ""}${fields.join("&")}`;
}
