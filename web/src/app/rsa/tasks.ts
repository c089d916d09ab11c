// The RSA page's work for the Worker.
import type * as Work from "./work.ts";

const work = (): Promise<typeof Work> => import("./work.ts");

export const tasks = {
  rsaPrepare: async (...given: Parameters<typeof Work.prepare>) => (await work()).prepare(...given),
  rsaRun: async (...given: Parameters<typeof Work.run>) => (await work()).run(...given),
  rsaReplay: async (...given: Parameters<typeof Work.replay>) => (await work()).replay(...given),
  rsaMeasure: async (...given: Parameters<typeof Work.measure>) => (await work()).measure(...given),
};

export type Tasks = typeof tasks;
