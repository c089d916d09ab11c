// The area of a user's design, by the yardstick of `npm run synth`.

import { refuse } from "./diagnostic.ts";
import { type Project, readCommand } from "./front/elaborate.ts";
import { runYosys } from "./front/yosys.ts";
import {
  type Apart,
  estimateSteps,
  hierarchyOptions,
  type Resources,
  readResources,
} from "./resources.ts";

const REPORT = "report.txt";

/** A user's design may have a loop of logic, and timing would go round it for ever. */
const CUT_LOOPS = ["scc -specify -set_attr in_loop 1", "delete a:in_loop"];

/** `library` has the files that Yosys keeps in its folder `share`, by their paths. */
export function estimateArea(
  yosys: WebAssembly.Module,
  library: Record<string, string>,
  project: Project,
  apart: Apart = {},
): Resources {
  const reading = [readCommand(project), ...hierarchyOptions(apart)].join(" ");
  const steps = estimateSteps({ top: project.top, apart, report: REPORT, checks: CUT_LOOPS });
  const script = [reading, ...steps].join("; ");
  const { status, log, read } = runYosys(yosys, script, {
    ...library,
    "tmp/.keep": "",
    ...project.files,
  });
  if (status !== 0) refuse(`Synthesis stopped: ${/ERROR: (.*)/.exec(log)?.[1] ?? log.trim()}`);
  return readResources(read(REPORT), apart);
}
