// The one yardstick for area and time: what Yosys is asked to do, and how its report on a 7-series netlist is read.
import { formatCount } from "../math/format-number.ts";

export interface Area {
  /** Six-input LUTs, those that serve as memory or shift registers included. */
  luts: number;
  memoryLuts: number;
  flipFlops: number;
  dsps: number;
  /** Of 36 Kbit; an 18 Kbit block is half of one. */
  blockRams: number;
}

/** The figures of a core, which is the whole top less the parts that are apart. */
export interface Resources extends Area {
  /** LUTs, wide multiplexers and carry cells on the longest path between registers, RAMs or DSPs. */
  depth: number;
  /** Nanoseconds on the slowest path, through cells alone: nothing is routed. */
  period: number;
  /** The same with the parts. */
  wholePeriod: number;
  apart: Record<string, Area>;
}

/** What a paper does not count: for each part, its instances by their paths below the top. */
export type Apart = Readonly<Record<string, readonly string[]>>;

type Cost = Partial<Area>;
type CellCounts = Record<string, number>;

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
  // These come free with the LUTs of a slice; the last two are a wire and a flattened module's name.
  [/^(CARRY4|MUXF[78]|\$buf|\$scopeinfo)$/, {}],
];

function costOf(cell: string): Cost {
  const cost = COSTS.find(([pattern]) => pattern.test(cell))?.[1];
  if (!cost) throw new Error(`Yosys made a cell of type ${cell}, whose cost is not known.`);
  return cost;
}

function areaOf(modules: readonly CellCounts[]): Area {
  const cells = modules.flatMap((counts) => Object.entries(counts));
  const total = (resource: keyof Area): number =>
    cells.reduce((sum, [cell, count]) => sum + count * (costOf(cell)[resource] ?? 0), 0);
  return {
    luts: total("luts"),
    memoryLuts: total("memoryLuts"),
    flipFlops: total("flipFlops"),
    dsps: total("dsps"),
    blockRams: total("blockRams"),
  };
}

/** Slang names the module of an instance `MODULE$TOP.PATH`. The top's own name has no path. */
function instancePath(module: string): string | undefined {
  return /\$\w+\.(.+)$/.exec(module)?.[1];
}

/** The cells of each module that belongs to `part`, or else to the core. */
function cellsOf(statistics: string, apart: Apart, part?: string): CellCounts[] {
  const modules: Record<string, { num_cells_by_type: CellCounts }> = JSON.parse(statistics).modules;
  const partOf = (module: string): string | undefined =>
    Object.keys(apart).find((name) => apart[name]?.includes(instancePath(module) ?? ""));
  return Object.entries(modules)
    .filter(([module]) => partOf(module) === part)
    .map(([, { num_cells_by_type: counts }]) =>
      Object.fromEntries(Object.entries(counts).filter(([cell]) => !instancePath(cell))),
    );
}

/** Takes the report that `estimateSteps` writes. */
export function readResources(report: string, apart: Apart = {}): Resources {
  const statistics = /^\{$.*?^\}$/ms.exec(report)?.[0];
  const depth = /^Longest topological path in \S+ \(length=(-?\d+)\)/m.exec(report)?.[1];
  if (!statistics || !depth) throw new Error("Yosys reported no cell counts or no longest path.");
  const timings = report.matchAll(/^(?:Latest arrival time in \S+ is (\d+)|No timing paths)/gm);
  const periods = [...timings].map(([, picoseconds = 0]) => Number(picoseconds) / 1000);
  const [wholePeriod, period = wholePeriod] = periods;
  if (period === undefined || wholePeriod === undefined) {
    throw new Error("Yosys reported no timing.");
  }

  const parts = Object.keys(apart).map((name) => [name, areaOf(cellsOf(statistics, apart, name))]);
  return {
    ...areaOf(cellsOf(statistics, apart)),
    depth: Number(depth),
    period,
    wholePeriod,
    apart: Object.fromEntries(parts),
  };
}

export const SYNTHESIS = "synth_xilinx -family xc7 -flatten -noiopad -noclkbuf";

/** What `read_slang` needs besides, so that the parts can be told from the core. */
export function hierarchyOptions(apart: Apart): string[] {
  return Object.keys(apart).length > 0 ? ["--best-effort-hierarchy"] : [];
}

/** Leaves each part a module of its own, and flattens all else. */
function separateSteps(top: string, paths: readonly string[]): string[] {
  const modules = paths.map((path) => `*$${top}.${path.replace(/[[\]]/g, "?")}`);
  return [
    ...modules.map((module) => `select -assert-any ${module}`),
    `setattr -mod -set keep_hierarchy 1 ${modules.join(" ")}`,
    `hierarchy -top ${top}`,
    "flatten",
    // Constants and unused signals cross the boundaries, as they would in a flat design.
    "opt -fast -hier -nodffe -nosdff",
  ];
}

/** Deletes what of the parts lies on no path into the core. Their registers still launch those. */
const KEEP_CORE = [
  "select -set core a:core %ci*:-FDRE,FDSE,FDCE,FDPE[D,CE,R,S,CLR,PRE]",
  "delete t:* @core %d",
  "setattr -unset sta_arrival w:*",
];

export interface EstimateRequest {
  top: string;
  apart: Apart;
  /** The file for the cell counts, the slowest paths and the longest one. */
  report: string;
  /** Run on the flat netlist, before it is timed. */
  checks: readonly string[];
}

/** Down to the cells of one FPGA family. */
export function estimateSteps({ top, apart, report, checks }: EstimateRequest): string[] {
  const paths = Object.values(apart).flat();
  const hasParts = paths.length > 0;
  const time = `tee -q -a ${report} sta`;
  return [
    // ABC's proof of its own mapping changes no cell, and takes most of the time on wide adders.
    "scratchpad -set abc9.verify false",
    ...(hasParts ? separateSteps(top, paths) : []),
    `${SYNTHESIS} -run :check`,
    `tee -q -o ${report} stat -json`,
    `setattr -set core 1 ${top}/t:* ${top}/t:*$* %d`,
    "setattr -mod -unset keep_hierarchy",
    "flatten -noscopeinfo",
    "delete t:$scopeinfo",
    `hierarchy -top ${top}`,
    ...checks,
    // Timing rewrites a whole wire's times for each bit, which takes minutes on a wide one.
    "opt_clean -purge",
    "splitnets -ports",
    time,
    ...(hasParts ? [...KEEP_CORE, time] : []),
    "delete t:FD* t:LD* t:RAM* t:SRL* t:DSP*",
    `tee -q -a ${report} ltp`,
  ];
}

/** All the parts together. */
export function apartTotal({ apart }: Pick<Resources, "apart">, resource: keyof Area): number {
  return Object.values({ ...apart }).reduce((sum, part) => sum + part[resource], 0);
}

/** The AMNS paper's weight on a Virtex-6: the device's LUTs divided by its DSP blocks. */
export const LUTS_PER_DSP = 161;

export function countsText({ luts, flipFlops, dsps, blockRams }: Area): string {
  return `${formatCount(luts)} LUTs, ${formatCount(flipFlops)} flip-flops, ${dsps} DSP blocks, ${blockRams} block RAMs`;
}

export function areaText(resources: Resources): string {
  const { depth, period } = resources;
  const timing = `logic depth ${depth}, ${period.toFixed(1)} ns before routing`;
  return `${countsText(resources)}, ${timing}: Yosys's estimate for a Xilinx 7-series FPGA`;
}
