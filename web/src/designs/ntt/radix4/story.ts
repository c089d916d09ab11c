// The radix-4 multipliers in words: what they all say, and the story of those that sweep.
import type { Frame } from "../../../scene/frame.ts";
import { type AlgorithmLine, type Design, inState, type ShowNumber } from "../../design.ts";
import { type Hardware, holdsButterfly, listPositions, ticketIn, transformOf } from "./hardware.ts";
import { LANES } from "./positions.ts";

export type Story = Pick<Design, "states" | "algorithm" | "step" | "narrate">;

export function paddingLine({ field: { points } }: Hardware): AlgorithmLine {
  const text = `x, y = ${points / 2} digits each, then ${points / 2} zeros`;
  return { text, isActive: inState("IDLE") };
}

export const CARRY_LINE: AlgorithmLine = {
  text: "add the z_{i}, each one digit further up",
  isActive: inState("CARRY"),
};

export function narrateCarries({ prefix }: Hardware, frame: Frame, show: ShowNumber): string {
  if (!frame.isHigh(`${prefix}carries.valid_i`)) {
    return "The coefficients are complete, and the first of them are on their way to the carry chain.";
  }
  const first = frame.number(`${prefix}carries.base_i`);
  const carryIn = show(frame.read(`${prefix}carries.carry_q`));
  const carryOut = show(frame.read(`${prefix}carries.lane[3].carry_out`));
  return `z_{${first}} to z_{${first + 3}} and carry ${carryIn} give 4 digits and carry ${carryOut}.`;
}

function narratePointwise(frame: Frame, show: ShowNumber): string {
  const entering = ticketIn(frame, "shell.convolution.ticket_i");
  if (entering.op === "OP_POINTWISE") {
    const [x, y] = ["x_i", "y_i"].map((name) => show(frame.read(`shell.convolution.${name}[0]`)));
    return `The convolution unit multiplies the spectra at ${listPositions(entering)}; first ${x} × ${y}.`;
  }
  const leaving = ticketIn(frame, "shell.convolved");
  return leaving.op === "OP_POINTWISE"
    ? `The last products are reduced and written to ${listPositions(leaving)}.`
    : "Both spectra are complete, and the first four points of each are being fetched.";
}

/** A cycle of a transform in a design with one unit. */
export function narrateOneUnit({ units }: Hardware, frame: Frame, show: ShowNumber): string {
  const [entering, leaving] = [ticketIn(frame, "operands"), ticketIn(frame, "results")];
  const pass = `Pass ${frame.number("shell.control.place")}`;
  if (transformOf(leaving.op)) {
    const values = LANES.map((lane) => show(frame.read(`result_data[${lane}]`))).join(", ");
    const written = values.length <= 24 ? values : "four results";
    return `${pass}: the module writes ${written} back over ${listPositions(leaving)}.`;
  }
  if (transformOf(entering.op)) {
    return `${pass}: the module takes ${listPositions(entering)}, one word from each bank.`;
  }
  const isBusy = units.some(({ stages }) =>
    stages.some(({ ticket }) => holdsButterfly(ticket)(frame)),
  );
  return isBusy
    ? `${pass}: all four butterflies are in the pipeline, and the next pass must wait for them.`
    : `${pass} begins: the first four positions are named and read.`;
}

export interface SweepTale {
  /** How x is transformed, for the caption of its state. */
  transform: string;
  /** The lines that say what a transform is made of. */
  details: AlgorithmLine[];
  narrateTransform(frame: Frame, show: ShowNumber): string;
}

/** For the designs round `sweep_shell.sv`. */
export function sweepStory(hardware: Hardware, tale: SweepTale): Story {
  return {
    states: {
      IDLE: "Waits while the host loads the digits",
      NTT_X: `Transforms x: ${tale.transform}`,
      NTT_Y: "Transforms y in the same way",
      POINTWISE: "Multiplies the spectra, 4 points a cycle",
      INVERSE: "Transforms the products back",
      CARRY: "Makes 4 digits a cycle",
      DONE: "Holds the product for the host",
    },
    algorithm: [
      paddingLine(hardware),
      { text: "X = NTT(x);  Y = NTT(y)", isActive: inState("NTT_X", "NTT_Y") },
      {
        text: `Z_{k} = X_{k}·Y_{k} / ${hardware.field.points} mod p`,
        isActive: inState("POINTWISE"),
      },
      { text: "z = inverse NTT(Z)", isActive: inState("INVERSE") },
      CARRY_LINE,
      ...tale.details,
    ],
    step: (frame) => {
      const name = frame.state.toLowerCase().replace("ntt_", "NTT of ");
      if (!inState("NTT_X", "NTT_Y", "INVERSE")(frame)) return name;
      const place = frame.number("shell.control.place");
      if (hardware.units.length === 1) return `${name}, pass ${place}`;
      return `${name}, passes ${place} and ${place ^ 1}`;
    },
    narrate: (frame, show) => {
      if (frame.state === "CARRY") return narrateCarries(hardware, frame, show);
      if (frame.state === "POINTWISE") return narratePointwise(frame, show);
      return tale.narrateTransform(frame, show);
    },
  };
}
