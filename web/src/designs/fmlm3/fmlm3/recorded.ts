// Whole numbers and vectors, put together from what the RTL produced at its checkpoints.
import { at, range } from "../../../math/arrays.ts";
import { joinWords } from "../../../math/bits.ts";
import { type Frame, reached } from "../../../scene/frame.ts";
import { isInverse } from "../ring.ts";
import {
  foldedSegments,
  operandBits,
  segmentBits,
  segmentCount,
  segmentDigits,
  stageCount,
} from "../sizes.ts";
import {
  columnPlace,
  inverseSteps,
  type Place,
  REDUNDANT,
  recombinedPlace,
  shortcutsAt,
} from "./checkpoints.ts";
import type { Hardware } from "./hardware.ts";
import { ordinalOf, type State, stepIn } from "./steps.ts";

function segmentPlaces(hardware: Hardware, state: State): Place[] {
  const ordinal = ordinalOf(hardware.streams, state);
  const count = ordinal < 0 ? 0 : segmentCount(hardware);
  return range(count).map((index) => ["segment", ordinal * count + index]);
}

/** The segments that a shortcut changes, each with the place of its new value. */
function redundantSegments(hardware: Hardware, state: State): { segment: number; place: Place }[] {
  return foldedSegments(hardware).flatMap((segment, index) => {
    const ordinal = ordinalOf(shortcutsAt(hardware, segment), state);
    return ordinal < 0 ? [] : { segment, place: [at(REDUNDANT, index), ordinal] satisfies Place };
  });
}

function valuesAt(frame: Frame, places: Place[]): bigint[] {
  return places.map((place) => frame.event(...place)?.actual ?? 0n);
}

/** What a shortcut finds in the digit RAM: the digits of g, or the segments of low − high. */
function segmentsBefore(hardware: Hardware, frame: Frame, state: State): bigint[] {
  if (state === "FIX_S") return valuesAt(frame, segmentPlaces(hardware, "FOLD_S"));
  const places = range(hardware.points).map((n) => recombinedPlace(hardware, "digit", 0, n));
  const [digits, count] = [valuesAt(frame, places), segmentDigits(hardware)];
  return range(segmentCount(hardware)).map((segment) =>
    joinWords(digits.slice(segment * count, (segment + 1) * count), hardware.digitBits),
  );
}

function shortcutResult(hardware: Hardware, frame: Frame, state: State): bigint | undefined {
  const changed = redundantSegments(hardware, state);
  if (!changed.every(({ place }) => reached(frame, ...place))) return undefined;
  const segments = segmentsBefore(hardware, frame, state);
  for (const { segment, place } of changed) segments[segment] = frame.event(...place)?.actual ?? 0n;
  // A redundant segment overlaps the next, so they are added and not joined.
  const bits = BigInt(segmentBits(hardware));
  return segments.reduceRight((sum, segment) => (sum << bits) + segment);
}

/** The number that a pass left, once it is complete. */
export function passResult(hardware: Hardware, frame: Frame, state: State): bigint | undefined {
  if (stepIn(hardware.shortcuts, state)) return shortcutResult(hardware, frame, state);
  const top = reached(frame, "top", ordinalOf(hardware.streams, state));
  if (!top) return undefined;
  const segments = valuesAt(frame, segmentPlaces(hardware, state));
  return joinWords(segments, segmentBits(hardware)) + (top.actual << BigInt(operandBits(hardware)));
}

function productPlaces({ products, points }: Hardware, state: State): Place[] {
  const ordinal = ordinalOf(products, state);
  return range(ordinal < 0 ? 0 : points).map((index) => ["product", ordinal * points + index]);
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
  if (unit === "product") return productPlaces(hardware, state);
  const redundant = redundantSegments(hardware, state).map(({ place }) => place);
  return [...segmentPlaces(hardware, state), ...redundant];
}

export function hasBegun(frame: Frame, state: State): boolean {
  return (frame.firstCycleIn(state) ?? Number.POSITIVE_INFINITY) <= frame.cycle;
}
