import { memo, type ReactElement, useRef, useState } from "react";
import { formatNumber, type Radix, shorten } from "../../math/format-number.ts";
import { popup } from "./on-demand.tsx";

export const Whole = popup(({ WholeNumber }) => WholeNumber);

/** Dozens change in every cycle, so the popover exists only while it is open. */
function Shortened({ text, most }: { text: string; most: number }): ReactElement {
  const opener = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        ref={opener}
        type="button"
        className="number long"
        title="Show the whole number"
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {shorten(text, most)}
      </button>
      {isOpen && <Whole text={text} opener={opener} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A written number of any length: shortened in the middle past `most`, and whole after a click. */
export function LongText({ text, most }: { text: string; most: number }): ReactElement {
  if (text.length <= most) return <span className="number">{text}</span>;
  return <Shortened text={text} most={most} />;
}

interface Props {
  value: bigint;
  radix: Radix;
  most?: number;
}

export const BigNumber = memo(function BigNumber({ value, radix, most = 15 }: Props): ReactElement {
  return <LongText text={formatNumber(value, radix)} most={most} />;
});
