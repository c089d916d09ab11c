// Under `npm run dev`: the page's half of `scripts/rtl-plugin.ts`.
import { type ReactElement, useEffect, useState } from "react";

export function RebuildStatus({ modelId }: { modelId: string }): ReactElement | null {
  // Without output, the build is still under way.
  const [build, setBuild] = useState<{ output?: string }>();
  useEffect(() => {
    const hot = import.meta.hot;
    if (!hot) return;
    const rebuild = (): void => {
      setBuild({});
      hot.send("rtl:rebuild", modelId);
    };
    const finish = ({ id, output }: { id: string; output?: string }): void => {
      if (id !== modelId) return;
      // The address holds the scene, so a reload returns to the same operands and cycle.
      if (output === undefined) location.reload();
      else setBuild({ output });
    };
    hot.on("rtl:changed", rebuild);
    hot.on("rtl:built", finish);
    return () => {
      hot.off("rtl:changed", rebuild);
      hot.off("rtl:built", finish);
      setBuild(undefined);
    };
  }, [modelId]);

  if (!build) return null;
  return build.output === undefined ? (
    <p className="background-progress card" role="status">
      <progress /> Rebuilding the model from its RTL.
    </p>
  ) : (
    <div className="notices" role="alert">
      <pre>{`The RTL did not build; this is still the last model that did.\n${build.output}`}</pre>
    </div>
  );
}
