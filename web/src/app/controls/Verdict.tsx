import { Check, X } from "lucide-react";
import { memo, type ReactElement } from "react";

export const Verdict = memo(function Verdict({ matches }: { matches: boolean }): ReactElement {
  const Icon = matches ? Check : X;
  const label = matches ? "matches" : "differs";
  return <Icon className={`verdict ${label}`} role="img" aria-label={label} />;
});
