import { useEffect } from "react";
import { type Bench, useLab } from "../lab/store.ts";
import { rewriteAddress, type Visit } from "../navigation.ts";

/** Browsers limit how often the address may be rewritten. */
const ADDRESS_DELAY_MS = 200;

/** Keeps the address at the scene on show, so that a reload returns to it. */
export function useAddress(visit: Visit, addressOf: (bench: Bench) => string): void {
  const address = useLab(({ bench, loading, notices }) => {
    // While a link is in trouble, the address stays as it came, to be mended or retried.
    const isSound = bench && !loading && notices.length + bench.problems.length === 0;
    return isSound ? addressOf(bench) : undefined;
  });
  useEffect(() => {
    if (address === undefined) return;
    const timer = window.setTimeout(() => rewriteAddress(visit, address), ADDRESS_DELAY_MS);
    return () => window.clearTimeout(timer);
  }, [visit, address]);
}
