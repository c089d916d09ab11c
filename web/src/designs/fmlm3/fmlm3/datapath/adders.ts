// Inside the time-domain unit, above the number that it is working on.
import { range } from "../../../../math/arrays.ts";
import { joinWords } from "../../../../math/bits.ts";
import type { Frame } from "../../../../scene/frame.ts";
import { box } from "../../../../scene/geometry.ts";
import { type Mark, readout, type Tone, text } from "../../../../scene/marks.ts";
import { segmentBits, segmentCount, segmentDigits } from "../../sizes.ts";
import { digitWord, type Hardware, slotIn } from "../hardware.ts";
import { stepIn } from "../steps.ts";
import { passAction } from "../story.ts";
import { anyOf, isLow, Pen } from "./pen.ts";

const ROW = 170;

function carryLoop(pen: Pen, x: number, from: number, signal: string, name: string): Mark[] {
  return [
    pen.arrow([x + 9, from + 12], [x + 44, from + 46], { y: from + 62 }, { x: x + 17 }),
    pen.register([x, from + 62], signal, 34),
    pen.arrow([x, from + 49], { y: from + 15 }),
    pen.note([x - 24, from + 62], name, "end"),
  ];
}

function circuitMarks(): Mark[] {
  const selecting = new Pen("sum", "adders.select_q.valid");
  const adding = new Pen("sum", "adders.add_q.valid");
  const summed = new Pen("sum", "adders.subtract_q.valid");
  const subtracting = new Pen("sum", "adders.subtract_q.valid", isLow("adders.halves"));
  const takingN = new Pen("m", "adders.subtract_q.valid", "adders.takes_n");
  const takingShort = new Pen("sum", "adders.subtract_q.valid", isLow("adders.takes_n"));
  const passesHalver = anyOf("adders.halves", "adders.compares");
  const halving = new Pen("sum", "adders.subtract_q.valid", passesHalver);
  const halved = new Pen("sum", "segment_write.valid", passesHalver);
  const subtracted = new Pen("sum", "segment_write.valid", (frame) => !passesHalver(frame));
  const writing = new Pen("sum", "segment_write.valid");
  const halverRow = ROW + 104;
  return [
    selecting.arrow([12, 340], { y: ROW }, { x: 39 }),
    adding.register([74, ROW], "adders.segment_q"),
    adding.note([74, ROW - 24], (frame) => `segment ${slotIn(frame, "adders.add_q") ?? ""}`),
    adding.arrow([109, ROW], { x: 161 }),
    adding.register([176, ROW - 76], "adders.addend_q"),
    adding.note([176, ROW - 100], "high part, carry or Q′"),
    adding.arrow([176, ROW - 63], { y: ROW - 15 }),
    adding.operator([176, ROW], "+"),
    ...carryLoop(new Pen("carry", "adders.add_q.valid"), 176, ROW, "adders.carry", "carry"),
    adding.arrow([191, ROW], { x: 255 }),
    summed.register([290, ROW], "adders.sum"),
    subtracting.arrow([325, ROW], { x: 505 }),
    takingShort.register([390, ROW - 92], "adders.subtrahend_q"),
    takingShort.note([390, ROW - 116], "high part or Q′"),
    takingShort.arrow([425, ROW - 92], { x: 461 }),
    takingN.value([390, ROW - 52], "n_segment"),
    takingN.note([346, ROW - 52], "N", "end"),
    takingN.arrow([425, ROW - 52], { x: 461 }),
    subtracting.mux([470, ROW - 72], 80, 2, (frame) => frame.number("adders.takes_n")),
    subtracting.arrow([479, ROW - 72], { x: 520 }, { y: ROW - 15 }),
    subtracting.note(
      [530, ROW - 40],
      (frame) => (frame.isHigh("adders.negates") ? "operands swapped" : ""),
      "start",
    ),
    subtracting.operator([520, ROW], "−"),
    ...carryLoop(new Pen("carry", "adders.subtract_q.valid"), 520, ROW, "adders.borrow", "borrow"),
    subtracting.arrow([535, ROW], { x: 605 }),
    subtracted.register([640, ROW], "adders.difference"),
    halving.arrow([360, ROW], { y: halverRow }, { x: 484 }),
    summed.dot([360, ROW]),
    halving.block([520, halverRow], 72, (frame) =>
      frame.isHigh("adders.compares") ? "keep" : "÷ 2",
    ),
    halving.arrow([556, halverRow], { x: 605 }),
    halved.register([640, halverRow], "adders.halved"),
    subtracted.arrow([675, ROW], { x: 696 }, { y: ROW + 32 }, { x: 721 }),
    halved.arrow([675, halverRow], { x: 696 }, { y: ROW + 72 }, { x: 721 }),
    writing.mux([730, ROW + 52], 80, 2, (frame) => (passesHalver(frame) ? 1 : 0)),
    writing.arrow([739, ROW + 52], { x: 886 }, { y: 340 }),
    writing.value([812, ROW + 52], "segment"),
    writing.note([812, ROW + 28], (frame) => `segment ${slotIn(frame, "segment_write") ?? ""}`),
  ];
}

function numberMarks(hardware: Hardware): Mark[] {
  const count = segmentCount(hardware);
  const digits = segmentDigits(hardware);
  const columns = Math.min(count, count > 32 ? 16 : 8);
  const pitch = { x: Math.min(200, 800 / columns), y: Math.min(44, 92 / (count / columns)) };
  const cells = range(count).map((index) => {
    const words = range(digits).map((digit) => digitWord(hardware, digits * index + digit));
    const value = (frame: Frame): bigint =>
      joinWords(
        words.map((word) => frame.read(word)),
        hardware.digitBits,
      );
    const tone = (frame: Frame): Tone => {
      if (slotIn(frame, "segment_write") === index) return "active";
      return slotIn(frame, "segment_read") === index ? "near" : "normal";
    };
    const x = 892 - ((index % columns) + 1) * pitch.x;
    const y = 372 + Math.floor((count - 1 - index) / columns) * pitch.y;
    return readout(box(x, y, pitch.x - 3, pitch.y - 3), value, {
      look: "cell",
      role: "sum",
      bits: segmentBits(hardware),
      title: `Segment ${index}`,
      tone,
    });
  });
  const pen = new Pen("carry", "passed");
  const topX = 892 - columns * pitch.x - 40;
  return [
    ...new Pen("plain", anyOf("segment_read.valid", "segment_write.valid")).area(
      box(4, 340, 892, 128),
      `The number in the digit RAM: ${count} segments of ${segmentBits(hardware)} bits, the lowest last`,
    ),
    pen.register([topX, 390], "adders.top_q", 44),
    pen.note([topX, 416], "× 2^{l}"),
    ...cells,
  ];
}

export function adderMarks(hardware: Hardware): Mark[] {
  const heading = (frame: Frame): string => {
    const step = stepIn(hardware.passes, frame.state);
    return step
      ? `Step ${step.number}: ${passAction(frame)}`
      : "At rest until step 3, 7 or 14 to 17";
  };
  return [
    text([10, 18], heading, { anchor: "start", size: "heading" }),
    ...numberMarks(hardware),
    ...circuitMarks(),
  ];
}
