// What a design's ports may be for, by their names and widths. Experiment decides among these.
import type { Build } from "../compiler/compile.ts";
import { parameterValue } from "../designs/sizing.ts";
import type { Circuit } from "../engine/circuit.ts";
import { need } from "../input/errors.ts";
import { bitLength } from "../math/bits.ts";
import { quoted } from "../math/format-number.ts";
import { ask, listed, NO_PORT, ROLES, type Role, type Settings } from "./settings.ts";

export interface PortInfo {
  name: string;
  width: number;
  isInput: boolean;
  isSigned: boolean;
}

export type Ports = Partial<Record<Role, string>> & Record<"x" | "y" | "result", string>;

/** Inputs that follow from the modulus, and one that is high in the cycle before the start. */
export const RULES = ["-1/m", "1/m", "4^n/m", "4^n%m", "before-start"] as const;
export type Tie = bigint | (typeof RULES)[number];

/** One way to connect a design. */
export interface Connection {
  ports: Ports;
  ties: Record<string, Tie>;
}

export const RESET_NAME = /rst|reset|(^|_)(n?clr|n?clear|res_?n|arn?)(_|n?$)/i;

/** The best first. They are held against a name without its direction. */
const NAMES: Record<Exclude<Role, "clock" | "reset">, RegExp[]> = {
  start: [
    /start|^go$|begin|^req|trig|launch|calc|^run$/,
    /valid|vld|^v$|^stb$/,
    /^(load|ld|init)/,
    /^(en|ena|enable)$|_en$/,
  ],
  done: [/done|finish|^fin$|(^|_)end$|complete/, /valid|vld|^v$/, /ready|rdy|^ack|idle/, /busy/],
  x: [/^(op|operand|num|data)?_?(x|a|1)$|multiplicand/],
  y: [/^(op|operand|num|data)?_?(y|b|2)$|multiplier/],
  m: [/^(mod|modulus|modulo|modul\w*|prime)$/, /^(op|mod|operand|data)?_?[mnqp]$/],
  result: [/^(result|res|product|prod)/, /^[rzcps]$|out|^data$|^$/],
};

const RULE_NAMES: [RegExp, Tie[]][] = [
  [/inv|prime$|dash|tick|^[mnqp]_?(p|0|0p)$|^k0$/, ["-1/m", "1/m"]],
  [/^(mu|u)$|barrett/, ["4^n/m", "-1/m"]],
  [/^(r_?2|rr|r_?sq)/, ["4^n%m"]],
];

/** Up to so many bits of unexplained inputs, every value is tried. */
const MOST_TRIED_BITS = 3;

function stemOf(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();
  return words
    .replace(/^(tb|s|sig)_|(?<=.)_?(data|word|tb|sig)(?=(_i|_o|_in|_out)?$)/g, "")
    .replace(/^(io_)?((i|o|in|out|din|dout)(_|$)|in(?=[abxym\d]$))?/, "")
    .replace(/_(i|o|in|out)$|(?<=^[abxymnqp])in$/, "");
}

export function isActiveLow(name: string): boolean {
  return /_(n|b|l|ni|no)$|(rst|reset|clr)n(_|$)|(^|_)n_?(rst|reset|clr)/i.test(
    name.replace(/_(i|in)$/i, ""),
  );
}

/** In the order of the source. */
export function portsOf({ simulator, outputs }: Build, { signals }: Circuit): PortInfo[] {
  const inputs = simulator.ports.map(({ name }) => name);
  return signals.variables
    .filter(
      ({ name, dimensions }) =>
        dimensions.length === 0 && (inputs.includes(name) || outputs.includes(name)),
    )
    .map(({ name, type: { width, signed = false } }) => ({
      name,
      width,
      isInput: inputs.includes(name),
      isSigned: signed,
    }));
}

export function rankOf(role: keyof typeof NAMES, name: string): number {
  const rank = NAMES[role].findIndex((pattern) => pattern.test(stemOf(name)));
  if (rank >= 0) return rank;
  return role === "result" && /_(o|out)$/i.test(name)
    ? NAMES.result.length
    : Number.POSITIVE_INFINITY;
}

function named(role: keyof typeof NAMES, ports: readonly PortInfo[]): PortInfo[] {
  const known = ports.filter(({ name }) => Number.isFinite(rankOf(role, name)));
  return known.sort((a, b) => rankOf(role, a.name) - rankOf(role, b.name));
}

function rulesFor({ name }: PortInfo): Tie[] | undefined {
  const stem = stemOf(name);
  return stem === "prime" ? undefined : RULE_NAMES.find(([pattern]) => pattern.test(stem))?.[1];
}

function readTie({ name, width }: PortInfo, text: string): Tie {
  const rule = RULES.find((known) => known === text.trim());
  if (rule) return rule;
  const value = parameterValue(name, text);
  need(bitLength(value) <= width, `${name} has ${width} bits, too few for ${value}.`);
  return value;
}

function checkSettings(
  all: readonly PortInfo[],
  top: string,
  { ports = {}, ties = {} }: Settings,
): void {
  const require = (name: string, isInput: boolean): void => {
    const choices = all.filter((port) => port.isInput === isInput).map((port) => port.name);
    const kind = isInput ? "input" : "output";
    need(
      choices.includes(name),
      `${top} has no ${kind} ${quoted(name)}. It has ${listed(choices)}.`,
    );
  };
  const given = ROLES.flatMap((role) =>
    ports[role] && ports[role] !== NO_PORT ? { role, name: ports[role] } : [],
  );
  for (const { role, name } of given) require(name, role !== "done" && role !== "result");
  for (const name of Object.keys(ties)) require(name, true);
  const used = [...given.map(({ name }) => name), ...Object.keys(ties)];
  const twice = used.find((name, index) => used.indexOf(name) < index);
  need(twice === undefined, `${twice} is given two roles.`);
}

function combinations<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  return lists.reduce<Item[][]>(
    (sofar, list) => sofar.flatMap((head) => list.map((item) => [...head, item])),
    [[]],
  );
}

export class PortGuesser {
  private readonly all: readonly PortInfo[];
  private readonly top: string;
  private readonly settings: Settings;
  private readonly clock: string | undefined;

  constructor(all: readonly PortInfo[], top: string, clock: string, settings: Settings) {
    checkSettings(all, top, settings);
    this.all = all;
    this.top = top;
    this.settings = settings;
    this.clock = clock || this.free(true, 1).find(({ name }) => /cl(oc)?k/i.test(name))?.name;
  }

  /** The likeliest first. */
  connections(): Connection[] {
    const { clock } = this;
    const flags = this.free(true, 1).filter(({ name }) => name !== clock);
    const [reset] = this.choices(
      "reset",
      flags.filter(({ name }) => RESET_NAME.test(name)),
    );
    const others = flags.filter(({ name }) => name !== reset);
    const signals = this.free(false, 1);
    const [namedStarts, namedDones] = [named("start", others), named("done", signals)];
    const starts = this.choices(
      "start",
      namedStarts.length > 0 ? namedStarts : [undefined, ...others],
    );
    // Where a port plainly says done, doing without it would hide that it never comes.
    const isPlain = namedDones.some(({ name }) => rankOf("done", name) <= 1);
    const plainDones = namedDones.filter(({ name }) => !isPlain || rankOf("done", name) <= 1);
    const dones = this.choices(
      "done",
      isPlain ? plainDones : [...new Set([...namedDones, ...signals]), undefined],
    );
    const usedDones = this.settings.latency === undefined ? dones : [undefined];

    return this.operands().flatMap((operands) =>
      combinations([this.results(), starts, usedDones]).flatMap(([result = "", start, done]) => {
        const ports = { clock, reset, start, done, ...operands, result };
        return this.tiesFor(ports).map((ties) => ({ ports, ties }));
      }),
    );
  }

  /** The ports that the settings leave open, of one bit or of more. */
  private free(isInput: boolean, width: 1 | "many"): PortInfo[] {
    const { ports = {}, ties = {} } = this.settings;
    const taken = [...Object.values(ports), ...Object.keys(ties)];
    return this.all.filter(
      (port) =>
        port.isInput === isInput &&
        (port.width === 1) === (width === 1) &&
        !taken.includes(port.name),
    );
  }

  private choices(role: Role, guesses: readonly (PortInfo | undefined)[]): (string | undefined)[] {
    const given = this.settings.ports?.[role];
    if (given) return [given === NO_PORT ? undefined : given];
    return guesses.length > 0 ? guesses.slice(0, 4).map((port) => port?.name) : [undefined];
  }

  private results(): (string | undefined)[] {
    const wide = this.free(false, "many").sort((a, b) => b.width - a.width);
    const results = this.choices("result", [...new Set([...named("result", wide), ...wide])]);
    if (!results[0])
      ask(`${this.top} has no output of several bits. Name its result with --port result=NAME.`);
    return results;
  }

  private operands(): Pick<Ports, "x" | "y" | "m">[] {
    const wide = this.free(true, "many");
    this.refuseMemories(wide);
    const widest = Math.max(...wide.map(({ width }) => width));
    const data = wide.filter((port) => !rulesFor(port) && !isLength(port));
    const [namedModulus] = named(
      "m",
      data.filter(({ width }) => 2 * width > widest),
    );
    const fullWidth = data.filter(({ width }) => width + 4 >= widest);
    const given = [this.settings.ports?.x, this.settings.ports?.y].filter(Boolean).length;
    const hasRoom = data.length + given > 2 && this.settings.op !== "mul";
    const unnamed = fullWidth.length + given > 2 ? fullWidth.toReversed() : [];
    const moduli = this.choices("m", hasRoom ? (namedModulus ? [namedModulus] : unnamed) : []);

    return moduli.map((m) => {
      const rest = data.filter(({ name }) => name !== m).sort((a, b) => b.width - a.width);
      const [namedX, namedY] = (["x", "y"] as const).map(
        (role) => this.choices(role, named(role, rest))[0],
      );
      const spare = rest
        .map(({ name }) => name)
        .filter((name) => name !== namedX && name !== namedY);
      const [x = spare.shift(), y = spare.shift()] = [namedX, namedY];
      if (x && y) return { x, y, m };
      const inputs = listed(this.all.filter(({ isInput }) => isInput).map(({ name }) => name));
      return ask(
        `${this.top} does not seem to take two operands: its inputs are ${inputs}. Name them with --port x=NAME --port y=NAME, or another module with --top MODULE.`,
      );
    });
  }

  private refuseMemories(wide: readonly PortInfo[]): void {
    const address = [...wide, ...this.free(false, "many")].find(({ name }) => /addr/i.test(name));
    if (!address || this.settings.ports?.x) return;
    ask(
      `${this.top} takes its operands word by word, through ${address.name}. Write a module round it ` +
        "that has x, y, m and the result as whole ports, and add that file; or give a trace of it to `modmul trace`.",
    );
  }

  private tiesFor(ports: Ports): Connection["ties"][] {
    const { ties = {} } = this.settings;
    const left = this.all.filter(
      ({ name, isInput }) => isInput && !Object.values(ports).includes(name),
    );
    const open = left.filter((port) => !Object.hasOwn(ties, port.name) && !rulesFor(port));
    const small = open.filter(({ width }) => width <= MOST_TRIED_BITS);
    const isFew = small.reduce((bits, { width }) => bits + width, 0) <= MOST_TRIED_BITS;
    const unknown = isFew ? open.filter((port) => !small.includes(port)) : open;
    if (unknown.length > 0) this.askForTies(unknown, ports);

    const valuesOf = (port: PortInfo): [string, Tie][] => {
      const given = Object.hasOwn(ties, port.name) ? ties[port.name] : undefined;
      const values =
        given === undefined ? (rulesFor(port) ?? everyValue(port, ports)) : [readTie(port, given)];
      return values.map((value) => [port.name, value]);
    };
    return combinations(left.map(valuesOf)).map((entries) => Object.fromEntries(entries));
  }

  private askForTies(unknown: readonly PortInfo[], { x }: Ports): never {
    const bits = this.settings.bits ?? this.all.find(({ name }) => name === x)?.width;
    const flags = unknown.map((port) => `--tie ${port.name}=${isLength(port) ? bits : "VALUE"}`);
    const names = listed(unknown.map(({ name }) => name));
    const hint = unknown.some(isLength) ? ", if it is the operands' length in bits" : "";
    return ask(`What ${names} should be cannot be told. Say so with ${flags.join(" ")}${hint}.`);
  }
}

function isLength({ name }: PortInfo): boolean {
  return /len|size|bits|width/.test(stemOf(name));
}

function everyValue({ name, width }: PortInfo, { start }: Ports): Tie[] {
  const values = Array.from({ length: 2 ** width }, (_, value) => BigInt(value));
  if (width > 1) return values;
  if (start && /load|^ld|init/.test(stemOf(name))) return ["before-start", ...values];
  return /ready|rdy|ack|^(en|ena|enable|ce)$|_en$/.test(stemOf(name)) ? values.reverse() : values;
}
