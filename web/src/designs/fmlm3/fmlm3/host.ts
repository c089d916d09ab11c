// The memory image and the result, as `rtl/fmlm3/fmlm3_host_port.sv` takes and gives them.

import type { HostJob } from "../../../engine/host.ts";
import {
  HOST_WORD_BITS,
  type HostImage,
  type HostWrite,
  hostAddress,
  hostWordCount,
  regionWords,
} from "../../../engine/host.ts";
import { range } from "../../../math/arrays.ts";
import { joinWords, splitWords } from "../../../math/bits.ts";
import type { Operands } from "../../design.ts";
import { type Sizes, segmentBits, segmentCount } from "../sizes.ts";
import type { Constants, Reference, Spectra } from "./reference.ts";

const PART_BITS = 4;

/** The id of the mode in which T(z0) is there already. */
export const REUSE = "reuse";

export interface Loaded {
  x: Spectra;
  y: Spectra;
  constants: Constants;
  lowBits: bigint;
  /** In a chain an earlier product leaves it, and the host loads none. */
  z0Cyclic: bigint[];
}

function wordOf(entry: number, part: number): number {
  return (entry << PART_BITS) | part;
}

export function hostProgram(
  sizes: Sizes,
  { x, y, constants, lowBits, z0Cyclic }: Loaded,
): Pick<HostJob, "writes" | "reads" | "decode"> {
  const regions = [
    x.cyclic,
    x.negacyclic,
    y.cyclic,
    y.negacyclic,
    constants.nPrimeCyclic,
    constants.nNegacyclic,
    splitWords(constants.n, segmentBits(sizes), segmentCount(sizes)),
    [lowBits],
    z0Cyclic,
  ];
  const entryParts = hostWordCount(sizes.ringBits + 1);
  const writes: HostWrite[] = [];
  for (const [region, entries] of regions.entries()) {
    for (const [entry, value] of entries.entries()) {
      for (let part = 0, rest = value; part < entryParts; part++, rest >>= 32n) {
        const data = Number(BigInt.asUintN(HOST_WORD_BITS, rest));
        writes.push({ address: hostAddress(region, wordOf(entry, part)), data });
      }
    }
  }

  const digitParts = hostWordCount(sizes.digitBits);
  const digits = range(sizes.points);
  return {
    writes,
    reads: digits.flatMap((digit) => range(digitParts).map((part) => wordOf(digit, part))),
    decode: (words) => {
      const digitAt = (index: number): bigint =>
        joinWords(words.slice(index * digitParts, (index + 1) * digitParts), HOST_WORD_BITS);
      return joinWords(digits.map(digitAt), sizes.digitBits);
    },
  };
}

export function operandsIn(image: HostImage, sizes: Sizes, reference: Reference): Operands[] {
  const parts = hostWordCount(sizes.ringBits + 1);
  const reuses = image.has(hostAddress(8, 0));
  const spectra = reuses ? 7 : 6;
  if (image.size !== parts * (spectra * sizes.points + segmentCount(sizes) + 1)) return [];
  const entries = (region: number, count: number): bigint[] =>
    range(count).map((entry) =>
      joinWords(regionWords(image, region, wordOf(entry, 0), parts), HOST_WORD_BITS),
    );
  const [x = 0n, y = 0n] = [0, 2].map((region) =>
    reference.numberOf(entries(region, sizes.points)),
  );
  const m = joinWords(entries(6, segmentCount(sizes)), segmentBits(sizes));
  return [reuses ? { x, y, m, mode: REUSE } : { x, y, m }];
}
