// The host's side of the port in `rtl/common/host_pkg.sv`.
import type { Frame } from "./frame.ts";
import type { Protocol } from "./protocol.ts";
import type { Expectation } from "./run.ts";

export const HOST_WORD_BITS = 32;
const WORD_ADDRESS_BITS = 12;

export interface HostWrite {
  address: number;
  data: number;
}

/** The data last written, by address. */
export type HostImage = ReadonlyMap<number, number>;

/** Which of the stored X and Y a product takes, as in `rtl/common/command_pkg.sv`. */
const FACTORS = ["xy", "xx", "yy", "1y"] as const;

/** What a modular design is told along with start. It lets one product feed the next. */
export interface Command {
  factors: (typeof FACTORS)[number];
  intoX?: boolean;
  intoY?: boolean;
  /** X is as it was in an earlier X·Y. */
  sameX?: boolean;
}

export const COMMAND_ADDRESS = hostAddress(15, 0);

export function commandWord({ factors, intoX, intoY, sameX }: Command): number {
  return FACTORS.indexOf(factors) | (intoX ? 4 : 0) | (intoY ? 8 : 0) | (sameX ? 16 : 0);
}

export function readCommand(word: number): Command {
  const has = (bit: number): boolean => (word & bit) !== 0;
  return { factors: FACTORS[word & 3] ?? "xy", intoX: has(4), intoY: has(8), sameX: has(16) };
}

/** All that the host does for one product. */
export interface HostProgram {
  /** The memory image, one write a cycle. */
  writes: readonly HostWrite[];
  /** The addresses of the result, one read a cycle. */
  reads: readonly number[];
  /** Without one, the product is X·Y and replaces neither. */
  command?: Command;
  /** Products that start while the one before still runs, `every` cycles apart. The last is read. */
  overlapping?: { every: number; commands: readonly Command[] };
}

export interface HostJob extends HostProgram, Pick<Protocol, "decode" | "cycleLimit"> {}

/** One product, as a design describes it to the engine. One without our port has its own protocol. */
export type Job = Omit<Expectation, "protocol" | "expected"> & (HostJob | { protocol: Protocol });

export type HostInputs = Record<"host_we_i" | "host_addr_i" | "host_wdata_i" | "start_i", number>;

export const HOST_PORTS = {
  clock: "clk_i",
  inputs: ["clk_i", "rst_i", "host_we_i", "host_addr_i", "host_wdata_i", "start_i"],
  outputs: ["done_o", "host_rdata_o"],
};

const QUIET: HostInputs = { host_we_i: 0, host_addr_i: 0, host_wdata_i: 0, start_i: 0 };

function startWith(command: Command | undefined): HostInputs {
  if (!command) return { ...QUIET, start_i: 1 };
  const data = commandWord(command);
  return { host_we_i: 1, host_addr_i: COMMAND_ADDRESS, host_wdata_i: data, start_i: 1 };
}

/** Writes the image, pulses start, waits for done and reads the result. */
export class HostProtocol implements Protocol {
  readonly clock = HOST_PORTS.clock;
  readonly done = "done_o";
  readonly doneLevel = 1;
  readonly doneFrom: number;
  readonly output = "host_rdata_o";
  readonly arrival = "The host has read the result";
  readonly firstWordDelay = 1;
  readonly lastWordDelay: number;
  readonly startAt: number;
  readonly cycleLimit: number;
  readonly decode: Protocol["decode"];
  private readonly writes: HostProgram["writes"];
  private readonly reads: HostProgram["reads"];
  /** By their cycles. */
  private readonly starts: Map<number, HostInputs>;
  private readonly lastStartAt: number;

  constructor({ writes, reads, command, overlapping, cycleLimit, decode }: HostJob) {
    const { every = 0, commands = [] } = overlapping ?? {};
    this.starts = new Map(
      [command, ...commands].map((each, index) => [writes.length + index * every, startWith(each)]),
    );
    this.lastStartAt = writes.length + commands.length * every;
    this.writes = writes;
    this.reads = reads;
    this.startAt = writes.length;
    this.doneFrom = writes.length + 1;
    this.lastWordDelay = reads.length;
    this.cycleLimit = cycleLimit;
    this.decode = decode;
  }

  inputs(cycle: number, doneAt: number | undefined): HostInputs {
    if (cycle < this.startAt) {
      const { address, data } = this.writes[cycle] as HostWrite;
      return { host_we_i: 1, host_addr_i: address, host_wdata_i: data, start_i: 0 };
    }
    if (cycle <= this.lastStartAt) return this.starts.get(cycle) ?? QUIET;
    if (doneAt === undefined) return QUIET;
    const address = this.reads[cycle - doneAt] ?? 0;
    return { host_we_i: 0, host_addr_i: address, host_wdata_i: 0, start_i: 0 };
  }

  narrate(frame: Frame, show: (value: bigint) => string): string | undefined {
    if (frame.phase === "unload") {
      const word = frame.cycle - frame.firstCycleOf("unload") + 1;
      return `Done is high. The host asks for word ${word} of ${this.reads.length} of the result.`;
    }
    if (frame.phase !== "load") return undefined;
    if (frame.isHigh("start_i")) return "The operands are in place, and the host raises start.";
    const data = show(frame.read("host_wdata_i"));
    return `The host loads word ${frame.cycle + 1} of ${this.writes.length}: ${data}.`;
  }
}

export function protocolOf(job: Job): Protocol {
  return "protocol" in job ? job.protocol : new HostProtocol(job);
}

export function hostAddress(region: number, word: number): number {
  return (region << WORD_ADDRESS_BITS) | word;
}

/** Writes `words` to the start of a region. */
export function regionWrites(region: number, words: readonly bigint[]): HostWrite[] {
  return words.map((word, index) => ({ address: hostAddress(region, index), data: Number(word) }));
}

/** The words of a region, from its start to the first that is not written. */
export function regionWords(
  image: HostImage,
  region: number,
  first = 0,
  most = 2 ** WORD_ADDRESS_BITS,
): bigint[] {
  const words: bigint[] = [];
  while (words.length < most) {
    const data = image.get(hostAddress(region, first + words.length));
    if (data === undefined) break;
    words.push(BigInt(data));
  }
  return words;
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
