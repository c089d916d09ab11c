import type { ReactElement } from "react";
import { narrate } from "../../designs/narration.ts";
import { formatNumber, shorten } from "../../math/format-number.ts";
import { RichText } from "../../views/RichText.tsx";
import { useBench } from "./store.ts";

export function Narration(): ReactElement {
  const { multiplier, frame, radix, isPlaying } = useBench((bench) => bench);
  const show = (value: bigint): string => shorten(formatNumber(value, radix), 11);
  return (
    <p className="narration" aria-live={isPlaying ? "off" : "polite"}>
      <span>
        <RichText text={narrate(multiplier.design, frame, show)} />
      </span>
    </p>
  );
}
