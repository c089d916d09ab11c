// A Verilog lab: a multiplier with the lecturer's interface, function and budget.
import type { Rung } from "../exercises/ladder/rung.ts";
import { bitLength } from "../math/bits.ts";
import { parseNumber } from "../math/parse-number.ts";
import { NO_PORT, OPERATIONS, type Operation, type Role } from "../tester/settings.ts";
import type { Common } from "./assignment.ts";
import type { Block, Complain, Line, Settings } from "./source.ts";

const MOST_BITS = 4096;
const RANDOM_CASES = 2000;
/** A design that is this many times over its budget is taken to hang. */
const PATIENCE = 20;
/** The page's cases have the seed 1. */
const MARKING_SEED = 2;

const USUAL_NAMES: Record<Role, string> = {
  clock: "clk_i",
  reset: "rst_i",
  start: "start_i",
  x: "x_i",
  y: "y_i",
  m: "m_i",
  done: "done_o",
  result: "result_o",
};

export interface Lab extends Common {
  kind: "lab";
  module: string;
  op: Operation;
  bits: number;
  rbits?: number;
  /** In decimal, where it is built in. */
  modulus?: string;
  /** It has one of these two: start and done, or else a pipeline, which at 0 is combinational. */
  budget?: number;
  latency?: number;
  names: Partial<Record<Role, string>>;
  /** Whether the page tests it in a marked assignment too. */
  givesFeedback: boolean;
  /** Never published. A case is x, y and perhaps m, in decimal. */
  hidden?: { seed: number; cases: string[][] };
}

function numbersIn({ text, number }: Line, complain: Complain): bigint[] {
  return text.split(/\s*,\s*/).map((term) => {
    const parsed = parseNumber(term);
    if (parsed.error === undefined) return parsed.value;
    complain(number, parsed.error);
    return 0n;
  });
}

function readNames(settings: Settings, absent: Role[]): Lab["names"] {
  const roles = Object.keys(USUAL_NAMES).filter((role) => !absent.includes(role as Role)) as Role[];
  const nameOf = (role: Role): string =>
    settings.matching(`${role}-port`, /^[A-Za-z_]\w*$/, "a port's name") ?? USUAL_NAMES[role];
  return Object.fromEntries(roles.map((role) => [role, nameOf(role)]));
}

function readCase(line: Line, lab: Omit<Lab, keyof Common>, complain: Complain): string[] {
  const numbers = numbersIn(line, complain);
  const [x = 0n, y = 0n, m = BigInt(lab.modulus ?? 2 ** 53)] = numbers;
  const limit = lab.op === "mul" ? 1n << BigInt(lab.bits) : m;
  const isLegalM =
    lab.op === "mul" || (bitLength(m) <= lab.bits && (lab.op === "modmul" || m % 2n));
  if (numbers.length !== (lab.names.m ? 3 : 2)) {
    complain(line.number, `A case is ${lab.names.m ? "x, y, m" : "x, y"}, with commas.`);
  } else if (x >= limit || y >= limit || !isLegalM) {
    complain(
      line.number,
      "The lab does not promise this case: check the sizes, and that m is odd.",
    );
  }
  return numbers.map(String);
}

export function readLab(
  block: Block,
  settings: Settings,
  complain: Complain,
): Omit<Lab, keyof Common> {
  const need = (holds: boolean, message: string): void => {
    if (!holds) complain(block.number, message);
  };
  const op = settings.oneOf("function", OPERATIONS) ?? "mul";
  need(settings.all("function").length > 0, `A lab needs function: ${OPERATIONS.join(", or ")}.`);
  const given = op === "mul" ? undefined : settings.line("modulus");
  const [modulus] = given ? numbersIn(given, complain) : [];
  const bits = settings.count("bits") ?? bitLength(modulus ?? 0n);
  need(bits >= 2 && bits <= MOST_BITS, `A lab needs bits: from 2 to ${MOST_BITS}.`);
  const isFit = (m: bigint): boolean =>
    m > 1n && bitLength(m) <= bits && (op === "modmul" || m % 2n > 0);
  need(
    modulus === undefined || isFit(modulus),
    "The modulus must fit the bits, and for montmul be odd.",
  );
  const [budget, latency] = [settings.count("budget"), settings.count("latency")];
  need(
    (budget === undefined) !== (latency === undefined),
    "A lab needs either budget:, the most cycles from start to done, or latency: for a pipeline.",
  );
  const absent: Role[] = [
    ...(op === "mul" || modulus ? (["m"] as const) : []),
    ...(latency === undefined ? [] : (["reset", "start", "done"] as const)),
    ...(latency === 0 ? (["clock"] as const) : []),
  ];
  const lab: Omit<Lab, keyof Common> = {
    kind: "lab",
    module: block.name,
    ...{ op, bits, budget, latency },
    rbits: op === "montmul" ? (settings.count("rbits") ?? bits) : undefined,
    modulus: modulus?.toString(),
    names: readNames(settings, absent),
    givesFeedback: settings.flag("feedback"),
  };
  const cases = settings.all("case").map((line) => readCase(line, lab, complain));
  return { ...lab, hidden: { seed: settings.count("seed") ?? MARKING_SEED, cases } };
}

/** What it must compute, and by when, as rich text. */
function demandText({ op, rbits, modulus, bits, latency }: Lab): string {
  const m = modulus ?? `m, for any ${op === "montmul" ? "odd " : ""}m of up to ${bits} bits`;
  const result = { mul: "x·y", modmul: `x·y mod ${m}`, montmul: `x·y/2^{${rbits}} mod ${m}` }[op];
  const pipeline = `It takes new operands in every cycle, and their result comes ${latency} cycles later.`;
  const timing = latency === 0 ? "It has no clock." : pipeline;
  return `The result is ${result}. Do without % and /. ${latency === undefined ? "" : timing}`;
}

function starterOf({ module, names, op, bits }: Lab): string {
  const operand = op === "mul" ? "" : "below the modulus";
  const ports: Record<Role, [direction: string, width: number, remark: string]> = {
    clock: ["input ", 1, ""],
    reset: ["input ", 1, "active high"],
    start: ["input ", 1, "high for one cycle; the operands stay until done"],
    x: ["input ", bits, operand],
    y: ["input ", bits, operand],
    m: ["input ", bits, ""],
    done: ["output", 1, "high when the result is there"],
    result: ["output", op === "mul" ? 2 * bits : bits, ""],
  };
  const lines = Object.entries(names).map(([role, name]) => {
    const [direction, width, remark] = ports[role as Role];
    const range = width > 1 ? `[${width - 1}:0]` : "";
    const declaration = `    ${direction} logic ${range.padEnd(7)} ${name}${role === "result" ? "" : ","}`;
    return remark ? `${declaration.padEnd(35)} // ${remark}` : declaration;
  });
  return `module ${module} (\n${lines.join("\n")}\n);\n  // Your logic goes here.\n\nendmodule\n`;
}

/** The lab as the ladder's editor and judge take it. */
export function rungOf(lab: Lab): Rung {
  const { id, title, module, op, rbits, modulus, bits, budget, latency, hidden } = lab;
  const ports = Object.keys(USUAL_NAMES).map((role) => [role, lab.names[role as Role] ?? NO_PORT]);
  const fixed = modulus === undefined ? undefined : BigInt(modulus);
  const cases = hidden?.cases
    .map((numbers) => numbers.map(BigInt))
    .map(([x = 0n, y = 0n, m = fixed]) => ({ x, y, m }));
  return {
    kind: "write",
    ...{ id, title, module, budget },
    text: demandText(lab),
    starter: starterOf(lab),
    explanation: "It passes the cases of this page.",
    settings: {
      ports: Object.fromEntries(ports),
      ...{ op, rbits, latency, cases },
      ...(modulus ? { m: modulus } : { bits }),
      ...(budget !== undefined && { start: "pulse", maxCycles: PATIENCE * Math.max(budget, bits) }),
      takesEven: op === "modmul",
      count: RANDOM_CASES,
      seed: hidden?.seed,
    },
  };
}
