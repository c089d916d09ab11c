// The functions of a simulator: one computes the wires, and the others update what is stored.
import { emitFunctions } from "./emit.ts";
import type { MemoryImage } from "./image.ts";
import type { Slot } from "./layout.ts";
import { ONE, UNKNOWN, ZERO } from "./rtlil.ts";
import type { Homes } from "./schedule.ts";
import type { Update } from "./storage.ts";
import type { NetValues } from "./values.ts";
import type { FunctionBody } from "./wasm.ts";
import type { Location, Node } from "./words.ts";

export class Program {
  private readonly w: NetValues;
  private readonly image: MemoryImage;
  private readonly homes: Homes = new Map();
  /** By node, whether it reads something that an update may overwrite. */
  private readonly isVolatile: boolean[] = [];

  constructor(w: NetValues, image: MemoryImage) {
    this.w = w;
    this.image = image;
  }

  /** Stores every wire that has a name. Call it first: the updates read what it leaves. */
  computeWires(slots: readonly Slot[]): FunctionBody[] {
    const { w } = this;
    const stores = slots.flatMap((slot) => {
      const computed = slot.bits.map((_, at) =>
        (slot.held[at] ?? UNKNOWN) === UNKNOWN ? ONE : ZERO,
      );
      if (!computed.includes(ONE)) return [];
      const value = w.readWord(slot.bits);
      const mask = computed.includes(ZERO) ? w.readWord(computed) : w.allOnes;
      if (value.op !== "const") return w.storeEarly(slot, value, mask);
      this.image.preset(slot, value.value, mask.value);
      return [];
    });
    const statements = new Map<number, Node[]>();
    for (const store of stores.sort((a, b) => a.rank - b.rank)) {
      statements.set(store.rank, [...(statements.get(store.rank) ?? []), store]);
    }
    return emitFunctions([...statements.values()], this.homes, { leavesHomes: true });
  }

  /** All updates see the state from before any of them, as `<=` does. */
  update(updates: readonly Update[], report?: { to: Location; value: Node }): FunctionBody[] {
    const { w } = this;
    const samples: (readonly Node[])[] = report ? [[w.store(report.to, report.value)]] : [];
    const commits = updates.map(({ guard, offset, writes }) => {
      const always: Node[] = [];
      const guarded: Node[] = [];
      const keptGuard = this.keep(guard, always);
      const keptOffset = this.keep(offset, guarded);
      const stores = writes.map((write) =>
        w.store(write, this.keep(write.value, guarded), keptOffset, this.keep(write.mask, guarded)),
      );
      samples.push([...always, ...w.when(guard, guarded)]);
      return w.when(keptGuard, stores);
    });
    return [...emitFunctions(samples, this.homes), ...emitFunctions(commits, this.homes)];
  }

  /** The same word, set aside by one of `stores` if an update could change it. */
  private keep(word: Node, stores: Node[]): Node {
    const { w, isVolatile, homes } = this;
    while (isVolatile.length <= word.id) {
      const node = w.nodes[isVolatile.length] as Node;
      const reads = node.op === "load" || node.args.some(({ id }) => isVolatile[id]);
      isVolatile.push(reads && !homes.has(node));
    }
    if (!isVolatile[word.id]) return word;
    const aside = { address: this.image.allocate(8), bytes: 8 };
    stores.push(w.storeEarly(aside, word));
    return w.load(aside, word.bits);
  }
}
