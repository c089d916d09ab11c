// Radix's tabs would be a fortieth of the workbench's first load.
import type { KeyboardEvent, ReactElement, ReactNode } from "react";

interface Props<Id> {
  label: string;
  tabs: readonly { id: Id; title: ReactNode }[];
  selected: Id | undefined;
  /** Whether an arrow key opens the tab that it moves to. If not, Enter or Space does. */
  followsFocus?: boolean;
  onSelect(id: Id): void;
}

/** One stop for the Tab key, with the arrow keys inside it. The caller draws the `tabpanel`. */
export function TabList<Id extends string>(props: Props<Id>): ReactElement {
  const { label, tabs, selected, followsFocus, onSelect } = props;
  const move = (event: KeyboardEvent<HTMLElement>, from: number): void => {
    const target = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey || event.shiftKey) return;
    event.preventDefault();
    const to = (target + tabs.length) % tabs.length;
    const tab = event.currentTarget.parentElement?.children[to] as HTMLElement;
    tab.focus();
    if (followsFocus) tab.click();
  };
  return (
    <div role="tablist" aria-label={label}>
      {tabs.map(({ id, title }, index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === selected}
          tabIndex={id === (selected ?? tabs[0]?.id) ? 0 : -1}
          onClick={() => onSelect(id)}
          onKeyDown={(event) => move(event, index)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
