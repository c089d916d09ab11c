// The test of the project that is open. It outlives a visit, so that Back need not run it again.

import { create } from "zustand";
import libraryUrl from "../../../../wasm/compiler/library.bin?url";
import { diagnosticsOf } from "../../compiler/diagnostic.ts";
import { areaText } from "../../compiler/resources.ts";
import type { Examination } from "../../tester/examine.ts";
import { createErrands } from "../viewer/errands.ts";
import { Cancelled, withCompiler } from "../viewer/with-compiler.ts";
import type { OwnProject } from "./projects.ts";

export interface Test extends Examination {
  /** As it was when it was tested. */
  of: OwnProject;
  /** The estimate, or why there is none. */
  area?: string;
}

interface Testing {
  last?: Test;
  /** The latest with a verdict, which the debugger goes on showing. */
  lastGood?: Test;
  /** The id of the project whose test is under way. */
  running?: string;
}

export const errands = createErrands();
export const useTesting = create<Testing>(() => ({}));

let latestStart: object | undefined;

export async function runTest(project: OwnProject): Promise<void> {
  const start = {};
  latestStart = start;
  errands.getState().Area?.cancel();
  useTesting.setState({ running: project.id });
  const found = await withCompiler(errands, "Test", (worker, yosys) =>
    worker.examine(yosys, project.files, project.settings),
  ).catch((error: Error): Examination => {
    const cause = error instanceof Cancelled ? new Cancelled("The test was cancelled.") : error;
    return { modules: [], trouble: diagnosticsOf(cause) };
  });
  if (latestStart !== start) return;
  const last = { ...found, of: project };
  useTesting.setState({ last, running: undefined, ...(found.verdict && { lastGood: last }) });
}

/** Unless it has been tested, or is being. */
export function ensureTested(project: OwnProject): void {
  const { last, running = last?.of.id } = useTesting.getState();
  if (running !== project.id) void runTest(project);
}

export function isOutdated({ of }: Test, { files, settings }: OwnProject): boolean {
  return JSON.stringify([of.files, of.settings]) !== JSON.stringify([files, settings]);
}

export async function estimateArea(test: Test): Promise<void> {
  const { project } = test;
  if (!project) return;
  const area = await withCompiler(errands, "Area", (worker, yosys) =>
    worker.area(yosys, new URL(libraryUrl, location.href).href, project),
  ).then(areaText, (error: Error) => (error instanceof Cancelled ? undefined : error.message));
  if (useTesting.getState().last === test) useTesting.setState({ last: { ...test, area } });
}
