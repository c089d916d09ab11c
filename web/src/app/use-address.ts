import { useEffect } from "react";
import { rewriteAddress, type Visit } from "./navigation.ts";

/** Browsers limit how often a page may rewrite its address. */
export const ADDRESS_DELAY_MS = 200;

/** Keeps the address at `hash`, so that a reload returns there. Undefined leaves it as it is. */
export function useAddress(visit: Visit, hash: string | undefined): void {
  useEffect(() => {
    if (hash === undefined) return;
    const timer = setTimeout(() => rewriteAddress(visit, hash), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [visit, hash]);
}
