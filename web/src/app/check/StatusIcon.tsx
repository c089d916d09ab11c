import { Check, Minus, X } from "lucide-react";
import type { ReactElement } from "react";
import type { Status } from "../../cases/counts.ts";

const ICONS = { passed: Check, failed: X, skipped: Minus };

export function StatusIcon({ status }: { status: Status }): ReactElement {
  const Icon = ICONS[status];
  return <Icon className={`check-icon check-${status}`} aria-hidden />;
}
