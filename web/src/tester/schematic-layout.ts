// Places a module's signals and instances, and routes the wires between them, with ELK.
import type { ELK, ElkExtendedEdge, ElkNode, ElkPort } from "elkjs/lib/elk-api";
import type { ModuleGraph } from "../compiler/front/graph.ts";
import { type Box, box, type Point } from "../scene/geometry.ts";
import { RESET_NAME } from "./ports.ts";

export const MOST_NODES = 300;

/** In the figure's units. A signal has its name above its value, and its operator before that. */
export const SIZES = {
  letter: 7.4,
  name: 18,
  value: 22,
  valueWidth: 112,
  operator: 46,
  portPitch: 18,
  wirePitch: 11,
  title: 42,
};

/** Plain data. */
export interface ModuleLayout {
  bounds: Box;
  /** By the name of a signal or an instance. */
  boxes: Record<string, Box>;
  /** `signal` is the one that it carries. */
  wires: { signal: string; points: Point[] }[];
}

const OPTIONS = {
  "elk.algorithm": "layered",
  "elk.direction": "RIGHT",
  "elk.edgeRouting": "ORTHOGONAL",
  "elk.spacing.nodeNode": "4",
  "elk.spacing.edgeNode": "8",
  "elk.spacing.edgeEdge": "6",
  "elk.layered.spacing.nodeNodeBetweenLayers": "24",
  "elk.layered.spacing.edgeNodeBetweenLayers": "14",
  "elk.layered.spacing.edgeEdgeBetweenLayers": "6",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
};

type GraphSignal = ModuleGraph["signals"][number];
type GraphInstance = ModuleGraph["instances"][number];

/** The clock and the reset go everywhere, and would bury the rest. */
function isDrawn(name: string): boolean {
  return !RESET_NAME.test(name) && !/cl(oc)?k/i.test(name);
}

export function hasOperator({ operators, isChosen }: GraphSignal): boolean {
  return operators.length > 0 || isChosen;
}

export function drawnPorts({ ports }: GraphInstance, isInput: boolean): GraphInstance["ports"] {
  return ports.filter((port) => port.isInput === isInput && isDrawn(port.name));
}

function inputsOf({ name, reads }: GraphSignal): string[] {
  return reads.filter((read) => read !== name && isDrawn(read));
}

/** Of a signal's operator, which has a place for each wire. */
export function operatorHeight(signal: GraphSignal): number {
  return Math.max(SIZES.value + 4, SIZES.wirePitch * (inputsOf(signal).length + 1));
}

function port(id: string, x: number, y: number): ElkPort {
  return { id, x, y, width: 0, height: 0, layoutOptions: { "elk.port.side": x ? "EAST" : "WEST" } };
}

/** Its value lies halfway down, so that there is as much room below as the name takes above. */
function signalNode(signal: GraphSignal): ElkNode {
  const { name, direction } = signal;
  const lead = hasOperator(signal) ? SIZES.operator : 0;
  const width = lead + Math.max(SIZES.valueWidth, SIZES.letter * name.length);
  const height = Math.max(SIZES.value + 2 * SIZES.name, operatorHeight(signal));
  const inputs = inputsOf(signal);
  const pitch = Math.min(SIZES.wirePitch, (lead ? height : SIZES.value) / inputs.length);
  const layer = direction === "in" ? { "elk.layered.layering.layerConstraint": "FIRST" } : {};
  return {
    id: name,
    width,
    height,
    layoutOptions: { "elk.portConstraints": "FIXED_POS", ...layer } as ElkNode["layoutOptions"],
    ports: [
      ...inputs.map((read, row) =>
        port(`${name} in ${read}`, 0, height / 2 + pitch * (row - (inputs.length - 1) / 2)),
      ),
      port(`${name} in`, 0, height / 2),
      port(`${name} out`, width, height / 2),
    ],
  };
}

function instanceNode(instance: GraphInstance): ElkNode {
  const sides = [drawnPorts(instance, true), drawnPorts(instance, false)];
  const longest = sides.map((ports) => Math.max(0, ...ports.map(({ name }) => name.length)));
  const letters = Math.max(
    instance.name.length,
    instance.module.length,
    (longest[0] ?? 0) + (longest[1] ?? 0) + 2,
  );
  const width = SIZES.letter * letters + 24;
  return {
    id: instance.name,
    width,
    height: SIZES.title + SIZES.portPitch * Math.max(...sides.map(({ length }) => length)) + 4,
    layoutOptions: { "elk.portConstraints": "FIXED_POS" },
    ports: sides.flatMap((ports, side) =>
      ports.map(({ name }, row) =>
        port(`${instance.name} ${name}`, side * width, SIZES.title + SIZES.portPitch * (row + 0.5)),
      ),
    ),
  };
}

/** Undefined for a module that is too large to read as a picture. */
export async function layOutModule(
  elk: ELK,
  { signals, instances }: ModuleGraph,
): Promise<ModuleLayout | undefined> {
  const drawn = signals.filter(({ name }) => isDrawn(name));
  if (drawn.length + instances.length > MOST_NODES) return undefined;
  const isInput = new Set(
    drawn.filter(({ direction }) => direction === "in").map(({ name }) => name),
  );
  const links = [
    ...drawn.flatMap((signal) =>
      inputsOf(signal).map((read) => [read, `${read} out`, `${signal.name} in ${read}`]),
    ),
    ...instances.flatMap((instance) => [
      ...drawnPorts(instance, true).flatMap((port) =>
        port.signals.map((name) => [name, `${name} out`, `${instance.name} ${port.name}`]),
      ),
      ...drawnPorts(instance, false).flatMap((port) =>
        port.signals
          .filter((name) => !isInput.has(name))
          .map((name) => [name, `${instance.name} ${port.name}`, `${name} in`]),
      ),
    ]),
  ].filter(([signal = ""]) => isDrawn(signal)) as [signal: string, from: string, to: string][];

  const edges: ElkExtendedEdge[] = links.map(([, from, to], index) => ({
    id: `${index}`,
    sources: [from],
    targets: [to],
  }));
  const children = [...drawn.map(signalNode), ...instances.map(instanceNode)];
  const laid = await elk.layout<ElkNode>({ id: " ", layoutOptions: OPTIONS, children, edges });
  return {
    bounds: box(0, 0, laid.width ?? 1, laid.height ?? 1),
    boxes: Object.fromEntries(
      (laid.children ?? []).map(({ id, x = 0, y = 0, width = 0, height = 0 }) => [
        id,
        box(x, y, width, height),
      ]),
    ),
    wires: (laid.edges ?? []).flatMap(({ id, sections = [] }) =>
      sections.map(({ startPoint, bendPoints = [], endPoint }) => ({
        signal: links[Number(id)]?.[0] ?? "",
        points: [startPoint, ...bendPoints, endPoint].map(({ x, y }): Point => [x, y]),
      })),
    ),
  };
}
