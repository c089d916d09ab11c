// All that opens over the page, with the libraries that place it. See `on-demand.tsx`.

import { X } from "lucide-react";
import { Dialog, Popover } from "radix-ui";
import type { ReactElement, ReactNode, RefObject } from "react";
import { CopyBox } from "./CopyBox.tsx";
import { IconButton } from "./IconButton.tsx";

export { MenuList } from "./MenuList.tsx";

interface ModalProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

export function ModalWindow({ title, onClose, children }: ModalProps): ReactElement {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="modal-overlay" onClick={onClose} />
        <Dialog.Content
          className="popup modal"
          aria-describedby={undefined}
          // The overlay's click closes it, which the rest of an opening double click is not.
          onPointerDownOutside={(event) => event.preventDefault()}
        >
          <header>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Close asChild>
              <IconButton icon={X} label="Close" />
            </Dialog.Close>
          </header>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

interface WholeNumberProps {
  text: string;
  /** The button that opened it, which also closes it. */
  opener: RefObject<HTMLButtonElement | null>;
  onClose(): void;
}

export function WholeNumber({ text, opener, onClose }: WholeNumberProps): ReactElement {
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
