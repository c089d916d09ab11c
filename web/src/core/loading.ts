// Which of the words that the host writes a wrapper can cut from x, y and m, found by experiment.
import type { OperandName, Operands } from "../designs/design.ts";
import { HOST_WORD_BITS, type HostWrite, hostAddress } from "../engine/host.ts";
import { at, range } from "../math/arrays.ts";
import { joinWords } from "../math/bits.ts";
import type { Case } from "./cases.ts";

/** The writes from `first` on, which all go to one region. */
interface Span {
  region: number;
  first: number;
  count: number;
}

export type Section = Span &
  (
    | { kind: "digits"; address: number; operand: OperandName; digitBits: number }
    | { kind: "zeros"; address: number }
    | { kind: "table"; dependsOn: OperandName[] }
  );

export type TableSection = Extract<Section, { kind: "table" }>;

const OPERANDS = ["x", "y", "m"] as const;

function regionOf(address: number): number {
  return Math.floor(address / hostAddress(1, 0));
}

function spansOf(writes: readonly HostWrite[]): Span[] {
  const spans: Span[] = [];
  for (const [index, { address }] of writes.entries()) {
    const last = spans.at(-1);
    if (last?.region === regionOf(address)) last.count += 1;
    else spans.push({ region: regionOf(address), first: index, count: 1 });
  }
  return spans;
}

export function writesIn({ job }: Case, { first, count }: Span): HostWrite[] {
  return job.writes.slice(first, first + count);
}

function wordsIn(sample: Case, span: Span): bigint[] {
  return writesIn(sample, span).map(({ data }) => BigInt(data));
}

/** Undefined unless the span's addresses follow one another. */
function startOfRun(sample: Case, span: Span): number | undefined {
  const writes = writesIn(sample, span);
  const { address } = at(writes, 0);
  return writes.every((write, index) => write.address === address + index) ? address : undefined;
}

/** An operand that goes in as a sum of two numbers can go in as itself and zero. */
function halfOfPair(span: Span, spans: Span[], samples: readonly Case[]): Section | undefined {
  const address = startOfRun(at(samples, 0), span);
  if (address === undefined) return undefined;
  for (const other of spans.filter((one) => one !== span && one.count === span.count)) {
    const sumIn = (sample: Case): bigint =>
      joinWords(wordsIn(sample, span), HOST_WORD_BITS) +
      joinWords(wordsIn(sample, other), HOST_WORD_BITS);
    const operand = OPERANDS.find((name) =>
      samples.every((sample) => sumIn(sample) === sample.operands[name]),
    );
    if (!operand) continue;
    return span.first < other.first
      ? { ...span, kind: "digits", address, operand, digitBits: HOST_WORD_BITS }
      : { ...span, kind: "zeros", address };
  }
  return undefined;
}

function plainSection(span: Span, samples: readonly Case[]): Section | undefined {
  const address = startOfRun(at(samples, 0), span);
  if (address === undefined) return undefined;

  const images = samples.map((sample) => ({ ...sample.operands, words: wordsIn(sample, span) }));
  if (images.every(({ words }) => words.every((word) => word === 0n))) {
    return { ...span, kind: "zeros", address };
  }
  for (const operand of OPERANDS) {
    const fits = (bits: number): boolean =>
      images.every(
        (image) =>
          image.words.every((word) => word >> BigInt(bits) === 0n) &&
          joinWords(image.words, bits) === image[operand],
      );
    const digitBits = range(HOST_WORD_BITS)
      .map((less) => HOST_WORD_BITS - less)
      .find(fits);
    if (digitBits) return { ...span, kind: "digits", address, operand, digitBits };
  }
  return undefined;
}

/** `samples` have random operands, so that no word is zero or stays the same by chance. */
export function findSections(
  samples: readonly Case[],
  caseOf: (operands: Operands) => Case,
): Section[] {
  const { writes } = at(samples, 0).job;
  if (samples.some(({ job }) => job.writes.length !== writes.length)) {
    throw new Error("A wrapper cannot load a design whose number of writes varies.");
  }
  const without = {
    x: samples.map(({ operands }) => caseOf({ ...operands, x: 0n })),
    y: samples.map(({ operands }) => caseOf({ ...operands, y: 0n })),
  };
  const tableSection = (span: Span): Section => {
    const differs = (other: Case, index: number): boolean =>
      wordsIn(other, span).join() !== wordsIn(at(samples, index), span).join();
    const dependsOn = (["x", "y"] as const).filter((name) => without[name].some(differs));
    return { ...span, kind: "table", dependsOn };
  };
  const spans = spansOf(writes);
  return spans.map(
    (span) => plainSection(span, samples) ?? halfOfPair(span, spans, samples) ?? tableSection(span),
  );
}

export function tableSections(sections: readonly Section[]): TableSection[] {
  return sections.filter((section) => section.kind === "table");
}

/** The operands that the wrapper takes as numbers. */
export function operandPorts(sections: readonly Section[]): OperandName[] {
  return OPERANDS.filter((name) =>
    sections.some((section) => section.kind === "digits" && section.operand === name),
  );
}
