// Inside the transform unit: the butterflies, the channel switch and the pipeline's contents.
import { at, range } from "../../../../math/arrays.ts";
import type { Frame } from "../../../../scene/frame.ts";
import { box, center } from "../../../../scene/geometry.ts";
import type { Logic, Part } from "../../../../scene/schematic/parts.ts";
import type { Pen } from "../../../../scene/schematic/pen.ts";
import { hasRoot2 } from "../../sizes.ts";
import { type Hardware, pipelineTickets, slotIn, TICKETS, ticketIn } from "../hardware.ts";

/** Rows hold channels 0, 2, 1 and 3: each butterfly's sum above its difference. */
const CHANNELS = [0, 2, 1, 3];
const BANK_ROWS = [76, 156, 250, 330];
const ENTERING = `/${TICKETS.entering}.valid`;

function flights(...stages: number[]): string[] {
  return stages.map((stage) => `/transform.flight_q[${stage}].valid`);
}

function positionNote(ticket: string, positionOf: (first: number) => number) {
  return (frame: Frame): string => {
    const held = ticketIn(frame, ticket);
    return held ? `[${positionOf(held.first)}]` : "";
  };
}

/** From b to its product with the twiddle. The pen's origin is level with them. */
function drawShifter(pen: Pen, hardware: Hardware, lane: number, b: Part, product: Part): void {
  const entering = pen.lit(ENTERING);
  const twiddle = entering.as("twiddle");
  let operand = b;
  if (hasRoot2(hardware)) {
    const root2 = pen.inside(`/transform.half.port[${2 * lane + 1}].root2`);
    const turning = root2.lit(root2.anyOf("detour_i", "detour_q[0]"));
    const block = turning.block([110, 0, 36, 24], "×√2", { role: "twiddle" });
    operand = pen.lit(`/${TICKETS.operands}.valid`).buses(b, block);
  }
  const shifter = twiddle.operator([156, 0, 30], "≪", { role: "twiddle" });
  twiddle.bus(
    twiddle.value([156, -41, 44], `/transform.lane[${lane}].shift`, { radix: "dec" }),
    shifter,
  );
  const folding = pen.lit(...flights(0));
  const shifted = entering.buses(operand, shifter, folding.register([224, 0, 70, 26], "shifted_q"));
  const reducer = pen.lit(pen.anyOf(...flights(0, 1))).block([301, 0, 54, 24], "mod M");
  pen.lit(...flights(1)).bus(folding.buses(shifted, reducer.note("low − high", "top")), product);
}

/** Returns the registers of its sum and its difference. */
function drawButterfly(pen: Pen, hardware: Hardware, lane: number, rows: number[]): Part[] {
  const operand = (row: number): Part => {
    const port = 2 * lane + row;
    const position = positionNote(TICKETS.operands, (k) => 2 * k + port);
    return pen
      .lit(`/${TICKETS.operands}.valid`)
      .register([45, at(rows, row), 70, 26], `/transform.port[${port}].value_q`)
      .note("ab".charAt(row), "top", { along: 0.08 })
      .note(position, "top", { along: 1, anchor: "end" });
  };
  const adding = pen.lit(...flights(2));
  const delayed = adding.register([378, at(rows, 0), 70, 26], "a3_q");
  const product = adding.register([378, at(rows, 1), 70, 26], "product");
  pen.lit(pen.anyOf(ENTERING, ...flights(0, 1))).bus(operand(0), delayed);
  drawShifter(pen.inside("shifter").at(0, at(rows, 1)), hardware, lane, operand(1), product);

  const reducing = pen.lit(pen.anyOf(...flights(3, 4)));
  return adding
    .butterfly([delayed, product], { fork: 424, adders: 472, size: 30 })
    .map((adder, row) => {
      const y = at(rows, row);
      const result = pen
        .lit(...flights(5))
        .register([604, y, 70, 26], row === 0 ? "sum_q" : "difference_q");
      result.note(
        positionNote(TICKETS.result, (k) => k + lane + (row * hardware.points) / 2),
        "top",
      );
      return reducing.buses(adder, reducing.block([528, y, 54, 24], "mod M"), result);
    });
}

/** A layer of multiplexers. Each takes its own row as the upper input, and row ^ `other` as the lower. */
function drawLayer(
  pen: Pen,
  sources: Part[],
  rows: number[],
  { x, swap, other }: { x: number; swap: string; other: number },
): Logic[] {
  const muxes = rows.map((y, row) =>
    pen.mux([x, y, 18, 40], swap, { instance: `channel[${at(CHANNELS, row)}]` }),
  );
  for (const [row, source] of sources.entries()) {
    const { box: from } = source;
    const fork = pen.buses(source, pen.pin([from.x + from.width + 10, center(from)[1]]));
    for (const input of [0, 1]) {
      const port = at(muxes, row ^ (input * other)).input(input);
      pen.also(pen.is(swap, input)).bus(fork, [x - 20, center(port.box)[1]], port);
    }
  }
  return muxes;
}

function drawSwitch(pen: Pen, results: Part[], rows: number[]): void {
  const [entering, crossing] = [pen.lit("ticket_i.valid"), pen.lit("middle_q.valid")];
  const first = drawLayer(entering, results, rows, { x: 692, swap: "swaps_pairs", other: 1 });
  const second = drawLayer(crossing, first, BANK_ROWS, {
    x: 776,
    swap: "swaps_neighbours",
    other: 2,
  });
  for (const [row, mux] of second.entries()) {
    const bank = at(CHANNELS, row);
    const position = (frame: Frame): string => {
      const index = slotIn(frame, `stage_writes[${bank}]`);
      return index === undefined ? `bank ${bank}` : `[${index}] to bank ${bank}`;
    };
    const writing = pen.lit(`writes_o[${bank}].valid`);
    const stored = writing.register([844, at(BANK_ROWS, row), 70, 26], `channel[${bank}].second_q`);
    crossing.bus(mux.out, stored.note(position, "top"));
  }
}

function drawPipeline(pen: Pen, hardware: Hardware): void {
  const tickets = pipelineTickets(hardware);
  const pitch = 892 / tickets.length;
  pen.heading([8, 394], "In the pipeline now (stage : butterfly)", { anchor: "start" });
  for (const [index, { signal, label }] of tickets.entries()) {
    const content = (frame: Frame): string => {
      const ticket = ticketIn(frame, signal);
      return ticket ? `${ticket.stage + 1} : ${ticket.first}` : "";
    };
    pen
      .lit(`/${signal}.valid`)
      .block(box(6 + index * pitch, 410, pitch - 4, 30), content)
      .note(label);
  }
}

export function drawTransformUnit(top: Pen, hardware: Hardware): void {
  const pen = top.inside("transform");
  const ground = (from: number, to: number, title: string, signals: string[]): Part =>
    pen
      .lit(pen.anyOf(...signals))
      .region(box(from, 4, to - from, 368))
      .heading(title);
  ground(4, 376, "Twiddle: a shift, 3 cycles", [ENTERING, ...flights(0, 1)]);
  ground(380, 640, "Add and subtract, 3 cycles", flights(2, 3, 4));
  ground(644, 896, "Channel switch, 2 cycles", ["switched.valid", "switcher.middle_q.valid"]);

  const rows = hardware.butterflies === 2 ? BANK_ROWS : [146, 260];
  const results = range(hardware.butterflies).flatMap((lane) =>
    drawButterfly(pen.inside(`lane[${lane}].butterfly`), hardware, lane, rows.slice(2 * lane)),
  );
  drawSwitch(pen.inside("switcher"), results, rows);
  drawPipeline(pen, hardware);
}
