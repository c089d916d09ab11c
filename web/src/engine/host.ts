// The host's side of the port in `rtl/common/host_pkg.sv`.

export const HOST_WORD_BITS = 32;
const WORD_ADDRESS_BITS = 12;

export interface HostWrite {
  address: number;
  data: number;
}

/** All that the host does for one product. */
export interface HostProgram {
  /** The memory image, one write a cycle. */
  writes: readonly HostWrite[];
  /** The addresses of the result, one read a cycle. */
  reads: readonly number[];
}

export function hostAddress(region: number, word: number): number {
  return (region << WORD_ADDRESS_BITS) | word;
}

/** Writes `words` to the start of a region. */
export function regionWrites(region: number, words: readonly bigint[]): HostWrite[] {
  return words.map((word, index) => ({ address: hostAddress(region, index), data: Number(word) }));
}

export function hostWordCount(bits: number): number {
  return Math.ceil(bits / HOST_WORD_BITS);
}

/** Reads the first `count` words of a region. */
export function regionReads(region: number, count: number): number[] {
  const addresses: number[] = [];
  for (let word = 0; word < count; word++) addresses.push(hostAddress(region, word));
  return addresses;
}
