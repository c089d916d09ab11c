// Under `npm run dev`: the page's half of `scripts/rtl-plugin.ts`.
import { useEffect } from "react";
import { create } from "zustand";

export const useRebuild = create<{ status?: "building" | "failed"; output?: string }>(() => ({}));

export function useEditLoop(modelId: string | undefined): void {
  useEffect(() => {
    const hot = import.meta.hot;
    if (!hot || !modelId) return;
    const rebuild = (): void => {
      useRebuild.setState({ status: "building" }, true);
      hot.send("rtl:rebuild", modelId);
    };
    const finish = ({ id, output }: { id: string; output?: string }): void => {
      if (id !== modelId) return;
      // The address holds the scene, so a reload returns to the same operands and cycle.
      if (output === undefined) location.reload();
      else useRebuild.setState({ status: "failed", output });
    };
    hot.on("rtl:changed", rebuild);
    hot.on("rtl:built", finish);
    return () => {
      hot.off("rtl:changed", rebuild);
      hot.off("rtl:built", finish);
      useRebuild.setState({}, true);
    };
  }, [modelId]);
}
