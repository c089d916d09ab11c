import type { Frame } from "../../../scene/frame.ts";
import { inState } from "../../design.ts";
import { type Hardware, passLabel, ticketIn } from "../radix4/hardware.ts";
import { LANES, placesOf } from "../radix4/positions.ts";
import { CARRY_LINE, narrateCarries, paddingLine, type Story } from "../radix4/story.ts";
import { delayedTicket, LEADER } from "./hardware.ts";

function multipliersDo({ storage }: Hardware, frame: Frame): string | undefined {
  if (frame.isHigh(`${LEADER}.convolves`)) {
    return `the multipliers make ${storage.banks} products X·Y`;
  }
  return frame.isHigh(`${LEADER}.divides`) ? "the multipliers divide" : undefined;
}

function narratePasses(hardware: Hardware, frame: Frame): string {
  const { units } = hardware;
  const passIn = (ticket: string): string => passLabel(ticketIn(frame, ticket));
  const [wanted, entering] = ["wanted", `${LEADER}.ticket_i`].map(passIn);
  const leaving = LANES.map((age) => passIn(delayedTicket(age))).filter(Boolean);
  const words = leaving.length * units.length;
  const passes = [...new Set(leaving.toReversed())].join(" and ");
  const starts =
    units.length === 1 ? "the module starts a butterfly" : "the modules start four butterflies";
  const actions = [
    frame.isHigh("stall") && `pass ${wanted} waits for results`,
    entering && `${starts} of ${entering}`,
    multipliersDo(hardware, frame),
    words > 0 &&
      (words === 1 ? `1 word of ${passes} is written` : `${words} words of ${passes} are written`),
  ].filter(Boolean);
  if (actions.length === 0) {
    return wanted
      ? `The pipeline fills: pass ${wanted} reads a word from each bank.`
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
      NTT_X: `One pass of x, ${hardware.storage.banks} points a cycle`,
      NTT_Y: "The same pass of y",
      POINTWISE: "The last pass of y, times X",
      INVERSE: "Transforms the products back",
      DRAIN: "Waits for the last coefficients",
      CARRY: "Makes 4 digits a cycle",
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
      frame.state === "CARRY"
        ? narrateCarries(hardware, frame, show)
        : narratePasses(hardware, frame),
  };
}
