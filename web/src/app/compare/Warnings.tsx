import { TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";

export function Warnings({ warnings }: { warnings: readonly string[] }): ReactElement | null {
  if (warnings.length === 0) return null;
  return (
    <p className="compare-warning caption" role="note">
      <TriangleAlert role="img" aria-label="Warning" />
      <span>{warnings.join(" ")}</span>
    </p>
  );
}
