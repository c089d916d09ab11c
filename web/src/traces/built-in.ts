// A trace of one of our own designs, known by its host port, whichever simulator has written it.
import { greatest } from "d3-array";
import { CATALOG, loadDesign } from "../designs/catalog.ts";
import type { Design, Operands } from "../designs/design.ts";
import { findProblems } from "../designs/operands.ts";
import { expectedResult, type Multiplier } from "../designs/product.ts";
import type { Circuit } from "../engine/circuit.ts";
import {
  COMMAND_ADDRESS,
  type Command,
  HOST_PORTS,
  type HostImage,
  type HostJob,
  readCommand,
} from "../engine/host.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import type { Signal } from "../engine/signals.ts";
import { range } from "../math/arrays.ts";
import type { Bus, Sampled } from "./columns.ts";
import type { Variable } from "./reader.ts";
import { below, scopeOf } from "./readings.ts";
import type { Transfer } from "./transfers.ts";

export type LoadModel = (id: string) => Promise<Multiplier>;

/** One product as the host port shows it. */
interface Session {
  /** Undefined if nothing was loaded since the product before. */
  image: HostImage | undefined;
  command: Command;
  firstCycle: number;
  startCycle: number;
  doneCycle: number | undefined;
  /** Where the next one begins. */
  endCycle: number;
}

const PORTS = [...HOST_PORTS.inputs, ...HOST_PORTS.outputs];
/** Of the trace's signals, so many must be the model's. */
const LEAST_LIKENESS = 0.6;

/** The scopes with the whole host port, the outer ones first. */
export function hostScopes(buses: readonly Bus[]): string[] {
  const names = new Set(buses.map(({ name }) => name));
  const scopes = buses.flatMap(({ name }) =>
    /(^|\.)host_rdata_o$/.test(name) ? scopeOf(name) : [],
  );
  const isWhole = (scope: string): boolean => PORTS.every((port) => names.has(below(scope, port)));
  // Under that name Verilator keeps a second copy of the top's ports, and nothing else.
  const isCopy = (scope: string): boolean => scope === "$rootio";
  return scopes
    .filter((scope) => isWhole(scope) && !isCopy(scope))
    .sort((a, b) => a.length - b.length);
}

export function hostBuses(buses: readonly Bus[], scope: string): Bus[] {
  const names = PORTS.map((port) => below(scope, port));
  return buses.filter(({ name }) => names.includes(name));
}

/** Where a variable below `scope` lies in our model of the design. */
export function placeIn(
  { signals }: Circuit,
  scope: string,
  { name, type }: Variable,
): Signal | undefined {
  const signal = signals.lookUp(name.slice(below(scope, "").length));
  return signal?.type.width === type.width ? signal : undefined;
}

function sessionsOf(sampled: Sampled, scope: string): Session[] {
  const spans = (port: string): [number, number][] => sampled.spansAt(below(scope, port), 1n);
  const at = (port: string, cycle: number): number => Number(sampled.at(below(scope, port), cycle));
  const [starts, dones] = [spans("start_i"), spans("done_o")];
  const isCommand = (cycle: number): boolean =>
    at("host_we_i", cycle) === 1 && at("host_addr_i", cycle) === COMMAND_ADDRESS;
  const loads = spans("host_we_i")
    .flatMap(([from, to]) => range(to - from).map((offset) => from + offset))
    .filter((cycle) => !isCommand(cycle));
  const image = new Map<number, number>();
  let [nextLoad, nextDone] = [0, 0];
  return starts.map(([startCycle], index) => {
    const firstCycle = Math.min(loads[nextLoad] ?? startCycle, startCycle);
    for (; (loads[nextLoad] ?? startCycle) < startCycle; nextLoad++) {
      const cycle = loads[nextLoad] as number;
      image.set(at("host_addr_i", cycle), at("host_wdata_i", cycle));
    }
    const endCycle = Math.min(
      sampled.lastCycle,
      loads[nextLoad] ?? Number.MAX_VALUE,
      starts[index + 1]?.[0] ?? Number.MAX_VALUE,
    );
    while ((dones[nextDone]?.[0] ?? Number.MAX_VALUE) <= startCycle) nextDone++;
    const [done = Number.MAX_VALUE] = dones[nextDone] ?? [];
    return {
      image: firstCycle < startCycle ? new Map(image) : undefined,
      command: readCommand(isCommand(startCycle) ? at("host_wdata_i", startCycle) : 0),
      firstCycle,
      startCycle,
      doneCycle: done <= endCycle ? done : undefined,
      endCycle,
    };
  });
}

/** The operands for which our own host would have written this image. */
function operandsOf(
  info: ModelInfo,
  design: Design,
  image: HostImage,
): { operands: Operands; job: HostJob } | undefined {
  if ([...image.values()].some(Number.isNaN)) return undefined;
  const modes = [undefined, ...(design.modes ?? []).map(({ id }) => id)];
  const candidates = (design.operandsIn?.(image) ?? []).flatMap((operands) =>
    modes.map((mode) => ({ ...operands, mode })),
  );
  for (const operands of candidates) {
    if (findProblems(info, design, operands).length > 0) continue;
    const job = design.plan(operands) as HostJob;
    if (
      job.writes.length === image.size &&
      job.writes.every(({ address, data }) => image.get(address) === data)
    )
      return { operands, job };
  }
  return undefined;
}

/** Of the models that take the first product's image, the one whose signals are most like the trace's. */
export async function identifyModel(
  sampled: Sampled,
  scope: string,
  variables: readonly Variable[],
  load: LoadModel,
): Promise<Multiplier | undefined> {
  const image = sessionsOf(sampled, scope)[0]?.image;
  const own = variables.filter(
    ({ name, isConstant }) => !isConstant && name.startsWith(below(scope, "")),
  );
  const fitting: Multiplier[] = [];
  for (const info of CATALOG) {
    if (image && operandsOf(info, await loadDesign(info), image)) fitting.push(await load(info.id));
  }
  const likenessOf = ({ model }: Multiplier): number =>
    own.filter((variable) => placeIn(model, scope, variable)).length / own.length;
  // Of two that have all of the trace's signals, the smaller has fewer that the trace lacks.
  const best = greatest(
    fitting,
    (one) => likenessOf(one) - one.model.signals.variables.length / 1e12,
  );
  return best && likenessOf(best) >= LEAST_LIKENESS ? best : undefined;
}

/** The factors that a command takes from the stored operands. */
function factorsOf({ x, y, m }: Operands, { factors }: Command): Operands {
  const stored = { x, y, 1: 1n };
  const [first, second] = factors as Iterable<keyof typeof stored>;
  return { x: stored[first ?? "x"], y: stored[second ?? "y"], m };
}

/** In a chain, the stored operands are taken to be what the earlier products should have left. */
export function hostTransfers(
  sampled: Sampled,
  scope: string,
  { model, design }: Multiplier,
): Transfer[] {
  let loaded: ReturnType<typeof operandsOf>;
  return sessionsOf(sampled, scope).map(
    ({ image, command, firstCycle, startCycle, doneCycle, endCycle }, index, sessions) => {
      const isOverlapped = sessions
        .slice(Math.max(0, index - 1), index + 1)
        .some((session) => session.doneCycle === undefined && session !== sessions.at(-1));
      if (image) loaded = operandsOf(model.info, design, image);
      const job = loaded?.job;
      const operands = loaded && factorsOf(loaded.operands, command);
      if (loaded && operands) {
        const result = (): bigint => expectedResult(design, operands);
        if (command.intoX) loaded.operands.x = result();
        if (command.intoY) loaded.operands.y = result();
      }
      const wanted = new Set(job?.reads);
      const words = new Map<number, bigint | undefined>();
      let cycle = doneCycle ?? endCycle;
      for (; cycle < endCycle && words.size < wanted.size; cycle++) {
        const address = Number(sampled.at(below(scope, "host_addr_i"), cycle));
        if (wanted.has(address))
          words.set(address, sampled.at(below(scope, "host_rdata_o"), cycle + 1));
      }
      const isRead = job !== undefined && words.size === wanted.size;
      const result = job?.reads.map((address) => words.get(address)) ?? [];
      const actual =
        isRead && !result.includes(undefined) ? job.decode(result as bigint[]) : undefined;
      const { x, y, m } = operands ?? {};
      return {
        x,
        y,
        m,
        mode: design.modes?.find(({ fits }) => fits(command))?.id,
        isOverlapped: design.canOverlap && isOverlapped,
        actual,
        firstCycle,
        startCycle,
        doneCycle,
        cycle: isRead ? cycle : undefined,
        endCycle: cycle,
      };
    },
  );
}
