import { ChevronDown } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, type ReactElement, useId, useState } from "react";
import { RichText } from "../../views/RichText.tsx";
import type { MenuGroup } from "./MenuList.tsx";
import { popup } from "./on-demand.tsx";

export type { MenuGroup, MenuItem } from "./MenuList.tsx";

const List = popup(({ MenuList }) => MenuList);

interface Props {
  /** What the menu chooses. */
  name: string;
  /** The present choice, shown on the button in place of the name. */
  value?: string;
  /** Called when the menu opens. */
  groups(): MenuGroup[];
}

export function Menu({ name, value, groups }: Props): ReactElement {
  const id = useId();
  const [open, setOpen] = useState<{ opener: HTMLButtonElement; startsOnFirstItem: boolean }>();
  // Events of the list bubble here too, through React's portal.
  const isOwn = ({ currentTarget, target }: MouseEvent | KeyboardEvent): boolean =>
    currentTarget.contains(target as Node);
  const toggle = (event: MouseEvent<HTMLButtonElement>): void => {
    if (!isOwn(event)) return;
    const isByKey = event.detail === 0;
    setOpen(open ? undefined : { opener: event.currentTarget, startsOnFirstItem: isByKey });
  };
  const openOnArrow = (event: KeyboardEvent<HTMLButtonElement>): void => {
    if (event.key !== "ArrowDown" || !isOwn(event)) return;
    event.preventDefault();
    setOpen({ opener: event.currentTarget, startsOnFirstItem: true });
  };
  return (
    <button
      id={id}
      type="button"
      className="menu-button"
      aria-label={value && `${name}: ${value}`}
      aria-haspopup="menu"
      aria-expanded={open !== undefined}
      onClick={toggle}
      onKeyDown={openOnArrow}
    >
      <span>
        <RichText text={value ?? name} />
      </span>
      <ChevronDown aria-hidden />
      {open && <List {...open} groups={groups()} onClose={() => setOpen(undefined)} />}
    </button>
  );
}
