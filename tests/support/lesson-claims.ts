// Checks what a lesson says against the RTL and BigInt. docs/lessons.md lists the claims.

import { shotOf } from "../../web/src/app/learn/blocks/shots.ts";
import { requireModel } from "../../web/src/designs/catalog.ts";
import { contentOf } from "../../web/src/designs/content.ts";
import { exponentiate } from "../../web/src/designs/exponentiation.ts";
import { drawFigure, figuresOf, partToShow } from "../../web/src/designs/figures.ts";
import { narrate } from "../../web/src/designs/narration.ts";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { cycleCounts, runProduct } from "../../web/src/designs/product.ts";
import { mention } from "../../web/src/math/format-number.ts";
import { readoutValue } from "../../web/src/scene/marks.ts";
import { plainText } from "../../web/src/scene/rich-text.ts";
import { readFields, textsOf } from "../../web/src/worksheets/worksheet.ts";
import { WORKSHEETS } from "../../web/src/worksheets/worksheets.ts";
import { nodesOf } from "./lesson-tree.ts";
import { load } from "./models.ts";
import { evaluate, numericRelations, roundLike } from "./tex-arithmetic.ts";

const runs = new Map();

async function runOf(id, shot = {}) {
  const multiplier = await load(requireModel(id).id);
  const operands = shot.operands ?? defaultOperands(multiplier.model.info, multiplier.design);
  const key = [id, operands.x, operands.y, operands.m, operands.mode].join();
  if (!runs.has(key)) runs.set(key, runProduct(multiplier, operands));
  return { multiplier, operands, run: runs.get(key) };
}

function demand(holds, message) {
  if (!holds) throw new Error(message);
}

/** What the figure shows after a link, or as it opens. */
async function momentOf(scene, link) {
  const shot = shotOf(scene, link);
  const { multiplier, operands, run } = await runOf(scene.model, shot);
  demand(run.matches, "the run is wrong");
  const frame = run.frame(shot.cycle);
  const figure = figuresOf(multiplier).find(({ id }) => id === shot.view);
  demand(figure, `there is no view ${shot.view}`);
  const hasPart = figure.parts?.choices.some(({ id }) => id === shot.part);
  demand(shot.part === undefined || hasPart, `there is no part ${shot.part}`);
  demand(shot.look.share !== undefined, "look is not left, middle or right");
  const diagram = drawFigure(figure, partToShow(figure, shot.part, frame), run);
  return { multiplier, operands, frame, diagram };
}

/** A link must say what happens in its cycle, so that a change of timing cannot go unseen. */
function checkLink({ says, begins }, { multiplier, frame }) {
  demand(says || begins, "it needs says or begins");
  const narration = plainText(narrate(multiplier.design, frame, mention));
  demand(!says || narration.includes(says), `the narration is "${narration}"`);
  const { state, from } = frame.run.timeline.at(frame.cycle) ?? {};
  demand(!begins || (state === begins && from === frame.cycle), `${state} began in cycle ${from}`);
}

/** Each gives the values that its number may have. */
const CLAIMS = {
  Signal: ({ of }, { frame }) => [frame.read(of)],
  Shown: (_, { frame, diagram }) =>
    diagram
      .marks(diagram.bounds)
      .flatMap((mark) => (mark.kind === "readout" ? (readoutValue(mark, frame) ?? []) : [])),
  Result: (_, { frame }) => [frame.run.result],
  async Cycles({ of, count }, moment) {
    const { multiplier, run } = await runOf(of ?? moment.multiplier.model.info.id);
    return [cycleCounts(multiplier.design, run)[count]];
  },
  async Chain({ of, e }) {
    const { multiplier, operands } = await runOf(of);
    return [exponentiate(multiplier, { ...operands, e: BigInt(e) }).cycles];
  },
  Quoted: ({ of, field }) => [contentOf(requireModel(of)).design.published[of]?.[field]],
  Calc: ({ is }, _, written) => [roundLike(written, evaluate(is))],
  Given: (_, __, written) => [written],
};

function numbersIn(text) {
  return text.replace(/(?<=\d),(?=\d{3})/g, "").match(/\d+(?:\.\d+)?/g) ?? [];
}

function sizesOf(id) {
  const { bits, params } = requireModel(id);
  return `${bits} ${Object.values(params).join(" ")}`;
}

/** Checks one node, and returns the text whose numbers it has thereby vouched for. */
async function checkNode({ kind, props, text, inside }, state) {
  const scene = inside.find((outer) => outer.kind === "Scene")?.props;
  if (kind === "Scene" || kind === "At") {
    state.moment = await (scene ? momentOf(scene, props) : momentOf(props));
    if (scene) checkLink(props, state.moment);
    const { x, y, m } = state.moment.operands;
    return `${x} ${y} ${m} ${props.says} ${sizesOf((scene ?? props).model)}`;
  }
  if (kind in CLAIMS) {
    const written = text.replaceAll(",", "").replace("−", "-");
    const values = await CLAIMS[kind](props, scene && state.moment, written);
    demand(values.map(String).includes(written), `it is ${[...new Set(values)].join(" or ")}`);
    return ["Cycles", "Chain", "Quoted"].includes(kind) && props.of
      ? `${text} ${sizesOf(props.of)}`
      : text;
  }
  if (kind === "Arithmetic") {
    const sheet = WORKSHEETS.get(props.sheet);
    const { rows, conclusion } = sheet.work(readFields(sheet.fields, textsOf(props.values)));
    const cells = rows.flat().map((cell) => cell.marked ?? cell);
    return `${props.values} ${cells.join(" ")} ${conclusion}`;
  }
  if (kind !== "math" && kind !== "inlineMath") return "";
  const relations = numericRelations(text);
  for (const relation of relations) demand(relation.holds, `${relation.text} is false`);
  return relations.map((relation) => relation.text).join(" ");
}

/** Numbers that name something, and exponents, which are part of a formula. */
const NOT_QUANTITIES =
  /(lessons?|steps?|sections?|tables?) [\d.]+((, | and | to )[\d.]+)*|\^\{\d+\}/gi;

function statedNumbers({ kind, props, text }) {
  const isProse = ["text", "math", "inlineMath"].includes(kind);
  const prose = isProse ? text : `${props.title ?? ""} ${props.question ?? ""}`;
  return numbersIn(prose.replace(/\s+/g, " ").replace(NOT_QUANTITIES, "")).filter(
    (number) => number.length > 1,
  );
}

/** Every false claim of a text, and every number of two or more digits that nothing vouches for. */
export async function findFaults(source) {
  const nodes = nodesOf(source);
  const [faults, vouched, state] = [[], new Set(), {}];
  for (const node of nodes) {
    try {
      for (const number of numbersIn(await checkNode(node, state))) vouched.add(number);
    } catch (error) {
      faults.push(`line ${node.line}, ${node.kind} ${node.text.slice(0, 30)}: ${error.message}`);
    }
  }
  for (const node of nodes) {
    const unchecked = statedNumbers(node).filter((number) => !vouched.has(number));
    faults.push(...unchecked.map((number) => `line ${node.line}: nothing checks ${number}`));
  }
  return faults;
}
