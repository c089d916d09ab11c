// The reading of traces for the Worker.
import type { Excerpt } from "../../traces/excerpt.ts";
import type * as Reading from "./read-in-worker.ts";

export const offered = {
  async checkTrace(...given: Parameters<typeof Reading.check>): Promise<Reading.Checked> {
    return (await import("./read-in-worker.ts")).check(...given);
  },

  async readExcerpt(...given: Parameters<typeof Reading.excerpt>): Promise<Excerpt> {
    return (await import("./read-in-worker.ts")).excerpt(...given);
  },
};

export type Offered = typeof offered;
