// Inside the transform unit: the butterflies, the channel switch and the pipeline's contents.
import { at, range } from "../../../../math/arrays.ts";
import type { Frame } from "../../../../scene/frame.ts";
import { box } from "../../../../scene/geometry.ts";
import { type Mark, symbol, text } from "../../../../scene/marks.ts";
import { hasRoot2 } from "../../sizes.ts";
import { type Hardware, pipelineTickets, slotIn, TICKETS, ticketIn } from "../hardware.ts";
import { anyOf, chosenBy, Pen } from "./pen.ts";

/** Rows hold channels 0, 2, 1 and 3: each butterfly's sum above its difference. */
const CHANNELS = [0, 2, 1, 3];
const BANK_ROWS = [76, 156, 250, 330];
const SWITCH = "transform.switcher";

function flight(stage: number): string {
  return `transform.flight_q[${stage}].valid`;
}

function positionNote(ticket: string, positionOf: (first: number) => number) {
  return (frame: Frame): string => {
    const held = ticketIn(frame, ticket);
    return held ? `[${positionOf(held.first)}]` : "";
  };
}

function shifterMarks(hardware: Hardware, lane: number, y: number): Mark[] {
  const entering = new Pen("sum", `${TICKETS.entering}.valid`);
  const twiddle = new Pen("twiddle", `${TICKETS.entering}.valid`);
  const folding = new Pen("sum", flight(0));
  const correcting = new Pen("sum", flight(1));
  const root2 = new Pen(
    "twiddle",
    anyOf("transform.half.detours", "transform.half.detour_q[0].valid"),
  );
  return [
    entering.arrow([80, y], { x: 141 }),
    ...(hasRoot2(hardware) ? [root2.block([107, y], 36, "×√2", 24)] : []),
    twiddle.operator([156, y], "≪"),
    twiddle.arrow([156, y - 30], { y: y - 15 }),
    twiddle.value([156, y - 41], `transform.lane[${lane}].shift`, 44),
    entering.arrow([171, y], { x: 189 }),
    folding.register([224, y], `transform.lane[${lane}].butterfly.shifter.shifted_q`),
    folding.arrow([259, y], { x: 274 }),
    correcting.block([301, y], 54, "mod M", 24),
    correcting.note([301, y - 23], "low − high"),
    correcting.arrow([328, y], { x: 343 }),
  ];
}

function butterflyMarks(hardware: Hardware, lane: number, rows: number[]): Mark[] {
  const unit = `transform.lane[${lane}].butterfly`;
  const operands = new Pen("sum", `${TICKETS.operands}.valid`);
  const adding = new Pen("sum", flight(2));
  const reducing = new Pen("sum", anyOf(flight(3), flight(4)));
  const result = new Pen("sum", flight(5));
  const [upper, lower] = [at(rows, 0), at(rows, 1)];
  const ofRow = (y: number, row: number): Mark[] => [
    operands.register([45, y], `transform.port[${2 * lane + row}].value_q`),
    operands.note([12, y - 23], row === 0 ? "a" : "b", "start"),
    operands.note(
      [78, y - 23],
      positionNote(TICKETS.operands, (k) => 2 * (k + lane) + row),
      "end",
    ),
    adding.register([378, y], `${unit}.${row === 0 ? "a3_q" : "product"}`),
    adding.arrow([413, y], { x: 457 }),
    adding.arrow([424, y], [464, row === 0 ? lower - 13 : upper + 13]),
    adding.dot([424, y]),
    adding.operator([472, y], row === 0 ? "+" : "−"),
    reducing.arrow([487, y], { x: 501 }),
    reducing.block([528, y], 54, "mod M", 24),
    reducing.arrow([555, y], { x: 569 }),
    result.register([604, y], `${unit}.${row === 0 ? "sum_q" : "difference_q"}`),
    result.note(
      [604, y - 23],
      positionNote(TICKETS.result, (k) => k + lane + (row * hardware.points) / 2),
    ),
  ];
  return [
    new Pen("sum", anyOf(`${TICKETS.entering}.valid`, flight(0), flight(1))).arrow([80, upper], {
      x: 343,
    }),
    ...shifterMarks(hardware, lane, lower),
    ...rows.flatMap(ofRow),
  ];
}

/** `rows` are those of the channels in use; each multiplexer's own row is its upper input. */
function switchMarks(rows: number[]): Mark[] {
  const layer = (valid: string, swap: string, isCrossing: boolean): Pen =>
    new Pen("sum", valid, (frame) => frame.isHigh(`${SWITCH}.${swap}`) === isCrossing);
  const first = (isCrossing: boolean): Pen =>
    layer("transform.switched.valid", "swaps_pairs", isCrossing);
  const second = (isCrossing: boolean): Pen =>
    layer(`${SWITCH}.middle_q.valid`, "swaps_neighbours", isCrossing);
  const firstLayer = rows.flatMap((y, row) => [
    first(false).arrow([639, y], { x: 648 }, [672, y - 10], { x: 683 }),
    first(true).arrow([639, y], { x: 648 }, [672, at(rows, row ^ 1) + 10], { x: 683 }),
    new Pen("sum", "transform.switched.valid").mux(
      [692, y],
      40,
      2,
      chosenBy(`${SWITCH}.swaps_pairs`),
    ),
    second(false).arrow([701, y], { x: 712 }, [756, at(BANK_ROWS, row) - 10], { x: 767 }),
    second(true).arrow([701, y], { x: 712 }, [756, at(BANK_ROWS, row ^ 2) + 10], { x: 767 }),
  ]);
  const secondLayer = BANK_ROWS.flatMap((y, row) => {
    const bank = at(CHANNELS, row);
    const switching = new Pen("sum", `${SWITCH}.middle_q.valid`);
    const writing = new Pen("sum", `stage_writes[${bank}].valid`);
    const position = (frame: Frame): string => {
      const index = slotIn(frame, `stage_writes[${bank}]`);
      return index === undefined ? `bank ${bank}` : `[${index}] to bank ${bank}`;
    };
    return [
      switching.mux([776, y], 40, 2, chosenBy(`${SWITCH}.swaps_neighbours`)),
      switching.arrow([785, y], { x: 809 }),
      writing.register([844, y], `${SWITCH}.channel[${bank}].second_q`),
      writing.note([844, y - 23], position),
    ];
  });
  return [...firstLayer, ...secondLayer];
}

function pipelineMarks(hardware: Hardware): Mark[] {
  const tickets = pipelineTickets(hardware);
  const pitch = 892 / tickets.length;
  const cells = tickets.flatMap(({ signal, label }, index) => {
    const content = (frame: Frame): string => {
      const ticket = ticketIn(frame, signal);
      return ticket ? `${ticket.stage + 1} : ${ticket.first}` : "";
    };
    const x = 4 + index * pitch;
    return [
      symbol("block", box(x + 2, 410, pitch - 4, 30), {
        label: content,
        tone: new Pen("plain", `${signal}.valid`).tone,
      }),
      text([x + pitch / 2, 454], label, { size: "small" }),
    ];
  });
  const heading = text([8, 394], "In the pipeline now (stage : butterfly)", {
    anchor: "start",
    size: "heading",
  });
  return [heading, ...cells];
}

export function transformUnitMarks(hardware: Hardware): Mark[] {
  const rows = hardware.butterflies === 2 ? BANK_ROWS : [146, 260];
  const area = (from: number, to: number, title: string, ...signals: string[]): Mark[] =>
    new Pen("plain", anyOf(...signals)).area(box(from, 4, to - from, 368), title);
  return [
    ...area(
      4,
      376,
      "Twiddle: a shift, 3 cycles",
      `${TICKETS.entering}.valid`,
      flight(0),
      flight(1),
    ),
    ...area(380, 640, "Add and subtract, 3 cycles", flight(2), flight(3), flight(4)),
    ...area(
      644,
      896,
      "Channel switch, 2 cycles",
      "transform.switched.valid",
      `${SWITCH}.middle_q.valid`,
    ),
    ...range(hardware.butterflies).flatMap((lane) =>
      butterflyMarks(hardware, lane, rows.slice(2 * lane, 2 * lane + 2)),
    ),
    ...switchMarks(rows),
    ...pipelineMarks(hardware),
  ];
}
