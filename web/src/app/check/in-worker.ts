// The checker's work for the Worker.
import type { checkFile } from "./check-file.ts";

export const offered = {
  async checkCaseFile(...given: Parameters<typeof checkFile>): ReturnType<typeof checkFile> {
    const checker = await import("./check-file.ts");
    return checker.checkFile(...given);
  },
};

export type Offered = typeof offered;
