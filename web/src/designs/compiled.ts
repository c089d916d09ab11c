// Puts compiled RTL behind the host port.
import { refuse } from "../compiler/diagnostic.ts";
import { startMachine } from "../compiler/netlist/machine.ts";
import { circuitOf } from "../engine/circuit.ts";
import { HOST_PORTS } from "../engine/host.ts";
import { loadDesign } from "./catalog.ts";
import type { CompiledSource, Multiplier } from "./product.ts";

export async function startCompiled(source: CompiledSource): Promise<Multiplier> {
  const { info, build } = source;
  const circuit = circuitOf({ info, ...build.description });
  const inputs = build.simulator.ports.map(({ name }) => name);
  const lacking =
    HOST_PORTS.inputs.find((name) => !inputs.includes(name)) ??
    HOST_PORTS.outputs.find((name) => !circuit.signals.lookUp(name));
  if (lacking) refuse(`The host drives ${circuit.top} through a port ${lacking}, which it lacks.`);
  const machine = await startMachine(build.simulator, {
    during: { rst_i: 1 },
    after: { rst_i: 0 },
  });
  return { model: { ...circuit, info, machine }, design: await loadDesign(info), source };
}
