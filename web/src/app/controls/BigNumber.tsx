import { Popover } from "radix-ui";
import type { ReactElement } from "react";
import { formatNumber, type Radix, shorten } from "../../math/format-number.ts";
import { CopyBox } from "./CopyBox.tsx";

/** A written number of any length: shortened in the middle past `most`, and whole after a click. */
export function LongText({ text, most }: { text: string; most: number }): ReactElement {
  if (text.length <= most) return <span className="number">{text}</span>;
  return (
    <Popover.Root>
      <Popover.Trigger className="number long" title="Show the whole number">
        {shorten(text, most)}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="popup whole-number" sideOffset={4} collisionPadding={8}>
          <CopyBox label="The whole number" text={text} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

interface Props {
  value: bigint;
  radix: Radix;
  most?: number;
}

export function BigNumber({ value, radix, most = 15 }: Props): ReactElement {
  return <LongText text={formatNumber(value, radix)} most={most} />;
}
