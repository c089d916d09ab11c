import type { Frame } from "../../../scene/frame.ts";
import { inState } from "../../design.ts";
import { type Hardware, passLabel, ticketIn, trueMultiplications } from "../radix4/hardware.ts";
import { placesOf } from "../radix4/positions.ts";
import { CARRY_LINE, narrateCarries, paddingLine, type Story } from "../radix4/story.ts";
import { LEADER, UNITS } from "./hardware.ts";

function multipliersDo(frame: Frame): string | undefined {
  if (frame.isHigh(`${LEADER}.convolves`)) return "the multipliers make 16 products X·Y";
  if (frame.isHigh(`${LEADER}.divides`)) return "the multipliers divide, by a shift";
  const ticket = ticketIn(frame, `${LEADER}.multiply_q`);
  const isLastOfX = ticket.op === "OP_FORWARD_X" && ticket.place === 0;
  if (!passLabel(ticket) || isLastOfX) return undefined;
  const count = trueMultiplications(frame, UNITS);
  return count === 0
    ? "all 16 twiddles are shifts"
    : `${count} of 16 twiddles are true multiplications`;
}

function narratePasses(frame: Frame): string {
  const passIn = (ticket: string): string => passLabel(ticketIn(frame, ticket));
  const [wanted, entering, leaving] = ["wanted", `${LEADER}.ticket_i`, `${LEADER}.write_q`].map(
    passIn,
  );
  const actions = [
    frame.isHigh("stall") && `pass ${wanted} waits for results`,
    entering && `the modules start four butterflies of ${entering}`,
    multipliersDo(frame),
    leaving && `16 words of ${leaving} are written`,
  ].filter(Boolean);
  if (actions.length === 0) {
    return wanted
      ? `The pipeline fills: pass ${wanted} names 16 positions, one in each bank.`
      : "Everything is issued, and the last butterflies are on their way.";
  }
  const sentence = actions.slice(0, 3).join("; ");
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

export function fullStory(hardware: Hardware): Story {
  const { points } = hardware.field;
  const top = placesOf(points) - 1;
  const isLastPassOfX = (frame: Frame): boolean =>
    frame.state === "NTT_X" && frame.isHigh("control.lowest_place");
  return {
    states: {
      IDLE: "Waits while the host loads the digits",
      NTT_X: "One pass of x, 16 points a cycle",
      NTT_Y: "The same pass of y",
      POINTWISE: "The last pass of y, times X",
      INVERSE: "Transforms the products back",
      DRAIN: "Waits for the last coefficients",
      CARRY: "Makes 16 digits a cycle",
      DONE: "Holds the product for the host",
    },
    algorithm: [
      paddingLine(hardware),
      { text: top > 1 ? `for k = ${top} down to 1` : "for k = 1" },
      {
        text: "pass k of x: butterflies, then twiddles",
        indent: 1,
        isActive: (frame) => frame.state === "NTT_X" && !isLastPassOfX(frame),
      },
      { text: "pass k of y", indent: 1, isActive: inState("NTT_Y") },
      { text: "X = pass 0 of x", isActive: isLastPassOfX },
      { text: "Z = X · (pass 0 of y) mod p", isActive: inState("POINTWISE") },
      {
        text: `z = inverse passes 0 to ${top} of Z, / ${points}`,
        isActive: inState("INVERSE", "DRAIN"),
      },
      CARRY_LINE,
    ],
    step: (frame) => {
      const name = frame.state.toLowerCase().replace("ntt_", "NTT of ");
      const hasPasses = inState("NTT_X", "NTT_Y", "INVERSE")(frame);
      return hasPasses ? `${name}, pass ${frame.number("control.place_q")}` : name;
    },
    narrate: (frame, show) =>
      frame.state === "CARRY" ? narrateCarries(hardware, frame, show) : narratePasses(frame),
  };
}
