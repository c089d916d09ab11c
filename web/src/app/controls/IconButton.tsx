import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";

interface Props extends ComponentProps<"button"> {
  icon: LucideIcon;
  label: string;
  /** The key that does the same. */
  shortcut?: string;
}

export function IconButton({ icon: Icon, label, shortcut, ...rest }: Props): ReactElement {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" className="icon-button" aria-label={label} title={title} {...rest}>
      <Icon aria-hidden />
    </button>
  );
}
