import { useEffect, useState } from "react";
import { retryAfter, sharedMultiplier } from "../fetch-multiplier.ts";
import { searchParameters } from "../lab/background.ts";
import { buildBench } from "../lab/build-bench.ts";
import { parseLink } from "../lab/link.ts";
import { modulusToSearch } from "../lab/read-operands.ts";
import type { Bench } from "../lab/store.ts";

export interface LoadedScene {
  bench: Bench;
  /** What the link asked for and did not get. */
  warnings: string[];
}

/** Runs a link to the workbench as the workbench would, but leaves the workbench as it is. */
export async function loadScene(link: string): Promise<LoadedScene> {
  const { scene, damage: warnings } = parseLink(link);
  const multiplier = await sharedMultiplier(scene.model);
  const unknownModulus = modulusToSearch(multiplier, scene.operands);
  if (unknownModulus !== undefined) await searchParameters(multiplier, unknownModulus);
  const bench = buildBench(multiplier, scene, undefined, warnings);
  for (const { message } of bench.problems) {
    warnings.push(`${message} The example's operands are shown instead.`);
  }
  return { bench, warnings };
}

/** While it loads, there is neither a scene nor an error. */
export function useScene(link: string): { scene?: LoadedScene; error?: Error; retry(): void } {
  const [outcome, setOutcome] = useState<{ link: string; scene?: LoadedScene; error?: Error }>();
  const { scene, error } = outcome?.link === link ? outcome : {};
  const isSettled = scene !== undefined || error !== undefined;

  useEffect(() => {
    if (isSettled) return;
    let isWanted = true;
    loadScene(link).then(
      (loaded) => isWanted && setOutcome({ link, scene: loaded }),
      (failure: Error) => isWanted && setOutcome({ link, error: failure }),
    );
    return () => {
      isWanted = false;
    };
  }, [link, isSettled]);

  return { scene, error, retry: () => error && retryAfter(error, () => setOutcome(undefined)) };
}
