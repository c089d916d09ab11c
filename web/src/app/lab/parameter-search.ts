import { proxy, wrap } from "comlink";
import { create } from "zustand";
import type { SearchProgress } from "../../designs/design.ts";
import type { Multiplier } from "../../designs/product.ts";
import type { Search } from "../search-worker.ts";
import { useLab } from "./store.ts";

/** The search under way, if there is one. */
export const useSearch = create<{ progress?: SearchProgress; cancel?: () => void }>(() => ({}));

export function cancelSearch(): void {
  useSearch.getState().cancel?.();
}

/** Finds the parameter set for m in a Worker. Resolves to false if it is cancelled or fails. */
export function searchParameters({ model, design }: Multiplier, m: bigint): Promise<boolean> {
  cancelSearch();
  const worker = new Worker(new URL("../search-worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve) => {
    let isOver = false;
    const end = (isFound: boolean): void => {
      if (isOver) return;
      isOver = true;
      worker.terminate();
      useSearch.setState({}, true);
      resolve(isFound);
    };
    const fail = ({ message = "Its script did not load." }: { message?: string }): void => {
      if (!isOver) useLab.setState({ notices: [{ message: `The search failed. ${message}` }] });
      end(false);
    };
    const report = (progress: SearchProgress): void => {
      if (!isOver) useSearch.setState({ progress });
    };

    useSearch.setState({ progress: { share: 0, message: "" }, cancel: () => end(false) });
    worker.addEventListener("error", fail);
    wrap<Search>(worker)(model.info.id, m, proxy(report)).then((outcome) => {
      design.parameterSets?.remember(m, outcome);
      end(true);
    }, fail);
  });
}
