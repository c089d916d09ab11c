// A CTFNT module and its multipliers as four lanes of a datapath, flowing either way.
import { at } from "../../../math/arrays.ts";
import type { Frame, Live } from "../../../scene/frame.ts";
import { type Box, box, centered, type Point, route } from "../../../scene/geometry.ts";
import {
  junction,
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import { heading, laneY, type Rows, subheadingAt, valueHeight } from "./bank-marks.ts";
import {
  factorName,
  holdsButterfly,
  isMoving,
  isWorking,
  multiplierOf,
  passLabel,
  type Ticket,
  ticketIn,
  type Unit,
} from "./hardware.ts";
import { LANES } from "./positions.ts";

export type Stretch = [from: number, to: number];

const VALUE_WIDTH = 62;
const FACTOR_WIDTH = 70;
/** Where things lie, as shares of the unit's length. */
const SHARES = { input: 0.095, first: 0.2, last: 0.42, stored: 0.53, factor: 0.72, output: 0.905 };

function along([from, to]: Stretch, share: number): number {
  return from + (to - from) * share;
}

export function multipliersX(stretch: Stretch): number {
  return along(stretch, SHARES.factor);
}

/** Two layers of crossings: lanes two apart, then neighbours. */
function crossingsIn(rows: Rows, stretch: Stretch, tones: Live<Tone>[]): Mark[] {
  return tones.flatMap((tone, layer) => {
    const [start, end] = [along(stretch, layer / 2 + 0.08), along(stretch, layer / 2 + 0.42)];
    return LANES.flatMap((lane) => {
      const y = laneY(rows, lane);
      const across: Point = [end, laneY(rows, lane ^ (2 >> layer))];
      const options = { role: "sum", tone, arrow: false } as const;
      return [
        wire(
          route([along(stretch, layer / 2), y], { x: along(stretch, layer / 2 + 0.5) }),
          options,
        ),
        wire([[start, y], across], options),
        junction(across, { role: "sum", tone }),
      ];
    });
  });
}

/** `rows` are the unit's own four. */
export function unitMarks(unit: Unit, rows: Rows, stretch: Stretch, points: number): Mark[] {
  const { path } = unit;
  const x = (part: keyof typeof SHARES): number => along(stretch, SHARES[part]);
  const sign = Math.sign(stretch[1] - stretch[0]);
  const toneIn = (ticket: string): Live<Tone> => litWhen(isWorking(unit, ticket));
  const [entering, adding] = [toneIn("ticket_i"), toneIn("add_q")];
  const [multiplying, writing] = [toneIn("multiply_q"), toneIn("write_q")];
  const height = valueHeight(rows);

  const lanes = LANES.flatMap((lane) => {
    const y = laneY(rows, lane);
    const multiplier = multiplierOf(unit, lane);
    const link = (from: number, to: number, tone: Live<Tone>): Mark =>
      wire(route([from, y], { x: to }), { role: "sum", tone });
    const factor = (frame: Frame): string => {
      if (!holdsButterfly(`${path}.multiply_q`)(frame)) return "×";
      if (frame.isHigh(`${multiplier}.is_shift_i`))
        return `« ${frame.number(`${multiplier}.shift_i`)}`;
      return `× ${factorName(frame, unit, lane, points)}`;
    };
    const value = (part: keyof typeof SHARES): Box => centered([x(part), y], VALUE_WIDTH, height);
    return [
      link(stretch[0], x("first"), entering),
      readout(value("input"), `${path}.data_i[${lane}]`, { role: "sum", tone: entering }),
      link(x("last"), x("stored") - (sign * VALUE_WIDTH) / 2, adding),
      register(value("stored"), `${path}.butterfly.result_q[${lane}]`, {
        role: "sum",
        tone: multiplying,
      }),
      link(x("stored"), x("factor") - (sign * FACTOR_WIDTH) / 2, multiplying),
      symbol("operator", centered([x("factor"), y], FACTOR_WIDTH, height), {
        role: "twiddle",
        label: factor,
        tone: multiplying,
      }),
      link(x("factor"), stretch[1], writing),
      readout(value("output"), `${path}.data_o[${lane}]`, { role: "sum", tone: writing }),
    ];
  });
  const left = Math.min(x("first"), x("last"));
  const outline = box(
    left,
    laneY(rows, -0.5) + 2,
    Math.abs(x("last") - x("first")),
    4 * rows.pitch - 4,
  );
  return [
    symbol("unit", outline, {
      tone: litWhen(
        (frame) => isWorking(unit, "ticket_i")(frame) || isWorking(unit, "add_q")(frame),
      ),
      title: `Open: ${unit.title}`,
      opens: { figure: "pe", part: unit.id },
    }),
    ...crossingsIn(rows, [x("first"), x("last")], [entering, adding]),
    ...lanes,
  ];
}

/** Names the module and the multipliers, and says with `describe` what each is at. */
export function unitHeadings(
  unit: Unit,
  rows: Rows,
  stretch: Stretch,
  titles: [string, string],
  describe = (ticket: Ticket): string => `pass ${passLabel(ticket)}`,
): Mark[] {
  const columns = [
    { x: along(stretch, (SHARES.first + SHARES.last) / 2), stages: ["ticket_i", "add_q"] },
    { x: multipliersX(stretch), stages: ["multiply_q"] },
  ];
  return columns.flatMap(({ x, stages }, index) => {
    const tickets = stages.map((stage) => `${unit.path}.${stage}`);
    const held = (frame: Frame): string | undefined =>
      tickets.find((ticket) => holdsButterfly(ticket)(frame));
    const status = (frame: Frame): string => {
      const ticket = held(frame);
      if (!ticket) return "idle";
      return isMoving(unit, frame) ? describe(ticketIn(frame, ticket)) : "stalled";
    };
    const tone = litWhen((frame) => held(frame) !== undefined && isMoving(unit, frame));
    return [
      heading(rows, x, at(titles, index)),
      text(subheadingAt(rows, x), status, { size: "small", tone }),
    ];
  });
}
