// One checkpoint per port of a unit. Its values run through all the steps of that unit.
import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at, range } from "../../../math/arrays.ts";
import { splitWords } from "../../../math/bits.ts";
import { isInverse } from "../ring.ts";
import { foldedSegments, operandBits, segmentBits, segmentCount, stageCount } from "../sizes.ts";
import { BANKS, type Hardware, positionAt, TICKETS } from "./hardware.ts";
import type { Working } from "./reference.ts";
import { STATE_NAMES, type Step, type TransformStep } from "./steps.ts";

const STATE = "control.state_q";

/** A checkpoint and the index of one of its values. */
export type Place = [checkpoint: string, index: number];

interface Series {
  id: string;
  steps: readonly Step[];
  /** The values of one step. */
  count: number;
  strobe: Checkpoint["strobe"];
  /** Tell the values of one step apart. */
  counters: string[];
  indexOf(counters: number[]): number;
  signal: string;
  /** For a signed value. */
  width?: number;
  label(step: Step, index: number): string;
  expected(ordinal: number, index: number): bigint;
}

function checkpointOf(series: Series): Checkpoint {
  const { id, steps, count, strobe, counters, signal, width } = series;
  const ordinals = STATE_NAMES.map((name) => steps.findIndex(({ state }) => state === name));
  const expected: bigint[] = [];
  for (let ordinal = 0; ordinal < steps.length; ordinal++) {
    for (let index = 0; index < count; index++) expected.push(series.expected(ordinal, index));
  }
  return {
    id,
    label: (index) => series.label(at(steps, Math.floor(index / count)), index % count),
    strobe,
    index: {
      signals: [...counters, STATE],
      decode: (values) => {
        const ordinal = ordinals[values[counters.length] ?? 0] ?? -1;
        const index = series.indexOf(values);
        return ordinal < 0 || index >= count ? -1 : ordinal * count + index;
      },
    },
    signals: [signal],
    decode: width === undefined ? undefined : ([bits = 0n]) => BigInt.asIntN(width, bits),
    expected,
  };
}

/** A position in a transform's input (column 0) or in the output of stage `column` − 1. */
export function columnPlace(
  hardware: Hardware,
  ordinal: number,
  column: number,
  position: number,
): Place {
  const { points, butterflies } = hardware;
  const beats = points / (2 * butterflies);
  if (column === 0) {
    const ports = 2 * butterflies;
    return [`input ${position % ports}`, ordinal * beats + Math.floor(position / ports)];
  }
  const k = position % (points / 2);
  const beat = (ordinal * stageCount(hardware) + column - 1) * beats + Math.floor(k / butterflies);
  return [`${position === k ? "sum" : "difference"} ${k % butterflies}`, beat];
}

function butterflySeries(hardware: Hardware, working: Working): Series[] {
  const { points, butterflies, transforms: steps } = hardware;
  const beats = points / (2 * butterflies);
  const inputs = range(2 * butterflies).map((port): Series => {
    const positionOf = (beat: number): number => 2 * butterflies * beat + port;
    return {
      id: `input ${port}`,
      steps,
      count: beats,
      strobe: { [`${TICKETS.operands}.valid`]: 1, [`${TICKETS.operands}.stage`]: 0 },
      counters: [`${TICKETS.operands}.first`],
      indexOf: ([first = 0]) => Math.floor(first / butterflies),
      signal: `transform.port[${port}].value_q`,
      label: ({ number }, beat) => `Step ${number}, input [${positionOf(beat)}]`,
      expected: (ordinal, beat) => at(at(at(working.transforms, ordinal), 0), positionOf(beat)),
    };
  });
  const outputs = range(butterflies).flatMap((lane) =>
    ["sum", "difference"].map((output, half): Series => {
      const stageOf = (index: number): number => Math.floor(index / beats) + 1;
      const positionOf = (index: number): number =>
        butterflies * (index % beats) + lane + (half * points) / 2;
      return {
        id: `${output} ${lane}`,
        steps,
        count: stageCount(hardware) * beats,
        strobe: { [`${TICKETS.result}.valid`]: 1 },
        counters: [`${TICKETS.result}.stage`, `${TICKETS.result}.first`],
        indexOf: ([stage = 0, first = 0]) => stage * beats + Math.floor(first / butterflies),
        signal: `transform.lane[${lane}].butterfly.${output}_q`,
        label: ({ number }, index) =>
          `Step ${number}, stage ${stageOf(index)} [${positionOf(index)}]`,
        expected: (ordinal, index) =>
          at(at(at(working.transforms, ordinal), stageOf(index)), positionOf(index)),
      };
    }),
  );
  return [...inputs, ...outputs];
}

export function inverseSteps({ transforms }: Hardware): TransformStep[] {
  return transforms.filter(({ kind }) => isInverse(kind));
}

/** Two butterflies give the final-stage operators neighbours; one gives each a half. */
export function recombinedPlace(
  { points, butterflies }: Hardware,
  what: "coefficient" | "digit",
  ordinal: number,
  n: number,
): Place {
  const half = points / 2;
  const [lane, turn] = butterflies === 2 ? [n % 2, n >> 1] : [Math.floor(n / half), n % half];
  return [`${what} ${lane}`, ordinal * half + turn];
}

function recombinerSeries(hardware: Hardware, { recombined }: Working): Series[] {
  const { points, butterflies, ringBits, digitBits } = hardware;
  const steps = inverseSteps(hardware);
  const half = points / 2;
  const lanes = [0, 1].flatMap((lane): Series[] => {
    const nOf = (turn: number): number =>
      butterflies === 2 ? 2 * turn + lane : turn + lane * half;
    const inSlot = (slot: string) => ({
      steps,
      count: half,
      strobe: { [`${slot}.valid`]: 1 },
      counters: [`${slot}.index`],
      indexOf: ([n = 0]: number[]) => (butterflies === 2 ? n >> 1 : n % half),
    });
    return [
      {
        id: `coefficient ${lane}`,
        ...inSlot(`transform.recombiner.scaled[${lane}]`),
        signal: `transform.recombiner.coefficients[${lane}]`,
        width: ringBits + 2,
        label: ({ result }, turn) => `${result}, coefficient ${nOf(turn)}`,
        expected: (ordinal, turn) => at(at(recombined, ordinal).coefficients, nOf(turn)),
      },
      {
        id: `digit ${lane}`,
        ...inSlot(`transform_writes[${lane}]`),
        signal: `transform_digits[${lane}]`,
        label: ({ result }, turn) => `${result}, digit ${nOf(turn)}`,
        expected: (ordinal, turn) => at(at(recombined, ordinal).digits, nOf(turn)),
      },
    ];
  });
  const carries = (butterflies === 1 ? (["middle", "high"] as const) : (["high"] as const)).map(
    (name): Series => ({
      id: name,
      steps,
      ...onceAt("transform.recombiner.done_o"),
      signal: name,
      width: ringBits - digitBits + 3,
      label: ({ result }) => `${result}, ${name} part`,
      expected: (ordinal) => at(recombined, ordinal)[name],
    }),
  );
  return [...lanes, ...carries];
}

function onceAt(strobe: string): Pick<Series, "count" | "strobe" | "counters" | "indexOf"> {
  return { count: 1, strobe: { [strobe]: 1 }, counters: [], indexOf: () => 0 };
}

function countedBy(slot: string): Pick<Series, "strobe" | "counters" | "indexOf"> {
  return {
    strobe: { [`${slot}.valid`]: 1 },
    counters: [`${slot}.index`],
    indexOf: ([index = 0]) => index,
  };
}

function productSeries({ products, points }: Hardware, working: Working): Series {
  return {
    id: "product",
    steps: products,
    count: points,
    ...countedBy("product_write"),
    signal: "multiplier.result_q",
    label: ({ number, result }, index) => `Step ${number}, ${result} [${index}]`,
    expected: (ordinal, index) => at(at(working.products, ordinal), index),
  };
}

function passSeries(hardware: Hardware, working: Working): Series[] {
  const bits = operandBits(hardware);
  const count = segmentCount(hardware);
  const segments = working.streams.map((value) =>
    splitWords(BigInt.asUintN(bits, value), segmentBits(hardware), count),
  );
  return [
    {
      id: "segment",
      steps: hardware.streams,
      count,
      ...countedBy("adders.write_q"),
      signal: "segment",
      label: ({ number, result }, index) => `Step ${number}, ${result} [${index}]`,
      expected: (ordinal, index) => at(at(segments, ordinal), index),
    },
    {
      id: "top",
      steps: hardware.streams,
      ...onceAt("passed"),
      strobe: { passed: 1, "adders.streams": 1 },
      signal: "adders.top_d",
      width: 3,
      label: ({ number, result }) => `Step ${number}, ${result}, top`,
      expected: (ordinal) => at(working.streams, ordinal) >> BigInt(bits),
    },
  ];
}

/** The checkpoints of the segments that a shortcut leaves redundant, lowest first. */
export const REDUNDANT = ["low segment", "middle segment"];

/** Every shortcut changes the lowest segment, and only that of step 3 the middle one. */
export function shortcutsAt({ shortcuts }: Hardware, segment: number): Step[] {
  return shortcuts.filter(({ state }) => segment === 0 || state === "FOLD_G");
}

function shortcutSeries(hardware: Hardware, { shortcuts }: Working): Series[] {
  const series = foldedSegments(hardware).map(
    (segment, index): Series => ({
      id: at(REDUNDANT, index),
      steps: shortcutsAt(hardware, segment),
      ...onceAt("segment_write.valid"),
      strobe: { "segment_write.valid": 1, "segment_write.index": segment, "adders.streams": 0 },
      signal: "adders.redundant",
      width: segmentBits(hardware) + 2,
      label: ({ number, result }) => `Step ${number}, ${result} [${segment}], with its spill`,
      expected: (ordinal) => at(at(shortcuts, ordinal), index),
    }),
  );
  return series.filter(({ steps }) => steps.length > 0);
}

/** No later step of this product reads the result's spectra, so they are checked as they leave. */
function storeSeries(hardware: Hardware, { t }: Working): Series[] {
  return range(BANKS).map((bank) => ({
    id: `stored ${bank}`,
    steps: hardware.transforms.slice(-2),
    count: hardware.points / BANKS,
    strobe: { is_result: 1, [`stage_writes[${bank}].valid`]: 1 },
    counters: [`stage_writes[${bank}].index`],
    indexOf: ([position = 0]) => Math.floor(position / BANKS),
    signal: `stage_values[${bank}]`,
    label: ({ result }, row) => `${result} [${positionAt(hardware, bank, row)}], stored`,
    expected: (ordinal, row) =>
      at(ordinal === 0 ? t.cyclic : t.negacyclic, positionAt(hardware, bank, row)),
  }));
}

export function productCheckpoints(hardware: Hardware, working: Working): Checkpoint[] {
  return [
    productSeries(hardware, working),
    ...butterflySeries(hardware, working),
    ...recombinerSeries(hardware, working),
    ...passSeries(hardware, working),
    ...shortcutSeries(hardware, working),
    ...storeSeries(hardware, working),
  ].map(checkpointOf);
}
