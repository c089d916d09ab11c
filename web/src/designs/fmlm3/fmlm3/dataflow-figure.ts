// The algorithm in three bands, one for each domain. A transform is a crossing between two bands.

import { at, range } from "../../../math/arrays.ts";
import {
  type Figure,
  type Inspection,
  selectedIndices,
  wholeDiagram,
} from "../../../scene/figure.ts";
import { type Frame, type Live, reached } from "../../../scene/frame.ts";
import { box, centered, type Point, route } from "../../../scene/geometry.ts";
import { bus, type Mark, readout, symbol, type Tone, text, wire } from "../../../scene/marks.ts";
import { eventTone } from "../../../scene/tones.ts";
import { isInverse } from "../ring.ts";
import type { Place } from "./checkpoints.ts";
import { type Hardware, isMultiplying } from "./hardware.ts";
import { hasBegun, hasCome, outputPlaces, passResult, type Unit } from "./recorded.ts";
import {
  ALGORITHM_2_ONLY,
  DOMAIN_LEGEND,
  DOMAIN_ROLES,
  type Domain,
  STATES,
  type State,
} from "./steps.ts";

const ROWS = { cyclic: 84, upper: 150, time: 226, lower: 322, negacyclic: 384 };
const MOST_SHOWN = 8;

interface Node {
  unit: Unit;
  /** The last one's output is the node's. */
  states: State[];
  domain: Domain;
  number: string;
  label: string;
  at: Point;
  /** The name of its result. */
  result?: string;
}

function product(state: State, domain: Domain, number: string, label: string, at: Point): Node {
  return { unit: "product", states: [state], domain, number, label, at };
}

function crossing(state: State, domain: Domain, number: string, label: string, x: number): Node {
  const y = domain === "cyclic" ? ROWS.upper : ROWS.lower;
  return { unit: "transform", states: [state], domain, number, label, at: [x, y] };
}

function passes(states: State[], number: string, label: string, x: number, result: string): Node {
  return { unit: "pass", states, domain: "time", number, label, at: [x, ROWS.time], result };
}

const NODES: Node[] = [
  product("MUL_X", "cyclic", "1", "×", [96, ROWS.cyclic]),
  crossing("ICT_G", "cyclic", "2", "CT^{−1}", 96),
  passes(["FOLD_G"], "3", "mod R", 160, "z_{0}"),
  crossing("CT_Z0", "cyclic", "4", "CT", 222),
  product("MUL_Y", "cyclic", "5", "×", [316, ROWS.cyclic]),
  crossing("ICT_Z1", "cyclic", "6", "CT^{−1}", 316),
  passes(["FOLD_M", "WRAP_M"], "7", "mod R", 374, "m"),
  crossing("NCT_M", "negacyclic", "8", "NCT", 424),
  product("NCT_M", "negacyclic", "9", "×", [600, ROWS.negacyclic]),
  product("MUL_ADD", "negacyclic", "10", "×", [424, ROWS.negacyclic]),
  product("MUL_ADD", "negacyclic", "11", "+", [508, ROWS.negacyclic]),
  crossing("INCT_Z4", "negacyclic", "12–13", "NCT^{−1}", 508),
  passes(["FOLD_S", "FIX_S"], "14", "mod Q′", 566, "S"),
  passes(["NEGATE", "HALVE"], "15", "−S/2", 646, "s"),
  passes(["ADD_Q"], "16", "+ Q′?", 726, "t"),
  passes(["SUB_N"], "17", "− N?", 806, "t mod N"),
  crossing("CT_T", "cyclic", "18", "CT", 860),
  crossing("NCT_T", "negacyclic", "19", "NCT", 860),
];

function firstState({ states }: Node): State {
  return at(states, 0);
}

function lastState({ states }: Node): State {
  return at(states, states.length - 1);
}

function isSkipped({ algorithm }: Hardware, state: State): boolean {
  return algorithm === 3 && ALGORITHM_2_ONLY.includes(state);
}

function nodeTone(node: Node, places: Place[]): Live<Tone> {
  return (frame) => {
    if (places.some((place) => hasCome(frame, place) && frame.isWrong(...place))) return "wrong";
    const isInState = node.states.some((state) => state === frame.state);
    if (isInState && (node.unit !== "product" || isMultiplying(frame))) return "active";
    return hasBegun(frame, firstState(node)) ? "normal" : "idle";
  };
}

function nodeMarks(hardware: Hardware, node: Node, index: number): Mark[] {
  const { unit, label, number, result } = node;
  const [x, y] = node.at;
  const places = outputPlaces(hardware, unit, lastState(node));
  const role = DOMAIN_ROLES[node.domain];
  const options = { role, label, tone: nodeTone(node, places), selects: `step:${index}` };
  const title = STATES[firstState(node)];
  const caption = (place: Point, anchor: "start" | "middle" | "end"): Mark =>
    text(place, number, { size: "small", anchor });
  if (unit === "product") {
    return [
      symbol("operator", centered(node.at, 32), { ...options, title }),
      caption([x - 14, y + (node.domain === "cyclic" ? -21 : 23)], "end"),
    ];
  }
  if (unit === "transform") {
    return [
      symbol("block", centered(node.at, 70, 32), { ...options, title }),
      caption([x + 8, y + (node.domain === "cyclic" ? 26 : -26)], "start"),
    ];
  }
  const value = (frame: Frame): bigint | undefined => passResult(hardware, frame, lastState(node));
  const tone = (frame: Frame): Tone => (value(frame) === undefined ? "idle" : "normal");
  return [
    symbol("block", centered(node.at, 62, 32), { ...options, title }),
    caption([x, y - 26], "middle"),
    readout(centered([x, y + 34], 76, 22), value, { role, tone, selects: options.selects }),
    text([x, y + 56], result ?? "", { tone }),
  ];
}

function bandMarks(): Mark[] {
  const band = (domain: Domain, y: number, height: number, place: Point, words: string): Mark[] => [
    symbol("unit", box(2, y, 896, height)),
    text(place, words, { anchor: "start", size: "heading", role: DOMAIN_ROLES[domain] }),
  ];
  return [
    ...band("cyclic", 4, 118, [392, 24], "Cyclic spectra T: products modulo R = 2^{l} − 1"),
    ...band("time", 186, 110, [8, 200], "Digits"),
    ...band("negacyclic", 346, 120, [10, 450], "Negacyclic T′: products modulo Q′ = 2^{l} + 1"),
  ];
}

/** A wire is lit while the step that takes its value runs, and coloured once it has begun. */
function edgeMarks(hardware: Hardware): Mark[] {
  const edge = (
    domain: Domain,
    state: State,
    from: Point,
    ...legs: Parameters<typeof route>[1][]
  ): Mark =>
    bus(route(from, ...legs), {
      role: DOMAIN_ROLES[domain],
      dashed: isSkipped(hardware, state),
      tone: (frame) => {
        if (isSkipped(hardware, state)) return "idle";
        return frame.state === state ? "active" : "normal";
      },
    });
  const name = (domain: Domain, place: Point, words: string, anchor?: "start" | "end"): Mark =>
    text(place, words, { role: DOMAIN_ROLES[domain], anchor });
  const { cyclic, upper, time, lower, negacyclic } = ROWS;
  const takesShortcut = hardware.algorithm === 3;
  return [
    name("cyclic", [26, cyclic], "T(x)"),
    edge("cyclic", "MUL_X", [46, cyclic], { x: 80 }),
    name("cyclic", [96, 24], "T(N′)"),
    edge("cyclic", "MUL_X", [96, 36], { y: cyclic - 16 }),
    edge("cyclic", "ICT_G", [96, cyclic + 16], { y: upper - 16 }),
    edge("time", "FOLD_G", [96, upper + 16], { y: time }, { x: 129 }),
    name("time", [88, time], "g", "end"),
    edge("time", "CT_Z0", [191, time], { x: 222 }, { y: upper + 16 }),
    takesShortcut
      ? edge("cyclic", "CT_Z0", [222, upper - 16], { y: cyclic + 3 })
      : edge("cyclic", "MUL_Y", [222, upper - 16], { y: cyclic }, { x: 300 }),
    takesShortcut
      ? edge("cyclic", "MUL_Y", [112, cyclic], { x: 300 })
      : wire(route([112, cyclic], { x: 218 }), { dashed: true, tone: "idle" }),
    text([166, cyclic - 13], "Algorithm 3", { size: "small" }),
    name("cyclic", [252, cyclic - 15], "T(z_{0})"),
    name("cyclic", [316, 24], "T(y)"),
    edge("cyclic", "MUL_Y", [316, 36], { y: cyclic - 16 }),
    edge("cyclic", "ICT_Z1", [316, cyclic + 16], { y: upper - 16 }),
    name("cyclic", [324, 112], "T(z_{1})", "start"),
    edge("time", "FOLD_M", [316, upper + 16], { y: time }, { x: 343 }),
    name("time", [308, time], "z_{1}", "end"),
    edge("time", "NCT_M", [405, time], { x: 424 }, { y: lower - 16 }),
    edge("negacyclic", "MUL_ADD", [424, lower + 16], { y: negacyclic - 16 }),
    name("negacyclic", [414, 357], "T′(m)", "end"),
    name("negacyclic", [424, 450], "T′(N)"),
    edge("negacyclic", "MUL_ADD", [424, 438], { y: negacyclic + 16 }),
    edge("negacyclic", "MUL_ADD", [440, negacyclic], { x: 492 }),
    name("negacyclic", [464, negacyclic + 16], "mN"),
    name("negacyclic", [600, 450], "T′(x)"),
    edge("negacyclic", "NCT_M", [600, 438], { y: negacyclic + 16 }),
    name("negacyclic", [664, negacyclic], "T′(y)", "start"),
    edge("negacyclic", "NCT_M", [658, negacyclic], { x: 616 }),
    edge("negacyclic", "MUL_ADD", [584, negacyclic], { x: 524 }),
    name("negacyclic", [556, negacyclic + 16], "xy"),
    edge("negacyclic", "INCT_Z4", [508, negacyclic - 16], { y: lower + 16 }),
    name("negacyclic", [518, 357], "T′(z_{4})", "start"),
    edge("time", "FOLD_S", [508, lower - 16], { y: time }, { x: 535 }),
    name("time", [500, time], "z_{4}", "end"),
    edge("time", "NEGATE", [597, time], { x: 615 }),
    edge("time", "ADD_Q", [677, time], { x: 695 }),
    edge("time", "SUB_N", [757, time], { x: 775 }),
    edge("time", "CT_T", [837, time], { x: 860 }, { y: upper + 16 }),
    edge("time", "NCT_T", [837, time], { x: 860 }, { y: lower - 16 }),
    edge("cyclic", "CT_T", [860, upper - 16], { y: cyclic + 12 }),
    name("cyclic", [860, cyclic], "T(t)"),
    edge("negacyclic", "NCT_T", [860, lower + 16], { y: negacyclic - 12 }),
    name("negacyclic", [860, negacyclic], "T′(t)"),
  ];
}

/** The first residues of the spectrum that a band has made last, or is making. */
function spectrumMarks(hardware: Hardware, domain: Domain, [left, top]: Point): Mark[] {
  const forward = hardware.transforms.filter(({ kind }) => !isInverse(kind));
  const spectra = [
    ...hardware.products.map((step) => ({ ...step, unit: "product" as const })),
    ...forward.map((step) => ({ ...step, unit: "transform" as const })),
  ]
    .filter((step) => step.domain === domain)
    .map((step) => ({ ...step, places: outputPlaces(hardware, step.unit, step.state) }))
    .sort((a, b) => Number(a.number) - Number(b.number));
  // Step 9 ends before step 8, so the order of arrival decides, not that of the steps.
  const latest = (frame: Frame) => {
    const arrivalOf = ({ places }: { places: Place[] }): number =>
      reached(frame, ...at(places, 0))?.cycle ?? -1;
    return spectra.reduce((best, next) => (arrivalOf(next) > arrivalOf(best) ? next : best));
  };
  const role = DOMAIN_ROLES[domain];
  const cells = range(MOST_SHOWN).map((n) => {
    const event = (frame: Frame) => reached(frame, ...at(latest(frame).places, n));
    const [x, y] = [left + (n % 4) * 85, top + Math.floor(n / 4) * 25];
    return readout(box(x, y, 81, 22), (frame) => event(frame)?.actual, {
      look: "cell",
      role,
      bits: hardware.ringBits + 1,
      tone: (frame) => eventTone(frame, event(frame)),
    });
  });
  const extent =
    hardware.points > MOST_SHOWN ? `, the first ${MOST_SHOWN} of ${hardware.points}` : "";
  const caption = (frame: Frame): string => `Latest: ${latest(frame).result}${extent}`;
  return [text([left, top - 13], caption, { anchor: "start", size: "small" }), ...cells];
}

function savingMarks({ algorithm }: Hardware): Mark[] {
  const outline = route([56, 127], { x: 264 }, { y: 304 }, { x: 56 }, { y: 127 });
  const words =
    algorithm === 3 ? "Left out: 5 transforms, not 7" : "Algorithm 3 saves these two transforms";
  return [
    wire(outline, { role: "select", dashed: true, arrow: false }),
    text([159, 318], words, { role: "select" }),
  ];
}

function inspectNode(hardware: Hardware, node: Node, frame: Frame): Inspection {
  const state = lastState(node);
  const title = `Step ${node.number}`;
  if (isSkipped(hardware, state))
    return { title: `${title}: Algorithm 3 leaves it out`, values: [] };
  const role = DOMAIN_ROLES[node.domain];
  const values = node.result
    ? [{ label: node.result, value: passResult(hardware, frame, state), role }]
    : outputPlaces(hardware, node.unit, state)
        .slice(0, MOST_SHOWN)
        .map((place, index) => ({
          label: `[${index}]`,
          value: reached(frame, ...place)?.actual,
          role,
        }));
  const lastCycles = outputPlaces(hardware, node.unit, state).map(
    (place) => frame.eventCycle(...place) ?? 0,
  );
  return { title, values, cycle: Math.max(...lastCycles) || undefined };
}

export function dataflowFigure(hardware: Hardware): Figure {
  return {
    id: "dataflow",
    title: "Dataflow",
    caption:
      "Products are taken position by position in a spectrum, reductions on the digits; each " +
      "crossing is a transform. N is the modulus. Click a step for its result.",
    legend: DOMAIN_LEGEND,
    draw: () => {
      const marks = [
        ...bandMarks(),
        ...savingMarks(hardware),
        ...spectrumMarks(hardware, "cyclic", [392, 64]),
        ...spectrumMarks(hardware, "negacyclic", [12, 380]),
        ...edgeMarks(hardware),
        ...NODES.flatMap((node, index) => nodeMarks(hardware, node, index)),
      ];
      return wholeDiagram(box(0, 0, 900, 470), marks, (selection, frame) => {
        const [index] = selectedIndices(selection, "step", [NODES.length]) ?? [];
        return index === undefined ? undefined : inspectNode(hardware, at(NODES, index), frame);
      });
    },
  };
}
