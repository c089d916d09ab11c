import type { HostJob } from "../../../engine/host.ts";
import {
  HOST_WORD_BITS,
  type HostImage,
  type HostWrite,
  regionReads,
  regionWords,
  regionWrites,
} from "../../../engine/host.ts";
import { at, range } from "../../../math/arrays.ts";
import { joinWords, splitWords } from "../../../math/bits.ts";
import type { Operands } from "../../design.ts";
import { BEATS, outputIndex, REGIONS } from "./hardware.ts";
import type { Precomputed } from "./reference.ts";
import type { Sizes } from "./sizes.ts";

/** A spectrum in the order in which the multipliers use it: by row, beat and lane. */
function spectrumWords(spectrum: bigint[], sizes: Sizes): bigint[] {
  const { radix, lanes, residueBits } = sizes;
  const pieces = Math.ceil(residueBits / HOST_WORD_BITS);
  const columns = range(BEATS).flatMap((beat) =>
    range(lanes).map((lane) => outputIndex(sizes, beat, lane)),
  );
  return range(radix)
    .flatMap((row) => columns.map((column) => at(spectrum, radix * row + column)))
    .flatMap((point) => splitWords(point, HOST_WORD_BITS, pieces));
}

/** The part of the memory image that depends on M alone. */
export function constantWrites(constants: Precomputed, sizes: Sizes): HostWrite[] {
  const { digitBits, points } = sizes;
  return [
    ...regionWrites(REGIONS.minusM, splitWords(constants.minusM, digitBits, points / 2)),
    ...regionWrites(REGIONS.mPrimeSpectrum, spectrumWords(constants.mPrimeSpectrum, sizes)),
    ...regionWrites(REGIONS.mSpectrum, spectrumWords(constants.mSpectrum, sizes)),
  ];
}

/** X, Y and the result pass through the port at one digit to a word. */
export function hostProgram(
  { x, y }: Operands,
  constants: readonly HostWrite[],
  { points, digitBits }: Sizes,
): Pick<HostJob, "writes" | "reads" | "decode"> {
  return {
    writes: [
      ...constants,
      ...regionWrites(REGIONS.x, splitWords(x, digitBits, points / 2)),
      ...regionWrites(REGIONS.y, splitWords(y, digitBits, points / 2)),
    ],
    reads: regionReads(0, points / 2),
    decode: (words) => joinWords(words, digitBits),
  };
}

export function operandsIn(image: HostImage, { n, points, digitBits }: Sizes): Operands[] {
  const digits = [REGIONS.x, REGIONS.y, REGIONS.minusM].map((region) => regionWords(image, region));
  const [x = 0n, y = 0n, minusM = 0n] = digits.map((words) => joinWords(words, digitBits));
  return digits[0]?.length === points / 2 ? [{ x, y, m: BigInt.asUintN(n, -minusM) }] : [];
}
