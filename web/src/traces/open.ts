// A stretch of a trace as a run, which the debugger takes like any other.
import { least } from "d3-array";
import { expectedResult, type Multiplier } from "../designs/product.ts";
import type { Divergence } from "../engine/checkpoint.ts";
import { type HostJob, HostProtocol } from "../engine/host.ts";
import type { Protocol } from "../engine/protocol.ts";
import { type DueValue, Run } from "../engine/run.ts";
import { range } from "../math/arrays.ts";
import type { Factors } from "../math/hard-cases.ts";
import { dueSums, firstWrongStep } from "../tester/first-wrong.ts";
import { type Follower, findFollower, type Stretch } from "../tester/follower.ts";
import { placeIn } from "./built-in.ts";
import type { TraceReport } from "./check.ts";
import { busesOf, Columns, Sampled } from "./columns.ts";
import { canTell } from "./evidence.ts";
import { circuitOfTrace, type Excerpt, ExcerptRecording, readExcerpt } from "./excerpt.ts";
import type { TracedProduct } from "./products.ts";
import { type Trace, timeText, type Variable } from "./reader.ts";
import { below, CLOCK_NAME, leafOf } from "./readings.ts";

/** Of a larger file, only the multiplier's own signals are opened. */
const MOST_VARIABLES = 5000;
const MOST_CYCLES = 100_000;
/** So many products on either side come along, for their registers may tell more; and these cycles. */
const NEIGHBOURS = 4;
const MARGIN = { least: 500, most: 20_000 };

function cyclesOf(
  trace: Trace,
  variables: readonly Variable[],
  edges: readonly number[],
  first: number,
  last: number,
): Excerpt {
  const [from, to] = [Math.max(0, first), Math.min(last, edges.length)];
  const times = range(to - from + 1).map((cycle) => edges[from + cycle - 1] ?? 0);
  return {
    ...readExcerpt(trace, variables, times, edges[to] ?? Number.MAX_VALUE),
    firstCycle: from,
  };
}

export function excerptRound(
  trace: Trace,
  { products, scope, edges, model }: TraceReport,
  index: number,
): Excerpt {
  const { firstCycle, endCycle } = products[index] as TracedProduct;
  const own = trace.variables.filter(({ name }) => name.startsWith(below(scope, "")));
  if (model) return cyclesOf(trace, own, edges, firstCycle, endCycle);
  const near = products.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
  const margin = (cycles: number): number => Math.min(MARGIN.most, Math.max(MARGIN.least, cycles));
  const before = margin(firstCycle - (near[0] as TracedProduct).firstCycle);
  const after = margin((near.at(-1) as TracedProduct).endCycle - endCycle);
  const variables = trace.variables.length > MOST_VARIABLES ? own : trace.variables;
  return cyclesOf(trace, variables, edges, firstCycle - before, endCycle + after);
}

/** For a trace with no product: its beginning, on its outermost clock, or else change by change. */
export function excerptFromStart(trace: Trace): Excerpt {
  const buses = busesOf(trace.variables);
  const clocks = buses.filter(({ name, width }) => width === 1 && CLOCK_NAME.test(leafOf(name)));
  const clock = least(clocks, ({ name }) => name.split(".").length);
  const timing = clock ? [clock] : buses.slice(0, MOST_VARIABLES);
  const { edges } = new Sampled(
    new Columns(trace, timing, clock ? 2 * MOST_CYCLES : MOST_CYCLES / 100),
    timing,
    clock?.name,
  );
  return cyclesOf(trace, trace.variables, edges, 0, MOST_CYCLES);
}

function recordingOf(excerpt: Excerpt): ExcerptRecording {
  const circuit = circuitOfTrace(excerpt.name, excerpt.variables);
  return new ExcerptRecording(excerpt, circuit, ({ name }) => circuit.signals.lookUp(name));
}

/** It drives nothing, and its result has been read already. */
function watching({ times, timescale }: Excerpt, output: string, actual = 0n): Protocol {
  return {
    ...{ clock: "", startAt: -1, cycleLimit: times.length, output },
    ...{
      done: undefined,
      doneLevel: 1,
      doneFrom: Number.POSITIVE_INFINITY,
      firstWordDelay: 0,
      lastWordDelay: 0,
    },
    inputs: () => ({}),
    decode: () => actual,
    narrate: ({ cycle }) => `This cycle begins at ${timeText(times[cycle] ?? 0, timescale)}.`,
  };
}

export function openWithoutProduct(excerpt: Excerpt): Run {
  const protocol = watching(excerpt, excerpt.variables[0]?.name ?? "");
  return new Run(recordingOf(excerpt), {
    protocol,
    expected: 0n,
    checkpoints: [],
    locate: () => null,
  });
}

function openBuiltIn(
  excerpt: Excerpt,
  { scope }: TraceReport,
  product: TracedProduct,
  { model, design }: Multiplier,
): Run {
  const {
    x = 0n,
    y = 0n,
    m,
    expected = 0n,
    actual,
    firstCycle,
    startCycle,
    doneCycle,
    endCycle,
  } = product;
  const job = design.plan({ x, y, m, mode: product.mode });
  const host = new HostProtocol(job as HostJob);
  const delay = endCycle - (doneCycle ?? endCycle);
  const protocol: Protocol = {
    ...watching(excerpt, host.output, actual),
    ...{ clock: host.clock, done: host.done, arrival: host.arrival, narrate: undefined },
    ...{
      startAt: startCycle - firstCycle,
      doneFrom: startCycle - firstCycle + 1,
      lastWordDelay: delay,
    },
    firstWordDelay: actual === undefined ? delay + 1 : delay,
    ...(actual === undefined && { lastWordDelay: delay + 1 }),
  };
  const recording = new ExcerptRecording(excerpt, model, (variable) =>
    placeIn(model, scope, variable),
  );
  // The steps of products that overlap cannot be told apart, so only the result is compared.
  const checkpoints = product.isOverlapped ? [] : job.checkpoints;
  const exact = design.isUnreduced && m ? expectedResult(design, { x, y, m }) : expected;
  return new Run(recording, { ...job, checkpoints, protocol, expected: exact });
}

/** `multiplier` is for a trace of one of our own designs. */
export function openProduct(
  excerpt: Excerpt,
  report: TraceReport,
  index: number,
  multiplier?: Multiplier,
): { run: Run; follower?: Follower } {
  const { products, ports, scope, shape, mapping } = report;
  const product = products[index] as TracedProduct;
  if (multiplier && product.expected !== undefined)
    return { run: openBuiltIn(excerpt, report, product, multiplier) };

  const { firstCycle: origin, times } = excerpt;
  const inView = products.filter(
    ({ startCycle, endCycle }) => startCycle >= origin && endCycle < origin + times.length,
  );
  const stretchOf = (
    run: Run,
    { x = 0n, y = 0n, m, startCycle, endCycle }: TracedProduct,
  ): Stretch => ({
    ...{ run, factors: { x, y, m } },
    ...{ from: startCycle - origin, to: endCycle - origin },
  });
  let search: { follower?: Follower } | undefined;
  const followerIn = (run: Run): Follower | undefined => {
    const near = products.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
    const telling = near.filter(
      (one) => inView.includes(one) && one.expected !== undefined && canTell(one as Factors),
    );
    const own = run.circuit.signals.variables.filter(({ name }) =>
      name.startsWith(below(scope, "")),
    );
    search ??= {
      follower: findFollower(
        telling.map((one) => stretchOf(run, one)),
        own,
        shape,
      ),
    };
    return search.follower;
  };

  const { expected = 0n, actual, status } = product;
  const cycle = product.endCycle - origin;
  const locate = (run: Run): Divergence | null => {
    if (product.expected === undefined || status === "passed") return null;
    const follower = followerIn(run);
    const step = follower && firstWrongStep(follower, stretchOf(run, product), shape);
    if (step) return step;
    if (status === "timeout")
      return {
        kind: "missing",
        cycle,
        signal: ports.done ?? ports.result,
        label: "the result",
        expected: 1n,
        actual: 0n,
      };
    return status === "failed"
      ? {
          kind: "value",
          cycle,
          signal: ports.result,
          label: "the result",
          expected,
          actual: actual ?? 0n,
        }
      : null;
  };
  const due = (run: Run, signal: string): DueValue[] => {
    const known = inView.filter((one) => one.expected !== undefined);
    const isWhole =
      signal === ports.result && (mapping.words?.result ?? 1) === 1 && !mapping.memory;
    const results = (isWhole ? known : []).map((one) => ({
      cycle: one.endCycle - origin,
      value: one.expected as bigint,
      matches: one.status === "passed",
    }));
    const follower = followerIn(run);
    const sums =
      follower && product.expected !== undefined
        ? dueSums(follower, stretchOf(run, product), shape, signal)
        : [];
    return [...sums, ...results];
  };
  const hasResult = status !== "timeout" && status !== "unfinished";
  const protocol = {
    ...watching(excerpt, ports.result, actual),
    startAt: product.startCycle - origin,
    ...(hasResult && { doneFrom: cycle }),
  };
  const run = new Run(recordingOf(excerpt), { protocol, expected, checkpoints: [], locate, due });
  return { run, follower: followerIn(run) };
}
