// How far the hardware has come with something, in the same tones in every family.
import type { Frame, RecordedValue } from "./frame.ts";
import type { Tone } from "./marks.ts";

/** Dim before a cycle or a span of cycles, lit in it, and plain afterwards. */
export function toneAround(frame: Frame, from: number | undefined, to = from): Tone {
  if (from === undefined || frame.cycle < from) return "idle";
  return frame.cycle <= (to ?? from) ? "active" : "normal";
}

/** The tone around a value's cycle, or `wrong` from then on if it differs from the reference. */
export function eventTone(frame: Frame, event: RecordedValue | undefined): Tone {
  const tone = toneAround(frame, event?.cycle);
  return tone !== "idle" && !event?.matches ? "wrong" : tone;
}
