// A trace's report in words, for the command and the page alike.
import { describeDivergence } from "../designs/narration.ts";
import { formatCount, mention } from "../math/format-number.ts";
import { stepText } from "../tester/first-wrong.ts";
import { NO_PORT, ROLES } from "../tester/settings.ts";
import type { Row } from "../tester/wording.ts";
import type { TraceReport } from "./check.ts";
import { hasFailed, type Status } from "./products.ts";
import { timeText } from "./reader.ts";
import { below } from "./readings.ts";

export const STATUS_TEXTS: Record<Status, string> = {
  passed: "passed",
  failed: "failed",
  unknown: "failed: X or Z",
  timeout: "failed: no result",
  skipped: "skipped: operands out of range",
  unfinished: "unfinished",
};

export function countsOf({ products }: TraceReport): { passed: number; failed: number } {
  return {
    passed: products.filter(({ status }) => status === "passed").length,
    failed: products.filter(hasFailed).length,
  };
}

export function countsText(report: TraceReport): string {
  const others = (["skipped", "unfinished"] as const).map(
    (status) => [status, report.products.filter((one) => one.status === status).length] as const,
  );
  const counts = [...Object.entries(countsOf(report)), ...others.filter(([, count]) => count > 0)];
  return counts.map(([status, count]) => `${formatCount(count)} ${status}`).join(", ");
}

/** By role, and below the scope. */
export function shortPorts({ ports, scope }: TraceReport): Record<string, string | undefined> {
  const prefix = below(scope, "");
  return Object.fromEntries(
    ROLES.map((role) => [
      role,
      ports[role]?.startsWith(prefix) ? ports[role].slice(prefix.length) : ports[role],
    ]),
  );
}

function handshakeText({
  mapping: { ports = {}, handshake, latency, words, memory },
}: TraceReport): string {
  const [start, done] = [ports.start, ports.done].map((name) =>
    name === NO_PORT ? undefined : name,
  );
  const order = (words ?? memory)?.order === "high-first" ? "highest" : "lowest";
  if (memory) return `words by address from ${start} to ${done}, the ${order} at address 0`;
  if (words)
    return `operands in ${words.operand} words with ${start}, and the result in ${words.result} with ${done}, the ${order} first`;
  const beginning = start
    ? `${handshake === "stream" ? "each cycle of" : "a rise of"} ${start}`
    : "a change of the operands";
  const delayed =
    latency === undefined
      ? "once it has settled"
      : `after ${latency} ${latency === 1 ? "cycle" : "cycles"}`;
  return `${beginning} begins a product, and its result comes ${done ? `with ${done}` : delayed}`;
}

function functionText({ computes: { op, bits, rbits, m }, mapping }: TraceReport): string {
  const factor = op === "montmul" ? `/${rbits ? `2^{${rbits}}` : "r"}` : "";
  const modulus = op === "mul" ? "" : ` mod ${m ? mention(m) : "m"}`;
  return `x·y${factor}${modulus}, of ${bits} bits${mapping.unreduced ? "; a result below 2m counts as right" : ""}`;
}

export function readingRows(report: TraceReport): Row[] {
  const ports = Object.entries(shortPorts(report)).flatMap(([role, name]) =>
    name ? `${role}=${name}` : [],
  );
  const how: Row[] = report.model
    ? [["design", `${report.model}, through its host port`]]
    : [
        ["ports", ports.join(", ")],
        ["handshake", handshakeText(report)],
      ];
  return [["scope", report.scope || "the top"], ...how, ["computes", functionText(report)]];
}

export function findingRows(report: TraceReport): Row[] {
  const { diagnosis, divergence, follower, model, timescale, scope } = report;
  if (!diagnosis) return [];
  const when = `at ${timeText(divergence?.time ?? 0, timescale)}`;
  const step = divergence && "iteration" in divergence ? divergence : undefined;
  const ofModel = divergence
    ? `Counted from the first word written, ${describeDivergence(divergence)}. That is ${when}.`
    : "";
  const text = model ? ofModel : stepText(follower, step, when);
  const short = scope ? text.replaceAll(`${scope}.`, "") : text;
  return [["diagnosis", diagnosis.text], ...(short ? [["first wrong step", short] as Row] : [])];
}

export function cutText(cutAt: number | undefined, timescale: string): string | undefined {
  if (cutAt === undefined) return undefined;
  return `The file is cut off in the middle of a line. It ends at ${timeText(cutAt, timescale)}.`;
}
