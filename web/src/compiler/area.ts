// The area of a user's design, by the yardstick of `npm run synth`.

import { refuse } from "./diagnostic.ts";
import { type Project, readCommand } from "./front/elaborate.ts";
import { runYosys } from "./front/yosys.ts";
import { estimateSteps, type Resources, readResources } from "./resources.ts";

const REPORT = "report.txt";

/** `library` has the files that Yosys keeps in its folder `share`, by their paths. */
export function estimateArea(
  yosys: WebAssembly.Module,
  library: Record<string, string>,
  project: Project,
): Resources {
  const script = [readCommand(project), ...estimateSteps(REPORT)].join("; ");
  const { status, log, read } = runYosys(yosys, script, {
    ...library,
    "tmp/.keep": "",
    ...project.files,
  });
  if (status !== 0) refuse(`Synthesis stopped: ${/ERROR: (.*)/.exec(log)?.[1] ?? log.trim()}`);
  return readResources(read(REPORT));
}
