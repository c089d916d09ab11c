import type { ReactElement } from "react";
import { useRebuild } from "./edit-loop.ts";

export function RebuildStatus(): ReactElement | null {
  const { status, output } = useRebuild();
  if (status === "building") {
    return (
      <p className="background-progress card" role="status">
        <progress /> Rebuilding the model from its RTL.
      </p>
    );
  }
  if (!status) return null;
  return (
    <div className="notices" role="alert">
      <pre>{`The RTL did not build; this is still the last model that did.\n${output}`}</pre>
    </div>
  );
}
