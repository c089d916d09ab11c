import { Check } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactElement, useEffect, useRef } from "react";
import { RichText } from "../../views/RichText.tsx";

export interface MenuItem {
  label: string;
  isCurrent?: boolean;
  onSelect(): void;
}

export interface MenuGroup {
  title?: string;
  items: MenuItem[];
}

interface Props {
  groups: MenuGroup[];
  /** The button that this is inside, which also closes it. */
  opener: HTMLButtonElement;
  /** As when a key has opened it. */
  startsOnFirstItem: boolean;
  onClose(): void;
}

function Group({ title, items, takesFocus }: MenuGroup & { takesFocus: boolean }): ReactElement {
  const first = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) first.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  return (
    <DropdownMenu.Group>
      {title && <DropdownMenu.Label className="menu-title">{title}</DropdownMenu.Label>}
      {items.map(({ label, isCurrent, onSelect }, index) => (
        <DropdownMenu.Item
          key={label}
          ref={index === 0 ? first : undefined}
          className="menu-item"
          onSelect={onSelect}
        >
          <span>
            <RichText text={label} />
          </span>
          {isCurrent && <Check aria-label="current" />}
        </DropdownMenu.Item>
      ))}
    </DropdownMenu.Group>
  );
}

export function MenuList({ groups, opener, startsOnFirstItem, onClose }: Props): ReactElement {
  // After a choice by mouse, Space should play the run, not open the menu again.
  const leavesFocus = useRef(false);
  const leaveFocus = (): void => {
    leavesFocus.current = true;
  };
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Trigger asChild>
        <span className="menu-anchor" aria-hidden />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="popup menu"
          aria-labelledby={opener.id}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onPointerUp={leaveFocus}
          onInteractOutside={(event) => {
            if (opener.contains(event.target as Node)) event.preventDefault();
            else leaveFocus();
          }}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (!leavesFocus.current) opener.focus();
          }}
        >
          {groups.map((group, index) => (
            <Group
              key={group.title ?? ""}
              {...group}
              takesFocus={startsOnFirstItem && index === 0}
            />
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
