import { Check, ChevronDown } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactElement, useRef } from "react";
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
  /** What the menu chooses. */
  name: string;
  /** The present choice, shown on the button in place of the name. */
  value?: string;
  /** Called when the menu opens. */
  groups(): MenuGroup[];
}

function Groups({ groups }: Pick<Props, "groups">): ReactElement[] {
  return groups().map(({ title, items }) => (
    <DropdownMenu.Group key={title ?? ""}>
      {title && <DropdownMenu.Label className="menu-title">{title}</DropdownMenu.Label>}
      {items.map(({ label, isCurrent, onSelect }) => (
        <DropdownMenu.Item key={label} className="menu-item" onSelect={onSelect}>
          <span>
            <RichText text={label} />
          </span>
          {isCurrent && <Check aria-label="current" />}
        </DropdownMenu.Item>
      ))}
    </DropdownMenu.Group>
  ));
}

export function Menu({ name, value, groups }: Props): ReactElement {
  // After a choice by mouse, Space should play the run, not open the menu again.
  const usedPointer = useRef(false);
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="menu-button" aria-label={value && `${name}: ${value}`}>
        <span>
          <RichText text={value ?? name} />
        </span>
        <ChevronDown aria-hidden />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="popup menu"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onPointerUp={() => {
            usedPointer.current = true;
          }}
          onCloseAutoFocus={(event) => {
            if (usedPointer.current) event.preventDefault();
            usedPointer.current = false;
          }}
        >
          <Groups groups={groups} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
