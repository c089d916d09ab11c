// `#/rsa/EXAMPLE?model=&method=&x=&e=&m=&bit=`: a scene as an address, and back.
import { findModel, unknownModelMessage } from "../../designs/catalog.ts";
import type { Operands } from "../../designs/design.ts";
import { METHODS, type Method } from "../../designs/exponentiation-steps.ts";
import { formatNumber, quoted } from "../../math/format-number.ts";
import { parseNumber } from "../../math/parse-number.ts";
import { readQuery } from "../link-guard.ts";
import { modelLink } from "../viewer/scene.ts";
import { EXAMPLES, type Example, OWN_NUMBERS, TOY_KEYS, type Values } from "./examples.ts";

export interface Scene {
  example: Example;
  model: string;
  method: Method;
  values: Values;
  message: string | undefined;
  /** Whose chain is shown, counted from 1, and from which bit of its exponent. */
  stage: number;
  bit: number | undefined;
  /** For switching activity: whether x is the one typed or the one that an attacker would choose. */
  base: "chosen" | "typed";
  exponent: "shown" | "hidden";
  /** Which cycles a product's total covers, and which product is close up, counted from 1. */
  totals: "all" | "load";
  product: number;
}

export type ChangeScene = (change: Partial<Scene>) => void;

const CHOICES = new Map<string, readonly string[]>([
  ["method", METHODS],
  ["base", ["chosen", "typed"]],
  ["exponent", ["shown", "hidden"]],
  ["totals", ["all", "load"]],
]);
const COUNTS = ["stage", "bit", "product"];

export function openingScene(example: Example): Scene {
  const { model, values, message } = example;
  return {
    example,
    model,
    method: "square-and-multiply",
    values,
    message,
    stage: 1,
    bit: undefined,
    base: "chosen",
    exponent: "shown",
    totals: "all",
    product: 3,
  };
}

/** Decimal while that is short. */
export function writeNumber(value: bigint): string {
  return formatNumber(value, value < 10n ** 12n ? "dec" : "hex");
}

function writeNumbers(values: Partial<Values>): string[][] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, writeNumber(value)]],
  );
}

export function formatLink(scene: Scene): string {
  const opening = openingScene(scene.example);
  const settings = [...CHOICES.keys(), ...COUNTS, "message"] as (keyof Scene)[];
  const changed = settings.filter((name) => scene[name] !== opening[name]);
  const query = new URLSearchParams([
    ["model", scene.model],
    ...changed.map((name) => [name, String(scene[name])]),
    ...writeNumbers(scene.values),
  ]);
  return `#/rsa/${scene.example.slug}?${query}`;
}

export function workbenchLink(model: string, { x, y, m }: Operands): string {
  return `${modelLink(model)}?${new URLSearchParams(writeNumbers({ x, y, m }))}`;
}

/** What one field of a link changes, or why it cannot be used. */
function readField(scene: Scene, name: string, text: string): Partial<Scene> | string {
  if (Object.hasOwn(scene.values, name)) {
    const parsed = parseNumber(text);
    return parsed.error ?? { values: { ...scene.values, [name]: parsed.value } };
  }
  if (name === "model") return findModel(text) ? { model: text } : unknownModelMessage(text);
  if (name === "message" && scene.message !== undefined) return { message: text };
  const choices = CHOICES.get(name);
  if (choices) {
    if (choices.includes(text)) return { [name]: text };
    return `${quoted(text)} is not ${choices.join(" or ")}.`;
  }
  if (!COUNTS.includes(name)) return "This example has no such field.";
  if (!/^\d{1,15}$/.test(text)) return `${quoted(text)} is not a whole number.`;
  const isMissing = name === "stage" && !scene.example.stages[Number(text) - 1];
  return isMissing ? `This example has no stage ${text}.` : { [name]: Number(text) };
}

/** Keeps all that can be read, and says in `damage` what could not. It never throws. */
export function parseLink(hash: string): { scene: Scene; damage: string[] } {
  const [, slug = "", queryText = ""] = /^#\/rsa\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const query = readQuery(queryText);
  const example = EXAMPLES.find((candidate) => candidate.slug === slug);
  const damage = slug && !example ? [`There is no example named ${quoted(slug)}.`] : [];
  let scene = openingScene(example ?? (query.has("e") ? OWN_NUMBERS : TOY_KEYS));

  for (const name of new Set(query.keys())) {
    const [text = "", repeat] = query.getAll(name);
    const change = readField(scene, name, text);
    if (typeof change === "string")
      damage.push(`The link's ${quoted(name)} is left out. ${change}`);
    else scene = { ...scene, ...change };
    if (repeat !== undefined) {
      damage.push(`The link gives ${quoted(name)} more than once; the first counts.`);
    }
  }
  return { scene, damage };
}
