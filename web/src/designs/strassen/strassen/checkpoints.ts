import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at, range } from "../../../math/arrays.ts";
import { splitWords } from "../../../math/bits.ts";
import {
  BEATS,
  beatsBefore,
  type MemoryName,
  outputIndex,
  PASS_SIGNALS,
  PASSES,
  type Pass,
  passNumber,
  REGIONS,
  slotOf,
} from "./hardware.ts";
import type { MontgomeryWorking } from "./reference.ts";
import type { Sizes } from "./sizes.ts";
import { positionOf, type StageWorking } from "./transform.ts";

/** A butterfly's output is checked on its way into a multiplier, and again on its way out. */
export type Tap = keyof StageWorking;

/** The numbers that are checked a row of digits at a time. */
export type WideName = "T" | "u" | "W" | "C" | "c − M";

export const PRODUCT_NAMES = ["T", "u", "W"] as const;

export type EventKey = [checkpoint: string, index: number];

export function loadKey(memory: MemoryName, digit: number): EventKey {
  return [`load ${memory}`, digit];
}

/** Of word `index` of a line. */
export function stageKey(
  sizes: Sizes,
  tap: Tap,
  pass: Pass,
  line: number,
  index: number,
): EventKey {
  const { beat, lane } = slotOf(sizes, index);
  return [`${tap} ${lane}`, beatsBefore(sizes, pass.number) + line * BEATS + beat];
}

export function rowCount({ radix }: Sizes, name: WideName): number {
  return name === "u" || name === "c − M" ? radix / 2 : radix;
}

function loadCheckpoint(memory: MemoryName, digits: bigint[]): Checkpoint {
  return {
    id: loadKey(memory, 0)[0],
    label: (index) => `Digit ${index} of ${memory.toUpperCase()}`,
    strobe: { host_we_i: 1, "host_addr_i.region": REGIONS[memory] },
    index: { signals: ["host_index"] },
    signals: ["host_digit"],
    expected: digits.slice(0, digits.length / 2),
  };
}

function laneCheckpoint(stages: StageWorking[], sizes: Sizes, tap: Tap, lane: number): Checkpoint {
  const { radix } = sizes;
  const ticket = tap === "outputs" ? "multiply_q" : "write_q";
  const passes = PASSES.slice(-stages.length);
  const passAt = (event: number): Pass => at(passes, Math.floor(event / (radix * BEATS)));
  const positionAt = (event: number): number => {
    const line = Math.floor(event / BEATS) % radix;
    return positionOf(radix, passAt(event).byColumn, line, outputIndex(sizes, event % BEATS, lane));
  };
  const expected: bigint[] = [];
  for (const stage of stages) {
    const values = stage[tap];
    for (let step = 0; step < radix * BEATS; step++) {
      expected.push(at(values, positionAt(expected.length)));
    }
  }
  return {
    id: `${tap} ${lane}`,
    label: (event) => {
      const { transform, lineName } = passAt(event);
      const times = tap === "products" ? " ×" : "";
      return `${transform.title} ${lineName}s${times} [${positionAt(event)}]`;
    },
    strobe: { [`${ticket}.valid`]: 1 },
    index: {
      signals: [...PASS_SIGNALS, `${ticket}.line`, `${ticket}.beat`],
      decode: (values) =>
        beatsBefore(sizes, passNumber(values)) +
        at(values, values.length - 2) * BEATS +
        at(values, values.length - 1),
    },
    signals: [`${tap}[${lane}]`],
    expected,
  };
}

function rowCheckpoints(working: MontgomeryWorking, sizes: Sizes): Checkpoint[] {
  const rowBits = sizes.radix * sizes.digitBits;
  const rowsOf = (id: WideName, value: bigint): Pick<Checkpoint, "id" | "label" | "expected"> => {
    const count = rowCount(sizes, id);
    const expected = splitWords(BigInt.asUintN(count * rowBits, value), rowBits, count);
    return { id, label: (row) => `${id}, row ${row} of digits`, expected };
  };
  const summed = (op: string): Pick<Checkpoint, "strobe" | "index" | "signals"> => ({
    strobe: { summed: 1, op },
    index: { signals: ["summed_row"] },
    signals: ["finisher.sum"],
  });
  return [
    ...PRODUCT_NAMES.map((name, product) => ({
      ...rowsOf(name, at(working.products, product)),
      strobe: { resolved: 1, product },
      index: { signals: ["resolved_row"] },
      signals: ["digits"],
    })),
    { ...rowsOf("C", working.sum), ...summed("OP_ADD") },
    { ...rowsOf("c − M", working.difference), ...summed("OP_SUBTRACT") },
  ];
}

export function productCheckpoints(working: MontgomeryWorking, sizes: Sizes): Checkpoint[] {
  const stages = working.transforms.slice(sizes.isSquare ? 1 : 0).flat();
  const ofLanes = (tap: Tap): Checkpoint[] =>
    range(sizes.lanes).map((lane) => laneCheckpoint(stages, sizes, tap, lane));
  return [
    loadCheckpoint("x", working.xDigits),
    loadCheckpoint("y", working.yDigits),
    ...ofLanes("outputs"),
    ...ofLanes("products"),
    ...rowCheckpoints(working, sizes),
    {
      id: "top bit",
      label: () => "The top bit of c",
      strobe: { summed: 1, op: "OP_SUBTRACT", summed_row: 0 },
      signals: ["finisher.top_bit_q"],
      expected: [working.sum >> BigInt(2 * sizes.n)],
    },
  ];
}
