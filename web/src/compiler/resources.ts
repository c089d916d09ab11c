// The one yardstick for area: what Yosys is asked to do, and how its report on a 7-series netlist is read.
import { formatCount } from "../math/format-number.ts";

export interface Resources {
  /** Six-input LUTs, those that serve as memory or shift registers included. */
  luts: number;
  memoryLuts: number;
  flipFlops: number;
  dsps: number;
  /** Of 36 Kbit; an 18 Kbit block is half of one. */
  blockRams: number;
  /** LUTs, wide multiplexers and carry cells on the longest path between registers, RAMs or DSPs. */
  depth: number;
}

type Cost = Partial<Resources>;

function memory(luts: number): Cost {
  return { luts, memoryLuts: luts };
}

const COSTS: [cell: RegExp, cost: Cost][] = [
  [/^(LUT[1-6]|INV)$/, { luts: 1 }],
  [/^(SRL16E|SRLC32E|RAM(32|64)X1S)$/, memory(1)],
  [/^(RAM(32|64)X1D|RAM128X1S)$/, memory(2)],
  [/^(RAM(32|64)M|RAM128X1D|RAM256X1S)$/, memory(4)],
  [/^(FD[CPRS]E(_1)?|LD[CP]E)$/, { flipFlops: 1 }],
  [/^DSP48E1$/, { dsps: 1 }],
  [/^RAMB18E1$/, { blockRams: 0.5 }],
  [/^RAMB36E1$/, { blockRams: 1 }],
  // These come free with the LUTs of a slice; the last only names a flattened module.
  [/^(CARRY4|MUXF[78]|\$scopeinfo)$/, {}],
];

function costOf(cell: string): Cost {
  const cost = COSTS.find(([pattern]) => pattern.test(cell))?.[1];
  if (!cost) throw new Error(`Yosys made a cell of type ${cell}, whose cost is not known.`);
  return cost;
}

/** Takes the output of `stat -json` followed by that of `ltp`. */
export function readResources(report: string): Resources {
  const statistics = /^\{$.*?^\}$/ms.exec(report)?.[0];
  const depth = /^Longest topological path in \S+ \(length=(\d+)\)/m.exec(report)?.[1];
  if (!statistics || !depth) throw new Error("Yosys reported no cell counts or no longest path.");

  const counts: Record<string, number> = JSON.parse(statistics).design.num_cells_by_type;
  const total = (resource: keyof Resources): number =>
    Object.entries(counts).reduce(
      (sum, [cell, count]) => sum + count * (costOf(cell)[resource] ?? 0),
      0,
    );
  return {
    luts: total("luts"),
    memoryLuts: total("memoryLuts"),
    flipFlops: total("flipFlops"),
    dsps: total("dsps"),
    blockRams: total("blockRams"),
    depth: Number(depth),
  };
}

export const SYNTHESIS = "synth_xilinx -family xc7 -flatten -noiopad -noclkbuf";

/** Down to the cells of one FPGA family. Their counts, then the longest path, go to `report`. */
export function estimateSteps(report: string, checks: readonly string[] = []): string[] {
  return [
    // ABC's proof of its own mapping changes no cell, and takes most of the time on wide adders.
    "scratchpad -set abc9.verify false",
    `${SYNTHESIS} -run :check`,
    ...checks,
    `tee -q -o ${report} stat -json`,
    "delete t:FD* t:LD* t:RAM* t:SRL* t:DSP*",
    `tee -q -a ${report} ltp`,
  ];
}

export function areaText({ luts, flipFlops, dsps, blockRams, depth }: Resources): string {
  const counts = `${formatCount(luts)} LUTs, ${formatCount(flipFlops)} flip-flops, ${dsps} DSP blocks, ${blockRams} block RAMs`;
  return `${counts}, logic depth ${depth}: Yosys's estimate for a Xilinx 7-series FPGA`;
}
