// Which signals of a trace are what. It can be saved, and then settles everything in a later run.
import { z } from "zod";
import { InputError } from "../input/errors.ts";
import { readVersioned } from "../input/versioned-json.ts";
import { OPERATIONS, ROLES } from "../tester/settings.ts";

export const HANDSHAKES = ["pulse", "stream", "settled"] as const;
export const ORDERS = ["low-first", "high-first"] as const;
export const NUMBERS = ["x", "y", "m", "result"] as const;

const VERSION = 1;
const count = z.int().min(1).max(1e6);
const delay = z.int().min(0).max(1e9);

const wordsSchema = z.strictObject({
  order: z.enum(ORDERS),
  /** How many words the widest operand has, and the result. */
  operand: count,
  result: count,
  /** The cycles from a pulse to the first word. Without one, each word has its own strobe. */
  startDelay: delay.optional(),
  doneDelay: delay.optional(),
  /** For operands that share one bus. */
  sequence: z.array(z.enum(["x", "y", "m"])).optional(),
});

/** For a design that fetches its operands, and stores its result, by address. */
const memorySchema = z.strictObject({
  order: z.enum(ORDERS),
  addresses: z.partialRecord(z.enum(NUMBERS), z.string()),
  write: z.string(),
  readDelay: delay,
});

const mappingSchema = z
  .strictObject({
    scope: z.string(),
    /** Names below the scope, or "none". */
    ports: z.partialRecord(z.enum(ROLES), z.string()),
    /** Only products that start while these signals have these values count. */
    ties: z.record(z.string(), z.string()),
    handshake: z.enum(HANDSHAKES),
    latency: delay,
    words: wordsSchema.partial(),
    memory: memorySchema,
    op: z.enum(OPERATIONS),
    rbits: count,
    m: z.string(),
    bits: count,
    unreduced: z.boolean(),
  })
  .partial();

const fileSchema = mappingSchema.extend({
  format: z.literal("modmul-lab-mapping"),
  version: z.literal(VERSION),
});

/** What is left out is worked out. */
export type Mapping = z.infer<typeof mappingSchema>;
export type Words = z.infer<typeof wordsSchema>;
export type Memory = z.infer<typeof memorySchema>;

export function readMapping(name: string, text: string): Mapping {
  const reading = readVersioned(text, { version: VERSION, schema: fileSchema });
  if (reading.problem) throw new InputError(`${name} is no mapping: ${reading.reason}.`);
  const { format: _, version: __, ...mapping } = reading.value;
  return mapping;
}

export function mappingText(mapping: Mapping): string {
  return `${JSON.stringify({ format: "modmul-lab-mapping", version: VERSION, ...mapping }, null, 2)}\n`;
}
