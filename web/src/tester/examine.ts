// From a user's files to a verdict. The command, the page and the exercises all come here.
import type { Build } from "../compiler/compile.ts";
import { type Diagnostic, diagnosticsOf } from "../compiler/diagnostic.ts";
import type { Project } from "../compiler/front/elaborate.ts";
import { startMachine } from "../compiler/netlist/machine.ts";
import { type Circuit, circuitOf } from "../engine/circuit.ts";
import { Run } from "../engine/run.ts";
import { SimulatedRecording } from "../engine/simulation.ts";
import { InputError } from "../input/errors.ts";
import type { Factors } from "../math/hard-cases.ts";
import { Campaign, type Progress, type Results } from "./campaign.ts";
import { type Compile, compileOwn } from "./compile-own.ts";
import { Driver, type Hardware, type Scenario } from "./driver.ts";
import { firstWrongStep, type WrongStep } from "./first-wrong.ts";
import { type Follower, findFollower, type Stretch } from "./follower.ts";
import { type Inference, Inquiry } from "./infer.ts";
import { PortGuesser, type PortInfo, portsOf } from "./ports.ts";
import { expectedOf } from "./recognise.ts";
import type { Settings } from "./settings.ts";
import { type Files, Sources } from "./sources.ts";

export interface Verdict extends Inference, Results {
  follower?: Follower;
  wrongStep?: WrongStep;
}

/** Plain data, with as much as was found before any trouble. */
export interface Examination {
  modules: string[];
  top?: string;
  project?: Project;
  build?: Build;
  ports?: PortInfo[];
  /** Either of these two is there. */
  trouble?: readonly Diagnostic[];
  verdict?: Verdict;
}

export async function startOwn({ description, simulator }: Build): Promise<Circuit & Hardware> {
  return { ...circuitOf(description), machine: await startMachine(simulator) };
}

function runOf(
  model: Circuit & Hardware,
  { wiring, space, streamLatency }: Inference,
  scenario: Scenario,
): Run {
  const protocol = new Driver(model, wiring).protocolOf(scenario, streamLatency);
  const recording = new SimulatedRecording(model, protocol, { faults: scenario.garbage });
  const expected = expectedOf(scenario.cases[scenario.index] as Factors, space.r);
  return new Run(recording, { protocol, expected, checkpoints: [] });
}

export function wholeRun(run: Run, factors: Factors): Stretch {
  return { run, factors, from: run.expectation.protocol.startAt, to: run.lastCycle };
}

function testBuild(
  model: Circuit & Hardware,
  build: Build,
  inference: Inference,
  settings: Settings,
  onProgress: Progress,
): Verdict {
  const { space } = inference;
  const results = new Campaign(model, build, inference, settings).run(onProgress);
  const stretchOf = (scenario: Scenario): Stretch =>
    wholeRun(runOf(model, inference, scenario), scenario.cases[scenario.index] as Factors);
  const stretches = results.telling.map((factors) => stretchOf({ cases: [factors], index: 0 }));
  const registers = model.signals.variables.filter(({ kind }) => kind !== "wire");
  const follower = findFollower(stretches, registers, space);
  const { failure } = results;
  const wrongStep =
    failure && follower && firstWrongStep(follower, stretchOf(failure.scenario), space);
  return { ...inference, ...results, follower, wrongStep };
}

export async function examine(
  files: Files,
  settings: Settings,
  compile: Compile,
  onProgress: Progress = () => {},
): Promise<Examination> {
  const found: Examination = { modules: [] };
  try {
    const sources = new Sources(files);
    found.modules = sources.modules;
    found.top = sources.chooseTop(settings.top);
    const { build, project } = await compileOwn(compile, sources, found.top, settings);
    const model = await startOwn(build);
    const ports = portsOf(build, model);
    Object.assign(found, { build, project, ports });
    const connections = new PortGuesser(
      ports,
      found.top,
      build.simulator.clock,
      settings,
    ).connections();
    const inference = new Inquiry(model, ports, settings, sources.constants).infer(connections);
    return { ...found, verdict: testBuild(model, build, inference, settings, onProgress) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...found, trouble: diagnosticsOf(error) };
  }
}
