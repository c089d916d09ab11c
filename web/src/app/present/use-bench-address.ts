import { type Bench, useLab } from "../lab/store.ts";
import type { Visit } from "../navigation.ts";
import { useAddress } from "../use-address.ts";

/** Keeps the address at the scene on show, so that a reload returns to it. */
export function useBenchAddress(visit: Visit, addressOf: (bench: Bench) => string): void {
  const address = useLab(({ bench, loading, notices }) => {
    // While a link is in trouble, the address stays as it came, to be mended or retried.
    const isSound = bench && !loading && notices.length + bench.problems.length === 0;
    return isSound ? addressOf(bench) : undefined;
  });
  useAddress(visit, address);
}
