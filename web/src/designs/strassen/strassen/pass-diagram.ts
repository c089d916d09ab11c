// One stage of a transform: each line's butterfly, as four uses of the unit and a radix-2 layer.
import { at, range } from "../../../math/arrays.ts";
import { modPow } from "../../../math/modular.ts";
import { type ButterflySeries, butterflySeries } from "../../../scene/butterflies/diagram.ts";
import type {
  Butterfly,
  ButterflyGraph,
  Column,
  Factor,
} from "../../../scene/butterflies/graph.ts";
import type { Diagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Tone } from "../../../scene/marks.ts";
import { toneAround } from "../../../scene/marks.ts";
import { recordedVector } from "../../../scene/vector.ts";
import { stageKey, type Tap } from "./checkpoints.ts";
import { BEATS, beatIn, type Pass, passIn, slotOf, USES } from "./hardware.ts";
import { cycleOfBeat, replayer } from "./history.ts";
import type { Sizes } from "./sizes.ts";
import { factorLabel } from "./story.ts";
import { positionOf, spectrumIndex } from "./transform.ts";

/** A column or a row of the square. */
interface Line {
  sizes: Sizes;
  pass: Pass;
  line: number;
  shifts: Map<number, number>;
  frameAt(cycle: number): Frame;
}

/** For each power of the root that is also a power of two: its exponent, and that power of two. */
export function shiftsOf({ root, p, points, ringBits }: Sizes): Map<number, number> {
  const logarithms = new Map<bigint, number>();
  for (let bits = 0; bits < ringBits; bits++) logarithms.set(modPow(2n, BigInt(bits), p), bits);
  const shifts = new Map<number, number>();
  let power = 1n;
  for (let exponent = 0; exponent < points; exponent++) {
    const bits = logarithms.get(power);
    if (bits !== undefined) shifts.set(exponent, bits);
    power = (power * root) % p;
  }
  return shifts;
}

/** Lit from when a line enters the unit until the last of it is written. */
export function lineTone(frame: Frame, sizes: Sizes, pass: Pass, line: number): Tone {
  const first = cycleOfBeat(frame, sizes, { pass, line, beat: 0 }, "rotate_q");
  const last = cycleOfBeat(frame, sizes, { pass, line, beat: BEATS - 1 }, "write_q");
  return toneAround(frame, first, last);
}

/** The name of the point at a position, before the first stage or after the second. */
export function pointLabel(pass: Pass, { radix }: Sizes, position: number): string {
  const { isInverse } = pass.transform;
  if (pass.isSecond === isInverse) return `${isInverse ? "z" : "a"}_{${position}}`;
  return `${isInverse ? "Z" : "A"}_{${spectrumIndex(radix, position)}}`;
}

/** The even outputs are drawn above the odd ones. */
function outputAt({ half }: Sizes, row: number): number {
  return 2 * (row % half) + Number(row >= half);
}

/** The point's name at either end of the transform, and its place in between. */
function nameOf({ sizes, pass, line }: Line, index: number, isOutput: boolean): string {
  const position = positionOf(sizes.radix, pass.byColumn, line, index);
  if (isOutput !== pass.isSecond) return `[${position}]`;
  const label = pointLabel(pass, sizes, position);
  // After the pointwise product, the points are those that the inverse transform calls Z.
  return pass.transform.factor === "1" ? label : label.replace("A", "Z");
}

function factorOf({ sizes, pass, line, shifts }: Line, index: number): Factor {
  const label = factorLabel(pass, sizes, line, index);
  const bits = pass.isSecond ? undefined : shifts.get((line * index) % sizes.points);
  if (!bits) return { label, isShift: bits === 0 };
  const shift = pass.transform.isInverse ? sizes.ringBits - bits : bits;
  return { label: `${label} = 2^{${shift}}`, isShift: true };
}

/** No checkpoint holds the unit's inputs and results, so they are read in the cycles of two beats. */
function unitColumn(of: Line, ticket: "rotate_q" | "combine_q", beats: [number, number]): Column {
  const { sizes, pass, line, frameAt } = of;
  const isInput = ticket === "rotate_q";
  const beatOf = (row: number): number => beats[row < sizes.half ? 0 : 1];
  const signals = range(sizes.half).map((k) =>
    isInput ? `butterfly.half[${k}]` : `butterfly.slice[${k}].result`,
  );
  return {
    titles: isInput ? ["lo", "hi"] : beats.map((beat) => at(USES, beat)),
    vector: (frame, row) => {
      const cycle = cycleOfBeat(frame, sizes, { pass, line, beat: beatOf(row) }, ticket);
      if (cycle === undefined) return undefined;
      // The inputs lie in the memory from the pass's first read.
      const firstBeat = isInput && cycleOfBeat(frame, sizes, { pass, line: 0, beat: 0 }, ticket);
      return {
        cycle: firstBeat ? firstBeat - 1 : cycle,
        matches: true,
        get actual() {
          return frameAt(cycle).read(at(signals, row % sizes.half));
        },
      };
    },
  };
}

function outputButterfly(of: Line, row: number): Butterfly {
  const { sizes, pass, line } = of;
  const index = outputAt(sizes, row);
  const { lane } = slotOf(sizes, index);
  const eventIn = (frame: Frame, tap: Tap) =>
    frame.event(...stageKey(sizes, tap, pass, line, index));
  return {
    title: `${pass.transform.title}, ${pass.lineName} ${line}, output ${index}`,
    instance: `lane[${lane}].modmul`,
    inputs: [row],
    selects: `output:${line},${index}`,
    values: (done) => [
      { label: "output", value: eventIn(done, "outputs")?.actual, role: pass.transform.role },
      {
        label: factorLabel(pass, sizes, line, index),
        value: done.read(`factors[${lane}]`),
        role: "twiddle",
      },
      { label: "product", value: eventIn(done, "products")?.actual },
    ],
  };
}

function graphOf(of: Line): ButterflyGraph {
  const { sizes, pass, line } = of;
  const { radix, half } = sizes;
  const rowsOf = (isLower: number): number[] => range(half).map((k) => isLower * half + k);
  const checked = (tap: Tap, titles: string[]): Column => ({
    vector: recordedVector((row) => stageKey(sizes, tap, pass, line, outputAt(sizes, row))),
    titles,
  });
  const ofHi = unitColumn(of, "combine_q", [1, 3]);
  const named = (beat: number) => ({
    title: `${USES[beat]} of ${pass.lineName} ${line}`,
    selects: `use:${line},${beat}`,
  });

  const uses = USES.map((use, beat) => ({
    ...named(beat),
    instance: "butterfly",
    inputs: rowsOf(beat & 1),
    outputs: rowsOf(beat >> 1),
    result: beat & 1 ? ofHi.vector : undefined,
    unit: {
      label: use.charAt(0),
      title: `Open the ${half}-point block`,
      opens: { figure: "pe", part: "unit" },
    },
  }));
  const adders = range(radix).map((row) => ({
    ...named(row < half ? 1 : 3),
    inputs: [row],
    instance: `butterfly.slice[${row % half}].adders`,
    unit: { label: row < half ? "+" : "−" },
  }));
  const outputs = range(radix).map((row) => outputButterfly(of, row));
  const products = outputs.map((output, row) => ({
    ...output,
    factor: factorOf(of, outputAt(sizes, row)),
  }));
  return {
    rows: radix,
    bandRows: half,
    bits: sizes.residueBits,
    role: pass.transform.role,
    input: { label: (row) => nameOf(of, row, false) },
    output: { label: (row) => nameOf(of, outputAt(sizes, row), true) },
    columns: [
      unitColumn(of, "rotate_q", [0, 1]),
      unitColumn(of, "combine_q", [0, 2]),
      ofHi,
      checked("outputs", ["even outputs", "odd outputs"]),
      checked("products", ["written back", "written back"]),
    ],
    stages: [
      { shape: "sharedBlock", width: 130, butterflies: uses, titles: ["shifts", "shifts"] },
      { shape: "operator", width: 34, butterflies: adders },
      { shape: "product", width: 36, butterflies: outputs },
      { shape: "product", width: 190, butterflies: products },
    ],
  };
}

export function passDiagram(pass: Pass, sizes: Sizes, start: Frame): Diagram {
  const shared = { sizes, pass, shifts: shiftsOf(sizes), frameAt: replayer(start) };
  const series: ButterflySeries = {
    name: pass.lineName,
    count: sizes.radix,
    graph: (line) => graphOf({ ...shared, line }),
    tone: (frame, line) => lineTone(frame, sizes, pass, line),
    present: (frame) => (passIn(frame) === pass ? beatIn(frame, "combine_q")?.line : undefined),
  };
  return butterflySeries(series, start);
}
