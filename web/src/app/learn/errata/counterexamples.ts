import { AMNS } from "./amns.ts";
import type { Counterexample } from "./counterexample.ts";
import { FMLM3 } from "./fmlm3.ts";
import { TRANSFORMS } from "./transforms.ts";
import { QUEUE_PASSES, WORD_SERIAL } from "./word-serial.ts";

/** By the id of their `<Erratum>`. */
export const COUNTEREXAMPLES: Record<string, Counterexample> = {
  ...WORD_SERIAL,
  "queue-passes": QUEUE_PASSES,
  ...TRANSFORMS,
  ...FMLM3,
  ...AMNS,
};
