// Draws the parts of a circuit that are lit together.
import type { Frame, Live } from "../../../../scene/frame.ts";
import { type Box, centered, type Point, route } from "../../../../scene/geometry.ts";
import {
  bus,
  junction,
  litWhen,
  type Mark,
  type ReadoutMark,
  type Role,
  readout,
  register,
  symbol,
  type Tone,
  text,
} from "../../../../scene/marks.ts";

type Leg = Parameters<typeof route>[1];
export type Condition = string | ((frame: Frame) => boolean);

const VALUE_WIDTH = 70;

export class Pen {
  readonly tone: Live<Tone>;
  private readonly role: Role;

  constructor(role: Role, ...conditions: Condition[]) {
    this.role = role;
    this.tone = litWhen(...conditions);
  }

  private get style(): { role: Role; tone: Live<Tone> } {
    return { role: this.role, tone: this.tone };
  }

  arrow(from: Point, ...legs: Leg[]): Mark {
    return bus(route(from, ...legs), this.style);
  }

  line(from: Point, ...legs: Leg[]): Mark {
    return bus(route(from, ...legs), { ...this.style, arrow: false });
  }

  dot(at: Point): Mark {
    return junction(at, this.style);
  }

  operator(at: Point, label: string): Mark {
    return symbol("operator", centered(at, 30), { ...this.style, label });
  }

  block(at: Point, width: number, label: Live<string>, height = 30): Mark {
    return symbol("block", centered(at, width, height), { ...this.style, label });
  }

  mux(at: Point, height: number, inputs: number, chosen: (frame: Frame) => number): Mark {
    return symbol("mux", centered(at, 18, height), {
      tone: this.tone,
      choice: { of: inputs, chosen },
    });
  }

  register(at: Point, source: ReadoutMark["source"], width = VALUE_WIDTH): Mark {
    return register(centered(at, width, 26), source, this.style);
  }

  value(at: Point, source: ReadoutMark["source"], width = VALUE_WIDTH): Mark {
    return readout(centered(at, width, 22), source, this.style);
  }

  note(at: Point, words: Live<string>, anchor?: "start" | "end"): Mark {
    return text(at, words, {
      role: this.role === "sum" ? "plain" : this.role,
      size: "small",
      anchor,
    });
  }

  /** A titled background. With `part`, a click opens that part of the datapath. */
  area(place: Box, title: string, part?: string): Mark[] {
    const opens = part === undefined ? undefined : { figure: "datapath", part };
    return [
      symbol(opens ? "unit" : "region", place, {
        tone: this.tone,
        opens,
        title: opens && `Open: ${title}`,
      }),
      text([place.x + 10, place.y + 15], title, { anchor: "start", size: "heading" }),
    ];
  }
}

export function anyOf(...signals: string[]): (frame: Frame) => boolean {
  return (frame) => signals.some((signal) => frame.isHigh(signal));
}

export function isLow(signal: string): (frame: Frame) => boolean {
  return (frame) => !frame.isHigh(signal);
}

/** A multiplexer's choice, where a signal's value is the input's number. */
export function chosenBy(signal: string): (frame: Frame) => number {
  return (frame) => frame.number(signal);
}
