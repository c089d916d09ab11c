// Inside the time-domain unit, above the number that it is working on.
import { range } from "../../../../math/arrays.ts";
import { joinWords } from "../../../../math/bits.ts";
import type { Frame } from "../../../../scene/frame.ts";
import { box } from "../../../../scene/geometry.ts";
import type { Tone } from "../../../../scene/marks.ts";
import type { Output, Part } from "../../../../scene/schematic/parts.ts";
import type { Pen } from "../../../../scene/schematic/pen.ts";
import { segmentBits, segmentCount, segmentDigits } from "../../sizes.ts";
import { digitWord, type Hardware, slotIn } from "../hardware.ts";
import { stepIn } from "../steps.ts";
import { passAction } from "../story.ts";

/** While the subtractor only compares, the sum goes through the halver unchanged. */
export function passesHalver(frame: Frame): boolean {
  return frame.isHigh("adders.halves") || frame.isHigh("adders.compares");
}

function segmentNote(slot: string): (frame: Frame) => string {
  return (frame) => `segment ${slotIn(frame, slot) ?? ""}`;
}

/** An operator that keeps its carry from one segment to the next, in the signal `name`. */
function drawSegmentAdder(pen: Pen, x: number, sign: string, name: string): Part {
  const adder = pen.operator([x, 0, 30], sign);
  const carry = pen.as("carry");
  const stored = carry
    .register([x, 62, 34, 26], `/adders.${name}`)
    .note(name, "left", { role: "carry" });
  carry.bus(adder.port("bottom", 0.8), [x + 44, 46], { y: 62 }, stored.right);
  carry.bus(stored, adder);
  return adder;
}

function drawSubtrahend(subtracting: Pen, subtractor: Part): void {
  const mux = subtracting.mux([470, -72, 18, 80], "takes_n");
  const short = subtracting.also(subtracting.is("takes_n", 0));
  short.bus(
    short.register([390, -92, 70, 26], "subtrahend_q").note("high part or Q′", "top"),
    mux.a,
  );
  const modulus = subtracting.as("m").also("takes_n");
  modulus.bus(modulus.value([390, -52], "/n_segment").caption("N", "left"), mux.b);
  const remark = (frame: Frame): string =>
    frame.isHigh("adders.negates") ? "operands swapped" : "";
  subtracting.bus(mux.out, subtractor.top).note(remark, { y: -40 });
}

/** Which way a segment comes to be written: 0 corrected, 1 through a pass, 2 from the adder. */
function wayOut(frame: Frame): number {
  if (frame.isHigh("adders.corrects")) return 0;
  return frame.isHigh("adders.folds_low") ? 2 : 1;
}

/** Equation (27): the lowest segment of low − high waits for the sign. */
function drawCorrection(pen: Pen, difference: Part): Part {
  const correcting = pen.lit("corrects");
  const keeping = pen.lit(
    (frame) => frame.name("pass") === "PASS_FOLD_Q" && slotIn(frame, "segment_write") === 0,
  );
  const low = correcting.register([640, -72, 70, 26], "low_q").note("lowest segment", "top");
  keeping.bus(difference.top, low.bottom);
  const subtractor = correcting.buses(low, correcting.operator([730, -72, 30], "−"));
  const carry = correcting.as("carry");
  carry.bus(carry.pin([730, -112]).caption("top", "top"), subtractor);
  return subtractor;
}

function drawWrite(
  pen: Pen,
  ways: { corrected: Part; passed: Output; sum: Part },
  number: Part,
): void {
  const writing = pen.lit("write_o.valid");
  const mux = writing.mux([786, 52, 18, 90], wayOut, { inputs: 3 });
  writing.also("corrects").bus(ways.corrected.right, { x: 760 }, mux.input(0));
  writing.also("streams").bus(ways.passed, mux.input(1));
  const short = writing.also("folds_low").bus(ways.sum, { y: 146 }, { x: 760 }, mux.input(2));
  short.note("shortcut of step 3", { x: 430, side: "top" });
  const result = writing.bus(mux.out, number.port("top", 0.99)).value("/segment", { x: 842 });
  result.note(segmentNote("segment_write"), "top");
  const spilling = pen.as("carry").lit("write_o.valid", pen.is("streams", 0));
  const spill = spilling.register([842, -72, 44, 26], "spill_q");
  spilling.wire(spilling.junction([801, 52]), spill.note("spill", "top", { role: "carry" }).left);
}

/** The pen's origin is level with the adder and the subtractor. */
function drawCircuit(pen: Pen, number: Part): void {
  const [adding, summed, writing] = [
    pen.lit("add_q.valid"),
    pen.lit("subtract_q.valid"),
    pen.lit("write_q.valid"),
  ];
  const segment = adding
    .register([74, 0, 70, 26], "segment_q")
    .note(segmentNote("adders.add_q"), "top");
  pen.lit("select_q.valid").bus(number.port("top", 0.01), segment.left);
  const adder = drawSegmentAdder(adding.inside("adder"), 176, "+", "carry");
  const addend = adding.register([176, -76, 70, 26], "addend_q");
  adding.bus(addend.note("high part, carry, spill or Q′", "top"), adder);
  const sum = adding.buses(segment, adder, summed.register([290, 0, 70, 26], "sum"));
  const fork = summed.buses(sum, summed.junction([360, 0]));

  const subtracting = summed.also("streams", pen.is("halves", 0));
  const subtractor = drawSegmentAdder(subtracting.inside("subtractor"), 520, "−", "borrow");
  drawSubtrahend(subtracting, subtractor);
  const subtracted = writing.also((frame) => !passesHalver(frame));
  const difference = subtracting.buses(
    fork,
    subtractor,
    subtracted.register([640, 0, 70, 26], "difference"),
  );

  const [halving, halved] = [summed.also(passesHalver), writing.also(passesHalver)];
  const name = (frame: Frame): string => (frame.isHigh("adders.compares") ? "keep" : "÷ 2");
  const halver = halving.block([520, 104, 72, 30], name, { instance: "halver" });
  const lowerFork = summed.buses(fork, summed.junction([360, 104]));
  halving.bus(lowerFork, halver.left);
  const half = halving.buses(halver, halved.register([640, 104, 70, 26], "halved"));

  const mux = writing.mux([730, 52, 18, 80], (frame) => Number(passesHalver(frame)));
  subtracted.bus(difference.right, mux.a);
  halved.bus(half.right, mux.b);
  const ways = { corrected: drawCorrection(pen, difference), passed: mux.out, sum: lowerFork };
  drawWrite(pen, ways, number);
}

function drawNumber(pen: Pen, hardware: Hardware): Part {
  const [count, digits, bits] = [
    segmentCount(hardware),
    segmentDigits(hardware),
    segmentBits(hardware),
  ];
  const columns = Math.min(count, count > 32 ? 16 : 8);
  const pitch = { x: Math.min(200, 800 / columns), y: Math.min(44, 92 / (count / columns)) };
  for (const index of range(count)) {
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
    const place = box(x, y, pitch.x - 3, pitch.y - 3);
    pen.value(place, value, { look: "cell", bits, title: `Segment ${index}`, tone });
  }
  const top = pen
    .as("carry")
    .lit("passed")
    .register([852 - columns * pitch.x, 390, 44, 26], "adders.top_q");
  top.note("× 2^{l}", "bottom", { role: "carry" });
  return pen
    .lit(pen.anyOf("segment_read.valid", "segment_write.valid"))
    .unit(box(4, 340, 892, 128), { instance: "digits" })
    .heading(`The number in the digit RAM: ${count} segments of ${bits} bits, the lowest last`);
}

export function drawAdders(pen: Pen, hardware: Hardware): void {
  const heading = (frame: Frame): string => {
    const step = stepIn(hardware.passes, frame.state);
    return step
      ? `Step ${step.number}: ${passAction(frame)}`
      : "At rest until step 3, 7 or 14 to 17";
  };
  pen.heading([10, 18], heading, { anchor: "start" });
  drawCircuit(pen.inside("adders").at(0, 170), drawNumber(pen, hardware));
}
