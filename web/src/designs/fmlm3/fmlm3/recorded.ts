// Whole numbers and vectors, put together from what the RTL produced at its checkpoints.
import { range } from "../../../math/arrays.ts";
import { joinWords } from "../../../math/bits.ts";
import { type Frame, reached } from "../../../scene/frame.ts";
import { isInverse } from "../ring.ts";
import { operandBits, segmentBits, segmentCount, stageCount } from "../sizes.ts";
import { columnPlace, inverseSteps, type Place, recombinedPlace } from "./checkpoints.ts";
import type { Hardware } from "./hardware.ts";
import { ordinalOf, type State, stepIn } from "./steps.ts";

function segmentPlaces(hardware: Hardware, state: State): Place[] {
  const ordinal = ordinalOf(hardware.passes, state);
  const count = ordinal < 0 ? 0 : segmentCount(hardware);
  return range(count).map((index) => ["segment", ordinal * count + index]);
}

/** The number that a pass wrote, once it is complete. */
export function passResult(hardware: Hardware, frame: Frame, state: State): bigint | undefined {
  const top = reached(frame, "top", ordinalOf(hardware.passes, state));
  if (!top) return undefined;
  const segments = segmentPlaces(hardware, state).map(
    (place) => frame.event(...place)?.actual ?? 0n,
  );
  return joinWords(segments, segmentBits(hardware)) + (top.actual << BigInt(operandBits(hardware)));
}

function productPlaces({ products, points }: Hardware, state: State): Place[] {
  const ordinal = ordinalOf(products, state);
  return range(points).map((index) => ["product", ordinal * points + index]);
}

/** A spectrum's residues, or an inverse transform's coefficients. */
function transformPlaces(hardware: Hardware, state: State): Place[] {
  const step = stepIn(hardware.transforms, state);
  if (!step) return [];
  const ordinal = ordinalOf(
    isInverse(step.kind) ? inverseSteps(hardware) : hardware.transforms,
    state,
  );
  return range(hardware.points).map((n) =>
    isInverse(step.kind)
      ? recombinedPlace(hardware, "coefficient", ordinal, n)
      : columnPlace(hardware, ordinal, stageCount(hardware), n),
  );
}

export type Unit = "transform" | "product" | "pass";

/** Where a unit's output in a state was recorded; nowhere, for a step that is left out. */
export function outputPlaces(hardware: Hardware, unit: Unit, state: State): Place[] {
  if (unit === "transform") return transformPlaces(hardware, state);
  return unit === "product" ? productPlaces(hardware, state) : segmentPlaces(hardware, state);
}

export function hasBegun(frame: Frame, state: State): boolean {
  return (frame.firstCycleIn(state) ?? Number.POSITIVE_INFINITY) <= frame.cycle;
}
