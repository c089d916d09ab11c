// The page's own measurements. They outlive a visit, so that a look at the workbench loses none.
import { create } from "zustand";
import libraryUrl from "../../../../../wasm/compiler/library.bin?url";
import { createErrands } from "../../viewer/errands.ts";
import { Cancelled, withCompiler } from "../../viewer/with-compiler.ts";
import type { Known, SweepPoint } from "./points.ts";

interface Measuring {
  fresh: Known[];
  /** Why a point could not be measured, by its key. */
  failures: Record<string, string>;
  /** The keys of the points that are to come, the one under way first. */
  waiting: string[];
}

export const errands = createErrands();
export const useMeasuring = create<Measuring>(() => ({ fresh: [], failures: {}, waiting: [] }));

/** One at a time, each in a Worker of its own, since synthesis takes much memory. */
export async function measureAll(points: readonly SweepPoint[], m?: bigint): Promise<void> {
  const { setState } = useMeasuring;
  const library = new URL(libraryUrl, location.href).href;
  for (const [index, { key, name, info }] of points.entries()) {
    setState(({ failures: { [key]: _, ...failures } }) => ({
      failures,
      waiting: points.slice(index).map((point) => point.key),
    }));
    try {
      const place = { index, count: points.length, name };
      const measured = await withCompiler(errands, "Sweep", (worker, yosys) =>
        worker.sweepPoint(yosys, library, info, m, place),
      );
      setState(({ fresh }) => ({ fresh: [...fresh, { info, ...measured }] }));
    } catch (error) {
      if (error instanceof Cancelled) break;
      setState(({ failures }) => ({ failures: { ...failures, [key]: (error as Error).message } }));
    }
  }
  setState({ waiting: [] });
}
