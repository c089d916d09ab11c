import { regionReads, regionWrites } from "../../../engine/host.ts";
import { at } from "../../../math/arrays.ts";
import { pack, unpack } from "../../../math/polynomial.ts";
import type { Frame } from "../../../scene/frame.ts";
import {
  type AlgorithmLine,
  type DesignFactory,
  inState,
  type Preset,
  type ShowNumber,
} from "../../design.ts";
import { Polynomials } from "../../polynomials.ts";
import { latticeFigures } from "./figures.ts";
import { checkpointsOf, type Machine, TRANSFORMS } from "./hardware.ts";
import { hasPairs } from "./reference.ts";

const PAIR_TERMS = [
  "x_{1}·y_{1}",
  "that times γ",
  "that plus x_{0}·y_{0}",
  "x_{0}·y_{1}",
  "that plus x_{1}·y_{0}",
];

function examplesOf({ n, q }: Machine): Preset[] {
  const short = (values: number[]): bigint =>
    pack(values.slice(0, n).map((value) => BigInt(value) % q));
  const highest = pack([...unpack(0n, n - 1), 1n]);
  const digits = { x: short([3, 1, 4, 1, 5, 9, 2, 6]), y: short([2, 7, 1, 8, 2, 8, 1, 8]) };
  return [
    // A larger model opens with operands that fill it.
    ...(n <= 8 ? [{ label: "Digits of π and of e", operands: digits }] : []),
    { label: "(1 + 2X)·(3 + X)", operands: { x: short([1, 2]), y: short([3, 1]) } },
    { label: `X^{${n - 1}}·X, which is −1`, operands: { x: highest, y: short([0, 1]) } },
  ];
}

function narrate(machine: Machine, frame: Frame, show: ShowNumber): string {
  const op = frame.name("written.op");
  if (op === "IDLE") {
    const step = frame.number("issued.step");
    return frame.name("issued.op") === "IDLE"
      ? "The values are on their way through the pipeline."
      : `Step ${step} of pass ${frame.number("issued.pass") + 1} is read. No result has come through yet.`;
  }
  const pass = frame.number("written.pass");
  const [upper, lower] = [0, 1].map((lane) => frame.number(`write_positions[${lane}]`));
  const value = (name: string): string => show(frame.read(`units[0].core.${name}`));
  const others =
    machine.units > 1
      ? ` The other units do the same for the next ${machine.units > 2 ? "ones" : "one"}.`
      : "";
  if (op !== "MULTIPLY") {
    const letter = TRANSFORMS.find(({ state }) => state === op)?.letter ?? "";
    return `Layer ${pass + 1} writes ${value("upper")} to ${letter}[${upper}] and ${value("lower")} to ${letter}[${lower}].${others}`;
  }
  if (hasPairs(machine)) {
    return `For the pair at ${upper} and ${lower}, ${PAIR_TERMS[pass] ?? "the term"} is ${value("term")}.${others}`;
  }
  const place = pass === 0 ? upper : lower;
  return `Z[${place}] = X[${place}]·Y[${place}] mod q is ${value("term")}.${others}`;
}

function algorithmOf(machine: Machine): AlgorithmLine[] {
  const forwards = inState("NTT_X", "NTT_Y");
  const product = hasPairs(machine)
    ? "Z = X·Y, pair by pair, mod (X^{2} − γ)"
    : "Z = X·Y, entry by entry";
  return [
    { text: "X = NTT(x)", isActive: inState("NTT_X") },
    { text: "Y = NTT(y)", isActive: inState("NTT_Y") },
    { text: "(a, b) = (a + ζ^{k}·b, a − ζ^{k}·b)", indent: 1, isActive: forwards },
    { text: product, isActive: inState("MULTIPLY") },
    { text: "z = NTT^{−1}(Z)", isActive: inState("INVERSE") },
    { text: "(a, b) = (a + b, ζ^{k}·(b − a)) / 2", indent: 1, isActive: inState("INVERSE") },
  ];
}

export const createDesign: DesignFactory = (info) => {
  const [q, root] = [BigInt(info.rtl.Q ?? 0), BigInt(info.rtl.ROOT ?? 0)];
  const ring = { n: Number(info.rtl.N), q, layers: Number(info.rtl.LAYERS), root };
  const units = Number(info.rtl.B);
  const machine = { ...ring, units, steps: ring.n / (2 * units), bits: info.bits };
  const { n, layers, steps } = machine;
  const isMultiplying = (frame: Frame): boolean => frame.name("tickets_q[1].op") !== "IDLE";
  return {
    factor: { value: 1n, label: "1", origin: "" },
    polynomials: new Polynomials(ring),
    examples: examplesOf(machine),
    plan: (operands) => {
      const [x, y] = [unpack(operands.x, n), unpack(operands.y, n)];
      return {
        writes: [...regionWrites(0, x), ...regionWrites(1, y)],
        reads: regionReads(2, n),
        decode: pack,
        get checkpoints() {
          return checkpointsOf(machine, x, y);
        },
        finishStates: [],
        cycleLimit: 2 * (3 * layers + 5) * (steps + 6),
      };
    },
    extraCycles: (timeline) => timeline.cyclesByGroup({ transform: [at(TRANSFORMS, 0).state] }),
    units: {
      name: units > 1 ? "butterflies" : "butterfly",
      isBusy: Array(units).fill(isMultiplying),
    },
    states: {
      IDLE: "Waits while the host loads the coefficients",
      NTT_X: "Transforms x in place",
      NTT_Y: "Transforms y in place",
      MULTIPLY: "Multiplies the spectra into Z",
      INVERSE: "Transforms Z back",
      DONE: "Holds the product for the host",
    },
    algorithm: algorithmOf(machine),
    step: (frame) => `${frame.state}, pass ${frame.number("control.pass_q") + 1}`,
    narrate: (frame, show) => narrate(machine, frame, show),
    figures: latticeFigures(machine),
  };
};
