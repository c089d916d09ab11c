// The end of an inverse transform: two final-stage operators and the accumulation.
import { at } from "../../../../math/arrays.ts";
import type { Frame } from "../../../../scene/frame.ts";
import { box } from "../../../../scene/geometry.ts";
import type { Mark } from "../../../../scene/marks.ts";
import { hasRoot2 } from "../../sizes.ts";
import { type Hardware, slotIn } from "../hardware.ts";
import { anyOf, Pen } from "./pen.ts";

const UNIT = "transform.recombiner";
const ROWS = [98, 332];

function indexNote(slot: string, name: string): (frame: Frame) => string {
  return (frame) => `${name} ${slotIn(frame, slot) ?? ""}`;
}

function sourceMarks({ butterflies }: Hardware, lane: number, y: number): Mark[] {
  const taking = new Pen("sum", `${UNIT}.entering[${lane}].valid`);
  const value = [
    taking.value([92, y], `${UNIT}.values[${lane}]`),
    taking.note([92, y - 23], indexNote(`${UNIT}.entering[${lane}]`, "position")),
  ];
  if (butterflies === 1) {
    return [
      taking.arrow([14, y], { x: 57 }),
      taking.note([14, y + 24], lane === 0 ? "sums" : "differences", "start"),
      ...value,
    ];
  }
  const buffered = `${UNIT}.paired.buffered_q.valid`;
  const direct = new Pen("sum", "transform.recombines");
  const replaying = new Pen("sum", buffered);
  return [
    direct.arrow([10, y - 11], { x: 27 }),
    direct.note([10, y - 34], "sums", "start"),
    replaying.arrow([18, y + 44], { y: y + 11 }, { x: 27 }),
    new Pen("sum", anyOf("transform.recombines", buffered)).block([42, y + 56], 64, "buffer", 24),
    direct.note([10, y + 82], "differences", "start"),
    taking.mux([36, y], 44, 2, (frame) => frame.number(buffered)),
    taking.arrow([45, y], { x: 57 }),
    ...value,
  ];
}

function operatorMarks(hardware: Hardware, lane: number): Mark[] {
  const y = at(ROWS, lane);
  const operator = `${UNIT}.lane[${lane}].operator`;
  const slot = (stage: number): string => `${operator}.slots_q[${stage}].valid`;
  const entering = new Pen("sum", `${operator}.entering.valid`);
  const twiddle = new Pen("twiddle", `${operator}.entering.valid`);
  const scaled = new Pen("sum", slot(2));
  const comparing = new Pen("select", slot(2), `${UNIT}.negacyclic_i`);
  const restricting = new Pen("select", slot(3), `${operator}.above_q`);
  const leaving = new Pen("sum", `${UNIT}.scaled[${lane}].valid`);
  const root2 = new Pen("twiddle", `${operator}.half.detours`, `${operator}.slot_i.index[0]`);
  const meetsOddPowers = hasRoot2(hardware) && (hardware.butterflies === 1 || lane === 1);
  const title = `Final-stage operator ${lane === 0 ? "A" : "B"}`;
  const isBusy = anyOf(`${operator}.entering.valid`, ...[0, 1, 2, 3, 4].map(slot));
  return [
    ...new Pen("plain", isBusy).area(box(4, y - 92, 556, 228), title),
    ...sourceMarks(hardware, lane, y),
    entering.arrow([127, y], { x: 187 }),
    ...(meetsOddPowers ? [root2.block([154, y], 36, "×√2", 24)] : []),
    twiddle.operator([202, y], "≪"),
    twiddle.value([202, y + 44], `${operator}.shift`, 44),
    twiddle.arrow([202, y + 33], { y: y + 15 }),
    twiddle.note([202, y + 68], (frame) =>
      frame.isHigh(`${UNIT}.negacyclic_i`) ? "÷ A^{n}P" : "÷ P",
    ),
    entering.arrow([217, y], { x: 237 }),
    scaled.register([272, y], `${operator}.scaled`),
    scaled.arrow([307, y], { x: 384 }),
    comparing.arrow([334, y], { y: y + 41 }),
    scaled.dot([334, y]),
    comparing.operator([334, y + 56], ">"),
    comparing.register([334, y + 102], `${operator}.bound_q`),
    comparing.arrow([334, y + 89], { y: y + 71 }),
    comparing.note([376, y + 102], "bound 2(n + 1)(B − 1)^{2}", "start"),
    restricting.arrow([349, y + 56], { x: 410 }, { y: y + 15 }),
    restricting.note([418, y + 40], "if above", "start"),
    restricting.block([410, y], 52, "− M"),
    leaving.arrow([436, y], { x: 470 }),
    leaving.value([508, y], `${UNIT}.coefficients[${lane}]`, 76),
    leaving.note([508, y - 23], indexNote(`${UNIT}.scaled[${lane}]`, "coefficient")),
  ];
}

function accumulatorMarks(unit: string, y: number, carryName: string): Mark[] {
  const adding = new Pen("sum", `${unit}.add_q.valid`);
  const carrying = new Pen("carry", anyOf(`${unit}.add_q.valid`, `${unit}.write_q.valid`));
  const writing = new Pen("sum", `${unit}.write_q.valid`);
  return [
    adding.register([670, y], `${unit}.pair_q`),
    adding.arrow([705, y], { x: 723 }),
    adding.operator([738, y], "+"),
    adding.arrow([753, y], { x: 781 }),
    writing.register([820, y], `${unit}.total_q`, 78),
    carrying.arrow([820, y - 13], { y: y - 52 }, { x: 738 }, { y: y - 15 }),
    carrying.value([780, y - 52], `${unit}.carry_o`, 66),
    carrying.note([780, y - 74], carryName),
    writing.arrow([820, y + 13], { y: y + 41 }),
    writing.value([820, y + 52], `${unit}.digits_o`),
    writing.note([820, y + 76], indexNote(`${unit}.write_q`, "to digit")),
  ];
}

export function finalStageMarks(hardware: Hardware): Mark[] {
  const leaving = new Pen("sum", `${UNIT}.scaled[0].valid`);
  const isBusy = anyOf(`${UNIT}.scaled[0].valid`, "transform_writes[0].valid");
  const [upper, lower] = [at(ROWS, 0), at(ROWS, 1)];
  const middle = (upper + lower) / 2;
  const area = (title: string): Mark[] =>
    new Pen("plain", isBusy).area(box(566, 6, 330, 462), title);
  const accumulation =
    hardware.butterflies === 2
      ? [
          ...area("Accumulator, two digits a cycle"),
          leaving.arrow([546, upper], { x: 600 }, { y: middle - 15 }),
          leaving.arrow([546, lower], { x: 600 }, { y: middle + 15 }),
          leaving.block([600, middle + 66], 44, "× B"),
          leaving.operator([600, middle], "+"),
          leaving.arrow([615, middle], { x: 635 }),
          ...accumulatorMarks(`${UNIT}.paired.accumulator`, middle, "carry → high part"),
        ]
      : [
          ...area("Two accumulators"),
          ...ROWS.flatMap((y, half) => [
            leaving.arrow([546, y], { x: 635 }),
            ...accumulatorMarks(
              `${UNIT}.split.half[${half}].accumulator`,
              y,
              `carry → ${half === 0 ? "middle" : "high"} part`,
            ),
          ]),
        ];
  return [...[0, 1].flatMap((lane) => operatorMarks(hardware, lane)), ...accumulation];
}
