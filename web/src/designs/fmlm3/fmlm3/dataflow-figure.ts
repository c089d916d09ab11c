// The algorithm in three bands, one for each domain. A transform is a crossing between two bands.
import { at, range } from "../../../math/arrays.ts";
import { rememberLast } from "../../../math/memo.ts";
import type { Figure, Inspection } from "../../../scene/figure.ts";
import { type Frame, reached } from "../../../scene/frame.ts";
import { box, type Point } from "../../../scene/geometry.ts";
import type { Tone } from "../../../scene/marks.ts";
import type { Part, Side, Wire } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { type Sheet, vectorDiagram } from "../../../scene/vector.ts";
import { isInverse } from "../ring.ts";
import type { Sizes } from "../sizes.ts";
import type { Place } from "./checkpoints.ts";
import { type Hardware, hardwareIn, isMultiplying } from "./hardware.ts";
import { hasBegun, outputPlaces, passResult, type Unit } from "./recorded.ts";
import { DOMAIN_LEGEND, DOMAIN_ROLES, type Domain, STATES, type State, stepIn } from "./steps.ts";

const ROWS = { cyclic: 84, upper: 150, time: 226, lower: 322, negacyclic: 384 };
const MOST_SHOWN = 8;
const INSTANCES = { product: "multiplier", transform: "transform", pass: "adders" };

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

function isSkipped({ transforms, products, passes }: Hardware, state: State): boolean {
  return !stepIn([...transforms, ...products, ...passes], state);
}

function drawNode(top: Pen, sheet: Sheet, hardware: Hardware, node: Node): Part {
  const { unit, label, number, result = "" } = node;
  const [x, y] = node.at;
  const places = outputPlaces(hardware, unit, lastState(node));
  const pen = top.inside(INSTANCES[unit]).toned((frame) => {
    if (places.some((place) => frame.isWrong(...place) && reached(frame, ...place))) return "wrong";
    const isInState = node.states.some((state) => state === frame.state);
    if (isInState && (unit !== "product" || isMultiplying(frame))) return "active";
    return hasBegun(frame, firstState(node)) ? "normal" : "idle";
  });
  const role = DOMAIN_ROLES[node.domain];
  const selects = sheet.explain(`step:${NODES.indexOf(node)}`, (frame) =>
    inspectNode(hardware, node, frame),
  );
  const look = { role, selects, title: STATES[firstState(node)] };
  const inwards = node.domain === "cyclic" ? 1 : -1;
  if (unit === "product") {
    pen.note([x - 14, y - 22 * inwards], number, { anchor: "end" });
    return pen.operator([x, y, 32], label, look);
  }
  if (unit === "transform") {
    pen.note([x + 8, y + 26 * inwards], number, { anchor: "start" });
    return pen.block([x, y, 70, 32], label, look);
  }
  const value = rememberLast((frame: Frame) => passResult(hardware, frame, lastState(node)));
  const tone = (frame: Frame): Tone => (value(frame) === undefined ? "idle" : "normal");
  pen.value([x, y + 34, 76], value, { role, tone, selects }).caption(result, "bottom", { tone });
  return pen.block([x, y, 62, 32], label, look).note(number, "top");
}

function savingOf({ algorithm, reuses }: Hardware): string {
  if (reuses) return "Left out: x·N′ is reused";
  return algorithm === 3
    ? "Left out: 5 transforms, not 7"
    : "Algorithm 3 saves these two transforms";
}

function drawBands(pen: Pen, hardware: Hardware): void {
  const band = (domain: Domain, y: number, height: number, place: Point, words: string): void => {
    pen.unit(box(2, y, 896, height));
    pen.heading(place, words, { anchor: "start", role: DOMAIN_ROLES[domain] });
  };
  band("cyclic", 4, 118, [392, 24], "Cyclic spectra T: products modulo R = 2^{l} − 1");
  band("time", 186, 110, [8, 200], "Digits");
  band("negacyclic", 346, 120, [10, 450], "Negacyclic T′: products modulo Q′ = 2^{l} + 1");

  const ends = pen.as("select").pin([160, 306]).caption(savingOf(hardware), "bottom");
  pen.as("select").wire(ends, { x: 56 }, { y: 127 }, { x: 264 }, { y: 306 }, ends).dashed();
}

/** A wire is lit while the step that takes its value runs, and dashed if the algorithm has no use for it. */
function drawSteps(pen: Pen, sheet: Sheet, hardware: Hardware): void {
  const drawn = NODES.map((node) => ({ ...node, part: drawNode(pen, sheet, hardware, node) }));
  const step = (number: string) =>
    at(
      drawn,
      NODES.findIndex((node) => node.number === number),
    );
  const penFor = (domain: Domain, state: State, isUnused = false): Pen =>
    pen.as(DOMAIN_ROLES[domain]).toned((frame) => {
      if (isUnused) return "idle";
      return frame.state === state ? "active" : "normal";
    });
  const link = (domain: Domain, source: string, target: string): Wire => {
    const [from, to] = [step(source), step(target)];
    const isUnused = isSkipped(hardware, firstState(to));
    const bend = from.unit === "transform" ? { y: to.at[1] } : { x: to.at[0] };
    return penFor(domain, firstState(to), isUnused).bus(from.part, bend, to.part).dashed(isUnused);
  };
  /** A spectrum that the host gives to a product, or takes from a transform. */
  const terminal = (name: string, number: string, side: Side, place: Point): void => {
    const node = step(number);
    const isUnused = isSkipped(hardware, firstState(node));
    const wires = penFor(node.domain, firstState(node), isUnused);
    const end = wires.pin(place).caption(name, side);
    if (node.unit === "product") wires.bus(end, node.part).dashed(isUnused);
    else wires.bus(node.part, end).arrow();
  };

  const { cyclic, time, negacyclic } = ROWS;
  const beside = { y: time, side: "left" } as const;
  terminal("T(x)", "1", "left", [46, cyclic]);
  terminal("T(N′)", "1", "top", [96, 36]);
  link("cyclic", "1", "2");
  link("time", "2", "3").label("g", beside);
  link("time", "3", "4");
  const meeting = pen.pin([222, cyclic]);
  const intoStep5 = (source: Part, isUsed: boolean): Wire =>
    penFor("cyclic", "MUL_Y", !isUsed).bus(source, meeting).dashed(!isUsed);
  const { algorithm, reuses } = hardware;
  intoStep5(step("1").part, !reuses && algorithm === 3).note("Algorithm 3");
  intoStep5(step("4").part, !reuses && algorithm === 2);
  if (reuses)
    intoStep5(penFor("cyclic", "MUL_Y").pin([222, 36]).caption("z_{0} store", "top"), true);
  penFor("cyclic", "MUL_Y").bus(meeting, step("5").part).label("T(z_{0})");
  terminal("T(y)", "5", "top", [316, 36]);
  link("cyclic", "5", "6").label("T(z_{1})", { y: 112 });
  link("time", "6", "7").label("z_{1}", beside);
  link("time", "7", "8");
  link("negacyclic", "8", "10").label("T′(m)", { y: 357, side: "left" });
  terminal("T′(N)", "10", "bottom", [424, 438]);
  terminal("T′(x)", "9", "bottom", [600, 438]);
  terminal("T′(y)", "9", "right", [658, negacyclic]);
  link("negacyclic", "10", "11").label("mN", { x: 462, side: "bottom" });
  link("negacyclic", "9", "11").label("xy", { side: "bottom" });
  link("negacyclic", "11", "12–13").label("T′(z_{4})", { y: 357 });
  link("time", "12–13", "14").label("z_{4}", beside);
  for (const number of [14, 15, 16, 17]) link("time", `${number}`, `${number + 1}`);
  link("time", "17", "19");
  terminal("T(t)", "18", "top", [860, cyclic + 12]);
  terminal("T′(t)", "19", "bottom", [860, negacyclic - 12]);
}

/** The first residues of the spectrum that a band has made last, or is making. */
function drawSpectrum(sheet: Sheet, hardware: Hardware, domain: Domain, [x, y]: Point): void {
  const { products, transforms, points, ringBits } = hardware;
  const forward = transforms.filter(({ kind }) => !isInverse(kind));
  const spectra = [
    ...products.map((step) => ({ ...step, unit: "product" as const })),
    ...forward.map((step) => ({ ...step, unit: "transform" as const })),
  ]
    .filter((step) => step.domain === domain)
    .map((step) => ({ ...step, places: outputPlaces(hardware, step.unit, step.state) }))
    .sort((a, b) => Number(a.number) - Number(b.number));
  // Step 9 ends before step 8, so the order of arrival decides, not that of the steps.
  const latest = rememberLast((frame: Frame) => {
    const arrivalOf = ({ places }: { places: Place[] }): number =>
      reached(frame, ...at(places, 0))?.cycle ?? -1;
    return spectra.reduce((best, next) => (arrivalOf(next) > arrivalOf(best) ? next : best));
  });
  const extent = points > MOST_SHOWN ? `, the first ${MOST_SHOWN} of ${points}` : "";
  const cells = sheet.window(box(x, y, 340, 52), {
    title: `The latest ${domain} spectrum`,
    vector: (frame, n) => frame.event(...at(latest(frame).places, n)),
    role: DOMAIN_ROLES[domain],
    bits: ringBits + 1,
    positions: [range(4), range(4).map((n) => n + 4)],
    margin: 2,
  });
  cells.note((frame) => `Latest: ${latest(frame).result}${extent}`, "top", {
    along: 0,
    anchor: "start",
  });
}

function inspectNode(hardware: Hardware, node: Node, frame: Frame): Inspection {
  const state = lastState(node);
  const title = `Step ${node.number}`;
  if (isSkipped(hardware, state))
    return { title: `${title}: this product leaves it out`, values: [] };
  const role = DOMAIN_ROLES[node.domain];
  const places = outputPlaces(hardware, node.unit, state);
  const values = node.result
    ? [{ label: node.result, value: passResult(hardware, frame, state), role }]
    : places
        .slice(0, MOST_SHOWN)
        .map((place, n) => ({ label: `[${n}]`, value: reached(frame, ...place)?.actual, role }));
  const lastCycles = places.map((place) => frame.eventCycle(...place) ?? 0);
  return { title, values, cycle: Math.max(...lastCycles) || undefined };
}

export function dataflowFigure(sizes: Sizes): Figure {
  return {
    id: "dataflow",
    title: "Dataflow",
    caption:
      "Products are taken position by position in a spectrum, reductions on the digits; each " +
      "crossing is a transform. N is the modulus. Click a step for its result.",
    legend: DOMAIN_LEGEND,
    draw: (_, start) =>
      vectorDiagram("residue", box(0, 0, 900, 470), (pen, sheet) => {
        const hardware = hardwareIn(sizes, start);
        drawBands(pen, hardware);
        drawSpectrum(sheet, hardware, "cyclic", [390, 62]);
        drawSpectrum(sheet, hardware, "negacyclic", [10, 378]);
        drawSteps(pen, sheet, hardware);
      }),
  };
}
