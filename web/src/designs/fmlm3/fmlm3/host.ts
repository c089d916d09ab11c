// The memory image and the result, as `rtl/fmlm3/fmlm3_host_port.sv` takes and gives them.

import type { HostJob } from "../../../engine/host.ts";
import {
  HOST_WORD_BITS,
  type HostWrite,
  hostAddress,
  hostWordCount,
} from "../../../engine/host.ts";
import { range } from "../../../math/arrays.ts";
import { joinWords, splitWords } from "../../../math/bits.ts";
import { type Sizes, segmentBits, segmentCount } from "../sizes.ts";
import type { Constants, Working } from "./reference.ts";

const PART_BITS = 4;

function wordOf(entry: number, part: number): number {
  return (entry << PART_BITS) | part;
}

export function hostProgram(
  sizes: Sizes,
  { x, y }: Pick<Working, "x" | "y">,
  constants: Constants,
  lowBits: bigint,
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
