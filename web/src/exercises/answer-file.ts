// A student's work, as it is stored in the browser and handed in. It holds what was answered; the
// questions follow from the seed.
import { z } from "zod";
import type { Operands } from "../designs/design.ts";
import { type Reading, readVersioned } from "../input/versioned-json.ts";

export const MOST_NAME_CHARACTERS = 200;
/** Far more than any answer has. */
export const MOST_DIGITS = 200;
export const MOST_ROUNDS = 1000;
export const MOST_SOURCE_CHARACTERS = 20_000;
/** A file stays at version 1 until it holds Verilog, so that an earlier release can still grade it. */
const VERSION = 2;
/** The last moment that a `Date` can hold. */
const LATEST_TIME = 8.64e15;

const decimal = z.string().max(MOST_DIGITS).regex(/^\d+$/);
const operands = z.object({ x: decimal, y: decimal, m: decimal.optional() });
const step = z.enum(["value", "input", "cycle", "line", "source"]);
const source = z.string().max(MOST_SOURCE_CHARACTERS);

const move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("value"), value: z.string().max(MOST_DIGITS) }),
  z.object({ type: z.literal("input"), operands }),
  z.object({ type: z.literal("cycle"), operands, cycle: z.int().nonnegative() }),
  z.object({
    type: z.literal("line"),
    file: z.string(),
    line: z.int().positive(),
    text: z.string(),
  }),
  z.object({ type: z.literal("source"), source, miss: z.string().optional() }),
  z.object({ type: z.literal("solution"), step }),
  z.object({ type: z.literal("new-numbers") }),
]);

const entry = z.object({
  at: z.int().min(0).max(LATEST_TIME),
  round: z.int().min(0).max(MOST_ROUNDS),
  move,
});

const work = z.object({
  /** Only for lists that run no simulator. Marking never reads it. */
  score: z.number().min(0).max(1),
  log: z.array(entry),
  /** What stands in the editor of a write-it-yourself exercise. */
  draft: source.optional(),
});

const schema = z.object({
  format: z.literal("modmul-lab-answers"),
  version: z.literal([1, VERSION]),
  name: z.string().max(MOST_NAME_CHARACTERS),
  seed: z.string().regex(/^[0-9a-f]{16}$/),
  exercises: z.record(z.string().regex(/^[a-z0-9-]+$/), work),
});

export type Step = z.infer<typeof step>;
export type Move = z.infer<typeof move>;
export type Answer = Extract<Move, { type: Step }>;
export type Entry = z.infer<typeof entry>;
export type Work = z.infer<typeof work>;
export type AnswerFile = z.infer<typeof schema>;
export type StoredOperands = z.infer<typeof operands>;

export const ANSWER_FORMAT = {
  version: VERSION,
  schema,
  holdsWork: (file: AnswerFile) =>
    Object.values(file.exercises).some(({ log, draft }) => log.length > 0 || Boolean(draft)),
};

export function readAnswerFile(text: string): Reading<AnswerFile> {
  return readVersioned(text, ANSWER_FORMAT);
}

export function emptyAnswerFile(seed: string, name = ""): AnswerFile {
  return { format: "modmul-lab-answers", version: 1, name, seed, exercises: {} };
}

export function storeOperands({ x, y, m }: Operands): StoredOperands {
  return { x: String(x), y: String(y), ...(m !== undefined && { m: String(m) }) };
}

export function restoreOperands({ x, y, m }: StoredOperands): Operands {
  return { x: BigInt(x), y: BigInt(y), ...(m !== undefined && { m: BigInt(m) }) };
}

const NO_WORK: Work = { score: 0, log: [] };

export function workOn({ exercises }: AnswerFile, id: string): Work {
  return (Object.hasOwn(exercises, id) && exercises[id]) || NO_WORK;
}

export function withWork(file: AnswerFile, id: string, changed: Work): AnswerFile {
  const isWritten =
    changed.draft !== undefined || changed.log.some(({ move }) => move.type === "source");
  const version = isWritten ? VERSION : file.version;
  return { ...file, version, exercises: { ...file.exercises, [id]: changed } };
}

/** Appends to a log. Its times always rise, even if the clock was put back. */
export function withEntry(file: AnswerFile, id: string, added: Entry): AnswerFile {
  const { log, ...rest } = workOn(file, id);
  const at = Math.min(LATEST_TIME, Math.max(added.at, (log.at(-1)?.at ?? -1) + 1));
  return withWork(file, id, { ...rest, log: [...log, { ...added, at }] });
}

/** The step of a round that an entry answers or gives up. */
function questionOf({ round, move }: Entry): string {
  return `${round}/${move.type === "solution" ? move.step : move.type}`;
}

/** The entries that marking heeds: those before their question's solution. */
function heededIn(log: readonly Entry[]): Entry[] {
  const givenUp = new Set<string>();
  return log.filter((one) => {
    if (one.move.type === "solution") givenUp.add(questionOf(one));
    return !givenUp.has(questionOf(one));
  });
}

/** In order of time, except that a solution waits for the answers that were given without it. */
function mergeLogs(ours: readonly Entry[], theirs: readonly Entry[]): Entry[] {
  // Parsing puts the fields in one order.
  const textOf = (one: Entry): string => JSON.stringify(entry.parse(one));
  const heeded = [...heededIn(ours), ...heededIn(theirs)].sort((a, b) => a.at - b.at);
  const heededTexts = new Set(heeded.map(textOf));
  const lastHeededAt = new Map(heeded.map((one) => [questionOf(one), one.at]));
  const placed = [...new Map([...ours, ...theirs].map((one) => [textOf(one), one]))].map(
    ([text, one]) => {
      const earliest = heededTexts.has(text) ? 0 : (lastHeededAt.get(questionOf(one)) ?? -1) + 0.5;
      return { one, place: Math.max(one.at, earliest) };
    },
  );
  return placed.sort((a, b) => a.place - b.place).map(({ one }) => one);
}

/** All the work of two files with one seed, such as those of one student's two computers. */
export function mergeAnswerFiles(own: AnswerFile, other: AnswerFile): AnswerFile {
  if (own.seed !== other.seed) throw new Error("Answers to different questions cannot be merged.");
  let merged = { ...own, name: own.name.trim() ? own.name : other.name };
  for (const [id, theirs] of Object.entries(other.exercises)) {
    const ours = workOn(own, id);
    const log = mergeLogs(ours.log, theirs.log);
    merged = withWork(merged, id, {
      ...theirs,
      ...ours,
      score: Math.max(ours.score, theirs.score),
      log,
    });
  }
  return merged;
}
