// From SystemVerilog to a simulator and its description. It takes a while, and never yields.
import type { Description } from "../engine/circuit.ts";
import { CompileError, type Diagnostic, refuse } from "./diagnostic.ts";
import { type Block, describe, findBlocks, topOf } from "./front/describe.ts";
import { type Elaborated, elaborate, type Project } from "./front/elaborate.ts";
import { type Graphs, graphsOf } from "./front/graph.ts";
import { type BuiltSimulator, buildSimulator } from "./netlist/build.ts";
import type { Simulator } from "./netlist/machine.ts";
import { readRtlil } from "./netlist/rtlil.ts";

/** Plain data, which can leave the Worker that made it. */
export interface Build extends Pick<BuiltSimulator, "unset" | "dividers"> {
  description: Description;
  simulator: Simulator;
  outputs: string[];
  graphs?: Graphs;
  warnings: Diagnostic[];
}

/** A remark on a signal that has no place of its own goes to the signal's declaration. */
function locator(blocks: readonly Block[]): (diagnostic: Diagnostic) => Diagnostic {
  const variables = blocks.flatMap((block) => block.variables);
  return (diagnostic) => {
    const declared = (): Diagnostic["place"] =>
      variables.find(({ name }) => name === diagnostic.signal)?.place;
    return { ...diagnostic, place: diagnostic.place ?? declared() };
  };
}

/** What is wrong with a module is wrong in each of its instances. */
function onePerPlace(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ place, message, signal = "" }: Diagnostic): string =>
    JSON.stringify([place, message.replace(signal, "")]);
  return [...new Map(diagnostics.toReversed().map((one) => [keyOf(one), one])).values()].reverse();
}

/** The second half of `compile`, which needs no Yosys. */
export function link(
  { rtlil, ast, warnings }: Elaborated,
  project: Project,
  clock: string | undefined,
): Build {
  const settable = (topOf(ast).members ?? []).flatMap(({ kind, isLocal, name }) =>
    kind === "Parameter" && !isLocal ? name : [],
  );
  const unknown = Object.keys(project.parameters).find((name) => !settable.includes(name));
  if (unknown) refuse(`The module ${project.top} has no parameter named ${unknown}.`);

  const netlist = readRtlil(rtlil);
  const blocks = findBlocks(ast, project.files, netlist);
  const locate = locator(blocks);
  try {
    const variables = blocks.flatMap((block) => block.variables);
    const { simulator, offsets, stored, ...built } = buildSimulator(netlist, variables, clock);
    // The arguments of a function are wires too, but no signals that anyone declared.
    const located = built.warnings.map(locate).filter(({ place }) => place);
    return {
      description: describe(blocks, offsets, stored),
      simulator: { ...simulator, suspect: simulator.suspect && locate(simulator.suspect) },
      outputs: [...netlist.wires.values()].flatMap(({ name, direction }) =>
        direction === "output" ? name : [],
      ),
      unset: built.unset,
      dividers: built.dividers,
      graphs: project.isForeign ? graphsOf(blocks) : undefined,
      warnings: onePerPlace([...warnings, ...located]),
    };
  } catch (error) {
    throw error instanceof CompileError ? new CompileError(error.diagnostics.map(locate)) : error;
  }
}

export function compile(
  yosys: WebAssembly.Module,
  project: Project,
  clock: string | undefined,
): Build {
  return link(elaborate(yosys, project), project, clock);
}
