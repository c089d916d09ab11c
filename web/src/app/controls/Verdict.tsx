import { Check, X } from "lucide-react";
import type { ReactElement } from "react";

export function Verdict({ matches }: { matches: boolean }): ReactElement {
  const Icon = matches ? Check : X;
  const label = matches ? "matches" : "differs";
  return <Icon className={`verdict ${label}`} role="img" aria-label={label} />;
}
