// What a run says beside the lines of its source.
import type { Frame } from "../../engine/frame.ts";
import { type Instance, signalInScope } from "../../engine/hierarchy.ts";
import { shorten } from "../../math/format-number.ts";
import { signalSelection } from "../../scene/marks.ts";
import { takenArc } from "../viewer/inspect.ts";
import type { View, Viewer } from "../viewer/viewer.ts";
import { changedIn, defaultFormat, valueText } from "./format-value.ts";
import { identifiersIn, type Place } from "./source-files.ts";

const MOST_CHARACTERS = 14;

export interface LiveValue {
  signal: string;
  /** As in "sum_q = 5". */
  text: string;
  hasChanged: boolean;
  select(): void;
}

/** Gives the values of the signals that a line of an instance's code names. */
export function liveValues(
  viewer: Viewer,
  { frame, radix }: View,
  instance: Instance,
): (line: string) => LiveValue[] {
  const { circuit, expectation } = frame.run;
  const hasChanged = changedIn(frame);
  return (line) =>
    identifiersIn(line).flatMap((identifier) => {
      const signal = signalInScope(circuit, instance, identifier);
      if (!signal || signal.dimensions.length > 0 || identifier === expectation.protocol.clock)
        return [];
      const value = valueText(frame, signal, defaultFormat(signal, radix));
      return {
        signal: signal.name,
        text: `${identifier} = ${shorten(value, MOST_CHARACTERS)}`,
        hasChanged: hasChanged(signal),
        select: () => viewer.select(signalSelection(signal.name)),
      };
    });
}

/** The line of the FSM branch that this instance takes in this cycle. */
export function branchLine(frame: Frame, instance: Instance): Partial<Place> {
  const isOwn = (register: string): boolean =>
    instance.signals.some(({ name }) => name === register);
  const fsm = frame.run.circuit.fsms.find(({ register }) => isOwn(register));
  return { file: fsm?.file, line: fsm && takenArc(fsm, frame)?.line };
}
