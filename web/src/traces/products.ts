// The verdict on each product of a trace, and one diagnosis of them all.
import { type Diagnosis, Pool } from "../math/diagnosis/diagnose.ts";
import type { Widths } from "../math/diagnosis/mistake.ts";
import { gcd } from "../math/modular.ts";
import { expectedOf } from "../tester/recognise.ts";
import type { Sampled, Value } from "./columns.ts";
import type { Transfer } from "./transfers.ts";

/** "unknown" has an X or a Z, and "timeout" no result; both fail. The last two are not counted. */
export type Status = "passed" | "failed" | "unknown" | "timeout" | "skipped" | "unfinished";

/** Times are in the file's units. `time` is that of the result, or of giving up. */
export interface TracedProduct extends Omit<Transfer, "cycle" | "late"> {
  time: number;
  startTime: number;
  expected: Value;
  status: Status;
  firstCycle: number;
}

export interface Rules {
  r: bigint;
  isModular: boolean;
  /** In place of a signal's. */
  m?: bigint;
  isUnreduced?: boolean;
  /** Only then does a product with unknown operands mean anything. */
  hasHandshake: boolean;
  /** A wrong result from this time on may be only half written. */
  cutAt: number | undefined;
}

/** A product that has waited so many times as long as any other has timed out. */
const PATIENCE = 3;

export function hasFailed({ status }: TracedProduct): boolean {
  return status === "failed" || status === "unknown" || status === "timeout";
}

function judge(
  transfer: Transfer,
  time: number,
  rules: Rules,
): Pick<TracedProduct, "m" | "expected" | "status"> {
  const { x, y, actual, cycle } = transfer;
  const { r, isModular, isUnreduced, cutAt = Number.POSITIVE_INFINITY } = rules;
  const m = isModular ? (rules.m ?? transfer.m) : undefined;
  const withStatus = (status: Status, expected?: bigint): ReturnType<typeof judge> => ({
    m,
    expected,
    status,
  });
  if (x === undefined || y === undefined || (isModular && m === undefined)) {
    return withStatus(cycle === undefined ? "unfinished" : "unknown");
  }
  if (m !== undefined && (m < 2n || gcd(r, m) !== 1n)) return withStatus("skipped");
  const expected = expectedOf({ x, y, m }, r);
  if (cycle === undefined) return withStatus("unfinished", expected);
  if (actual === expected || (isUnreduced && m && actual === expected + m))
    return withStatus("passed", expected);
  if (time >= cutAt) return withStatus("unfinished", expected);
  if (actual === undefined) return withStatus("unknown", expected);
  const limit = isUnreduced && m ? 2n * m : m;
  return withStatus(limit && (x >= limit || y >= limit) ? "skipped" : "failed", expected);
}

export function judgeTransfers(
  transfers: Iterable<Transfer>,
  sampled: Sampled,
  rules: Rules,
  widths: Widths,
): { products: TracedProduct[]; diagnosis: Diagnosis | undefined } {
  const pool = new Pool();
  let products: TracedProduct[] = [];
  let longest: number | undefined;
  for (const transfer of transfers) {
    const {
      x,
      y,
      late,
      startCycle,
      endCycle,
      cycle,
      firstCycle = startCycle,
      doneCycle,
      mode,
      isOverlapped,
    } = transfer;
    const [startTime, time] = [sampled.timeOf(startCycle), sampled.timeOf(endCycle)];
    const { m, expected, status } = judge(transfer, time, rules);
    if (!rules.hasHandshake && (expected === undefined || status === "unfinished")) continue;
    const actual = cycle === undefined ? undefined : transfer.actual;
    const previous = products.at(-1)?.actual;
    products.push({
      time,
      startTime,
      x,
      y,
      m,
      expected,
      actual,
      status,
      firstCycle,
      startCycle,
      doneCycle,
      endCycle,
      mode,
      isOverlapped,
    });
    if (cycle !== undefined) longest = Math.max(longest ?? 0, cycle - startCycle);
    if (expected !== undefined && (status === "passed" || status === "failed")) {
      pool.add({
        x,
        y,
        m,
        r: rules.r,
        expected,
        actual: status === "passed" ? expected : (actual as bigint),
        previous,
        late,
      });
    }
  }
  const hasWaited = ({ status, startCycle, doneCycle, endCycle }: TracedProduct): boolean =>
    status === "unfinished" &&
    doneCycle === undefined &&
    longest !== undefined &&
    endCycle - startCycle > PATIENCE * (longest + 1);
  products = products.map((one) =>
    hasWaited(one) && one.actual === undefined ? { ...one, status: "timeout" } : one,
  );
  return {
    products,
    diagnosis: pool.wrong.length > 0 ? pool.diagnose(widths) : otherCause(products),
  };
}

function otherCause(products: readonly TracedProduct[]): Diagnosis | undefined {
  const first = products.find(hasFailed);
  if (first?.status === "timeout")
    return { kind: "timeout", text: "A product was started, and its result never came." };
  const what = first?.expected === undefined ? "An operand" : "The result";
  return (
    first && {
      kind: "unknown-bits",
      text: `${what} has bits that are X or Z: something is not reset, or not driven.`,
    }
  );
}
