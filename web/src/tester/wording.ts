// A verdict in words, for the command and the page alike.
import { formatCount, formatNumber, mention } from "../math/format-number.ts";
import type { Failure } from "./campaign.ts";
import type { Verdict } from "./examine.ts";
import { stepText } from "./first-wrong.ts";
import { listed } from "./settings.ts";

/** A label, and rich text. */
export type Row = [label: string, text: string];

/** Of numbers up to this width, decimal is easier to read. */
const MOST_DECIMAL_BITS = 64;

const PRESUMED =
  "; or so its names say, since no result is any product. --op and --rbits correct that";

function cyclesText(count: number): string {
  return `${formatCount(count)} ${count === 1 ? "cycle" : "cycles"}`;
}

function functionText({ computes: { op, bits, rbits, m }, space, wiring }: Verdict): string {
  if (op === "mul") return `x·y, of ${bits} by ${space.yBits} bits`;
  const formula = op === "montmul" ? `x·y/2^{${rbits}} mod` : "x·y mod";
  if (m) return `${formula} ${mention(m)}${wiring.ports.m ? "" : ", which is built in"}`;
  return `${formula} m, for any ${space.takesEven ? "" : "odd "}m of ${space.isFullWidth ? "exactly" : "up to"} ${bits} bits`;
}

export function handshakeText({ wiring, streamLatency }: Verdict): string {
  const { ports, isHeld, resetsEach, latency = 0, doneLevel } = wiring;
  if (!ports.start && !ports.done && latency === 0) return "none: it is combinational";
  const steps = [
    resetsEach && "a reset before each product",
    ports.start && (isHeld ? `${ports.start} held until the result` : `a pulse on ${ports.start}`),
    ports.done
      ? `the result when ${ports.done} is ${doneLevel ? "high" : "low"}`
      : `the result after ${cyclesText(latency)}`,
    streamLatency === undefined ? "the operands held meanwhile" : "a new product in every cycle",
  ];
  return steps.filter(Boolean).join(", ");
}

function portsText({ wiring: { ports, ties, resetLevel } }: Verdict): string {
  const roles = Object.entries(ports).flatMap(([role, name]) => {
    const level = role === "reset" ? ` (active ${resetLevel ? "high" : "low"})` : "";
    return name ? `${role}=${name}${level}` : [];
  });
  const tied = Object.entries(ties).map(
    ([name, tie]) => `${name} tied to ${typeof tie === "bigint" ? mention(tie) : tie}`,
  );
  return [...roles, ...tied].join(", ");
}

function timingText({ cycles, leaksTiming }: Verdict): string {
  if (!cycles) return "no product finished";
  if (cycles.min === cycles.max) return `${formatCount(cycles.min)} in every case`;
  const span = `${formatCount(cycles.min)} to ${formatCount(cycles.max)}`;
  return leaksTiming
    ? `${span}: they depend on the operands, which is a timing leak`
    : `${span}: only the first product after reset differs`;
}

export function countsText({ passed, failed, isExhaustive }: Verdict): string {
  return `${formatCount(passed)} passed, ${formatCount(failed)} failed${isExhaustive ? "; every possible case was tried" : ""}`;
}

/** What must happen before a failure's product, if anything. */
export function circumstanceText({
  scenario: { cases, index, isStreamed, garbage = [] },
}: Failure): string | undefined {
  if (garbage.length > 0) {
    const bits = garbage.slice(0, 4).map(({ signal, bit }) => `bit ${bit} of ${signal}`);
    return `with ${listed(garbage.length > 4 ? [...bits, "others"] : bits)} at 1 from power-on`;
  }
  if (isStreamed) return `as product ${index + 1} of ${cases.length} in a stream`;
  const [{ x = 0n, y = 0n, m = undefined } = {}] = cases;
  if (index === 1)
    return `after x = ${mention(x)}, y = ${mention(y)}${m ? `, m = ${mention(m)}` : ""}`;
  return index > 1 ? `after ${index} other products` : undefined;
}

export function inferenceRows(verdict: Verdict): Row[] {
  return [
    ["ports", portsText(verdict)],
    ["handshake", handshakeText(verdict)],
    ["computes", functionText(verdict) + (verdict.isPresumed ? PRESUMED : "")],
    ["cycles", timingText(verdict)],
  ];
}

export function failureRows(verdict: Verdict): Row[] {
  const { failure, diagnosis, computes, cycles, follower, wrongStep } = verdict;
  if (!failure) return [];
  const show = (value: bigint): string =>
    formatNumber(value, computes.bits <= MOST_DECIMAL_BITS ? "dec" : "hex");
  const { x, y, m, expected, actual } = failure;
  const operands = `x = ${show(x)}, y = ${show(y)}${m ? `, m = ${show(m)}` : ""}`;
  const step = cycles?.max && stepText(follower, wrongStep, `cycle ${wrongStep?.cycle}`);
  return [
    ["simplest failure", [operands, circumstanceText(failure)].filter(Boolean).join(", ")],
    ["expected", show(expected)],
    ["actual", actual === undefined ? "none: timed out" : show(actual)],
    ["diagnosis", diagnosis?.text ?? ""],
    ...(step ? [["first wrong step", step] as Row] : []),
  ];
}
