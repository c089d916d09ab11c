// A VCD or FST file as variables and a stream of changes, through `wasm/traces`. Nothing is kept of
// the file, so each reading is a pass over it.
import type { BitType, SignalKind } from "../engine/manifest.ts";
import { InputError, need } from "../input/errors.ts";
import { formatCount } from "../math/format-number.ts";

/** The page and the command each have their own way to a file's bytes. */
export interface TraceFile {
  name: string;
  size: number;
  /** Returns how many bytes it has read. */
  read(position: number, into: Uint8Array): number;
}

export interface Variable {
  /** The whole path, with dots. */
  name: string;
  /** Aliases share it. */
  id: number;
  type: BitType;
  kind: SignalKind;
  isConstant: boolean;
  /** Only FST knows it. */
  direction: "in" | "out" | undefined;
}

/**
 * Changes come in batches of whole time steps. A step is TIME and the time's two halves. A change is
 * an id and the value's words, lowest first; with HAS_MASK, as many words follow that mark X and Z.
 */
export const TIME = 0x7fff_ffff;
export const HAS_MASK = 0x8000_0000;

const MOST_BYTES = 4e9;
const MOST_BITS = 1 << 20;
/** The last line is looked for so far from the end. */
const TAIL_BYTES = 2 * MOST_BITS;
const GZIP = Uint8Array.of(0x1f, 0x8b);
const EXPONENTS = { fs: -15, ps: -12, ns: -9, µs: -6, ms: -3, s: 0 };

const CAUSES: [RegExp, string][] = [
  [/^unknown file format.*/, "it is neither a VCD nor an FST file"],
  [/^failed to load \w+:\s*(\[vcd\] )?/, ""],
  [/^(I\/O operation failed|io error).*/s, "it ends before its list of signals does"],
  [
    /.*(invalid character|four state value|Unexpected signal value)[^:]*: (.{0,40}).*/s,
    "it has the value $2, which does not fit its signal",
  ],
  [/.*no entry found for key.*/s, "it changes a signal that it has not declared"],
  [
    /^(called `|index out of|attempt to|assertion|capacity|unreachable|memory access).*/s,
    "it is damaged",
  ],
];

function bytesOf(file: TraceFile, from: number, to: number): Uint8Array {
  const bytes = new Uint8Array(Math.min(to, file.size) - Math.max(0, from));
  file.read(Math.max(0, from), bytes);
  return bytes;
}

function variableOf(line: string): Variable {
  const [path = "", id, width, kind = "", direction, low, ...names] = line.split("\t");
  const values = names
    .map((entry) => entry.split(" "))
    .map(([bits, name]) => [Number(`0b${bits}`), name]);
  return {
    name: path.replaceAll(".[", "["),
    id: Number(id),
    type: {
      width: Number(width),
      ...(Number(low) > 0 && { low: Number(low) }),
      ...((names.length > 0 || kind === "String") && { names: Object.fromEntries(values) }),
    },
    kind: kind === "Reg" ? "register" : "wire",
    isConstant: kind.endsWith("Parameter"),
    direction: ({ Input: "in", Output: "out" } as const)[direction as "Input"],
  };
}

/** wellen joins the bits of a bus only where they are declared one after another. */
function withDistinctNames(variables: readonly Variable[]): Variable[] {
  const firstIds = new Map(variables.toReversed().map(({ name, id }) => [name, id]));
  const split = new Set(
    variables.filter(({ name, id }) => firstIds.get(name) !== id).map(({ name }) => name),
  );
  const named = variables.map((variable) =>
    split.has(variable.name)
      ? { ...variable, name: `${variable.name}[${variable.type.low ?? 0}]` }
      : variable,
  );
  return [...new Map(named.map((variable) => [variable.name, variable])).values()];
}

export class Trace {
  readonly name: string;
  readonly variables: readonly Variable[];
  /** The 32-bit words of a value, by id. */
  readonly wordCounts: number[] = [];
  /** What one unit of time is, such as "10 ps". Empty if the file does not say. */
  readonly timescale: string;
  /** Of a VCD that stops in the middle of a line: its last time, whose changes may be incomplete. */
  readonly cutAt: number | undefined;
  /** Hears how far a pass has come, from 0 to 1. */
  onProgress: (share: number) => void = () => {};

  private readonly reader: WebAssembly.Module;
  private readonly file: TraceFile;
  /** The part of the file that wellen is shown. */
  private readonly start: number;
  private readonly size: number;

  constructor(reader: WebAssembly.Module, file: TraceFile) {
    need(
      file.size <= MOST_BYTES,
      `${file.name} has over ${MOST_BYTES / 1e9} GB, which is the limit.`,
    );
    const latin = new TextDecoder("latin1");
    const head = latin.decode(bytesOf(file, 0, 100));
    need(
      !head.startsWith(latin.decode(GZIP)),
      `${file.name} is compressed with gzip. Unpack it first.`,
    );
    need(
      !head.startsWith("GHDLwave"),
      `${file.name} is a GHW file. Have GHDL write --vcd or --fst.`,
    );
    this.name = file.name;
    this.reader = reader;
    this.file = file;
    this.start = head.startsWith("ï»¿") ? 3 : 0;

    const isVcd = /^\s*\$/.test(head.slice(this.start));
    const tail = isVcd ? latin.decode(bytesOf(file, file.size - TAIL_BYTES, file.size)) : "";
    const lastLine = tail.slice(tail.lastIndexOf("\n") + 1);
    const isCut = lastLine.trim() !== "" && !/\$end\s*$/.test(lastLine);
    const whole = isCut ? tail.slice(0, -lastLine.length) : "";
    this.size = file.size - this.start - (isCut ? lastLine.length : 0);
    this.cutAt = isCut
      ? Number.parseInt(whole.slice(whole.lastIndexOf("\n#") + 2), 10) || 0
      : undefined;

    let header = "";
    this.call("describe", { onHeader: (text) => (header = text) });
    const [scale = "", ...lines] = header.split("\n");
    const [factor, exponent] = scale.split("\t");
    const [unit] = Object.entries(EXPONENTS).find(([, known]) => `${known}` === exponent) ?? [];
    this.timescale = unit ? `${factor} ${unit}` : "";
    // An event has no bits.
    this.variables = withDistinctNames(lines.map(variableOf).filter(({ type }) => type.width > 0));
    for (const { name, id, type } of this.variables) {
      need(
        type.width <= MOST_BITS,
        `${name} has ${formatCount(type.width)} bits; the limit is ${formatCount(MOST_BITS)}.`,
      );
      this.wordCounts[id] = Math.ceil(type.width / 32);
    }
  }

  /** A batch is valid only for the call, and false ends the pass. */
  stream(wanted: readonly Variable[], onBatch: (words: Uint32Array) => boolean): void {
    const ids = new Set(wanted.map(({ id }) => id));
    const texts = new Map<number, string[]>();
    const onText = (id: number, text: string): void => {
      texts.set(id, texts.get(id) ?? []);
      texts.get(id)?.push(text);
    };
    this.call("stream", { isWanted: (id) => ids.has(id), onText, onBatch });
    for (const { id, type } of wanted) if (texts.has(id)) type.names = { ...texts.get(id) };
  }

  private call(name: "describe" | "stream", listeners: Listeners): void {
    const bytes = (address: number, length: number): Uint8Array =>
      new Uint8Array(memory.buffer, address >>> 0, length);
    const textAt = (address: number, length: number): string =>
      new TextDecoder().decode(bytes(address, length));
    const host = {
      read: (position: number, address: number, length: number): number => {
        if (name === "stream") this.onProgress(position / this.size);
        return this.file.read(this.start + position, bytes(address, length));
      },
      fail: (address: number, length: number) => this.refuse(textAt(address, length)),
      header: (address: number, length: number) => listeners.onHeader?.(textAt(address, length)),
      is_wanted: (id: number) => listeners.isWanted?.(id),
      text: (id: number, address: number, length: number) =>
        listeners.onText?.(id, textAt(address, length)),
      changes: (address: number, count: number) =>
        listeners.onBatch?.(new Uint32Array(memory.buffer, address >>> 0, count)),
    };
    const { exports } = new WebAssembly.Instance(this.reader, { host });
    const memory = exports.memory as WebAssembly.Memory;
    try {
      (exports[name] as (size: number) => void)(this.size);
    } catch (error) {
      // A damaged length asks for more memory than there is.
      if (error instanceof WebAssembly.RuntimeError) this.refuse("it is damaged");
      throw error;
    }
  }

  private refuse(cause: string): never {
    const plain = CAUSES.reduce((text, [old, better]) => text.replace(old, better), cause);
    throw new InputError(
      `Cannot read ${this.name}: ${plain.replace(/, valid are.*/s, "").slice(0, 200)}.`,
    );
  }
}

interface Listeners {
  onHeader?(text: string): void;
  isWanted?(id: number): boolean;
  onText?(id: number, text: string): void;
  onBatch?(words: Uint32Array): boolean;
}

/** With the unit, where the file has one: "1,250 ns". */
export function timeText(time: number, timescale: string): string {
  const [factor = 1, unit] = timescale.split(" ");
  return unit ? `${formatCount(time * Number(factor))} ${unit}` : formatCount(time);
}
