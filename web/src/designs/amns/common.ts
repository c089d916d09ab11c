// All that the two designs share, which is everything but the kind of two banks and the states.
import type { ModelInfo } from "../../engine/manifest.ts";
import type { Design, Preset } from "../design.ts";
import { dataflowFigure } from "./dataflow-figure.ts";
import { datapathFigure } from "./datapath-figure.ts";
import { type BankKind, hardwareOf } from "./hardware.ts";
import { memoryFigure } from "./memory-figure.ts";
import { AmnsParameterSets } from "./parameter-sets.ts";
import { operandsIn, planProduct } from "./plan.ts";
import { convertIn } from "./reference.ts";
import { scheduleFigure } from "./schedule-figure.ts";
import { phiOf, shapeOf } from "./shape.ts";
import { sizesFigure } from "./sizes-figure.ts";
import { algorithmLines, narrateCycle, numberedStates } from "./story.ts";

const EXAMPLES: Preset[] = [
  { label: "165 × 50 mod 239: λ = 2", operands: { x: 165n, y: 50n, m: 239n } },
  { label: "5 × 7 mod 17: γ = 2 and λ = −1", operands: { x: 5n, y: 7n, m: 17n } },
  { label: "32 × 64 mod 157: λ = −3", operands: { x: 32n, y: 64n, m: 157n } },
];

export interface Architecture {
  /** Of the banks for C′ and R. */
  kind: BankKind;
  captions(n: number): string[];
  /** What the paper says of the cycle count, by n. */
  quotedCycles: Record<number, string>;
}

export function amnsDesign(info: ModelInfo, architecture: Architecture): Design {
  const hardware = hardwareOf(shapeOf(info), architecture.kind);
  const { n, r } = hardware;
  const sets = new AmnsParameterSets(info);
  return {
    factor: {
      value: phiOf(hardware),
      label: `φ = 2^{${r}}`,
      origin: "Shrinking the coefficients divides by",
    },
    examples: info.toy ? EXAMPLES : [],
    refuseModulus: (m) => sets.refuseModulus(m),
    parameterSets: sets,
    operandsIn: (image) => operandsIn(image, hardware, sets),
    plan: (operands) => {
      const set = sets.setFor(operands);
      return planProduct(convertIn(operands.x, set), convertIn(operands.y, set), set, hardware);
    },
    units: {
      name: "banks",
      isBusy: hardware.banks.map((bank) => (frame) => frame.isHigh(bank.signal("enable_i"))),
    },
    states: numberedStates(architecture.captions(n)),
    algorithm: algorithmLines(hardware),
    step: (frame) => `state ${frame.state}`,
    narrate: (frame, show) => narrateCycle(hardware, frame, show),
    figures: [
      datapathFigure(hardware),
      scheduleFigure(hardware, architecture.quotedCycles[n] ?? ""),
      dataflowFigure(hardware),
      memoryFigure(hardware),
      sizesFigure(hardware),
    ],
  };
}
