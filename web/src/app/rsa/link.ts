// `#/rsa/EXAMPLE?model=&method=&x=&e=&m=&bit=`: an experiment as an address, and back.
import { findModel, unknownModelMessage } from "../../designs/catalog.ts";
import type { Operands } from "../../designs/design.ts";
import { METHODS, type Method } from "../../designs/exponentiation-steps.ts";
import { type Fields, LinkReader, writeLink } from "../../links/link.ts";
import { bitLength } from "../../math/bits.ts";
import { formatNumber, quoted } from "../../math/format-number.ts";
import {
  ACTIVITY,
  EXAMPLES,
  type Example,
  exponentRole,
  OWN_NUMBERS,
  randomSecret,
  TOY_KEYS,
  type Values,
} from "./examples.ts";

/** Public exponents and toy secrets are no longer. Any other exponent may be someone's key. */
const MOST_HARMLESS_BITS = 32;
/** Stands in a link for such an exponent, so that the example's own does not take its place. */
const WITHHELD = "withheld";

/** An example, with all that the user has changed of it. */
export interface Experiment {
  example: Example;
  model: string;
  method: Method;
  /** It lacks an exponent that the link withheld, until that is entered. */
  values: Values;
  /** What may stand in the address: the example's numbers, a link's, and those the user shared. */
  published: readonly bigint[];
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

export type ChangeExperiment = (change: Partial<Experiment>) => void;

export interface ExperimentProps {
  experiment: Experiment;
  change: ChangeExperiment;
}

export function openingExperiment(example: Example): Experiment {
  const { model, values, message } = example;
  return {
    example,
    model,
    method: "square-and-multiply",
    values,
    published: Object.values(values),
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

/** The names of the exponents that stay out of the address, or that a link has left out. */
export function withheldNames({ example, values, published }: Experiment): string[] {
  const isSecret = (value: bigint | undefined): boolean =>
    value === undefined || (bitLength(value) > MOST_HARMLESS_BITS && !published.includes(value));
  const exponents = Object.keys(example.values).filter((name) => exponentRole(example, name));
  return exponents.filter((name) => isSecret(values[name]));
}

/** Whether e is the secret of the guessing game. */
export function isGame({ example, exponent }: Experiment): boolean {
  return example === ACTIVITY && exponent === "hidden";
}

export function formatLink(experiment: Experiment): string {
  const opening = openingExperiment(experiment.example);
  const settings = ["method", "base", "exponent", "totals", "stage", "bit", "product"] as const;
  const fields: Fields = { model: experiment.model };
  for (const name of [...settings, "message"] as const) {
    if (experiment[name] !== opening[name]) fields[name] = experiment[name];
  }
  for (const [name, value] of Object.entries(experiment.values)) fields[name] = writeNumber(value);
  for (const name of withheldNames(experiment)) fields[name] = WITHHELD;
  if (isGame(experiment)) fields.e = undefined;
  const link = writeLink(`rsa/${experiment.example.slug}`, fields);
  // Left out like other empty fields, it would come back as the message that was signed.
  return experiment.message === "" ? `${link}&message=` : link;
}

export function workbenchLink(model: string, { x, y, m, mode }: Operands): string {
  const numbers = { x: writeNumber(x), y: writeNumber(y) };
  return writeLink(`lab/${model}`, { ...numbers, m: m === undefined ? m : writeNumber(m), mode });
}

function readValues(link: LinkReader, example: Example): Values {
  const values: Record<string, bigint> = {};
  for (const [name, given] of Object.entries(example.values)) {
    const role = exponentRole(example, name);
    if (role && link.all(name)[0] === WITHHELD) continue;
    values[name] = link.number(name, role) ?? given;
  }
  return values;
}

function readModel(link: LinkReader): string | undefined {
  const id = link.text("model");
  return !id || findModel(id) ? id || undefined : link.complain(unknownModelMessage(id));
}

function readStage(link: LinkReader, { stages }: Example): number | undefined {
  const stage = link.count("stage");
  if (stage === undefined || stages[stage - 1]) return stage;
  return link.complain(`This example has no stage ${stage}.`);
}

/** Keeps all that can be read, and says in `damage` what could not. It never throws. */
export function parseLink(hash: string): { experiment: Experiment; damage: string[] } {
  const link = new LinkReader(hash);
  const named = EXAMPLES.find(({ slug }) => slug === link.path);
  if (link.path && !named) link.complain(`There is no example named ${quoted(link.path)}.`);
  const example = named ?? (link.has("e") ? OWN_NUMBERS : TOY_KEYS);
  const opening = openingExperiment(example);
  const values = readValues(link, example);
  const experiment: Experiment = {
    example,
    model: readModel(link) ?? opening.model,
    method: link.oneOf("method", METHODS) ?? opening.method,
    values,
    published: [...new Set([...opening.published, ...Object.values(values)])],
    message: example.message && (link.text("message") ?? example.message),
    stage: readStage(link, example) ?? opening.stage,
    bit: link.count("bit"),
    base: link.oneOf("base", ["chosen", "typed"]) ?? opening.base,
    exponent: link.oneOf("exponent", ["shown", "hidden"]) ?? opening.exponent,
    totals: link.oneOf("totals", ["all", "load"]) ?? opening.totals,
    product: link.count("product") ?? opening.product,
  };
  if (isGame(experiment) && !link.has("e")) experiment.values = { ...values, e: randomSecret() };
  return { experiment, damage: link.damage() };
}
