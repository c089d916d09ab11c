import type { ScaleLinear } from "d3-scale";
import { type Changes, changeIndexAt } from "../../engine/changes.ts";
import { shorten } from "../../math/format-number.ts";

export const WAVE_HEIGHT = 24;
export const EXPECTED_HEIGHT = 18;
/** Stands for a value with an X or Z bit. */
export const UNKNOWN = "x";
const FONT_PIXELS = 12;
const CHARACTER_PIXELS = 0.6 * FONT_PIXELS;
/** Changes closer than this are drawn as one solid block. */
const DENSE_PIXELS = 3;

/** The reference's values under a checked signal, in the cycles in which they were compared. */
export interface ExpectedValues {
  cycles: readonly number[];
  at(index: number): { value: bigint; matches: boolean };
}

export interface Wave {
  changes: Changes;
  isBit: boolean;
  isSelected: boolean;
  format(value: bigint): string;
  expected: ExpectedValues | undefined;
}

function heightOf({ expected }: Pick<Wave, "expected">): number {
  return WAVE_HEIGHT + (expected ? EXPECTED_HEIGHT : 0);
}

export interface Surface {
  context: CanvasRenderingContext2D;
  /** From cycles to pixels. */
  x: ScaleLinear<number, number>;
  width: number;
  endCycle: number;
  colour(name: string): string;
}

function label(
  { context, width }: Surface,
  from: number,
  to: number,
  y: number,
  text: () => string,
): void {
  const [left, right] = [Math.max(0, from), Math.min(width, to)];
  const room = Math.floor((right - left - 5) / CHARACTER_PIXELS);
  if (room < 1) return;
  const whole = text();
  if (room >= Math.min(3, whole.length))
    context.fillText(shorten(whole, room), (left + right) / 2, y);
}

/** Each turn of the loop moves on by a few pixels at least, however many changes there are. */
function paintChanges(surface: Surface, { changes, isBit, format }: Wave, y: number): void {
  const { context, x, width, endCycle, colour } = surface;
  const [high, middle, low] = [y + 4.5, y + WAVE_HEIGHT / 2, y + WAVE_HEIGHT - 4.5];
  const { cycles, values } = changes;
  const lines = new Path2D();
  const fills = new Path2D();
  context.fillStyle = colour("text");

  for (let index = Math.max(0, changeIndexAt(cycles, x.invert(0))); index < cycles.length; ) {
    const from = x(cycles[index] ?? 0);
    const to = x(cycles[index + 1] ?? endCycle);
    const value = values[index];
    if (from > width) break;
    if (to - from < DENSE_PIXELS) {
      const next = Math.max(index + 1, changeIndexAt(cycles, x.invert(from + DENSE_PIXELS)));
      fills.rect(from, high, Math.max(1, x(cycles[next] ?? endCycle) - from), low - high);
      index = next;
      continue;
    }
    const [left, right] = [Math.max(from, -4), Math.min(to, width + 4)];
    if (isBit && value !== undefined) {
      lines.moveTo(left, value || index === 0 ? low : high);
      lines.lineTo(left, value ? high : low);
      lines.lineTo(right, value ? high : low);
      if (value) fills.rect(left, high, right - left, low - high);
    } else {
      for (const edge of [high, low]) {
        lines.moveTo(left, middle);
        lines.lineTo(left + 1.5, edge);
        lines.lineTo(right - 1.5, edge);
        lines.lineTo(right, middle);
      }
      label(surface, from, to, middle, () =>
        value === undefined ? UNKNOWN : format(BigInt(value)),
      );
    }
    index += 1;
  }
  context.strokeStyle = colour("paint-x");
  context.fillStyle = colour("paint-x");
  context.stroke(lines);
  context.globalAlpha = 0.3;
  context.fill(fills);
  context.globalAlpha = 1;
}

function paintExpected(surface: Surface, { expected, format }: Wave, y: number): void {
  if (!expected) return;
  const { context, x, width, colour } = surface;
  const { cycles } = expected;
  for (let index = Math.max(0, changeIndexAt(cycles, x.invert(0))); index < cycles.length; ) {
    const from = x(cycles[index] ?? 0);
    const to = x((cycles[index] ?? 0) + 1);
    if (from > width) break;
    const { value, matches } = expected.at(index);
    context.fillStyle = colour(matches ? "right" : "wrong");
    context.fillRect(from, y, Math.max(1, to - from - 1), matches ? 1.5 : 3);
    label(surface, from, to, y + EXPECTED_HEIGHT / 2 + 1, () => format(value));
    index = Math.max(index + 1, changeIndexAt(cycles, x.invert(from + 1)));
  }
}

export function paintWaves(
  surface: Surface,
  waves: readonly Wave[],
  from: number,
  to: number,
): void {
  const { context, width, colour } = surface;
  context.font = `${FONT_PIXELS}px ${colour("mono")}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  let y = 0;
  for (const wave of waves) {
    const height = heightOf(wave);
    if (y + height > from && y < to) {
      context.fillStyle = colour("live-wash");
      if (wave.isSelected) context.fillRect(0, y - from, width, height);
      paintChanges(surface, wave, y - from);
      paintExpected(surface, wave, y - from + WAVE_HEIGHT);
    }
    y += height;
  }
}
