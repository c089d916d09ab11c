import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "./IconButton.tsx";

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

export function ModalWindow({ title, onClose, children }: Props): ReactElement {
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
