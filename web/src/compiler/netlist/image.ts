import type { Location } from "./words.ts";

/** The machine's memory before it first runs: the state, and behind it tables and working space. */
export class MemoryImage {
  size = 0;
  /** What lies below this is saved and restored. */
  stateSize = 0;
  private readonly presets: { at: Location; value: bigint; mask: bigint }[] = [];

  allocate(bytes: number): number {
    const alignment = bytes <= 2 ? bytes : Math.min(8, 4 * Math.ceil(bytes / 4));
    const address = Math.ceil(this.size / alignment) * alignment;
    this.size = address + bytes;
    return address;
  }

  /** Readers of the state take whole words, so it ends with one to spare. */
  closeState(): void {
    this.allocate(8);
    this.stateSize = this.size;
  }

  preset(at: Location, value: bigint, mask = -1n): void {
    this.presets.push({ at, value, mask });
  }

  toBytes(): Uint8Array {
    const image = new Uint8Array(this.size + 8);
    const view = new DataView(image.buffer);
    for (const { at, value, mask } of this.presets) {
      const written = BigInt.asUintN(8 * at.bytes, mask);
      const old = view.getBigUint64(at.address, true);
      view.setBigUint64(at.address, (old & ~written) | (value & written), true);
    }
    return image;
  }
}
