// One bit of a `carry_save_adder`, flowing downwards. The higher bits lie to the left.
import { centered, type Point, route } from "../../scene/geometry.ts";
import { litWhen, type Mark, type Role, readout, symbol, wire } from "../../scene/marks.ts";

/** From a full adder's middle to its outer pins, and up to the bits on its inputs. */
export const PIN_PITCH = 25;
export const INPUT_RISE = 40;
const HALF_HEIGHT = 14;

export interface AdderRow {
  instance: string;
  /** High while the row is at work. */
  active: string;
  /** Of the inputs c, a and b, which is their order from the left. */
  roles: readonly [Role, Role, Role];
}

export function fullAdderMarks(row: AdderRow, bit: number, [x, y]: Point): Mark[] {
  const inputs = (["c_i", "a_i", "b_i"] as const).flatMap((port, pin) => {
    const signal = `${row.instance}.${port}[${bit}]`;
    const pinX = x + (pin - 1) * PIN_PITCH;
    const role = row.roles[pin];
    return [
      wire(route([pinX, y - INPUT_RISE + 10], { y: y - HALF_HEIGHT }), {
        role,
        tone: litWhen(row.active, signal),
      }),
      readout(centered([pinX, y - INPUT_RISE], 21, 20), signal, {
        role,
        tone: litWhen(row.active),
      }),
    ];
  });
  const body = centered([x, y], 76, 2 * HALF_HEIGHT);
  return [...inputs, symbol("block", body, { label: "FA", tone: litWhen(row.active) })];
}

/** The wire from a full adder's sum or carry pin to a point below. It is lit for a 1. */
export function outputWire(
  row: AdderRow,
  bit: number,
  [x, y]: Point,
  output: "sum" | "carry",
  to: Point,
): Mark {
  const from: Point = [output === "sum" ? x : x - PIN_PITCH, y + HALF_HEIGHT];
  const tone = litWhen(row.active, `${row.instance}.${output}_o[${bit}]`);
  return wire(route(from, { y: y + HALF_HEIGHT + 14 }, { x: to[0] }, to), { role: output, tone });
}
