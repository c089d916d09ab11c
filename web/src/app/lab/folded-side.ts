import { useMemo, useSyncExternalStore } from "react";
import { needsFullWidth } from "../../scene/figure.ts";
import { diagramIn, useView, type View } from "../viewer/viewer.ts";

/** In a narrower window the side panels stand below the figure, and take none of its room. */
const SIDE_BY_SIDE = "(width >= 60rem)";

function useMediaQuery(query: string): boolean {
  const [subscribe, matches] = useMemo(() => {
    const list = matchMedia(query);
    const listen = (onChange: () => void): (() => void) => {
      list.addEventListener("change", onChange);
      return () => list.removeEventListener("change", onChange);
    };
    return [listen, () => list.matches];
  }, [query]);
  return useSyncExternalStore(subscribe, matches, matches);
}

/** Two figures need the room of the side panels. So does a wide one, unless those have bad news. */
function needsTheirRoom(view: View): boolean {
  const { divergence, faults } = view.frame.run;
  const isSound = !divergence && faults.length === 0;
  return view.views.length > 1 || (isSound && needsFullWidth(diagramIn(view, 0)));
}

export function useFoldedSide(): boolean {
  const isBeside = useMediaQuery(SIDE_BY_SIDE);
  return useView((view) => view.isSideFolded ?? (isBeside && needsTheirRoom(view)));
}
