import { allOnes } from "../../../math/bits.ts";
import { rememberLast } from "../../../math/memo.ts";
import { randomBelow, randomOdd, seededRandom } from "../../../math/random.ts";
import { type DesignFactory, modulusOf, type Preset } from "../../design.ts";
import { refuseEvenModulus } from "../../operands.ts";
import { butterflyFigure } from "./butterfly-figure.ts";
import { productCheckpoints } from "./checkpoints.ts";
import { dataflowFigure } from "./dataflow-figure.ts";
import { datapathFigure } from "./datapath-figure.ts";
import { BEATS, PASSES, ticketsOf } from "./hardware.ts";
import { constantWrites, hostProgram, operandsIn } from "./host.ts";
import { insideFigure } from "./inside-figure.ts";
import { memoryFigure } from "./memory-figure.ts";
import { Reference } from "./reference.ts";
import { scheduleFigure } from "./schedule-figure.ts";
import { type Sizes, sizesOf } from "./sizes.ts";
import { followingRun, SQUARE, sizesIn } from "./square.ts";
import { ALGORITHM, narrateCycle, STATES, stepCycles, stepOf } from "./story.ts";

function examples({ n, digitBits }: Sizes): Preset[] {
  const ones = allOnes(n);
  const random = seededRandom(BigInt(n));
  const m = randomOdd(n, random);
  return [
    { label: "12345 × 54321 mod 65521", operands: { x: 12345n, y: 54321n, m: 65521n } },
    {
      label: "Mixed digits at full width",
      operands: { x: randomBelow(m, random), y: randomBelow(m, random), m },
    },
    { label: "x = 1: a flat spectrum", operands: { x: 1n, y: ones - 1n, m: ones } },
    {
      label: "x = one digit up: the powers of ω",
      operands: { x: 1n << BigInt(digitBits), y: ones - 1n, m: ones },
    },
    {
      label: "c is a bit longer than m",
      operands: { x: ones - 15n, y: ones - 15n, m: ones - 14n },
    },
    { label: "3 × 3 mod 9: c equals m", operands: { x: 3n, y: 3n, m: 9n } },
  ];
}

export const createDesign: DesignFactory = (info) => {
  const sizes = sizesOf(info);
  const reference = new Reference(sizes);

  const prepare = rememberLast((m: bigint) => {
    const constants = reference.precompute(m);
    return { constants, writes: constantWrites(constants, sizes) };
  });

  return {
    factor: {
      value: 1n << BigInt(sizes.n),
      label: `2^{${sizes.n}}`,
      origin: "Dropping the lower half of T + W divides it by",
    },
    examples: examples(sizes),
    refuseModulus: refuseEvenModulus,
    modes: [SQUARE],
    operandsIn: (image) => operandsIn(image, sizes),
    plan: (operands) => {
      const { constants, writes } = prepare(modulusOf(operands));
      const isSquare = operands.mode === SQUARE.id;

      return {
        ...hostProgram(operands, writes, sizes),
        command: isSquare ? { factors: "yy" } : undefined,
        get checkpoints() {
          const working = reference.workOut(operands.x, operands.y, constants);
          return productCheckpoints(working, { ...sizes, isSquare });
        },
        finishStates: [],
        cycleLimit: 2 * PASSES.length * (BEATS * sizes.radix + ticketsOf(sizes).length),
      };
    },
    extraCycles: stepCycles,
    units: {
      name: "units",
      isBusy: ["rotate_q.valid", "multiply_q.valid"].map((valid) => (frame) => frame.isHigh(valid)),
    },
    states: STATES,
    algorithm: ALGORITHM,
    step: stepOf,
    narrate: (frame, show) => narrateCycle(frame, sizesIn(frame, sizes), show),
    figures: [
      datapathFigure,
      dataflowFigure,
      butterflyFigure,
      insideFigure,
      memoryFigure,
      scheduleFigure,
    ].map((figure) => followingRun(figure, sizes)),
  };
};
