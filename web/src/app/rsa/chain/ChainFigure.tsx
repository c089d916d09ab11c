// The exponent's bits above two lanes, A and B, with a node on the lane that each product writes.

import { groups } from "d3-array";
import type { ReactElement } from "react";
import type { ChainProduct } from "../../../designs/exponentiation.ts";
import {
  type Method,
  powerReached,
  topBit,
  type Variable,
} from "../../../designs/exponentiation-steps.ts";
import { at } from "../../../math/arrays.ts";
import { formatCount, shorten } from "../../../math/format-number.ts";
import { workbenchLink, writeNumber } from "../link.ts";
import { describeStep, stepFormula } from "../stages.ts";

export interface Replay {
  model: string;
  /** What the example calls x. */
  base: string;
  e: bigint;
  method: Method;
  products: ChainProduct[];
}

export const SLOT_WIDTH = 80;
const MARGIN = 26;
const HEADER = 44;
const LANES: Record<Variable, number> = { A: 116, B: 176 };
const RADIUS = 20;
const SHOWN_DIGITS = 8;

export function slotsIn(width: number): number {
  return Math.floor((width - MARGIN) / SLOT_WIDTH);
}

/** A product's place in the row. */
interface Placed extends ChainProduct {
  centre: number;
}

function BitColumn(props: {
  e: bigint;
  placed: Placed[];
  pitch: number;
  height: number;
}): ReactElement {
  const { e, placed, pitch, height } = props;
  const { step, centre } = at(placed, 0);
  const width = pitch * placed.length;
  const middle = centre + (width - pitch) / 2;
  // Where the base goes straight into A, that is the work of the leading 1.
  const bit = step.into.length > 1 ? topBit(e) : step.bit;
  const digit = bit === undefined ? undefined : (e >> BigInt(bit)) % 2n;
  const box = { x: middle - width / 2 + 2, width: width - 4, rx: 6 };
  return (
    <g className={`rsa-bit ${digit === 1n ? "set" : ""}`}>
      <rect className="column" {...box} height={height} />
      <rect className="head" {...box} height={HEADER} />
      <text className={bit === undefined ? "word" : "digit"} x={middle} y={16}>
        {digit?.toString() ?? (step.kind === "enter" ? "into" : "out of")}
      </text>
      <text className="small" x={middle} y={34}>
        {bit === undefined ? "the domain" : `bit ${formatCount(bit)}`}
      </text>
    </g>
  );
}

function Wires({ product, pitch }: { product: Placed; pitch: number }): ReactElement {
  const { step, centre } = product;
  const lane = at(step.into, 0);
  const other = lane === "A" ? "B" : "A";
  const y = LANES[lane];
  const side = Math.sign(LANES[other] - y);
  const fork = centre + Math.min(pitch / 2 - 8, 2 * RADIUS);
  return (
    <>
      {step.kind !== "enter" && (
        <path className={`tip lane-${lane}`} d={`M${centre - RADIUS} ${y}l-9 -4.5v9z`} />
      )}
      {step.kind === "multiply" && (
        <g className={`lane-${other}`}>
          <path className="wire" d={`M${centre} ${LANES[other]}V${y + side * (RADIUS + 6)}`} />
          <path className="tip" d={`M${centre} ${y + side * RADIUS}l-4.5 ${side * 9}h9z`} />
          <circle className="tip" cx={centre} cy={LANES[other]} r={3.5} />
        </g>
      )}
      {step.into.length > 1 && (
        <g className="lane-B">
          <path className="wire" d={`M${fork} ${y}V${LANES.B}H${centre + pitch / 2}`} />
          <circle className="tip" cx={fork} cy={y} r={3.5} />
        </g>
      )}
    </>
  );
}

function Lane(props: { lane: Variable; placed: Placed[]; pitch: number }): ReactElement | null {
  const { lane, placed, pitch } = props;
  const entry = placed.find(({ step }) => step.kind === "enter" && step.into.includes(lane));
  const isForked = entry !== undefined && entry.step.into[0] !== lane;
  const start = entry ? entry.centre + (isForked ? pitch / 2 : 0) : MARGIN;
  const last = at(placed, placed.length - 1);
  const isOver = last.step.kind === "leave";
  // With the exponent 0, square-and-multiply never fills B.
  if (!entry && at(placed, 0).index === 0) return null;
  const lastUse = placed.findLast(({ step }) => step.factors.includes(lane));
  const end = isOver ? (lastUse?.centre ?? start) : last.centre + pitch / 2;
  return (
    <g className={`lane-${lane}`}>
      <text className="lane-name" x={10} y={LANES[lane]}>
        {lane}
      </text>
      <path className="wire" d={`M${start} ${LANES[lane]}H${end}`} />
    </g>
  );
}

function ProductNode({ product, replay }: { product: Placed; replay: Replay }): ReactElement {
  const { index, step, operands, result, expected, centre } = product;
  const lane = at(step.into, 0);
  const y = LANES[lane];
  const labelAt = lane === "A" ? y - RADIUS - 30 : y + RADIUS + 18;
  const digits = powerReached(step, replay.e, replay.method).toString(2);
  const exponent = digits.length > SHOWN_DIGITS ? `…${digits.slice(3 - SHOWN_DIGITS)}` : digits;
  const value = result === undefined ? "timed out" : shorten(writeNumber(result), 9);
  const name = `Product ${formatCount(index + 1)}: ${describeStep(step)}`;
  return (
    <a
      className={`rsa-product ${step.kind} ${result === expected ? "" : "wrong"}`}
      href={workbenchLink(replay.model, operands)}
      target="_blank"
      rel="noreferrer"
    >
      <title>{`${name}. Opens in the workbench, in a new tab.`}</title>
      <rect
        x={centre - RADIUS}
        y={y - RADIUS}
        width={2 * RADIUS}
        height={2 * RADIUS}
        rx={step.kind === "square" ? 3 : RADIUS}
      />
      <text className="formula" x={centre} y={y}>
        {stepFormula(step, replay.base)}
      </text>
      <text className="power" x={centre} y={labelAt}>
        {replay.base}
        <tspan dy={-7}>{exponent}</tspan>
        {step.kind !== "leave" && <tspan dy={7}>·r</tspan>}
      </text>
      <text className="value" x={centre} y={labelAt + 17}>
        {value}
      </text>
    </a>
  );
}

export function ChainFigure({ replay, width }: { replay: Replay; width: number }): ReactElement {
  const { e, method, products } = replay;
  const pitch = Math.min((width - MARGIN) / products.length, 2.2 * SLOT_WIDTH);
  const placed = products.map((product, slot) => ({
    ...product,
    centre: MARGIN + (slot + 0.5) * pitch,
  }));
  const height = LANES.B + (method === "ladder" ? 70 : 16);
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-label="The products, under the exponent's bits">
      {groups(placed, ({ step }) => step.bit ?? step.kind).map(([key, ofBit]) => (
        <BitColumn key={key} e={e} placed={ofBit} pitch={pitch} height={height} />
      ))}
      <Lane lane="A" placed={placed} pitch={pitch} />
      <Lane lane="B" placed={placed} pitch={pitch} />
      {placed.map((product) => (
        <g key={product.index}>
          <Wires product={product} pitch={pitch} />
          <ProductNode product={product} replay={replay} />
        </g>
      ))}
    </svg>
  );
}
