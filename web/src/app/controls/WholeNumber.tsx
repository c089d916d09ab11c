import { Popover } from "radix-ui";
import type { ReactElement, RefObject } from "react";
import { CopyBox } from "./CopyBox.tsx";

interface Props {
  text: string;
  /** The button that opened it, which also closes it. */
  opener: RefObject<HTMLButtonElement | null>;
  onClose(): void;
}

export function WholeNumber({ text, opener, onClose }: Props): ReactElement {
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={opener as RefObject<HTMLButtonElement>} />
      <Popover.Portal>
        <Popover.Content
          className="popup whole-number"
          aria-label="Long number"
          sideOffset={4}
          collisionPadding={8}
          onEscapeKeyDown={() => opener.current?.focus()}
          onInteractOutside={(event) => event.target === opener.current && event.preventDefault()}
        >
          <CopyBox label="The whole number" text={text} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
