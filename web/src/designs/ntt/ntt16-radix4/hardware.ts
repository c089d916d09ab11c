// Where things are in `rtl/ntt/radix4_unit.sv`: four radix-2 butterflies in two layers.
import type { Frame } from "../../../scene/frame.ts";
import { type Hardware, TRANSFORMS, type Transform, type Unit } from "../radix4/hardware.ts";
import { passPlaces } from "../radix4/positions.ts";
import {
  type Probe,
  type StageProbes,
  stageName,
  unitOutlet,
  withConvolution,
} from "../radix4/probes.ts";
import { passTap } from "../radix4/taps.ts";
import { powerLabel } from "../twiddles.ts";

export const POINTS = 16;
export const PATH = "generic.unit";

export const UNIT: Unit = {
  id: "",
  title: "The module",
  path: PATH,
  stages: [
    { ticket: `${PATH}.ticket_i`, label: "multiply" },
    { ticket: `${PATH}.first_reduce_q`, label: "reduce" },
    { ticket: `${PATH}.middle_q`, label: "add, multiply" },
    { ticket: `${PATH}.second_reduce_q`, label: "reduce" },
    { ticket: `${PATH}.write_q`, label: "add" },
  ],
};

export const LAYERS = [0, 1];
export const PAIRS = [0, 1];

export function pairOf(layer: number, pair: number): string {
  return `${PATH}.layers[${layer}].pair[${pair}]`;
}

/** The lanes that a butterfly takes as a and b. */
export function lanesOf(layer: number, pair: number): [a: number, b: number] {
  return layer === 0 ? [pair, pair + 2] : [2 * pair, 2 * pair + 1];
}

/** The digit of the position in a lane: the inverse swaps lanes 1 and 2. */
export function digitInLane(op: string, lane: number): number {
  return op === "OP_INVERSE" ? ((lane & 1) << 1) | (lane >> 1) : lane;
}

export function twiddleName(frame: Frame, layer: number, pair: number): string {
  const path = pairOf(layer, pair);
  const exponent = frame.number(`${path}.exponent`);
  const isNegative = frame.name(`${path}.op`) === "OP_INVERSE" && exponent > 0;
  return powerLabel(isNegative ? exponent - POINTS : exponent);
}

/** A pass is two stages of Algorithm 2, and only the second reaches the memory. */
function stagesOf(transform: Transform): Probe[] {
  const { id, op } = transform;
  const between = {
    ticket: `${PATH}.middle_q`,
    value: (lane: number) => `${PATH}.middle[${lane}]`,
  };
  return passPlaces(POINTS, id === "inverse").flatMap((place, pass) =>
    [between, unitOutlet(UNIT)].map((outlet, layer) => {
      const name = stageName(transform, `stage ${2 * pass + layer + 1}`);
      const digitOf = (lane: number): number => digitInLane(op, lane);
      return {
        tap: passTap(name, POINTS, { op, place, digitOf }, [outlet]),
        isStored: layer === 1,
      };
    }),
  );
}

export function genericStages(hardware: Hardware): StageProbes {
  const { x, y, inverse } = TRANSFORMS;
  return withConvolution(hardware, { x: stagesOf(x), y: stagesOf(y), inverse: stagesOf(inverse) });
}
