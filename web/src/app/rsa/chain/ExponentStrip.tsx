import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { topBit } from "../../../designs/exponentiation-steps.ts";
import { range } from "../../../math/arrays.ts";
import { formatCount } from "../../../math/format-number.ts";
import { IconButton } from "../../controls/IconButton.tsx";
import type { Stretch } from "./stretch.ts";

/** A longer exponent is sampled: no screen could show more. */
const MOST_BARS = 4096;

/** A bar for every 1, in a box that is one unit wide for each bit. */
function barsOf(e: bigint): string {
  const digits = e.toString(2);
  const stride = Math.ceil(digits.length / MOST_BARS);
  return range(Math.ceil(digits.length / stride))
    .filter((bar) => digits[bar * stride] === "1")
    .map((bar) => `M${bar * stride} 0.25h${stride * 0.85}v0.5h${-stride * 0.85}z`)
    .join("");
}

interface Props {
  e: bigint;
  stretch: Stretch;
  onMove(bit: number): void;
}

/** The whole exponent as a slider, when its chain is too long to show at once. */
export function ExponentStrip({ e, stretch, onMove }: Props): ReactElement | null {
  const bars = useMemo(() => barsOf(e), [e]);
  const { from, to, earlier } = stretch;
  if (earlier === undefined && to === 0) return null;
  const top = topBit(e);
  const place = `bits ${formatCount(from)} to ${formatCount(to)}; ${formatCount(top + 1)} in all`;
  return (
    <div className="rsa-strip" data-repeats>
      <IconButton
        icon={ChevronLeft}
        label="Earlier products"
        aria-disabled={earlier === undefined}
        onClick={() => onMove(earlier ?? from)}
      />
      <div>
        <svg viewBox={`0 0 ${top + 1} 1`} preserveAspectRatio="none" aria-hidden>
          <path d={bars} />
          <rect x={top - from} width={from - to + 1} height={1} />
        </svg>
        <input
          type="range"
          aria-label="Place in the exponent"
          aria-valuetext={place}
          max={top}
          value={top - from}
          onChange={(event) => onMove(top - event.target.valueAsNumber)}
        />
      </div>
      <IconButton
        icon={ChevronRight}
        label="Later products"
        aria-disabled={to === 0}
        onClick={() => onMove(to === 0 ? from : to - 1)}
      />
      <span className="caption">{place}</span>
    </div>
  );
}
