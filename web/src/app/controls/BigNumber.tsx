import { Popover } from "radix-ui";
import type { ReactElement } from "react";
import { bitLength } from "../../math/bits.ts";
import { formatNumber, type Radix, shorten } from "../../math/format-number.ts";
import { CopyBox } from "./CopyBox.tsx";

interface Props {
  value: bigint;
  radix: Radix;
  /** Characters to show before shortening. */
  most?: number;
}

/** A number of any length: shortened in the middle, and whole after a click. */
export function BigNumber({ value, radix, most = 15 }: Props): ReactElement {
  const text = formatNumber(value, radix);
  if (text.length <= most) return <span className="number">{text}</span>;
  return (
    <Popover.Root>
      <Popover.Trigger className="number long" title="Show the whole number">
        {shorten(text, most)}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="popup whole-number" sideOffset={4} collisionPadding={8}>
          <p>{bitLength(value < 0n ? -value : value)} bits</p>
          <CopyBox label="The whole number" text={text} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
