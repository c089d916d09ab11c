// One bit of a `carry_save_adder`, flowing downwards. The higher bits lie to the left.
import type { Point } from "../../scene/geometry.ts";
import type { Role } from "../../scene/marks.ts";
import type { Part, Wire } from "../../scene/schematic/parts.ts";
import type { Pen } from "../../scene/schematic/pen.ts";

/** From a full adder's middle to its outer pins, and up to the bits on its inputs. */
export const PIN_PITCH = 25;
export const INPUT_RISE = 40;
const WIDTH = 76;

/** The inputs, in their order from the left. */
export type Inputs<Value> = Record<"c" | "a" | "b", Value>;

export interface FullAdder extends Inputs<Part> {
  body: Part;
  /** Draws the wire from an output to a part below, lit for a 1. */
  send(output: "sum" | "carry", to: Part): Wire;
}

/** The pen is inside the row of adders, and lit while that is at work. */
export function drawFullAdder(
  pen: Pen,
  bit: number,
  [x, y]: Point,
  roles: Inputs<Role>,
): FullAdder {
  const body = pen.block([x, y, WIDTH, 28], "FA");
  const drawInput = (port: keyof typeof roles, dx: number): Part => {
    const [look, signal] = [pen.as(roles[port]), `${port}_i[${bit}]`];
    const input = look.value([x + dx, y - INPUT_RISE, 21, 20], signal);
    look.also(signal).wire(input, body);
    return input;
  };
  return {
    body,
    c: drawInput("c", -PIN_PITCH),
    a: drawInput("a", 0),
    b: drawInput("b", PIN_PITCH),
    send: (output, to) => {
      const pin = body.port("bottom", output === "sum" ? 0.5 : 0.5 - PIN_PITCH / WIDTH);
      return pen
        .as(output)
        .also(`${output}_o[${bit}]`)
        .wire(pin, { y: y + 28 }, to);
    },
  };
}
