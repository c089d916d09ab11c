// `#/lab/ID?x=&y=&m=&cycle=&view=`: a scene as an address, and back.
import type { OperandName, Operands } from "../../designs/design.ts";
import { type Fault, formatFault, parseFault } from "../../engine/faults.ts";
import { formatNumber, quoted, RADIXES, type Radix } from "../../math/format-number.ts";
import { readQuery } from "../link-guard.ts";
import { DEBUG_FIELDS, debugFields, readDebugFields } from "./debug-link.ts";
import type { DebugState } from "./debug-state.ts";

export type OperandTexts = Partial<Record<OperandName | "set", string>>;

export interface Scene {
  model: string;
  /** As they stand in the link; the operand fields judge them. */
  operands: OperandTexts;
  /** Stands for a preset's operands; see `preset-key.ts`. */
  preset?: string;
  cycle?: number;
  /** One figure, or two side by side. */
  views: string[];
  /** By figure, where the user has picked one. */
  parts: Record<string, string>;
  selection?: string;
  radix?: Radix;
  faults: Fault[];
  debug: DebugState;
}

const OPERAND_NAMES = ["x", "y", "m"] as const;
/** The fields that may be repeated, and how often. A fault or a breakpoint costs a whole run. */
const MOST_REPEATS = { flip: 200, break: 200, part: 200, watch: 2000 };
const REPEATABLE = Object.keys(MOST_REPEATS);
/** More kinds of field than this are noise, and are not named one by one. */
const MOST_FIELD_NAMES = 40;
const KNOWN = [
  ...OPERAND_NAMES,
  ...REPEATABLE,
  "set",
  "preset",
  "cycle",
  "view",
  "select",
  "radix",
  ...DEBUG_FIELDS,
];

export function operandTexts(operands: Partial<Operands>, radix: Radix): OperandTexts {
  const entries = OPERAND_NAMES.flatMap((name) => {
    const value = operands[name];
    return value === undefined ? [] : [[name, formatNumber(value, radix)]];
  });
  return { ...Object.fromEntries(entries), ...(operands.set && { set: operands.set }) };
}

export function modelLink(id: string): string {
  return `#/lab/${id}`;
}

export function formatLink(scene: Scene): string {
  const fields = [
    ...Object.entries(scene.operands),
    ["preset", scene.preset],
    ["cycle", scene.cycle?.toString()],
    ["view", scene.views.join(",")],
    ...Object.entries(scene.parts).map(([figure, part]) => ["part", `${figure}:${part}`]),
    ["select", scene.selection],
    ["radix", scene.radix],
    ...scene.faults.map((fault) => ["flip", formatFault(fault)]),
    ...debugFields(scene.debug),
  ];
  // These three are legal in a fragment, and keep a link readable.
  const encode = (value: string): string =>
    encodeURIComponent(value).replace(/%2C|%3A|%40/g, decodeURIComponent);
  const query = fields.flatMap(([name, value]) => (value ? `${name}=${encode(value)}` : []));
  return `${modelLink(scene.model)}?${query.join("&")}`;
}

/** A field that is repeated too often is left out whole: a part of it would be another scene. */
function withinLimits(query: URLSearchParams, damage: string[]): URLSearchParams {
  for (const [name, most] of Object.entries(MOST_REPEATS)) {
    const count = query.getAll(name).length;
    if (count <= most) continue;
    damage.push(`The link gives ${name} ${count} times; the limit is ${most}, so none is used.`);
    query.delete(name);
  }
  return query;
}

/** Keeps all that can be read, and says in `damage` what could not. It never throws. */
export function parseLink(hash: string): { scene: Scene; damage: string[] } {
  const [, model = "", queryText = ""] = /^#\/lab\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const damage: string[] = [];
  const query = withinLimits(readQuery(queryText), damage);
  const debug = readDebugFields(query, damage);
  const scene: Scene = { model, operands: {}, views: [], parts: {}, faults: [], debug };

  const names = [...new Set(query.keys())];
  if (names.length > MOST_FIELD_NAMES) {
    damage.push(`The link has ${names.length} kinds of field, most of them unknown.`);
  }
  for (const name of names.slice(0, MOST_FIELD_NAMES)) {
    if (!KNOWN.includes(name)) damage.push(`The link has an unknown field ${quoted(name)}.`);
    else if (!REPEATABLE.includes(name) && query.getAll(name).length > 1) {
      damage.push(`The link gives ${name} more than once; the first is used.`);
    }
  }
  for (const name of [...OPERAND_NAMES, "set"] as const) {
    if (query.has(name)) scene.operands[name] = query.get(name) ?? "";
  }

  const cycle = query.get("cycle");
  if (cycle && /^\d{1,15}$/.test(cycle)) scene.cycle = Number(cycle);
  else if (cycle) damage.push(`The link's cycle ${quoted(cycle)} is not a whole number.`);

  const radix = query.get("radix");
  scene.radix = RADIXES.find((known) => known === radix);
  if (radix && !scene.radix)
    damage.push(`The link's radix ${quoted(radix)} is not dec, hex or bin.`);

  scene.views = query.get("view")?.split(",").filter(Boolean) ?? [];
  scene.preset = query.get("preset") || undefined;
  scene.selection = query.get("select") || undefined;
  scene.parts = Object.fromEntries(
    query.getAll("part").map((entry) => {
      const [figure = "", ...part] = entry.split(":");
      return [figure, part.join(":")];
    }),
  );
  for (const text of query.getAll("flip")) {
    try {
      scene.faults.push(parseFault(text));
    } catch {
      damage.push(`The link's fault ${quoted(text)} is not of the form SIGNAL:BIT@CYCLE.`);
    }
  }
  return { scene, damage };
}
