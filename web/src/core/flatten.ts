// Has Yosys write a design as one Verilog-2005 module. Arithmetic and memories stay whole, so that
// another tool can map them to its own blocks.
import { refuse } from "../compiler/diagnostic.ts";
import { type Project, readCommand } from "../compiler/front/elaborate.ts";
import { runYosys } from "../compiler/front/yosys.ts";

const STEPS = [
  // These cells have no form in Verilog.
  "bwmuxmap",
  "bmuxmap",
  "demuxmap",
  "opt_expr",
  "opt_clean",
  // With its enables merged, a memory is written by words and not bit by bit.
  "opt_reduce",
  "opt_merge",
  "opt_dff",
  "opt_clean",
  "memory_collect",
  // The design's own simulators have two states, and a simulator with four would spread X from a
  // value that is never used.
  "setundef -zero -undriven -init -params",
  // An event-driven simulator sends a whole wire on when one of its parts changes.
  "splitnets -driver",
  "opt_clean -purge",
  "write_verilog -noattr",
];

export function flatten(yosys: WebAssembly.Module, project: Project): string {
  const script = [readCommand(project), ...STEPS].join("; ");
  const { status, output, log } = runYosys(yosys, script, project.files);
  if (status !== 0) refuse(`Flattening stopped: ${/ERROR: (.*)/.exec(log)?.[1] ?? log.trim()}`);
  return output.slice(output.search(/^module /m));
}
