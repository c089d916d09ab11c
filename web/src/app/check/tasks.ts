// The checker's work for the Worker.
import type { Base } from "../../cases/case.ts";
import type { Report } from "./check-file.ts";

export const tasks = {
  async checkCaseFile(
    id: string,
    file: Blob,
    base: Base | undefined,
    report: Report,
  ): Promise<void> {
    const { checkFile } = await import("./check-file.ts");
    await checkFile(id, file, base, report);
  },
};

export type Tasks = typeof tasks;
